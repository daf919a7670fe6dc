"""A board as a grid of cells: all that the explorer and the display know of a game."""

from dataclasses import dataclass

from .line import Line


@dataclass(frozen=True)
class Cell:
    """One place on the board.

    `glyph` is at most two ASCII characters: digits, a capital, slashes for bumpers, or "o" for a ball.
    `pick` and `follow` are the phrases that the explorer's keys stand for here, if any.
    """

    glyph: str
    line: Line
    pick: str = ""
    follow: str = ""
    changed: bool = False
    trail: bool = False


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
