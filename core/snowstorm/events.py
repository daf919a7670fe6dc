"""What can happen in Snowstorm Scramble. Each event holds all that is needed to tell it."""

from dataclasses import dataclass

from .setup import Face, Setup


@dataclass(frozen=True)
class LaidOut:
    """How a junior game opens. A game that opens without it has the full game's tokens."""

    setup: Setup


@dataclass(frozen=True)
class Rolled:
    """The die showed `count`, after `storms` Snowstorm faces that each mixed the tokens."""

    seat: int
    count: int
    storms: int


@dataclass(frozen=True)
class Flipped:
    token: int
    face: Face


@dataclass(frozen=True)
class Walk:
    """`friend` took `steps`, and is now `left` steps from the cave."""

    friend: Face
    steps: int
    left: int
    crossed: bool


@dataclass(frozen=True)
class Walked:
    """The end of a turn's flips. Nobody moved if `walks` is empty."""

    walks: tuple[Walk, ...]


@dataclass(frozen=True)
class BumbleMoved:
    steps: int
    left: int
    track: int


@dataclass(frozen=True)
class Mixed:
    """A crossing of the Snowstorm line mixed the tokens."""


@dataclass(frozen=True)
class Ended:
    won: bool


Event = LaidOut | Rolled | Flipped | Walked | BumbleMoved | Mixed | Ended
