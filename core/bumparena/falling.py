"""How balls fall: the path without bounces, the exact chances, and a real drop."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from ..chance import Chance
from .board import Bumper, by_cell
from .setup import LANES, ROWS, Setup


@dataclass(frozen=True)
class Drop:
    """One ball's fall: its chute and then its lane after each row, the rows where it bounced, its goal."""

    lanes: tuple[int, ...]
    bounces: tuple[int, ...]
    goal: int


def path(bumpers: Iterable[Bumper], lane: int, row: int = 1) -> list[int]:
    """The lane in which a ball enters each row from `row` on, and then leaves, if it never bounces."""
    cells = by_cell(bumpers)
    lanes = [lane]
    for at in ROWS[row - 1 :]:
        bumper = cells.get((lanes[-1], at))
        lanes.append(bumper.exit if bumper else lanes[-1])
    return lanes


def heading(setup: Setup, bumpers: Iterable[Bumper], lane: int, row: int = 1) -> int | None:
    """The likeliest goal at the end of a ball's path, or None if two are as likely."""
    odds = setup.goals[path(bumpers, lane, row)[-1] - 1]
    best = max(odds)
    return odds.index(best) if odds.count(best) == 1 else None


def lane_chances(setup: Setup, bumpers: Iterable[Bumper], lane: int, row: int = 1) -> dict[int, Fraction]:
    """The exact chance of leaving the board in each lane."""
    cells = by_cell(bumpers)
    chances = {lane: Fraction(1)}
    for at in ROWS[row - 1 :]:
        after = dict.fromkeys(LANES, Fraction(0))
        for here, odds in chances.items():
            bumper = cells.get((here, at))
            after[here] += odds * setup.bounce
            after[bumper.exit if bumper else here] += odds * (1 - setup.bounce)
        chances = {here: odds for here, odds in after.items() if odds}
    return chances


def goal_chances(setup: Setup, bumpers: Iterable[Bumper], lane: int, row: int = 1) -> tuple[Fraction, ...]:
    """The exact chance of each goal, from left to right."""
    leaving = lane_chances(setup, bumpers, lane, row)
    return tuple(
        sum((odds * setup.goals[end - 1][goal] for end, odds in leaving.items()), Fraction(0))
        for goal in range(setup.sides)
    )


def drop(setup: Setup, bumpers: Iterable[Bumper], chute: int, chance: Chance) -> Drop:
    cells = by_cell(bumpers)
    lanes = [chute]
    bounces: list[int] = []
    for row in ROWS:
        lane = lanes[-1]
        if bumper := cells.get((lane, row)):
            if chance.happens(setup.bounce):
                bounces.append(row)
            else:
                lane = bumper.exit
        lanes.append(lane)
    return Drop(tuple(lanes), tuple(bounces), chance.weighted(setup.goals[lanes[-1] - 1]))
