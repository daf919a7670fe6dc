"""From a typed line to a meaning. All typing is meant for the game, so a fair guess is asked back."""

import re
from collections.abc import Hashable

from ...core.errors import UnknownMoveError
from ..language.commands import KEY_COMMANDS
from ..language.grammar import MOST_WORDS, Guess, Opening
from ..language.people import People, Rename
from ..language.sentences import Certainty
from ..language.spelling import completed, near_meanings
from ..language.words import number_of, typed_words, with_whole_numbers
from .question import Question

_QUOTE_LIMIT = 20
# The digit is never the pronoun.
_DIGIT_ONE = re.compile(r"(?<![\w./:-])1(?![\w./:-])")


def read_typed(text: str, question: Question, *, keys_first: bool = True) -> Hashable:
    """The meaning of `text`, or a Guess to ask back. Raises UnknownMoveError or AmbiguousMoveError."""
    grammar, words = question.grammar, typed_words(_DIGIT_ONE.sub("number 1", text))
    guess = grammar.guess(words)
    if (key := grammar.exact(words)) in KEY_COMMANDS:
        # At "Left or right?", a typed "go left" may well be the answer.
        named = not keys_first and not set(words).isdisjoint(grammar.offered)
        return Guess(guess.meaning) if named and guess and guess.meaning in question.meanings else key
    people = question.people(text, spoken=False) if question.people else None
    if guess and isinstance(guess.meaning, Rename):
        return people or _as_typed(guess.meaning, text)
    if guess and guess.certainty is Certainty.SURE and not isinstance(guess.meaning, Opening):
        return guess.meaning
    if people and people.sure:
        return people
    words = with_whole_numbers(typed_words(text))
    if not 0 < len(words) <= MOST_WORDS:
        raise UnknownMoveError("I did not understand that.")
    if guess and guess.certainty is not Certainty.SURE and question.accepts(guess.meaning):
        return guess.meaning if question.may_assume(guess, typed=True) else guess
    return _misspelt(words, question, people)


def _misspelt(words: tuple[str, ...], question: Question, people: People | None) -> Hashable:
    grammar = question.grammar
    near = (Guess(meaning) for meaning in near_meanings(grammar, words) if question.accepts(meaning))
    if people:
        # A name may be close to a command, but "tow" is no name.
        return next((guess for guess in near if guess.meaning in question.meanings), people)
    if not grammar.is_idiom(words) and (meaning := completed(grammar, words)) is not None:
        return meaning
    for word in words:
        if not grammar.knows(word) and (word[-1].isdecimal() or (number_of(word) and len(words) == 1)):
            raise UnknownMoveError(f"There is no {str(number_of(word) or word)[:_QUOTE_LIMIT]} here.")
    if guess := next(near, None):
        return guess
    raise UnknownMoveError("I did not understand that.")


def _as_typed(rename: Rename, text: str) -> Rename:
    """With the player's own capitals, as in McKay."""
    found = re.findall(re.escape(rename.name), text, re.IGNORECASE)
    return Rename(found[-1]) if found and not found[-1].islower() else rename
