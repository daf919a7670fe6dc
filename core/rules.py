"""The few verbs that every game offers."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Generic, Protocol, TypeVar

from .chance import Chance
from .codec import Codec

T = TypeVar("T")


class Level(StrEnum):
    GENTLE = "gentle"
    CLASSIC = "classic"
    TOUGH = "tough"


@dataclass(frozen=True)
class HouseRule(Generic[T]):
    """An option of one game's own. `name` is its key in a save."""

    name: str
    default: T
    codec: Codec[T]


@dataclass(frozen=True)
class Options:
    """What the players agree on before a game. `house` holds the values of its house rules, by name.

    A `junior` game is for small children. If adults share it, `children` holds the children's seats.
    """

    level: Level = Level.CLASSIC
    first: int = 0
    house: Mapping[str, Any] = field(default_factory=dict[str, Any])
    junior: bool = False
    children: tuple[int, ...] = ()

    def is_junior(self, seat: int) -> bool:
        """Whether `seat` is asked the junior questions."""
        return self.junior and (seat in self.children or not self.children)

    def of(self, rule: HouseRule[T]) -> T:
        return self.house.get(rule.name, rule.default)


class GameState(Protocol):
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


State = TypeVar("State", bound=GameState)
View = TypeVar("View")
Move = TypeVar("Move")
Event = TypeVar("Event")


@dataclass(frozen=True)
class Rules(Generic[State, View, Move, Event]):
    """A game. States are immutable and hold their own chance; `str(move)` is a move's one spelling.

    `apply` raises IllegalMoveError for any move outside `legal_moves`. Seat n plays for side
    `n % sides(players)`. `rewind(now, earlier)` is the earlier state, with what has been seen since.
    The view for no seat is an onlooker's.
    The codecs take the number of players. `seen_by(event, seats)` is as much of an event as those seats see.
    `junior_moves` gives the few legal moves that a junior seat is offered, in a game that does not offer all.
    """

    name: str
    title: str
    players: range
    sides: Callable[[int], int]
    start: Callable[[int, Options, int], tuple[State, tuple[Event, ...]]]
    view: Callable[[State, int | None], View]
    legal_moves: Callable[[View], Sequence[Move]]
    apply: Callable[[State, Move], tuple[State, tuple[Event, ...]]]
    robot: Callable[[View, Level, Chance], Move]
    rewind: Callable[[State, State], State]
    state_codec: Callable[[int], Codec[State]]
    event_codec: Callable[[int], Codec[Event]]
    house_rules: tuple[HouseRule[Any], ...] = ()
    seen_by: Callable[[Event, Collection[int]], Event] = lambda event, _seats: event
    junior_moves: Callable[[View, Chance], Sequence[Move]] | None = None


AnyRules = Rules[Any, Any, Any, Any]
