"""Finds the answer or the request inside an ordinary sentence, and gives it in the game's own words.

A sentence is sure only if every word of it is accounted for. Anything less can at most be asked back.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cache, cached_property, lru_cache
from itertools import pairwise

from .english import ADDRESSING, DOUBTFUL_ONE, ROLES, Role
from .patterns import expanded
from .words import ORDINALS, Words, number_of, spelt

_LONGEST_PHRASE = 8
_ASK_FIRST, _ALONE = "?", "~"
_SILENT = (Role.COURTESY, Role.FILLER)
_UNEXPLAINED = (Role.STRAY, Role.NUMBER, Role.STATEMENT, Role.REMARK, Role.NEGATION)
_CHANGES_OF_MIND = (Role.RETRACTION, Role.CORRECTION, Role.SECOND_THOUGHT)
_FEW = 6
_TRAILING = re.compile(r"(?: (?:please|really|then|um|uh|thanks|narrator|actually|either|though))+$")
_GAME_VERBS = frozenset(("pick", "choose", "guess", "play", "picking", "choosing", "choice"))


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
    return pieces | {(DOUBTFUL_ONE,): Piece(Role.ANSWER, f"{_ASK_FIRST}one")}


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
        names |= {spelt(n): f"{_ASK_FIRST}{answer}" for n, answer in enumerate(offered, 1)}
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
            rest = [piece for piece in _pieces(search.sub(" ", text)) if piece.role in _UNEXPLAINED]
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


def looks_like_an_answer(pieces: Sequence[Piece]) -> bool:
    """Whether words may have been a try at an answer, like "the red one" and unlike "pass the salt"."""
    roles = [piece.role for piece in pieces]
    counts = any(
        first in (Role.ANSWER, Role.NUMBER) and then is Role.STRAY for first, then in pairwise(roles)
    )
    if counts or Role.REMARK in roles or Role.NEGATION in roles:
        return False
    unexplained = sum(role in _UNEXPLAINED for role in roles)
    pronoun = any(piece.text == "thing" for piece in pieces)
    return 0 < unexplained <= 1 + pronoun and len(roles) <= 4


def answer_in(pieces: Sequence[Piece], offered: Sequence[str]) -> Gist | None:
    """None for a remark. `offered` are the question's own short answers."""
    everyday = [piece.text.startswith(_ALONE) for piece in pieces if piece.role is Role.ANSWER]
    if everyday and all(everyday) and any(piece.role not in (Role.ANSWER, Role.COURTESY) for piece in pieces):
        return None
    pieces = [Piece(piece.role, piece.text.removeprefix(_ALONE)) for piece in pieces]
    reader = _Reader(offered)
    for piece in pieces:
        if piece.role is Role.BECAUSE and reader.chosen:
            break
        reader.read(piece)
    # "No, he always wins" begins with its answer, whatever follows.
    opening = next((piece.text for piece in pieces if piece.role not in _SILENT), "")
    denied = opening == "yes" and any(piece.role is Role.NEGATION for piece in pieces)
    if (gist := reader.gist()) is None and opening in offered and opening in ("yes", "no") and not denied:
        return Gist(opening, Certainty.POSSIBLE, strays=sum(piece.role in _UNEXPLAINED for piece in pieces))
    return gist


