"""Changing a setting in one phrase, such as "faster"."""

from .. import sounds
from ..engine.context import Context
from ..engine.question import OR_SAY
from ..language.commands import Command
from ..language.words import first_phrase
from ..line import cued
from ..settings import FOR_A_CHILD, SHARED, Setting

_RATE, _SPEECH_VOLUME, _CUE_VOLUME = (SHARED[name] for name in ("rate", "speech_volume", "cue_volume"))
_MUSIC_VOLUME = SHARED["music_volume"]
_STEPS = {
    Command.FASTER: (_RATE, 30),
    Command.SLOWER: (_RATE, -30),
    Command.LOUDER: (_SPEECH_VOLUME, 10),
    Command.QUIETER: (_SPEECH_VOLUME, -10),
    Command.SOUNDS_LOUDER: (_CUE_VOLUME, 10),
    Command.SOUNDS_QUIETER: (_CUE_VOLUME, -10),
    Command.MUSIC_LOUDER: (_MUSIC_VOLUME, 10),
    Command.MUSIC_QUIETER: (_MUSIC_VOLUME, -10),
}
_TOLD = {_RATE: "Speed", _SPEECH_VOLUME: "Volume", _CUE_VOLUME: "Sounds", _MUSIC_VOLUME: "Music"}
ADJUSTING = frozenset({*_STEPS, Command.NEXT_VOICE})


def adjust(context: Context, command: Command) -> None:
    if command is Command.NEXT_VOICE:
        next_voice(context)
        return
    setting, step = _STEPS[command]
    if context.settings.mode == "reader":
        if setting is _RATE:
            context.narrator.say("Your screen reader sets the speed.")
            return
        setting = _CUE_VOLUME if setting is _SPEECH_VOLUME else setting
    least, *_, most = setting.numbers or range(0)
    value = min(most, max(least, context.settings.value(setting) + step))
    context.change(setting, value)
    text = f"{_TOLD[setting]} {value}{', the limit' if value in (least, most) else ''}."
    context.narrator.say(cued(sounds.BELLS, text) if setting is _CUE_VOLUME else text)
    _explain_silent_music(context, setting)


def choose(context: Context, setting: Setting, value: object) -> None:
    narrator = context.narrator
    context.change(setting, value)
    narrator.say(f"{setting.title.capitalize()}: {called(setting, value)}.")
    _explain_silent_music(context, setting)
    if setting is SHARED["junior"] and value:
        choose_for_a_child(context)
    if setting.house_rule or setting in (SHARED["level"], SHARED["junior"]):
        narrator.say("That holds from the next game.")
    elif setting is SHARED["listen"] and value in ("wake", "push"):
        narrator.say(
            "Say narrator before each answer."
            if value == "wake"
            else f"Press {narrator.talk_key}, then speak."
        )


def choose_for_a_child(context: Context) -> None:
    for name, value in FOR_A_CHILD.items():
        context.change(SHARED[name], value)


def _explain_silent_music(context: Context, setting: Setting) -> None:
    if setting is not _MUSIC_VOLUME or not context.settings.music_volume:
        return
    if not context.settings.narrated:
        context.narrator.say("Music plays only when I speak aloud.")
    elif not context.narrator.story:
        context.narrator.say(f"To hear music, {OR_SAY} story narration.")


def called(setting: Setting, value: object) -> str:
    names = (first_phrase(phrases) for phrases, each in setting.named.items() if each == value)
    return next(names, str(value) or "not set")


def next_voice(context: Context) -> None:
    voices, voice = list(context.machine.installed(SHARED["voice"])), context.settings.voice
    if not voices:
        context.narrator.refuse("There is no narrator's voice to change.")
        return
    # The default voice is the first.
    number = (voices.index(voice) + 1 if voice in voices else 1) % len(voices)
    context.change(SHARED["voice"], voices[number])
    context.narrator.say(f"Voice {number + 1} of {len(voices)}.")
