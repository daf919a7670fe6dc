"""One grammar for speech and typing: tables of phrases, and what each phrase means."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from .words import Words, number_of, typed_words

WAKE_WORD = "narrator"
SPOKEN_FILLERS = ("please", "um", "uh", "okay", "and", "number", "i want", "let's", WAKE_WORD)
_NEGATIONS = (("not",), ("no", "not"))
_EXTRA_COPIES = 2
"""Of the question's own answers, which are said far more often than any command."""
_ONLY_ANSWER_COPIES = 45
"""It is as likely as sixteen tokens together, and hearing it too readily can make no wrong move."""
_FILLERS = frozenset(
    {"please", "um", "uh", "er", "hmm", "oh", "okay", "and", "then", "the", "a", "an", "in", "it", "i"}
    | {"i'll", "want", "let's", "thanks", "number", WAKE_WORD}
)


@dataclass(frozen=True)
class Parts:
    """A phrase made of parts in any order, such as several tokens. A part said twice counts once."""

    items: tuple[Hashable, ...]


@dataclass(frozen=True)
class Opening:
    """The start of a phrase, which is held in case the rest follows."""

    words: Words
    negates: bool = False
    """What follows it is being ruled out, so must not be taken alone."""


def _key(words: Iterable[str]) -> Words:
    """`words` without fillers, unless fillers are all that there is: "okay" can mean yes."""
    words = tuple(words)
    return tuple(word for word in words if word not in _FILLERS) or words


class Phrasebook:
    """Phrases and their meanings. A "|" separates synonyms; those after "||" are only for typing.

    `whole` phrases stand alone. `parts` combine, and one that means None is passed over. `openers` begin a
    longer phrase. `examples` show the recogniser how parts are usually joined. `number` gives the
    meaning of any number that stands alone.
    """

    def __init__(
        self,
        whole: Mapping[str, Hashable] | None = None,
        *,
        parts: Mapping[str, Hashable] | None = None,
        openers: Sequence[str] = (),
        examples: Sequence[str] = (),
        number: Callable[[int], Hashable] | None = None,
    ) -> None:
        self._number = number
        self.spoken: list[str] = list(examples)
        self.typed: list[str] = []
        self.whole = self._enter(whole or {})
        self.parts = self._enter(parts or {})
        self.openers = {_key(opener.split()) for opener in openers}
        self.spoken += openers
        self.words = frozenset(word for phrase in self.typed for word in phrase.split())
        self._longest = max(map(len, self.parts), default=0)

    def _enter(self, table: Mapping[str, Hashable]) -> dict[Words, Hashable]:
        entered: dict[Words, Hashable] = {}
        for synonyms, meaning in table.items():
            spoken, _, typed = synonyms.partition("||")
            for group, aloud in ((spoken, True), (typed, False)):
                for words in filter(None, map(typed_words, group.split("|"))):
                    entered.setdefault(_key(words), meaning)
                    self.typed.append(" ".join(words))
                    if aloud:
                        self.spoken.append(" ".join(words))
        return entered

    def meaning(self, key: Words) -> Hashable | None:
        if self._number and len(key) == 1 and (number := number_of(key[0])) is not None:
            return self._number(number)
        for length in range(len(key), 0, -1):
            # "Roll, roll!" is one roll.
            if key[:length] in self.whole and key[:length] * (len(key) // length) == key:
                return self.whole[key[:length]]
        items: list[Hashable] = []
        while key:
            length = next((n for n in range(min(self._longest, len(key)), 0, -1) if key[:n] in self.parts), 0)
            if not length:
                return None
            items.append(self.parts[key[:length]])
            key = key[length:]
        found = tuple(dict.fromkeys(item for item in items if item is not None))
        return Parts(found) if found else None


@dataclass(frozen=True)
class Grammar:
    """All that can be said at one question. An earlier book wins over a later one."""

    books: tuple[Phrasebook, ...]
    only_answer: str = ""

    @cached_property
    def phrases(self) -> tuple[str, ...]:
        """What the recogniser should listen for. Each copy of a phrase makes it likelier."""
        every = dict.fromkeys(
            (
                *(phrase for book in self.books for phrase in book.spoken),
                *map(" ".join, _NEGATIONS),
                *SPOKEN_FILLERS,
            )
        )
        expected = [self.only_answer] * _ONLY_ANSWER_COPIES if self.only_answer else []
        return (*every, *self.books[0].spoken * _EXTRA_COPIES, *expected)

    @cached_property
    def words(self) -> list[str]:
        return sorted({word for book in self.books for word in book.words})

    def meaning(self, words: Sequence[str]) -> Hashable | None:
        """What `words` mean, or None unless every one of them is accounted for."""
        key = _key(words)
        for book in self.books:
            if (meaning := book.meaning(key)) is not None:
                return meaning
        opening = tuple(word for word, _ in groupby(key))
        if opening in _NEGATIONS:
            return Opening(opening, negates=True)
        return Opening(opening) if any(opening in book.openers for book in self.books) else None

    def knows(self, word: str) -> bool:
        return word in _FILLERS or any(word in book.words for book in self.books)
