"""The legal moves that fit what has been said so far."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product

from ....core.bumparena.board import Bumper, Size, Way
from ....core.bumparena.falling import path
from ....core.bumparena.moves import AddBall, AddBumper, Discard, Move, MoveBall, Pivot, legal_moves
from ....core.bumparena.setup import LANES, ROWS
from ....core.bumparena.state import View
from .phrases import Slot

Facts = Mapping[Slot, object]


@dataclass(frozen=True)
class Candidate:
    """One way of naming a move."""

    facts: Facts
    move: Move


def candidates(view: View, said: Facts) -> list[Candidate]:
    """With no row said, a bumper goes on the ball's path; with no size said, it is small if it can be."""

    def fitting(every: Iterator[Candidate]) -> list[Candidate]:
        return [each for each in every if all(each.facts.get(slot) == value for slot, value in said.items())]

    moves = legal_moves(view)
    found = fitting(each for move in moves for each in _named(view, move))
    if Slot.ROW not in said and (on_path := fitting(_on_path(view, moves))):
        found = on_path + [each for each in found if not isinstance(each.move, AddBumper)]
    small = {_apart_from_size(each) for each in found if each.facts.get(Slot.SIZE) is Size.SMALL}
    return [
        each
        for each in found
        if not (
            isinstance(each.move, AddBumper)
            and each.facts[Slot.SIZE] is Size.LARGE
            and _apart_from_size(each) in small
        )
    ]


def open_slot(found: Sequence[Candidate]) -> Slot | None:
    """The first slot whose answer would make a difference; None once a single move is left."""
    for slot in Slot:
        if len({frozenset(each.move for each in group) for group in grouped(found, slot).values()}) > 1:
            return slot
    return None


def grouped(found: Sequence[Candidate], slot: Slot) -> dict[object, list[Candidate]]:
    groups: dict[object, list[Candidate]] = {}
    for each in found:
        groups.setdefault(each.facts.get(slot), []).append(each)
    return groups


def _apart_from_size(candidate: Candidate) -> tuple[object, ...]:
    return tuple(candidate.facts.get(slot) for slot in (Slot.CARD, Slot.LANE, Slot.ROW, Slot.WAY))


def _direction(view: View, lane: int, way: Way) -> Facts:
    goal = 1 + view.side * (len(LANES) - 1) // (view.setup.sides - 1)
    homeward = (
        way is (Way.LEFT if goal == 1 else Way.RIGHT)
        if goal in (1, len(LANES))
        else (goal - lane) * way.step >= 0
    )
    return {Slot.WAY: way, Slot.HOMEWARD: homeward}


def _bumper_facts(view: View, move: AddBumper, lane: int) -> Facts:
    bumper = move.bumper
    return {
        Slot.CARD: move.card,
        Slot.SIZE: bumper.size,
        Slot.LANE: lane,
        **_direction(view, bumper.lane, bumper.way),
    }


def _named(view: View, move: Move) -> Iterator[Candidate]:
    card: Facts = {Slot.CARD: move.card}
    match move:
        case AddBumper():
            yield Candidate({**_bumper_facts(view, move, move.bumper.lane), Slot.ROW: move.bumper.row}, move)
        case AddBall():
            yield Candidate({**card, Slot.LANE: move.lane}, move)
        case MoveBall():
            yield Candidate({**card, Slot.LANE: move.lane, **_direction(view, move.lane, move.way)}, move)
        case Pivot():
            facts: Facts = {Slot.ROW: move.bumper.row, Slot.SIZE: move.bumper.size, Slot.OPTION: move.option}
            for lane in move.bumper.lanes:
                yield Candidate(
                    {**card, **facts, Slot.LANE: lane, **_direction(view, move.to.lane, move.to.way)}, move
                )
        case Discard():
            yield Candidate(card, move)


def _on_path(view: View, moves: Sequence[Move]) -> Iterator[Candidate]:
    """For each chute, the first cell on its ball's path that takes each kind of bumper."""
    legal = {move for move in moves if isinstance(move, AddBumper)}
    cards = sorted({move.card for move in legal})
    for chute in LANES:
        cells = list(zip(ROWS, path(view.bumpers, chute), strict=False))
        for card, size, way in product(cards, Size, Way):
            tries = (AddBumper(card, Bumper(row, lane, size, way)) for row, lane in cells)
            if move := next((move for move in tries if move in legal), None):
                yield Candidate(_bumper_facts(view, move, chute), move)
