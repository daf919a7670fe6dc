"""What a game must provide in order to be played in words."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, TypeVar

from ...core.chance import Chance
from ...core.errors import GameError
from ...core.match import Match
from ...core.referee import Place
from ...core.rules import AnyRules
from ..engine.narrator import Narrator
from ..engine.question import Question, Suggestion
from ..grid import Grid
from ..language.commands import Explanation
from ..language.phrasebook import Phrasebook
from ..language.sentences import Sayings
from ..line import Line, Music, Sound
from ..settings import Setting

View = TypeVar("View")
Move = TypeVar("Move")
Event = TypeVar("Event")


class Presenter(ABC, Generic[View, Move, Event]):
    """The words of one match on one device. It has that device's place at the match, never the state."""

    queries: Phrasebook

    def __init__(self, narrator: Narrator, place: Place) -> None:
        self.narrator = narrator
        self.place = place
        self.players = place.players

    @property
    def view(self) -> View:
        return self.place.view()

    def opening(self, *, again: bool) -> None:
        """Tells how the story begins, or only a line of it when it has been heard. It may be skipped."""

    @abstractmethod
    def welcome(self) -> None:
        """Says what must be known before the first turn."""

    @abstractmethod
    def tell(self, event: Event) -> None:
        """Narrates `event`, without looking at the view: a replay has none."""

    @abstractmethod
    def question(self) -> Question:
        """What the mover must say next."""

    @abstractmethod
    def moves(self, meaning: Hashable) -> Sequence[Move]:
        """The legal moves that an answer asks for: none if it is only part of one. Raises GameError."""

    @abstractmethod
    def answer(self, query: Hashable) -> Sequence[str | Line]:
        """The reply to one of `queries`, or to whose turn, score, status or board. Empty for all else."""

    @abstractmethod
    def hint(self, chance: Chance) -> Suggestion: ...

    @abstractmethod
    def grid(self) -> Grid: ...

    def automatic(self) -> Move | None:
        """A move that is played without asking."""
        return None

    def check(self, meaning: Hashable) -> None:
        """Raises GameError if `moves` would, and changes nothing."""

    def alternative(self, refusal: GameError) -> Suggestion | None:
        """What to offer in place of a move that was refused."""
        return None

    def corrections(self) -> Phrasebook | None:
        """What the move that has just been played can be changed to in a word."""
        return None

    def take_back_question(self, move: str, instead: Hashable) -> str:
        return f"Take back {move}?"

    @property
    def half_given(self) -> bool:
        """Whether part of a move has been said."""
        return False

    def cancel(self) -> None:
        """Drops a half-given move."""

    def rewind(self) -> None:
        """The events that follow are those of the whole match, from its start."""

    def forget(self) -> None:
        """Drops what the display marks as the last change."""


@dataclass(frozen=True)
class Tutorial:
    """A short game that takes any legal answer, and stops at its end or after `turns` turns.

    `tips` gives what is worth knowing at a view. Before each question, the first that is new is said.
    `robot_moves` are played in order, for as long as they are legal.
    """

    deal: Callable[[], Match]
    tips: Callable[[Any], Iterable[str]]
    turns: int
    ending: str
    robot_moves: tuple[object, ...] = ()


@dataclass(frozen=True)
class GameEntry:
    """A game on the menu. `phrases` are its spoken names, and `topics` its rules by spoken topic."""

    rules: AnyRules
    presenter: type[Presenter[Any, Any, Any]]
    phrases: str
    who_starts: str
    topics: Mapping[str, str]
    sounds: tuple[Sound, ...]
    tutorial: Tutorial
    junior_tutorial: Tutorial | None = None
    junior_topics: Mapping[str, str] = field(default_factory=dict[str, str])
    """Those of `topics` that read otherwise in a junior game."""
    junior_glossary: Mapping[str, str] = field(default_factory=dict[str, str])
    nickname: str = ""
    """What it is called in a young child's menu. One of `phrases` must match it."""
    junior_seats: bool = False
    """Whether one seat can be junior while another is not."""
    music: Music | None = None
    respellings: Mapping[str, str] = field(default_factory=dict[str, str])
    """From a word in lower case to a spelling that speech engines say rightly."""
    settings: tuple[Setting, ...] = ()
    summary: str = ""
    """What it is, as the end of a sentence that begins with "In" and its name."""
    described: str = ""
    """Patterns for it as somebody who forgets its name would put it."""
    glossary: Mapping[str, str] = field(default_factory=dict[str, str])
    """The reply to "what is" or "who is", for each of its pieces."""
    sayings: Sayings = field(default_factory=Sayings)
    """Its queries in people's own words."""

    @cached_property
    def explanations(self) -> Phrasebook:
        return _explaining(self.glossary)

    @cached_property
    def junior_explanations(self) -> Phrasebook:
        return _explaining({**self.glossary, **self.junior_glossary})


def _explaining(glossary: Mapping[str, str]) -> Phrasebook:
    return Phrasebook(
        {f"||what is {term}|who is {term}": Explanation(text) for term, text in glossary.items()}
    )
