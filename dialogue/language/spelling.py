"""Typed words that the grammar does not know: prefixes to complete, and typos to ask about."""

import re
from collections.abc import Hashable, Iterator
from difflib import SequenceMatcher, get_close_matches
from itertools import islice, product

from ...core.errors import AmbiguousMoveError
from .english import Role
from .grammar import Grammar
from .phrasebook import FILLERS
from .words import HOMOPHONES, Words, listed

_MOST_READINGS = 500
_NEVER_TYPOS = frozenset({"yes", "no", "not"})
_CLOSE, _VERY_CLOSE = 0.65, 0.82
# Dictation writes these, and their sounds are too far from their spellings for the rules below.
_SOUND_ALIKE = {**HOMOPHONES, "wan": "one", "free": "three", "tree": "three"}
_SOUNDS = (
    *(
        ("^wr", "r"),
        ("^kn", "n"),
        ("^wh", "w"),
        ("^tw(?=o)", "t"),
        ("ph", "f"),
        ("ch(?=u)", "sh"),
        ("igh", "i"),
    ),
    *(("x", "ks"), ("c(?=[eiy])", "s"), ("c(?!h)|q", "k"), ("dg", "j"), ("z", "s"), ("(?<=[^aeiou])e$", "")),
    *((r"(.)\1", r"\1"), ("[ou]+|ew", "o"), ("[aeiy]+", "e")),
)


def completed(grammar: Grammar, words: Words) -> Hashable | None:
    """The answers' words are tried first, so "r" rolls although "repeat" starts with it too.

    Raises AmbiguousMoveError. A word of ordinary English, such as "to", is no prefix.
    """
    ordinary = _ordinary(grammar, words)
    if len("".join(words)) > 1 and any(word in ordinary and not grammar.knows(word) for word in words):
        return None
    begun = [answer for answer in grammar.offered if answer.startswith(" ".join(words))]
    if len(begun) == 1:
        return grammar.meaning(begun[0].split())
    for known in (
        sorted({word for answer in grammar.offered for word in answer.split()}),
        _words_of(grammar),
    ):
        endings = [
            [word] if grammar.knows(word) else [k for k in known if k.startswith(word)] for word in words
        ]
        meanings = list(dict.fromkeys(_readings(grammar, endings)))
        if len(meanings) > 1:
            raise AmbiguousMoveError(f"That could be {listed(map(grammar.phrase_of, meanings[:4]), 'or')}.")
        if meanings:
            return meanings[0]
    return None


def near_meanings(grammar: Grammar, words: Words) -> Iterator[Hashable]:
    """What the words may have been meant as, by sound or by spelling, with the likeliest first."""
    if not _NEVER_TYPOS.isdisjoint(words):
        return
    known = _words_of(grammar)
    # Two typos at once, or one that makes an everyday word, are less likely than another sentence.
    unknown, ordinary = [word for word in words if not grammar.knows(word)], _ordinary(grammar, words)
    least = _CLOSE if len(unknown) == 1 and unknown[0] not in ordinary else _VERY_CLOSE
    yield from _readings(
        grammar, [_near(word, known, least) if word in unknown else [word] for word in words]
    )
    phrases = [phrase for book in grammar.every_book for phrase in book.meanings]
    typed = " ".join(words)
    longer = (phrase for phrase in phrases if phrase.startswith(f"{typed} "))
    for phrase in (*longer, *get_close_matches(typed, phrases, 3, _VERY_CLOSE)):
        yield from _readings(grammar, [[word] for word in phrase.split()])


def _ordinary(grammar: Grammar, words: Words) -> set[str]:
    return {piece.text for piece in grammar.pieces(words) if piece.role not in (Role.STRAY, Role.ANSWER)}


def _words_of(grammar: Grammar) -> list[str]:
    """Without those that mean nothing: turning an unknown word into one of them would drop it."""
    phrases = (
        phrase for book in grammar.every_book for phrase, means in book.meanings.items() if means is not None
    )
    return sorted({word for phrase in phrases for word in phrase.split()} - FILLERS)


def _readings(grammar: Grammar, choices: list[list[str]]) -> Iterator[Hashable]:
    meanings = (grammar.exact(reading) for reading in islice(product(*choices), _MOST_READINGS))
    return (meaning for meaning in meanings if meaning is not None)


def _near(word: str, known: list[str], least: float) -> list[str]:
    sound = _sound_of(_SOUND_ALIKE.get(word, word))
    spelt = {each: SequenceMatcher(None, word, each).ratio() for each in known}
    near = [each for each in known if _sound_of(each) == sound or spelt[each] >= least]
    return sorted(near, key=lambda each: (_sound_of(each) != sound, -spelt[each]))[:3]


def _sound_of(word: str) -> str:
    """Equal for "for" and "four", or "write" and "right"."""
    for letters, sound in _SOUNDS:
        word = re.sub(letters, sound, word)
    return word
