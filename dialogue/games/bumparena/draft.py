"""A half-given move: each answer adds to it, or is refused with the reason."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from typing import cast

from ....core.bumparena.board import Bumper, Size, Way, by_cell
from ....core.bumparena.moves import AddBall, AddBumper, Discard, MoveBall, check_bumper, legal_moves, plays
from ....core.bumparena.setup import LANES, REACH, ROWS, Card
from ....core.bumparena.state import View
from ....core.errors import AmbiguousMoveError, IllegalMoveError
from ...language.words import listed, numbered
from .candidates import Facts, candidates, open_slot
from .names import card_name
from .phrases import Fact, Number, Slot, Toward, Word

_BUMPER_CARDS = (Card.BUMPER, Card.BUMPER_AND_BALL)
_NUMBERED = (Slot.LANE, Slot.ROW, Slot.OPTION)


class NoRoomError(IllegalMoveError):
    """A bumper does not fit where it was asked for, but would as `nearest`."""

    def __init__(self, reason: str, nearest: AddBumper) -> None:
        super().__init__(reason)
        self.nearest = nearest


@dataclass(frozen=True)
class Draft:
    """`preview` means that the finished move is to be described, not played."""

    said: Facts = field(default_factory=dict[Slot, object])
    preview: bool = False

    def extended(self, view: View, parts: Sequence[Hashable]) -> "Draft":
        """Later words overrule earlier ones. Raises IllegalMoveError or AmbiguousMoveError."""
        new = _facts(parts)
        if card := new.get(Slot.CARD) or self._implied_card(view, parts):
            new[Slot.CARD] = card
        if Word.DISCARD in parts and not isinstance(legal_moves(view)[0], Discard):
            raise IllegalMoveError("A card that can be played must be.")
        said = self._kept(new) | new
        for number in (part for part in parts if isinstance(part, Number)):
            slot = self._numbers_slot(view, said, new)
            said[slot] = new[slot] = number.value
        for toward in (part for part in parts if isinstance(part, Toward)):
            said = _toward(view, said, toward.lane)
        if not candidates(view, said):
            raise IllegalMoveError(_why_not(view, said))
        return Draft(said, self.preview or Word.PREVIEW in parts or Word.HERE in parts)

    def _kept(self, new: Facts) -> dict[Slot, object]:
        if Slot.CARD in new and self.said.get(Slot.CARD) not in (None, new[Slot.CARD]):
            return {}
        turned = Slot.WAY in new or Slot.HOMEWARD in new
        return {
            slot: value
            for slot, value in self.said.items()
            if not (turned and slot in (Slot.WAY, Slot.HOMEWARD))
        }

    def _implied_card(self, view: View, parts: Sequence[Hashable]) -> Card | None:
        """ "Bumper", "ball" and "move" name a card only where no card has been named, or they stand alone."""
        chosen = self.said.get(Slot.CARD) if len(parts) > 1 else None
        if Word.BUMPER in parts and chosen not in (*_BUMPER_CARDS, Card.PIVOT):
            return next(
                (card for card in _BUMPER_CARDS if card in view.hand and not view.ball_due), Card.BUMPER
            )
        if Word.MOVE in parts and chosen is None:
            held = [card for card in REACH if card in view.hand]
            if len(held) > 1:
                raise AmbiguousMoveError("That could be Nudge or Jump.")
            return held[0] if held else Card.NUDGE
        if Word.BALL in parts and chosen is None and (len(parts) == 1 or _only_a_ball(view)):
            return Card.BUMPER_AND_BALL
        return None

    def _numbers_slot(self, view: View, said: Facts, new: Facts) -> Slot:
        """A lone number answers the open question; in a longer phrase, numbers go lane, row, option."""
        asked = open_slot(candidates(view, self.said))
        if not new and asked in _NUMBERED:
            return cast(Slot, asked)
        if not new and asked is Slot.CARD:
            raise AmbiguousMoveError("Name the card first.")
        if not new:
            raise AmbiguousMoveError("That could be a lane or a row. Name which, as in lane 4.")
        if slot := next((slot for slot in _NUMBERED if slot not in said), None):
            return slot
        raise AmbiguousMoveError("That is more numbers than a move has.")


def _toward(view: View, said: Facts, lane: int) -> dict[Slot, object]:
    """`lane` is where a moved ball lands, or the way that a bumper sends, or else the move's own lane."""
    if said.get(Slot.CARD) in REACH:
        moves = [
            each.move
            for each in candidates(view, said)
            if isinstance(each.move, MoveBall) and each.move.to == lane
        ]
        if len(moves) != 1:
            raise IllegalMoveError(
                f"{'More than one' if moves else 'No'} ball can go to lane {lane} that way."
            )
        return {**said, Slot.LANE: moves[0].lane, Slot.WAY: moves[0].way}
    if said.get(Slot.LANE, lane) == lane:
        return {**said, Slot.LANE: lane}
    way = Way.LEFT if lane < cast(int, said[Slot.LANE]) else Way.RIGHT
    if said.get(Slot.WAY, way) is not way:
        raise AmbiguousMoveError(f"Lane {lane} is to the {way}, not the {said[Slot.WAY]}.")
    return {**said, Slot.WAY: way}