class _Reader:
    """Follows a sentence from left to right, keeping what is chosen so far and the reasons for doubt."""

    def __init__(self, offered: Sequence[str]) -> None:
        self.chosen: list[str] = []
        self._offered = offered
        self._ruled_out: list[str] = []
        self._doubts: list[Role] = []
        self._last = Piece(Role.FILLER)
        self._negating = self._replacing = self._retracted = self._corrects = self._ends_astray = (
            self._has_article
        ) = False

    def read(self, piece: Piece) -> None:
        # "No" answers a yes-or-no question, and also takes back what came before it.
        if piece.role is Role.ANSWER and piece.text == "no" and not self._negating:
            self.chosen, self._replacing = ["no"], True
        elif piece.role is Role.ANSWER:
            self._answer(piece.text)
        elif piece.role in _CHANGES_OF_MIND:
            self._corrects |= piece.role is not Role.SECOND_THOUGHT and not self.chosen
            self._retracted |= piece.role is Role.RETRACTION
            self._replacing, self._negating = True, False
        elif piece.role is Role.THEREFORE:
            # "Twelve was the elf, so twelve" gives a reason. Other words before "so" leave a little doubt.
            if self._doubts:
                reasoned = bool(self.chosen or self._ruled_out) and len(self._doubts) < 4
                self.chosen, self._doubts, self._ends_astray = [], [] if reasoned else [Role.STRAY], False
            self._replacing, self._negating = True, False
        elif piece.role is Role.REQUEST:
            self._request(piece)
        elif piece.role is Role.INSTEAD:
            self._corrects = True
        elif piece.role is Role.NEGATION:
            self._negating = True
        elif piece.role not in _SILENT:
            # A number that counts something, as in "two biscuits", is no answer.
            counts = (
                piece.role is Role.STRAY and self._last.role is Role.ANSWER and _is_number(self._last.text)
            )
            self._doubts.append(Role.REMARK if counts else piece.role)
            self._ends_astray = bool(self.chosen)
        self._has_article = piece.text in ("a", "an", "more") or (
            self._has_article and piece.role is Role.STRAY
        )
        self._last = piece

    def _answer(self, phrase: str) -> None:
        # In "not six, eight" the negation ends. In "not six or eight" and "don't nudge it left" it goes on.
        rivals = [each in self._offered or _is_number(each) for each in (*self._ruled_out[-1:], phrase)]
        if self._negating and not (rivals == [True, True] and self._last.text not in ("and", "or")):
            self._ruled_out.append(phrase)
            self.chosen = [each for each in self.chosen if each != phrase]
            return
        # In "a sausage roll", the answer is only part of another thing's name.
        if self._last.role is Role.STRAY and self._has_article:
            self._doubts.append(Role.STATEMENT)
        if self._last.text == "to" and self.chosen and _is_number(self.chosen[-1]) and not self._replacing:
            self._doubts.append(Role.REMARK)
        # "I didn't mean to quit" holds a no and a yes. Only a plain change of mind turns one into the other.
        if (
            self.chosen in (["no"], ["no thanks"])
            and phrase == "yes"
            and self._last.role not in _CHANGES_OF_MIND
        ):
            self._doubts.append(Role.STRAY)
            return
        # "Yes, seven" is seven.
        kept = self.chosen[:-1] if self._replacing or self.chosen == ["yes"] else self.chosen
        self.chosen = kept if phrase in kept or (phrase == "yes" and kept) else [*kept, phrase]
        self._negating = self._replacing = self._retracted = self._ends_astray = False

    def _request(self, request: Piece) -> None:
        """It outweighs all before it, unless it is itself reported, doubted or denied: "if I pick seven"."""
        last = self._last
        if last.role in (Role.REMARK, Role.NEGATION) or last.text in ("why", "what", "who", "where", "think"):
            return
        if self._doubts:
            chosen = self.chosen if set(self._doubts) == {Role.STRAY} else []
            # "Mum, can I have two?" may be about biscuits, but nobody picks or guesses those.
            plain = not _GAME_VERBS.isdisjoint(request.text.split()) and not chosen
            self.chosen, self._doubts, self._ends_astray = chosen, [] if plain else [Role.STRAY], False
        self._negating = False

    def gist(self) -> Gist | None:
        doubts, chosen = self._doubts, [] if self._retracted else self.chosen
        trails_off = self._negating and not self._ruled_out
        if Role.REMARK in doubts or trails_off or not (chosen or self._ruled_out or self._corrects):
            return None
        asks_first = any(phrase.startswith(_ASK_FIRST) for phrase in chosen)
        certainty = Certainty.LIKELY if doubts or asks_first else Certainty.SURE
        return Gist(
            " ".join(phrase.removeprefix(_ASK_FIRST) for phrase in chosen),
            Certainty.POSSIBLE
            if self._ends_astray or any(role is not Role.STRAY for role in doubts)
            else certainty,
            tuple(phrase.removeprefix(_ASK_FIRST) for phrase in self._ruled_out),
            self._corrects,
            len(doubts),
        )


def _is_number(phrase: str) -> bool:
    return number_of(phrase.removeprefix(_ASK_FIRST).rpartition(" ")[2]) is not None
