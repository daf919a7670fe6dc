"""A question, and the scripts that ask them."""

from collections.abc import Callable, Generator, Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Protocol, TypeVar

from ..grid import Grid
from ..language.commands import NO, YES, Choose, Command, Correction, Explanation
from ..language.grammar import Grammar, Guess
from ..language.people import People, Rename
from ..language.phrasebook import Parts, Phrasebook
from ..language.requests import YES_AND_NO
from ..language.sentences import Certainty, Sayings
from ..language.words import as_heard, spelt
from ..line import Sound

T = TypeVar("T")

# Slots in a line for "Say" or "Type", whichever this player can do. No name can hold a control character.
SAY = "\x1a"
OR_SAY = "\x19"
"""The same slot in the middle of a sentence."""


@dataclass(frozen=True)
class Answer:
    """`words` can be said or typed; `label` is what the arrows and a yes-or-no offer read out."""

    words: str
    label: str = ""

    def __str__(self) -> str:
        return self.label or self.words[:1].upper() + self.words[1:]


@dataclass(frozen=True)
class Suggestion:
    """Something to do if the player says yes to `text`. Any other answer still works.

    When answers are offered one at a time, `rest` holds those that follow a no.
    """

    text: str
    meaning: Hashable
    reasons: tuple[str, ...] = ()
    rest: "tuple[Suggestion, ...] | None" = None


class PeopleReader(Protocol):
    def __call__(self, text: str, *, spoken: bool) -> People | None: ...


class Board(Protocol):
    """The game that is out while a question is open."""

    @property
    def in_play(self) -> bool: ...

    @property
    def has_people(self) -> bool: ...

    @property
    def junior(self) -> bool:
        """Whether the mover has the young child's game."""
        ...

    def grid(self) -> Grid: ...

    def is_query(self, meaning: Hashable) -> bool: ...

    def accepts(self, meaning: Hashable) -> bool: ...

    def reply(self, query: Hashable) -> bool:
        """Answers `query`, if it is one about this game."""
        ...


@dataclass(frozen=True)
class Question:
    """What the game waits for. One without answers waits only for the narration to end."""

    text: str
    answers: tuple[Answer, ...] = ()
    books: tuple[Phrasebook, ...] = ()
    coaching: str = ""
    """Follows the text at the first few hearings, and when the player seems lost."""
    context: str = ""
    """Comes before the text when the question is new, and when the player seems lost."""
    help: tuple[str, ...] = ()
    commands: frozenset[Command] = frozenset()
    """Those that the script handles itself."""
    hint: Callable[[], Suggestion] | None = None
    default: int = 0
    """The answer that a time-out takes, and that "you pick" takes where there is no hint."""
    patience: float = 0.0
    """Seconds of quiet until the time-out, if there is one."""
    others: tuple[Phrasebook, ...] = ()
    """Queries, and answers that belong to another question."""
    sayings: tuple[Sayings, ...] = ()
    corrections: Phrasebook | None = None
    people: PeopleReader | None = None
    """Finds names in what the books do not know."""
    renames: bool = False
    """The script takes a change of name itself."""
    explained: tuple[str, ...] = ()
    """For a player who does not know what to answer."""
    cue: Sound | None = None
    game: str = ""
    board: Board | None = None
    on_board: bool = False
    """Picking a cell answers it."""
    turn: Hashable = None
    """Questions with the same turn are steps of one answer, which may run on across them."""
    typed_only: bool = False
    """The microphone stays shut."""
    asked_once: bool = False
    """Its answer is remembered for good, so none is taken on a guess."""
    paused: bool = False
    """People may talk freely: only the words for going on or leaving are heard."""

    @cached_property
    def grammar(self) -> Grammar:
        only = len(self.answers) == 1 and not self.paused
        offered = tuple(answer.words for answer in self.answers)
        return Grammar(
            self.books, offered, self.others, self.sayings, self.corrections, offered[0] if only else ""
        )

    @cached_property
    def meanings(self) -> tuple[Hashable, ...]:
        """Those of its answers, in order."""
        return tuple(self.grammar.exact(answer.words.split()) for answer in self.answers)

    def name_of(self, meaning: Hashable) -> str:
        """As it is asked back: an answer's label, if that is more than a number, or the game's phrase."""
        labels = (a.label for a, each in zip(self.answers, self.meanings, strict=True) if each == meaning)
        return next(
            (label for label in labels if label and not label.isdecimal()), self.grammar.phrase_of(meaning)
        )

    def is_costly(self, meaning: Hashable) -> bool:
        """Whether taking it for this by mistake would move a piece, or give something up."""
        if isinstance(meaning, Command):
            return meaning in (Command.YOU_PICK, Command.PICK, Command.UNDO)
        if isinstance(meaning, Correction | Explanation | Rename) or meaning == Reply(False):
            return False
        if self.board and self.board.in_play:
            return not self.board.is_query(meaning)
        if self.on_board:  # `hear` asks for a move with no game behind it.
            return isinstance(meaning, Parts)
        return bool(self.default) and meaning != self.meanings[self.default]

    def may_assume(self, guess: Guess, *, typed: bool) -> bool:
        """Whether a guess can be acted on without asking."""
        if self.asked_once and guess.meaning in self.meanings:
            return False
        is_answer = guess.meaning in self.meanings and not self.is_yes_or_no
        return not self.is_costly(guess.meaning) and (
            guess.certainty > Certainty.POSSIBLE or (typed and not is_answer)
        )

    def accepts(self, meaning: Hashable) -> bool:
        """Whether it is worth offering: an illegal move is not."""
        general = isinstance(meaning, Command | Choose | Correction | Explanation | Reply | bool)
        return general or not self.board or self.board.accepts(meaning)

    def takes(self, words: tuple[str, ...]) -> bool:
        """Whether the words mean something. The listener's thread asks, to know when an answer is over."""
        return self.grammar.meaning(as_heard(words)) is not None

    @property
    def is_yes_or_no(self) -> bool:
        return bool(self.answers) and all(isinstance(meaning, bool | Reply) for meaning in self.meanings)