def _only_a_ball(view: View) -> bool:
    return any(isinstance(move, AddBall) for move in legal_moves(view))


def _facts(parts: Sequence[Hashable]) -> dict[Slot, object]:
    facts: dict[Slot, object] = {}
    for fact in (part for part in parts if isinstance(part, Fact)):
        if fact.slot in facts:
            both = listed((facts[fact.slot], fact.value), "or")
            raise AmbiguousMoveError(f"One {fact.slot.name.lower()} at a time: {both}.")
        facts[fact.slot] = fact.value
    return facts


def _why_not(view: View, said: Facts) -> str:
    card, lane, row = cast(Card | None, said.get(Slot.CARD)), said.get(Slot.LANE), said.get(Slot.ROW)
    if lane not in (None, *LANES):
        return f"There is no lane {lane}. They go from 1 to {len(LANES)}."
    if row not in (None, *ROWS):
        return f"There is no row {row}. They go from 1 to {len(ROWS)}."
    if view.ball_due:
        return "The new ball comes first. It only needs a lane."
    if card is Card.RELEASE:
        return "Release Now plays when it is drawn."
    if card and card not in view.hand:
        return f"There is no {card_name(card)} in this hand."
    if card and not plays(view, card):
        return "No bumper can pivot now." if card is Card.PIVOT else "No bumper can be added now."
    if card in REACH:
        if lane in (None, *view.balls):
            return f"{card_name(cast(Card, card))} only needs a lane and a way."
        return f"No ball is in lane {lane}. Try {numbered('lane', view.balls)}."
    if card is Card.PIVOT:
        return _why_no_pivot(view, said)
    if card is None and not set(_BUMPER_CARDS) & set(view.hand):
        return "No card in this hand can do that."
    return _why_no_bumper(view, said)


def _why_no_pivot(view: View, said: Facts) -> str:
    place = {slot: said[slot] for slot in (Slot.CARD, Slot.LANE, Slot.ROW) if slot in said}
    if candidates(view, place):
        return "That is not one of its pivots."
    lane, row = said.get(Slot.LANE), said.get(Slot.ROW)
    there = any(lane in (None, cell[0]) and row in (None, cell[1]) for cell in by_cell(view.bumpers))
    return "That bumper has no room to pivot." if there else "There is no bumper there."


def _why_no_bumper(view: View, said: Facts) -> str:
    size = cast(Size, said.get(Slot.SIZE, Size.SMALL))
    if Slot.OPTION in said:
        return "A bumper needs a lane, a row and a way."
    if Slot.SIZE in said and not view.spare_bumpers(size):
        return f"No {size} bumpers are left."
    if Slot.LANE in said:
        lane, row = cast(int, said[Slot.LANE]), cast(int, said.get(Slot.ROW, ROWS[0]))
        bumper = Bumper(row, lane, size, cast(Way, said.get(Slot.WAY, Way.RIGHT if lane < 4 else Way.LEFT)))
        if Slot.ROW in said or not bumper.on_board:
            try:
                check_bumper(view, bumper)
            except IllegalMoveError as error:
                nearest = _nearest(view, said, bumper) if bumper.on_board else None
                raise NoRoomError(str(error), nearest) if nearest else error from None
    return "No such bumper fits there."


def _nearest(view: View, said: Facts, wanted: Bumper) -> AddBumper | None:
    """The same lane comes first, since there it meets the same ball."""
    elsewhere = (each for row in ROWS for each in candidates(view, _moved(said, row)))
    return min(
        (each.move for each in elsewhere if isinstance(each.move, AddBumper)),
        key=lambda move: (abs(move.bumper.lane - wanted.lane), abs(move.bumper.row - wanted.row)),
        default=None,
    )


def _moved(said: Facts, row: int) -> Facts:
    return {slot: value for slot, value in said.items() if slot is not Slot.LANE} | {Slot.ROW: row}
