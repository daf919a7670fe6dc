"""Tables of the game's own phrases, and what each means."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from .english import Role, normalised
from .sentences import Piece
from .words import Words, number_of, typed_words, with_whole_numbers

WAKE_WORD = "narrator"
FILLERS = frozenset(
    {"please", "um", "uh", "er", "hmm", "okay", "and", "then", "the", "a", "an", "in", "it", "i"}
    | {"i'll", "want", "let's", "thanks", "number", WAKE_WORD}
)


@dataclass(frozen=True)
class Parts:
    """A phrase made of parts in any order, such as several tokens. A part said twice counts once."""

    items: tuple[Hashable, ...]


def key_of(words: Iterable[str]) -> Words:
    """`words` without fillers, unless fillers are all that there is: "okay" can mean yes."""
    words = tuple(words)
    return tuple(word for word in words if word not in FILLERS) or words


class Phrasebook:
    """Phrases and their meanings. A "|" separates synonyms; Vosk does not listen for those after "||".

    `whole` phrases stand alone. `parts` combine, and one that means None is passed over. `openers` begin a
    longer phrase. `number` gives the meaning of any other number, as a part if the book has parts.
    """

    def __init__(
        self,
        whole: Mapping[str, Hashable] | None = None,
        *,
        parts: Mapping[str, Hashable] | None = None,
        openers: Sequence[str] = (),
        number: Callable[[int], Hashable] | None = None,
    ) -> None:
        self.spoken: list[str] = []
        self.meanings: dict[str, Hashable] = {}
        self.whole = self._enter(whole or {})
        self.parts = self._enter(parts or {})
        self.openers = {key_of(opener.split()) for opener in openers}
        self.spoken += openers
        self.words = frozenset(word for phrase in self.meanings for word in phrase.split())
        self._number = number
        self._longest = max(map(len, self.parts), default=0)

    def _enter(self, table: Mapping[str, Hashable]) -> dict[Words, Hashable]:
        entered: dict[Words, Hashable] = {}
        for synonyms, meaning in table.items():
            spoken, _, others = synonyms.partition("||")
            for group, listened_for in ((spoken, True), (others, False)):
                for words in filter(None, map(typed_words, group.split("|"))):
                    entered.setdefault(key_of(with_whole_numbers(words)), meaning)
                    self.meanings.setdefault(" ".join(words), meaning)
                    if listened_for:
                        self.spoken.append(" ".join(words))
        return entered

    @cached_property
    def names(self) -> dict[Hashable, str]:
        """The first phrase for each meaning."""
        return {meaning: phrase for phrase, meaning in reversed(self.meanings.items())}

    @cached_property
    def pieces(self) -> dict[Words, Piece]:
        """Its phrases as they are found inside a sentence."""
        pieces: dict[Words, Piece] = {("one",): Piece(Role.ANSWER, "one")} if "one" in self.meanings else {}
        for phrase, meaning in self.meanings.items():
            piece = Piece(Role.FILLER, phrase) if meaning is None else Piece(Role.ANSWER, self.names[meaning])
            # Where these are only synonyms, they more often open or correct a sentence.
            if phrase not in ("yes", "no") or piece.text == phrase:
                pieces.setdefault(normalised(phrase.split()), piece)
        return pieces

    @property
    def takes_any_number(self) -> bool:
        return self._number is not None

    def meaning(self, key: Words) -> Hashable | None:
        for length in range(len(key), 0, -1):
            # "Roll, roll!" is one roll.
            if key[:length] in self.whole and key[:length] * (len(key) // length) == key:
                return self.whole[key[:length]]
        if not self.parts:
            return self._numbered(key[0]) if len(key) == 1 else None
        items: list[Hashable] = []
        while key:
            length = next((n for n in range(min(self._longest, len(key)), 0, -1) if key[:n] in self.parts), 0)
            items.append(self.parts[key[:length]] if length else self._numbered(key[0]))
            if not length and items[-1] is None:
                return None
            key = key[length or 1 :]
        found = tuple(dict.fromkeys(item for item in items if item is not None))
        return Parts(found) if found else None

    def _numbered(self, word: str) -> Hashable | None:
        return self._number(number) if self._number and (number := number_of(word)) is not None else None
