"""A board of ordinary characters, small enough to fit a magnifier's view."""

from ....dialogue.grid import Cell, Grid
from .rows import CARET, Row, beside, spread, style_of, text_rows

_CELL = 4
_NARROWEST_NOTES = 18
_WIDEST_NOTES = 44


def compact_board(grid: Grid, cursor: tuple[int, int] | None, columns: int) -> list[Row]:
    """The cells, with the notes beside them, or under them in a narrow terminal."""
    board, width = compact_cells(grid, cursor)
    room = min(columns - width - 3, _WIDEST_NOTES)
    if room < _NARROWEST_NOTES:
        return board + text_rows(grid.notes, columns - 1)
    return beside(board, text_rows(grid.notes, room), width + 2)


def compact_cells(grid: Grid, cursor: tuple[int, int] | None) -> tuple[list[Row], int]:
    """The cells with their labels and footer, and how wide they are."""
    margin = max(map(len, grid.row_labels), default=0)
    width = _CELL * len(grid.rows[0])
    rows: list[Row] = []
    if grid.column_labels:
        rows.append([("", " " * margin + "".join(f"{label:>3} " for label in grid.column_labels))])
    for y, cells in enumerate(grid.rows):
        row: Row = [("", f"{grid.row_labels[y] if grid.row_labels else '':>{margin}}")]
        for x, cell in enumerate(cells):
            explored = cursor == (y, x)
            if explored:
                row.append(CARET)
            row.append((style_of(cell, explored), _marked(cell, explored)))
        rows.append(row)
    if grid.footer:
        rows.append([("", " " * margin), *spread(grid.footer, width)])
    return rows, margin + width


def _marked(cell: Cell, explored: bool) -> str:
    marks = "><" if explored else "[]" if cell.changed else "::" if cell.trail and cell.glyph else "  "
    return f"{marks[0]}{cell.glyph or ('|' if cell.trail else '.'):>2}{marks[1]}"
