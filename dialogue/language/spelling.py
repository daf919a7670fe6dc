"""Understanding a typed line: prefixes are completed, and a typo is asked about, never played."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import islice, product

from ...core.errors import AmbiguousMoveError, UnknownMoveError
from .grammar import Grammar, Opening
from .words import NUMBERS, Words, listed, number_of, typed_words

_MOST_WORDS = 24
_MOST_READINGS = 500
_QUOTE_LIMIT = 20
_NEVER_TYPOS = frozenset({"yes", "no", "not"})


@dataclass(frozen=True)
class Typo:
    """The phrase that was probably meant."""

    phrase: str
    meaning: Hashable


def read_typed(text: str, grammar: Grammar, answers: Sequence[str]) -> Hashable:
    """The meaning of `text`, or a Typo. Raises UnknownMoveError or AmbiguousMoveError."""
    words = typed_words(text)
    if not 0 < len(words) <= _MOST_WORDS:
        raise UnknownMoveError("I did not understand that.")
    if (meaning := _complete(grammar, words)) is not None:
        return meaning
    if (meaning := _by_prefix(grammar, answers, words)) is not None:
        return meaning
    for word in words:
        if (word[-1].isdecimal() or word in NUMBERS) and not grammar.knows(word):
            raise UnknownMoveError(f"There is no {str(number_of(word) or word)[:_QUOTE_LIMIT]} here.")
    if typo := _typo(grammar, words):
        return typo
    raise UnknownMoveError("I did not understand that.")


def _complete(grammar: Grammar, words: Words) -> Hashable | None:
    meaning = grammar.meaning(words)
    return None if isinstance(meaning, Opening) else meaning


def _by_prefix(grammar: Grammar, answers: Sequence[str], words: Words) -> Hashable | None:
    """The answers' words are tried first, so "r" rolls although "repeat" starts with it too."""
    begun = [answer for answer in answers if answer.startswith(" ".join(words))]
    if len(begun) == 1:
        return grammar.meaning(begun[0].split())
    offered = sorted({word for answer in answers for word in answer.split()})
    for known in (offered, grammar.words):
        endings = [
            [word] if grammar.knows(word) else [k for k in known if k.startswith(word)] for word in words
        ]
        readings: dict[Hashable, str] = {}
        for reading in islice(product(*endings), _MOST_READINGS):
            if (meaning := _complete(grammar, reading)) is not None:
                readings.setdefault(meaning, " ".join(reading))
        if len(readings) > 1:
            raise AmbiguousMoveError(f"That could be {listed(list(readings.values())[:4], 'or')}.")
        if readings:
            return next(iter(readings))
    return None


def _typo(grammar: Grammar, words: Words) -> Typo | None:
    if not _NEVER_TYPOS.isdisjoint(words):
        return None
    near = [
        [word] if grammar.knows(word) else get_close_matches(word, grammar.words, 3, 0.65) for word in words
    ]
    phrases = [phrase for book in grammar.books for phrase in book.typed]
    typed = " ".join(words)
    guesses = (
        *(" ".join(guess) for guess in islice(product(*near), _MOST_READINGS)),
        *(phrase for phrase in phrases if phrase.startswith(f"{typed} ")),
        *get_close_matches(typed, phrases, 3, 0.8),
    )
    for guess in guesses:
        if (meaning := _complete(grammar, tuple(guess.split()))) is not None:
            return Typo(guess, meaning)
    return None
