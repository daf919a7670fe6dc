"""A board of ordinary characters, small enough to fit a magnifier's view."""

from ....dialogue.grid import Cell, Disc, Grid, Shape, Slope
from ..output import showable
from .rows import CARET, Row, beside, spread, style_of, text_rows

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
    texts = [
        *grid.column_labels,
        *(cell.caption + _characters(cell.shape) for cells in grid.rows for cell in cells),
    ]
    inside = max(grid.longest_text, *map(len, texts))
    width = (inside + 2) * max(map(len, grid.rows))
    rows: list[Row] = []
    if grid.column_labels:
        rows.append([("", " " * margin + "".join(f" {label:>{inside}} " for label in grid.column_labels))])
    for y, cells in enumerate(grid.rows):
        row: Row = [("", f"{grid.row_labels[y] if grid.row_labels else '':>{margin}}")]
        for x, cell in enumerate(cells):
            explored = cursor == (y, x)
            if explored:
                row.append(CARET)
            row.append((style_of(cell, explored), _marked(cell, explored, inside)))
        rows.append(row)
    if grid.footer:
        rows.append([("", " " * margin), *spread(grid.footer, width)])
    return rows, margin + width


def _marked(cell: Cell, explored: bool, width: int) -> str:
    text = cell.caption + _characters(cell.shape)
    marks = "><" if explored else "[]" if cell.changed else "::" if cell.trail and text else "  "
    return f"{marks[0]}{text or ('|' if cell.trail else '.'):>{width}}{marks[1]}"


def _characters(shape: Shape) -> str:
    match shape:
        case Disc(count):
            return f"{count}o" if count > 1 else "o"
        case Slope(left, right):
            stroke = "\\" if left < right else "/" if left > right else "-"
            # Doubled, a stroke looks as long and shallow as the slope is.
            return stroke if abs(left - right) == 1 else 2 * stroke
        case text:
            return showable(text)
