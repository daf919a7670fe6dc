"""Changing settings in play: one-word adjustments, and the settings menu."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass

from .. import sounds
from ..engine.question import SAY, Script, choice
from ..engine.stage import Stage
from ..games.catalogue import SETTINGS
from ..language.commands import Command
from ..language.words import NUMBERS, listed
from ..line import cued

_STEPS = {
    Command.FASTER: ("rate", 30),
    Command.SLOWER: ("rate", -30),
    Command.LOUDER: ("speech_volume", 10),
    Command.QUIETER: ("speech_volume", -10),
    Command.SOUNDS_LOUDER: ("cue_volume", 10),
    Command.SOUNDS_QUIETER: ("cue_volume", -10),
}
_TOLD = {"rate": "Speed {}", "speech_volume": "Volume {}", "cue_volume": "Sounds {}"}
ADJUSTING = frozenset({*_STEPS, Command.NEXT_VOICE})

OUTPUTS: Mapping[str, Hashable] = {
    "headphones": "headphones",
    "speakers|loudspeakers|loud speakers": "loudspeakers",
    "mono": "mono",
}
LEVELS: Mapping[str, Hashable] = {"gentle|easy": "gentle", "classic": "classic", "tough|hard": "tough"}
_SWITCH: Mapping[str, Hashable] = {"on|yes": True, "off|no": False}


@dataclass(frozen=True)
class Preference:
    """`phrases` name it in the menu, and `values` are its choices by phrase."""

    name: str
    phrases: str
    values: Mapping[str, Hashable] | None = None
    next_game: bool = False

    @property
    def title(self) -> str:
        return self.phrases.partition("|")[0]


PREFERENCES = (
    Preference("verbosity", "narration||verbosity", {"brief": "brief", "normal": "normal", "story": "story"}),
    Preference("rate", "speed||rate", {"fast": 300, "medium": 180, "slow": 140, "very fast": 500}),
    Preference("speech_volume", "volume", {"loud": 100, "medium": 70, "soft": 40}),
    Preference("cue_volume", "effects||cues", {"loud": 90, "medium": 60, "soft": 30, "off": 0}),
    Preference("voice", "voice"),
    Preference("output", "output", OUTPUTS),
    Preference(
        "listen",
        "listening||listen",
        {"always": "always", "wake word||wake": "wake", "push to talk||push": "push", "off": "off"},
    ),
    Preference(
        "mode",
        "mode",
        {"voice": "voice", "keyboard": "keys", "screen reader||reader": "reader", "text": "text"},
    ),
    Preference(
        "display", "display", {"lines": "lines", "small board": "board", "large board||large": "large"}
    ),
    Preference("theme", "theme", {"dark": "dark", "light": "light"}),
    Preference("level", "level", LEVELS, next_game=True),
    Preference("bounce", "bounce", _SWITCH, next_game=True),
    Preference("target_score", "target score||target", {NUMBERS[n]: n for n in range(1, 13)}, next_game=True),
    Preference("undo", "allow undo", _SWITCH),
    Preference("automatic_roll", "automatic roll", _SWITCH),
)
_BY_NAME = {preference.name: preference for preference in PREFERENCES}


def adjust(stage: Stage, command: Command) -> None:
    if command is Command.NEXT_VOICE:
        _next_voice(stage)
        return
    name, step = _STEPS[command]
    if stage.settings.mode == "reader":
        if name == "rate":
            stage.say("Your screen reader sets the speed.")
            return
        name = "cue_volume"
    allowed = SETTINGS[name].numbers or range(0)
    value = min(allowed[-1], max(allowed[0], stage.settings.value(SETTINGS[name]) + step))
    stage.change(name, value)
    text = _TOLD[name].format(value) + (", the limit." if value in (allowed[0], allowed[-1]) else ".")
    stage.say(cued(sounds.BELLS, text) if name == "cue_volume" else text)


def choose(stage: Stage, name: str, value: object) -> None:
    preference = _BY_NAME[name]
    stage.change(name, value)
    stage.say(f"{preference.title.capitalize()}: {_called(preference, value)}.")
    if preference.next_game:
        stage.say("That holds from the next game.")
    elif name == "listen" and value in ("wake", "push"):
        stage.say(
            "Say narrator before each answer." if value == "wake" else f"Press {stage.talk_key}, then speak."
        )


def settings_menu(stage: Stage) -> Script[None]:
    options: dict[str, Hashable] = {preference.phrases: preference.name for preference in PREFERENCES}
    coaching = f"{SAY} options to hear them, or done."
    while name := (yield choice("Which setting?", {**options, "done|no": ""}, coaching)):
        preference = _BY_NAME[name]
        if not preference.values:
            _next_voice(stage)
            continue
        stage.say(
            f"{preference.title.capitalize()} is {_called(preference, stage.settings.value(SETTINGS[name]))}."
        )
        phrases = [phrase.partition("|")[0] for phrase in preference.values]
        text = (
            f"From {phrases[0]} to {phrases[-1]}?"
            if len(phrases) > 4
            else f"{listed(phrases, 'or').capitalize()}?"
        )
        choose(stage, name, (yield choice(text, preference.values)))


def _called(preference: Preference, value: object) -> str:
    phrases = (
        phrase.partition("|")[0] for phrase, each in (preference.values or {}).items() if each == value
    )
    return next(phrases, str(value) or "not set")


def _next_voice(stage: Stage) -> None:
    voices = list(stage.voices())
    if not voices:
        stage.refuse("There is no narrator's voice to change.")
        return
    # The default voice is the first.
    number = (voices.index(stage.settings.voice) + 1 if stage.settings.voice in voices else 1) % len(voices)
    stage.change("voice", voices[number])
    stage.say(f"Voice {number + 1} of {len(voices)}.")