@dataclass(frozen=True)
class Reply:
    """A yes or a no to a suggestion."""

    agreed: bool


Script = Generator[Question, Any, T]
"""Yields each question and is sent the meaning of its answer; None, when the question was only a wait."""


@dataclass(frozen=True)
class Instead:
    """What a script returns in order not to go back: `flow` takes over, or with None all ends."""

    flow: "Flow | None"


Flow = Script[Instead | None]
"""A whole script, as the stack runs it."""


def about(script: Script[T], game: str, board: Board | None = None) -> Script[T]:
    """`script`, with each of its questions marked as belonging to a game."""
    answer = None
    try:
        while True:
            answer = yield replace(script.send(answer), game=game, board=board)
    except StopIteration as end:
        return end.value


def choice(text: str, options: Mapping[str, Hashable], coaching: str = "", *sayings: Sayings) -> Question:
    """A question whose answers are the first synonym of each option."""
    answers = tuple(Answer(synonyms.partition("|")[0]) for synonyms in options)
    return Question(text, answers, (Phrasebook(options),), coaching, sayings=sayings)


def numbered_choice(labels: Sequence[str]) -> Question:
    """A question among things that may be hard to say. Its meanings count from 0."""
    answers = tuple(Answer(spelt(n), f"{n}: {label}") for n, label in enumerate(labels, 1))
    by_label = {f"||{label}": n for n, label in enumerate(labels)}
    book = Phrasebook({answer.words: n for n, answer in enumerate(answers)} | by_label)
    return Question(" ".join(f"{answer}." for answer in answers) + " Which number?", answers, (book,))


def yes_or_no(text: str, *sayings: Sayings, yes: str = "", no: str = "", default: bool = True) -> Question:
    """`yes` and `no` are more phrases for Vosk to listen for, which win over commands."""
    question = choice(text, {f"yes|{yes}|{YES}": True, f"no|{no}|{NO}": False}, f"{SAY} yes or no.")
    return replace(question, sayings=(*sayings, YES_AND_NO), default=int(not default))
