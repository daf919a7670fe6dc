"""What the keyboard posts to the game's loop."""

from collections.abc import Callable
from dataclasses import dataclass

LINE_LIMIT = 500
"""The most characters in a typed line."""


@dataclass(frozen=True)
class KeyDown:
    """Any key at all. It comes before the key's own event, to cut the narration."""


@dataclass(frozen=True)
class Typed:
    """A whole line, never blank."""

    text: str


@dataclass(frozen=True)
class Pressed:
    """A key of the keymap, as the phrase that it stands for."""

    phrase: str


@dataclass(frozen=True)
class TooLong:
    """A line ran past `LINE_LIMIT`, and all of it is thrown away."""


@dataclass(frozen=True)
class InputEnded:
    """The end of piped input, or Ctrl-D on an empty line."""


@dataclass(frozen=True)
class Interrupted:
    """Ctrl-C, or nothing is reading the output any more."""


Event = KeyDown | Typed | Pressed | TooLong | InputEnded | Interrupted
Post = Callable[[Event], None]
