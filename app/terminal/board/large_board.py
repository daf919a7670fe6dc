"""A board drawn as big as the terminal allows."""

from collections.abc import Sequence

from ....dialogue.grid import Cell, Disc, Grid, Slope
from ..output import showable
from . import pixels
from .rows import CARET, Row, spread, style_of

_WALL = "│"
_MARKED_WALL = "║"
_SMALLEST = (5, 2)
"""The columns and rows of the smallest cell that is better than an ordinary character."""
_LETTER_ROWS = (pixels.LETTER_HEIGHT + 1) // 2


def large_board(grid: Grid, cursor: tuple[int, int] | None, columns: int, rows: int) -> list[Row]:
    """Nothing if there is no room, or if the terminal has no block characters."""
    needed = pixels.BLOCKS + _WALL + _MARKED_WALL
    margin = min(2, max(map(len, grid.row_labels), default=0))
    count = max(map(len, grid.rows))
    width = (columns - margin - 1) // count - 1
    room = rows - bool(grid.footer)
    label_rows = 0
    if grid.column_labels:
        label_rows = _LETTER_ROWS if room - _LETTER_ROWS >= _SMALLEST[1] * len(grid.rows) else 1
    height = (room - label_rows) // len(grid.rows)
    if width < _SMALLEST[0] or height < _SMALLEST[1] or showable(needed) != needed:
        return []

    board: list[Row] = []
    if label_rows:
        labels = [_writing(label, width, label_rows) for label in grid.column_labels]
        board += [[("", " " * (margin + 1) + " ".join(parts))] for parts in zip(*labels, strict=True)]
    for y, cells in enumerate(grid.rows):
        label = grid.row_labels[y][:margin] if grid.row_labels else ""
        explored = cursor[1] if cursor and cursor[0] == y else None
        for line, row in enumerate(_band(cells, explored, width, height)):
            board.append([("", f"{label if line == (height - 1) // 2 else '':>{margin}}"), *row])
    if grid.footer:
        board.append([("", " " * margin), *spread(grid.footer, count * (width + 1) + 1)])
    return board


def _band(cells: Sequence[Cell], explored: int | None, width: int, height: int) -> list[Row]:
    """One row of cells between walls, which are double beside a cell that has just changed."""
    pictures = [_picture(cell, width, height) for cell in cells]
    for cell, picture in zip(cells, pictures, strict=True):
        picture[-1] = (cell.caption + picture[-1][len(cell.caption) :])[:width]
    band: list[Row] = []
    for line in range(height):
        row: Row = []
        for x, cell in enumerate(cells):
            # On the wall, the terminal's cursor points at the cell and hides none of it.
            if x == explored and line == height // 2:
                row.append(CARET)
            row.append(_wall(cells[max(0, x - 1) : x + 1]))
            row.append((style_of(cell, x == explored), pictures[x][line]))
        band.append([*row, _wall(cells[-1:])])
    return band


def _wall(neighbours: Sequence[Cell]) -> tuple[str, str]:
    return ("class:changed", _MARKED_WALL) if any(cell.changed for cell in neighbours) else ("", _WALL)


def _picture(cell: Cell, width: int, rows: int) -> list[str]:
    match cell.shape:
        case Disc(count):
            return _disc(str(count) if count > 1 else "", width, rows)
        case Slope(left, right):
            return pixels.as_text(pixels.slope(width, 2 * rows, left, right), width, rows)
        case "" if cell.trail:
            return pixels.as_text(pixels.dashes(width, 2 * rows), width, rows)
        case text:
            return _writing(text or ".", width, rows)


def _disc(count: str, width: int, rows: int) -> list[str]:
    """The count is cut out of the disc if there is room, or else stands beside it."""
    disc = pixels.disc(width, 2 * rows)
    cut = {(x + 2, y + 1) for x, y in pixels.lettering(count, width - 4, 2 * rows - 2)}
    first, *rest = pixels.as_text(disc - cut, width, rows)
    return [first if cut else count + first[len(count) :], *rest]


def _writing(text: str, width: int, rows: int) -> list[str]:
    if big := pixels.lettering(text, width, 2 * rows - 1):
        return pixels.as_text(big, width, rows)
    return [(showable(text)[:width] if row == (rows - 1) // 2 else "").center(width) for row in range(rows)]
