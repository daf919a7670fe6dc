"""What each setting may hold. Every check raises ValueError with words that finish a sentence."""

import unicodedata
from collections.abc import Mapping, Sequence
from typing import cast

from ...dialogue.settings import KEYS, Setting
from ..terminal.keys.keymap import key_name
from ..text import plain

TEXT_LIMIT = 1000
LIST_LIMIT = 10

_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def checked(setting: Setting, value: object) -> object:
    """`value` as `Settings` holds it."""
    name, default = setting.name, setting.default
    if isinstance(default, tuple):
        names = value.split(",") if isinstance(value, str) else value
        return tuple(player.strip() for player in _texts(name, names) if player.strip())
    if not setting.allowed:
        return _text(name, value)
    word = _word(value)
    if word in setting.choices or word == default == "":
        return word
    if isinstance(default, bool) and word in _TRUTHS:
        return _TRUTHS[word]
    number = word.removesuffix(".0")
    if number.isdecimal() and int(number) in (setting.numbers or ()):
        return int(number)
    raise ValueError(f"{name} must be {setting.allowed}")


def checked_keys(phrase: str, value: object, chosen: Mapping[str, tuple[str, ...]]) -> tuple[str, ...]:
    """The keys for `phrase`, none of which is among those already `chosen`."""
    if not phrase.strip() or len(phrase) > TEXT_LIMIT or plain(phrase) != phrase:
        raise ValueError("a key must stand for words that could be typed")
    written = _texts(phrase, [value] if isinstance(value, str) else value)
    keys = tuple(dict.fromkeys(key_name(key) for key in written if key))
    for other, taken in chosen.items():
        if shared := [key for key in keys if key in taken]:
            raise ValueError(f'{shared[0]} already stands for "{other}"')
    return keys


def with_usual_keys(chosen: Mapping[str, tuple[str, ...]]) -> dict[str, tuple[str, ...]]:
    """The whole keymap: a phrase that is not mentioned keeps those of its usual keys that are still free."""
    taken = {key for keys in chosen.values() for key in keys}
    usual = {phrase: tuple(key for key in keys if key not in taken) for phrase, keys in KEYS.items()}
    return usual | dict(chosen)


def _word(value: object) -> str:
    """A short value as the plain word or number that it was meant to be."""
    short = (isinstance(value, str) and len(value) < 100) or (
        isinstance(value, int | float) and abs(value) < 1e9
    )
    return unicodedata.normalize("NFKC", str(value)).strip().rstrip(".").casefold() if short else "?"


def _text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise ValueError(f"{name} must be text in quotes")
    if len(value) > TEXT_LIMIT:
        raise ValueError(f"{name} is longer than {TEXT_LIMIT} characters")
    if any(letter < " " for letter in value):
        raise ValueError(f"{name} has a control character; text with a backslash needs single quotes")
    return value


def _texts(name: str, value: object) -> list[str]:
    if not isinstance(value, list) or len(items := cast("Sequence[object]", value)) > LIST_LIMIT:
        raise ValueError(f"{name} must be a list in square brackets, of {LIST_LIMIT} at most")
    return [_text(name, item) for item in items]
