"""Cuts an ordinary sentence into the parts that its words play, and finds any request in it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cache, cached_property, lru_cache

from .english import ADDRESSING, DOUBTFUL_ONE, ROLES, Role
from .patterns import expanded
from .words import ORDINALS, Words, number_of, spelt

_LONGEST_PHRASE = 8
ASK_FIRST, ALONE = "?", "~"
UNEXPLAINED = (Role.STRAY, Role.NUMBER, Role.STATEMENT, Role.REMARK, Role.NEGATION)
_FEW = 6
_TRAILING = re.compile(r"(?: (?:please|really|then|um|uh|thanks|narrator|actually|either|though))+$")


class Certainty(IntEnum):
    POSSIBLE = 1
    """It reads more like a remark."""
    LIKELY = 2
    """A few words are not understood."""
    SURE = 3


@dataclass(frozen=True, eq=False)
class Sayings:
    """Other ways to say things, declared by a game or a question. Each leads to a phrase of the grammar.

    `names` are patterns for an answer or part of one. A phrase that begins with "?" is only ever asked back.
    One that begins with "~" has everyday words for its name, so it counts only when nothing else is said.
    `fillers` are patterns that may stand around an answer here. `requests` give, for a command or a query,
    regular expressions to look for anywhere in a sentence, one a line, with "..." before a line's second
    half. "{}" in the phrase takes the group.
    """

    names: Mapping[str, str] = field(default_factory=dict[str, str])
    fillers: str = ""
    requests: Mapping[str, str] = field(default_factory=dict[str, str])

    @cached_property
    def pieces(self) -> dict[Words, "Piece"]:
        fillers = dict.fromkeys(expanded(self.fillers), Piece(Role.FILLER))
        named = {
            words: Piece(Role.ANSWER, said) for names, said in self.names.items() for words in expanded(names)
        }
        return fillers | named

    @cached_property
    def searches(self) -> list[tuple[re.Pattern[str], str]]:
        return [(_compiled(pattern), phrase) for phrase, pattern in self.requests.items()]


@cache
def _compiled(pattern: str) -> re.Pattern[str]:
    either = "|".join(map(str.strip, re.sub(r"\n *\.\.\.", "", pattern).strip().splitlines()))
    return re.compile(rf"(?<![\w'])(?:{either})(?![\w'])")


@dataclass(frozen=True)
class Piece:
    role: Role
    text: str = ""


@dataclass(frozen=True)
class Gist:
    """What a sentence comes to. `corrects` means that it takes back something said before it."""

    phrase: str
    certainty: Certainty
    ruled_out: tuple[str, ...] = ()
    corrects: bool = False
    strays: int = 0


@cache
def _english() -> dict[Words, Piece]:
    pieces = {
        words: Piece(role, " ".join(words))
        for role, patterns in ROLES.items()
        for words in expanded(patterns)
    }
    return pieces | {(DOUBTFUL_ONE,): Piece(Role.ANSWER, f"{ASK_FIRST}one")}


@lru_cache(maxsize=64)
def positions(offered: tuple[str, ...]) -> Sayings:
    """Places among what was offered. Where that is a long row of numbers, "the seventh" is seven."""
    if len(offered) < 2 or "yes" in offered:
        return Sayings()
    if number_of(offered[0]) is not None:
        offered = tuple(answer for answer in offered if number_of(answer) is not None)
    by_number = len(offered) > _FEW and number_of(offered[0]) is not None
    places = [spelt(n) for n in range(1, len(ORDINALS) + 1)] if by_number else offered
    names = dict(zip(ORDINALS, places, strict=False)) | {
        "last, final, latter": offered[-1],
        "former": offered[0],
    }
    if len(offered) % 2:
        names["middle, center, in between"] = offered[len(offered) // 2]
    if number_of(offered[0]) is None:
        names |= {spelt(n): f"{ASK_FIRST}{answer}" for n, answer in enumerate(offered, 1)}
    return Sayings(names)


def pieces_of(words: Words, tables: Sequence[Mapping[Words, Piece]]) -> Iterator[Piece]:
    """The longest known phrase at each place. Among equals, the earlier table wins."""
    tables = (*tables, _english())
    while words:
        for length in range(min(_LONGEST_PHRASE, len(words)), 0, -1):
            if piece := next((table[words[:length]] for table in tables if words[:length] in table), None):
                break
        else:
            length, piece = 1, Piece(Role.STRAY if number_of(words[0]) is None else Role.NUMBER, words[0])
        yield piece
        words = words[length:]


def requests_in(words: Words, sayings: Sequence[Sayings]) -> Iterator[Gist]:
    """Each command or query that the sentence may be, in the order declared."""
    text = _TRAILING.sub("", " ".join(words))
    for each in sayings:
        for search, phrase in each.searches:
            if not (found := search.search(text)):
                continue
            if any(piece.role is Role.NEGATION for piece in _pieces(text[: found.start()])[-2:]):
                continue
            rest = [piece for piece in _pieces(search.sub(" ", text)) if piece.role in UNEXPLAINED]
            strange = [piece for piece in rest if not ADDRESSING.issuperset(piece.text.split())]
            # A long match outweighs more strange words than a short one, and so does one that comes first.
            weight = len(found[0].split()) + (found.start() == 0)
            certainty = Certainty.LIKELY if rest else Certainty.SURE
            yield Gist(
                phrase.format(found[found.lastindex or 0]),
                certainty,
                strays=max(0, len(strange) + 3 - weight),
            )


def _pieces(text: str) -> list[Piece]:
    return list(pieces_of(tuple(text.split()), ()))
