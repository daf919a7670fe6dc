"""Follows a sentence from left to right, to find the answer that it ends up giving."""

from collections.abc import Sequence
from itertools import pairwise

from .english import Role
from .sentences import ALONE, ASK_FIRST, UNEXPLAINED, Certainty, Gist, Piece
from .words import number_of

_SILENT = (Role.COURTESY, Role.FILLER)
_CHANGES_OF_MIND = (Role.RETRACTION, Role.CORRECTION, Role.SECOND_THOUGHT)
_GAME_VERBS = frozenset(("pick", "choose", "guess", "play", "picking", "choosing", "choice"))
_AFTER_A_COUNT = ("to", "to see", "of", "in", "on", "out", "a", "an", "with")
"""As in "three to go" and "two in a row"."""


def looks_like_an_answer(pieces: Sequence[Piece]) -> bool:
    """Whether words may have been a try at an answer, like "the red one" and unlike "pass the salt"."""
    roles = [piece.role for piece in pieces]
    counts = any(
        first in (Role.ANSWER, Role.NUMBER) and then is Role.STRAY for first, then in pairwise(roles)
    )
    if counts or Role.REMARK in roles or Role.NEGATION in roles:
        return False
    unexplained = sum(role in UNEXPLAINED for role in roles)
    pronoun = any(piece.text == "thing" for piece in pieces)
    return 0 < unexplained <= 1 + pronoun and len(roles) <= 4


def answer_in(pieces: Sequence[Piece], offered: Sequence[str]) -> Gist | None:
    """None for a remark. `offered` are the question's own short answers."""
    everyday = [piece.text.startswith(ALONE) for piece in pieces if piece.role is Role.ANSWER]
    if everyday and all(everyday) and any(piece.role not in (Role.ANSWER, Role.COURTESY) for piece in pieces):
        return None
    pieces = [Piece(piece.role, piece.text.removeprefix(ALONE)) for piece in pieces]
    reader = _Reader(offered)
    for piece in pieces:
        if piece.role is Role.BECAUSE and reader.chosen:
            break
        reader.read(piece)
    # "No, he always wins" begins with its answer, whatever follows.
    opening = next((piece.text for piece in pieces if piece.role not in _SILENT), "")
    denied = opening == "yes" and any(piece.role is Role.NEGATION for piece in pieces)
    if (gist := reader.gist()) is None and opening in offered and opening in ("yes", "no") and not denied:
        return Gist(opening, Certainty.POSSIBLE, strays=sum(piece.role in UNEXPLAINED for piece in pieces))
    return gist


class _Reader:
    """Keeps what is chosen so far, and the reasons for doubt."""

    def __init__(self, offered: Sequence[str]) -> None:
        self.chosen: list[str] = []
        self._offered = offered
        self._ruled_out: list[str] = []
        self._doubts: list[Role] = []
        self._last = Piece(Role.FILLER)
        self._negating = self._replacing = self._retracted = self._corrects = False
        self._ends_astray = self._has_article = self._may_count = self._just_negated = False
        self._in_figures = False

    def read(self, piece: Piece) -> None:
        after_number = self._last.role is Role.ANSWER and _is_number(self._last.text)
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
            self._negating = self._just_negated = True
        elif piece.role not in _SILENT:
            # A number that counts something, as in "two biscuits", is no answer.
            self._doubts.append(Role.REMARK if after_number and piece.role is Role.STRAY else piece.role)
            self._ends_astray = bool(self.chosen)
        self._has_article = piece.text in ("a", "an", "more") or (
            self._has_article and piece.role is Role.STRAY
        )
        self._may_count |= after_number and piece.text in _AFTER_A_COUNT
        self._last = piece

    def _answer(self, phrase: str) -> None:
        # In "not six, eight" the negation ends. In "not six or eight" and "don't nudge it left" it goes on.
        pair = (*self._ruled_out[-1:], phrase)
        rivals = len(set(pair)) == 2 and (all(map(_is_number, pair)) or set(pair) <= set(self._offered))
        goes_on, self._just_negated = self._just_negated or self._last.text in ("and", "or"), False
        if self._negating and (goes_on or not rivals):
            self._ruled_out.append(phrase)
            self.chosen = [each for each in self.chosen if each != phrase]
            return
        # In "a sausage roll", the answer is only part of another thing's name.
        if self._last.role is Role.STRAY and self._has_article:
            self._doubts.append(Role.STATEMENT)
        # "A one and a six" may spell out sixteen.
        if self._in_figures and _is_number(phrase) and not self._replacing:
            self._doubts.append(Role.STRAY)
        self._in_figures = self._last.text == "a" and _is_number(phrase)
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
        # "Yes, seven" is seven, and "seven or eight" is not both.
        replaces = self._replacing or self.chosen == ["yes"] or self._last.text == "or"
        kept = self.chosen[:-1] if replaces else self.chosen
        self.chosen = kept if phrase in kept or (phrase == "yes" and kept) else [*kept, phrase]
        self._negating = self._replacing = self._retracted = self._ends_astray = self._may_count = False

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
        doubts = [*self._doubts, Role.STATEMENT] if self._may_count else self._doubts
        chosen = [] if self._retracted else self.chosen
        trails_off = self._negating and not self._ruled_out
        if Role.REMARK in doubts or trails_off or not (chosen or self._ruled_out or self._corrects):
            return None
        asks_first = any(phrase.startswith(ASK_FIRST) for phrase in chosen)
        certainty = Certainty.LIKELY if doubts or asks_first else Certainty.SURE
        return Gist(
            " ".join(phrase.removeprefix(ASK_FIRST) for phrase in chosen),
            Certainty.POSSIBLE
            if self._ends_astray or any(role is not Role.STRAY for role in doubts)
            else certainty,
            tuple(phrase.removeprefix(ASK_FIRST) for phrase in self._ruled_out),
            self._corrects,
            len(doubts),
        )


def _is_number(phrase: str) -> bool:
    return number_of(phrase.removeprefix(ASK_FIRST).rpartition(" ")[2]) is not None
