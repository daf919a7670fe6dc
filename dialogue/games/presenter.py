"""What a game must provide in order to be played in words."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from ...core.chance import Chance
from ...core.match import Match
from ...core.players import Player
from ...core.rules import Rules
from ..engine.question import Question, Suggestion
from ..engine.stage import Stage
from ..grid import Grid
from ..language.commands import Command
from ..language.grammar import Phrasebook
from ..line import Sound
from ..settings import Setting

View = TypeVar("View")
Move = TypeVar("Move")
Event = TypeVar("Event")


class Talk(ABC, Generic[View, Move, Event]):
    """The words of one match. It sees views and events, never the state.

    `look(seat)` gives that seat's view, or the mover's for None.
    """

    queries: Phrasebook

    def __init__(self, stage: Stage, players: Sequence[Player], look: Callable[[int | None], View]) -> None:
        self.stage = stage
        self.players = players
        self.look = look

    @property
    def view(self) -> View:
        return self.look(None)

    @abstractmethod
    def welcome(self) -> None:
        """Says what must be known before the first turn."""

    @abstractmethod
    def tell(self, event: Event) -> None:
        """Narrates `event`, without looking at the table: a replay has none."""

    @abstractmethod
    def question(self) -> Question:
        """What the mover must say next."""

    @abstractmethod
    def moves(self, meaning: Hashable) -> Sequence[Move]:
        """The legal moves that an answer asks for: none if it is only part of one. Raises GameError."""

    @abstractmethod
    def reply(self, query: Hashable) -> bool:
        """Answers `query`, if it is one of `queries` or a Command about the table."""

    @abstractmethod
    def hint(self, chance: Chance) -> Suggestion: ...

    @abstractmethod
    def grid(self) -> Grid: ...

    def automatic(self) -> Move | None:
        """A move that is played without asking."""
        return None

    def cancel(self) -> bool:
        """Drops a half-given move, if there is one."""
        return False

    def forget(self) -> None:
        """Drops what the display marks as the last change."""


@dataclass(frozen=True)
class Lesson:
    """One idea of a tutorial: what is taught, and the phrase that tries it out."""

    teaching: str
    phrase: str


@dataclass(frozen=True)
class Tutorial:
    """`robot_moves` are played in order whenever the computer is to move."""

    deal: Callable[[], Match]
    lessons: tuple[Lesson, ...]
    ending: str
    robot_moves: tuple[object, ...] = ()


@dataclass(frozen=True)
class Game:
    """A game on the menu. `phrases` are its spoken names, and `topics` its rules by spoken topic."""

    rules: Rules[Any, Any, Any, Any]
    talk: type[Talk[Any, Any, Any]]
    phrases: str
    who_starts: str
    topics: Mapping[str, str]
    sounds: tuple[Sound, ...]
    tutorial: Tutorial
    respellings: Mapping[str, str] = field(default_factory=dict[str, str])
    """From a word in lower case to a spelling that speech engines say rightly."""
    settings: tuple[Setting, ...] = ()


TABLE_COMMANDS = frozenset({Command.WHOSE_TURN, Command.SCORE, Command.STATUS, Command.BOARD})
