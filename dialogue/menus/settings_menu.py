"""The settings menu. No change may leave a player unable to hear the game, or to be heard, unawares."""

from collections.abc import Hashable
from dataclasses import replace

from ..engine.context import Context
from ..engine.question import SAY, Script, choice, numbered_choice, yes_or_no
from ..games.catalogue import SETTINGS
from ..language.phrasebook import Phrasebook
from ..language.words import first_phrase, listed, spelt
from ..settings import SHARED, Setting
from .family import choose_juniors
from .players import change_players
from .preferences import called, choose, next_voice

TRIAL_SECONDS = 15.0


def settings_menu(context: Context) -> Script[None]:
    options: dict[str, Hashable] = {setting.phrases: setting for setting in SETTINGS.values()}
    question = choice("Which setting?", {**options, "done|no": ""}, f"{SAY} options to hear them, or done.")
    while setting := (yield question):
        if setting is SHARED["voice"]:
            next_voice(context)
        elif setting is SHARED["players"]:
            yield from change_players(context)
            context.narrator.say("That holds from the next game.")
        elif setting is SHARED["junior_players"]:
            yield from choose_juniors(context)
        elif setting.allowed:
            value = yield from _ask_value(context, setting)
            if (yield from _is_safe(context, setting, value)):
                choose(context, setting, value)
        else:
            yield from _try_out(context, setting)


def _ask_value(context: Context, setting: Setting) -> Script[object]:
    context.narrator.say(
        f"{setting.title.capitalize()} is {called(setting, context.settings.value(setting))}."
    )
    names = [first_phrase(phrases) for phrases in setting.named]
    question = choice(f"{listed(names, 'or').capitalize()}?" if names else "", setting.named)
    if not (numbers := setting.numbers):
        return (yield question)
    span = f"from {numbers[0]} to {numbers[-1]}"
    if not names:
        question = choice(f"{span.capitalize()}?", {spelt(number): number for number in numbers})
    question = replace(
        question, books=(*question.books, Phrasebook(number=int)), help=(f"Any number {span} works.",)
    )
    while (value := (yield question)) not in numbers:
        context.narrator.refuse(f"It goes {span}.")
    return value


def _is_safe(context: Context, setting: Setting, value: object) -> Script[bool]:
    """Asks first if the change takes away the narrator, or the listening that this player is using."""
    now, then = context.settings, context.with_change(setting, value)
    silent = now.narrated and not then.narrated
    deaf = context.by_voice and now.hands_free and not then.hands_free
    if not (silent or deaf):
        return True
    context.narrator.say(
        "I will stop speaking." if silent else "",
        "I will not hear you without the keyboard." if deaf else "",
        "That holds for later starts too.",
        f"To change it back, type: settings. Then {setting.title}. "
        f"Then {called(setting, now.value(setting))}.",
    )
    agreed = yield yes_or_no("Change it anyway?", default=False)
    context.narrator.say("" if agreed else "Nothing has changed.")
    return agreed


def _try_out(context: Context, setting: Setting) -> Script[None]:
    """A device or a model is kept only on a yes, which shows that the player can hear and be heard."""
    before = context.settings.value(setting)
    values = ("", *context.machine.installed(setting))
    if len(values) == 1 and not before:
        context.narrator.say(f"There is no other {setting.title} to choose.")
        return
    number: int = yield numbered_choice([value or "the usual one" for value in values])
    value = values[number]
    context.change(setting, value, on_trial=True)
    keep = False
    try:
        context.narrator.say(f"Trying it. Without a yes, I change back in {TRIAL_SECONDS:.0f} seconds.")
        keep = yield replace(yes_or_no("Keep it?", default=False), patience=TRIAL_SECONDS)
    finally:
        context.change(setting, value if keep else before)
        context.narrator.say("Kept." if keep else "Changed back.")
