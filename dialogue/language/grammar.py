"""One grammar for speech and typing: all that can be said at one question."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import groupby, pairwise

from .commands import COMMANDS, KEY_COMMANDS, Command, Correction
from .english import Role, has_pronoun_one, normalised
from .people import renaming
from .phrasebook import FILLERS, WAKE_WORD, Parts, Phrasebook, key_of
from .reading import answer_in
from .requests import REQUESTS
from .sentences import ASK_FIRST, Certainty, Gist, Piece, Sayings, pieces_of, positions, requests_in
from .words import Words, number_of, with_whole_numbers

MOST_WORDS = 24
SPOKEN_FILLERS = ("please", "um", "uh", "okay", "and", "number", "i want", "let's", WAKE_WORD)
_NEGATIONS = (("not",), ("no", "not"))
_EXTRA_COPIES = 2
"""Of the question's own answers, which are said far more often than any command."""
_ONLY_ANSWER_COPIES = 45
"""It is as likely as sixteen tokens together, and hearing it too readily can make no wrong move."""


@dataclass(frozen=True)
class Opening:
    """The start of a phrase, which is held in case the rest follows."""

    words: Words
    negates: bool = False
    """What follows it is being ruled out, so must not be taken alone."""


@dataclass(frozen=True)
class Guess:
    """What a sentence may mean. `strays` counts the words that were not understood."""

    meaning: Hashable
    certainty: Certainty = Certainty.POSSIBLE
    strays: int = 0


