"""The few verbs that every game offers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Generic, Protocol, TypeVar

from .chance import Chance
from .codec import Codec


class Level(StrEnum):
    GENTLE = "gentle"
    CLASSIC = "classic"
    TOUGH = "tough"


@dataclass(frozen=True)
class Options:
    """What the table agrees on before a game. Each game takes what applies to it."""

    level: Level = Level.CLASSIC
    first: int = 0
    bounce: bool = True
    target: int = 6


class Standing(Protocol):
    """What every game's state tells."""

    @property
    def seed(self) -> int: ...

    @property
    def seat(self) -> int:
        """Who is to move, counted from 0."""
        ...

    @property
    def turn(self) -> int:
        """How many turns have begun."""
        ...

    @property
    def winners(self) -> tuple[int, ...] | None:
        """The winning sides: None while the game goes on, empty if it was lost."""
        ...


State = TypeVar("State", bound=Standing)
View = TypeVar("View")
Move = TypeVar("Move")
Event = TypeVar("Event")


@dataclass(frozen=True)
class Rules(Generic[State, View, Move, Event]):
    """A game. States are immutable and hold their own chance; `str(move)` is a move's one spelling.

    `apply` raises IllegalMoveError for any move outside `legal_moves`. Seat n plays for side
    `n % sides(players)`. `rewind(now, earlier)` is the earlier state, with what has been seen since.
    The codecs take the number of players.
    """

    name: str
    title: str
    players: range
    sides: Callable[[int], int]
    start: Callable[[int, Options, int], tuple[State, tuple[Event, ...]]]
    view: Callable[[State, int], View]
    legal_moves: Callable[[View], Sequence[Move]]
    apply: Callable[[State, Move], tuple[State, tuple[Event, ...]]]
    robot: Callable[[View, Level, Chance], Move]
    rewind: Callable[[State, State], State]
    state_codec: Callable[[int], Codec[State]]
    event_codec: Callable[[int], Codec[Event]]
