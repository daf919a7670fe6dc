"""A board as a grid of cells: all that the explorer and the display know of a game."""

from dataclasses import dataclass

from .line import Line


@dataclass(frozen=True)
class Disc:
    """`count` round pieces in one place."""

    count: int = 1


@dataclass(frozen=True)
class Slope:
    """A line from the cell's left edge to its right. Heights run from 0 at the top to 1 at the bottom."""

    left: float
    right: float


Shape = str | Disc | Slope
"""What a cell looks like. Text is short, and empty for an empty cell; digits and capitals are drawn big."""


@dataclass(frozen=True)
class Cell:
    """One place on the board.

    `pick` and `follow` are the phrases that the explorer's keys stand for here, if any.
    """

    shape: Shape
    line: Line
    pick: str = ""
    follow: str = ""
    changed: bool = False
    trail: bool = False
    caption: str = ""
    """Small text that stays beside the shape."""


@dataclass(frozen=True)
class Grid:
    """Rows of cells from the top, with labels if the game has them.

    `footer` is spread evenly under the columns, and `notes` are short facts to show beside them.
    """

    rows: tuple[tuple[Cell, ...], ...]
    column_labels: tuple[str, ...] = ()
    row_labels: tuple[str, ...] = ()
    footer: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()
    longest_text: int = 2
    """That any cell will ever hold, so that the board keeps its size under a magnifier."""
