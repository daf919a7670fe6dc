"""A question, and the scripts that ask them."""

from collections.abc import Callable, Generator, Hashable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from ..grid import Grid
from ..language.commands import COMMANDS, NO, YES, Command
from ..language.grammar import Grammar, Phrasebook
from ..line import Sound

T = TypeVar("T")

SAY = "\x1a"
"""Stands for "Say" or "Type", whichever this player can do. No name can hold a control character."""


@dataclass(frozen=True)
class Answer:
    """`words` can be said or typed; `label` is what the arrows and a yes-or-no offer read out."""

    words: str
    label: str = ""

    def __str__(self) -> str:
        return self.label or self.words[:1].upper() + self.words[1:]


@dataclass(frozen=True)
class Suggestion:
    """Something to do if the player says yes to `text`. Any other answer still works."""

    text: str
    meaning: Hashable
    reasons: tuple[str, ...] = ()


@dataclass(frozen=True)
class Question:
    """What the game waits for. One without answers waits only for the narration to end.

    `context` comes before `text` when the question is new. `coaching` follows it at the first few hearings.
    Both come back when the player seems lost. `commands` are those that the script handles itself.
    `free_text` gives meaning to a typed line. With `patience`, the microphone stays shut and the first answer
    is taken after that many seconds. Questions with the same `turn` are steps of one answer, which may run
    on across them. A question `on_board` can be answered by picking a cell.
    """

    text: str
    answers: tuple[Answer, ...] = ()
    books: tuple[Phrasebook, ...] = ()
    coaching: str = ""
    context: str = ""
    help: tuple[str, ...] = ()
    commands: frozenset[Command] = frozenset()
    hint: Callable[[], Suggestion] | None = None
    grid: Callable[[], Grid] | None = None
    free_text: Callable[[str], Hashable | None] | None = None
    patience: float = 0.0
    cue: Sound | None = None
    turn: Hashable = None
    on_board: bool = False

    @cached_property
    def grammar(self) -> Grammar:
        return Grammar((*self.books, COMMANDS), self.answers[0].words if len(self.answers) == 1 else "")

    def meaning_of(self, answer: Answer) -> Hashable:
        return self.grammar.meaning(answer.words.split())


Script = Generator[Question, Any, T]
"""Yields each question and is sent the meaning of its answer; None, when the question was only a wait."""


def choice(text: str, options: Mapping[str, Hashable], coaching: str = "") -> Question:
    """A question whose answers are the first synonym of each option."""
    answers = tuple(Answer(synonyms.partition("|")[0]) for synonyms in options)
    return Question(text, answers, (Phrasebook(options),), coaching)


def yes_or_no(text: str, yes: str = "") -> Question:
    """`yes` is one more way to agree."""
    return choice(text, {f"yes|{yes}|{YES}": True, NO: False}, f"{SAY} yes or no.")
