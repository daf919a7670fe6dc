"""Bumpers: where they fit, how they pivot, and the way they send a ball."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property
from itertools import product

from .setup import LANES, ROWS

Hole = tuple[int, int]
"""A cell corner: x from the left wall, y from the top."""
Spot = tuple[int, int]
"""A cell: its lane and row."""


class Size(StrEnum):
    SMALL = "small"
    LARGE = "large"


class Way(StrEnum):
    LEFT = "left"
    RIGHT = "right"

    @property
    def step(self) -> int:
        return 1 if self is Way.RIGHT else -1


@dataclass(frozen=True, order=True)
class Bumper:
    """A diagonal whose high end is in `lane`, and which sends balls `way`."""

    row: int
    lane: int
    size: Size
    way: Way

    @cached_property
    def exit(self) -> int:
        """The lane beside the low end."""
        return self.lane + self.way.step * (2 if self.size is Size.LARGE else 1)

    @cached_property
    def lanes(self) -> range:
        return range(self.lane, self.exit, self.way.step)

    @cached_property
    def cells(self) -> frozenset[Spot]:
        return frozenset((lane, self.row) for lane in self.lanes)

    @cached_property
    def holes(self) -> frozenset[Hole]:
        if self.way is Way.RIGHT:
            return frozenset({(self.lane - 1, self.row - 1), (self.exit - 1, self.row)})
        return frozenset({(self.lane, self.row - 1), (self.exit, self.row)})

    @property
    def on_board(self) -> bool:
        """A low end at a side wall would trap a ball, so the exit must be a lane too."""
        return self.row in ROWS and self.lane in LANES and self.exit in LANES


PLACEMENTS = tuple(bumper for spec in product(ROWS, LANES, Size, Way) if (bumper := Bumper(*spec)).on_board)


def fitting(bumpers: Iterable[Bumper], candidates: Iterable[Bumper] = PLACEMENTS) -> list[Bumper]:
    """The candidates that share no cell and no hole with `bumpers`."""
    cells: set[Spot] = set()
    holes: set[Hole] = set()
    for bumper in bumpers:
        cells |= bumper.cells
        holes |= bumper.holes
    return [new for new in candidates if cells.isdisjoint(new.cells) and holes.isdisjoint(new.holes)]


def without(bumpers: Iterable[Bumper], bumper: Bumper) -> tuple[Bumper, ...]:
    return tuple(other for other in bumpers if other != bumper)


@cache
def _swings(bumper: Bumper) -> tuple[Bumper, ...]:
    return tuple(new for new in PLACEMENTS if new.size is bumper.size and len(new.holes & bumper.holes) == 1)


def pivots(bumpers: Iterable[Bumper], bumper: Bumper) -> list[Bumper]:
    """Where `bumper` can swing on one leg, from the top left."""
    return fitting(without(bumpers, bumper), _swings(bumper))


def by_cell(bumpers: Iterable[Bumper]) -> dict[Spot, Bumper]:
    return {cell: bumper for bumper in bumpers for cell in bumper.cells}