@dataclass(frozen=True)
class Grammar:
    """An earlier book wins over a later one.

    `books` hold the answers, which are also looked for inside sentences, and `offered` are the short ones.
    `others` hold queries, and answers to other questions. `corrections` holds what the move that has just
    been played could be changed to.
    """

    books: tuple[Phrasebook, ...] = ()
    offered: tuple[str, ...] = ()
    others: tuple[Phrasebook, ...] = ()
    sayings: tuple[Sayings, ...] = ()
    corrections: Phrasebook | None = None
    only_answer: str = ""

    @cached_property
    def every_book(self) -> tuple[Phrasebook, ...]:
        return (*self.books, *self.others, COMMANDS)

    @cached_property
    def phrases(self) -> tuple[str, ...]:
        """What Vosk should listen for. Each copy of a phrase makes it likelier."""
        spoken = (phrase for book in self.every_book for phrase in book.spoken)
        every = dict.fromkeys((*spoken, *map(" ".join, _NEGATIONS), *SPOKEN_FILLERS))
        expected = [self.only_answer] * _ONLY_ANSWER_COPIES if self.only_answer else []
        return (*every, *(self.books[0].spoken * _EXTRA_COPIES if self.books else ()), *expected)

    def knows(self, word: str) -> bool:
        return word in FILLERS or any(word in book.words for book in self.every_book)

    def meaning(self, words: Sequence[str]) -> Hashable | None:
        """What `words` mean, or None unless every one of them is accounted for."""
        guess = self.guess(words)
        return guess.meaning if guess and guess.certainty is Certainty.SURE else None

    def guess(self, words: Sequence[str]) -> Guess | None:
        return self._remembered(tuple(words)) if 0 < len(words) <= MOST_WORDS else None

    def exact(self, words: Sequence[str]) -> Hashable | None:
        """The meaning of one of the game's own phrases."""
        key = key_of(words)
        return next((meant for book in self.every_book if (meant := book.meaning(key)) is not None), None)

    def phrase_of(self, meaning: Hashable) -> str:
        """A meaning in the game's own words."""
        if isinstance(meaning, Parts):
            return " ".join(map(self.phrase_of, meaning.items))
        return next((book.names[meaning] for book in self.every_book if meaning in book.names), str(meaning))

    def pieces(self, words: Sequence[str]) -> list[Piece]:
        """A sentence cut into the parts that its words play."""
        pieces = pieces_of(normalised(with_whole_numbers(words)), self._tables)
        if not any(book.takes_any_number for book in self._answer_books):
            return list(pieces)
        return [Piece(Role.ANSWER, p.text) if p.role is Role.NUMBER else p for p in pieces]

    def is_idiom(self, words: Sequence[str]) -> bool:
        """Whether dropping its small words would change its sense, as with "I left it" or "right then"."""
        dropped = FILLERS.intersection(words)
        doubtful = (
            piece
            for piece in (self.pieces(words) if dropped else ())
            if (piece.role is Role.REMARK and not dropped.isdisjoint(piece.text.split()))
            or piece.text.startswith(ASK_FIRST)
        )
        in_figures = sum(word == "a" and number_of(then) is not None for word, then in pairwise(words)) > 1
        return (
            in_figures or has_pronoun_one(words) or (any(doubtful) and isinstance(self.exact(words), Parts))
        )

    @cached_property
    def _remembered(self) -> Callable[[Words], Guess | None]:
        return lru_cache(maxsize=256)(self._guess)

    @cached_property
    def _answer_books(self) -> tuple[Phrasebook, ...]:
        return (*self.books, self.corrections) if self.corrections else self.books

    @cached_property
    def _tables(self) -> list[dict[Words, Piece]]:
        named = [each.pieces for each in self.sayings]
        return [*named, *(book.pieces for book in self._answer_books), positions(self.offered).pieces]

    def _guess(self, words: Words) -> Guess | None:
        whole = with_whole_numbers(words)
        meaning = None if self.is_idiom(whole) else self.exact(whole)
        if meaning is not None and meaning not in KEY_COMMANDS:
            return Guess(meaning, Certainty.SURE)
        opening = tuple(word for word, _ in groupby(key_of(words)))
        if opening in _NEGATIONS or any(opening in book.openers for book in self.every_book):
            return Guess(Opening(opening, negates=opening in _NEGATIONS), Certainty.SURE)
        answer = self._answer(answer_in(self.pieces(words), self.offered))
        sentence = normalised(whole)
        # "Not yet" and "I'm done" are a yes or a no before they are anything else.
        if answer and answer.certainty is Certainty.SURE and "yes" in self.offered:
            return answer
        if rename := renaming(sentence):
            return Guess(rename, Certainty.SURE)
        requests = [
            Guess(meaning, gist.certainty, gist.strays)
            for gist in requests_in(sentence, (*self.sayings, REQUESTS))
            if (meaning := self.exact(gist.phrase.split())) is not None
        ]
        # Of equals, the first is taken. So "turn it down" is a request, which moves nothing, and not a Pivot.
        guesses = (*requests, answer) if answer else requests
        return max(guesses, key=_rank, default=None)

    def _answer(self, gist: Gist | None) -> Guess | None:
        if not gist:
            return None
        meaning = self.exact(gist.phrase.split()) if gist.phrase else None
        guess = Guess(meaning, gist.certainty, gist.strays)
        # What is ruled out, and yet is not on offer, is the move that has just been played.
        regretted = any(number_of(each) and each not in self.offered for each in gist.ruled_out)
        if self.corrections and (regretted or (gist.corrects and meaning is not None)):
            return replace(guess, meaning=Correction(meaning))
        if gist.phrase:
            return guess if meaning is not None else None
        rest = [each for each in self.offered if each not in gist.ruled_out]
        plain = gist.certainty is Certainty.SURE and len(gist.ruled_out) == 1
        if gist.ruled_out and len(rest) == 1 < len(self.offered):
            return Guess(
                self.exact(rest[0].split()), Certainty.LIKELY if plain else Certainty.POSSIBLE, gist.strays
            )
        return Guess(Command.NOT_THAT) if gist.ruled_out and gist.certainty is Certainty.SURE else None


def _rank(guess: Guess) -> tuple[Certainty, int]:
    return guess.certainty, 0 if guess.certainty is Certainty.SURE else -guess.strays
