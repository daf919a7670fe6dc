"""A board drawn as big as the terminal allows."""

from collections.abc import Sequence

from ....dialogue.grid import Cell, Grid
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
    count = len(grid.rows[0])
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
    pictures = [_picture(cells, x, width, height) for x in range(len(cells))]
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


def _picture(cells: Sequence[Cell], x: int, width: int, rows: int) -> list[str]:
    glyph, height = cells[x].glyph, 2 * rows
    if glyph.endswith("o"):
        return _balls(glyph[:-1], width, rows)
    if glyph[:1] in ("/", "\\"):
        start, end = (0.0, 1.0) if len(glyph) == 1 else (0.5, 1.0) if _is_second(cells, x) else (0.0, 0.5)
        if glyph[0] == "/":
            start, end = 1 - start, 1 - end
        return pixels.as_text(pixels.slope(width, height, start, end), width, rows)
    if cells[x].trail and not glyph:
        return pixels.as_text(pixels.dashes(width, height), width, rows)
    return _writing(glyph or ".", width, rows)


def _balls(count: str, width: int, rows: int) -> list[str]:
    """One ball, with the count cut out of it if there is room, or else beside it."""
    disc = pixels.disc(width, 2 * rows)
    cut = {(x + 2, y + 1) for x, y in pixels.lettering(count, width - 4, 2 * rows - 2)}
    first, *rest = pixels.as_text(disc - cut, width, rows)
    return [first if cut else count + first[len(count) :], *rest]


def _is_second(cells: Sequence[Cell], x: int) -> bool:
    """Whether this is the right-hand half of a large bumper. Halves pair up from the left."""
    return x > 0 and cells[x - 1].glyph == cells[x].glyph and not _is_second(cells, x - 1)


def _writing(text: str, width: int, rows: int) -> list[str]:
    if big := pixels.lettering(text, width, 2 * rows - 1):
        return pixels.as_text(big, width, rows)
    return [(text[:width] if row == (rows - 1) // 2 else "").center(width) for row in range(rows)]
