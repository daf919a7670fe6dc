"""What can happen in Bumparena. Each event holds all that is needed to tell it."""

from collections.abc import Collection
from dataclasses import dataclass, field

from .board import Bumper, Way
from .falling import Drop
from .setup import Card


@dataclass(frozen=True)
class HeadStart:
    scores: tuple[int, ...]


@dataclass(frozen=True)
class Reshuffled:
    """The discards became the deck."""


@dataclass(frozen=True)
class Drew:
    """`card` is None for those who do not see it."""

    seat: int
    card: Card | None


@dataclass(frozen=True)
class Discarded:
    seat: int
    card: Card


@dataclass(frozen=True)
class BumperAdded:
    seat: int
    card: Card
    bumper: Bumper


@dataclass(frozen=True)
class Pivoted:
    seat: int
    bumper: Bumper
    to: Bumper


@dataclass(frozen=True)
class BallAdded:
    seat: int
    lane: int


@dataclass(frozen=True)
class BallMoved:
    seat: int
    card: Card
    lane: int
    way: Way
    to: int


@dataclass(frozen=True)
class Course:
    """`balls` in chute `lane` head for `goal`; None means that it is even."""

    lane: int
    balls: int
    goal: int | None


@dataclass(frozen=True)
class Steered:
    """The balls that the move sent to a new goal, out of `balls` in all, and those on a new path only.

    A ball that is added or moved is always among `courses`.
    """

    courses: tuple[Course, ...]
    balls: int
    rerouted: tuple[Course, ...] = field(default=(), compare=False)
    """The first release's saves do not hold this."""


@dataclass(frozen=True)
class Released:
    drops: tuple[Drop, ...]
    scores: tuple[int, ...]
    missed: tuple[int, ...] = field(default=(), compare=False)
    """The side that each ball headed for before it bounced to another. The first release's saves lack it."""


@dataclass(frozen=True)
class Tiebreak:
    sides: tuple[int, ...]
    drops: tuple[Drop, ...]


@dataclass(frozen=True)
class Won:
    sides: tuple[int, ...]


Event = (
    HeadStart
    | Reshuffled
    | Drew
    | Discarded
    | BumperAdded
    | Pivoted
    | BallAdded
    | BallMoved
    | Steered
    | Released
    | Tiebreak
    | Won
)


def seen_by(event: Event, seats: Collection[int]) -> Event:
    """A drawn card is private, unless it is played at once."""
    if isinstance(event, Drew) and event.seat not in seats and event.card is not Card.RELEASE:
        return Drew(event.seat, None)
    return event
