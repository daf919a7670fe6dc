"""The large display above its prompt: notes and narration on the left, the board on the right."""

from collections.abc import Sequence

from ....dialogue.grid import Grid
from .compact_board import compact_cells
from .large_board import large_board
from .rows import Row, beside, text_rows, width_of

_NARROWEST_WORDS = 24
_GAP = 3
_FEWEST_WORD_ROWS = 4


def large_page(
    grid: Grid | None,
    cursor: tuple[int, int] | None,
    lines: Sequence[str],
    fresh: int,
    columns: int,
    rows: int,
) -> list[Row]:
    """Exactly `rows` rows. The last `fresh` of `lines` are the latest reply, which the notes give way to."""
    if grid is None:
        return _words((), lines, fresh, columns - 1, rows)
    room = columns - max(_NARROWEST_WORDS + _GAP, columns // 3)
    board = large_board(grid, cursor, room, rows) or compact_cells(grid, cursor)[0]
    width = max(map(width_of, board))
    if width <= room and len(board) <= rows:
        return beside(_words(grid.notes, lines, fresh, columns - width - _GAP, rows), board, columns - width)
    # With a very big font, the board comes before the words, which are spoken too.
    if width <= columns and len(board) < rows:
        return board + _words(grid.notes, lines, fresh, columns - 1, rows - len(board))
    return _words(grid.notes, lines, fresh, columns - 1, rows)


def _words(notes: Sequence[str], lines: Sequence[str], fresh: int, width: int, rows: int) -> list[Row]:
    heading = [*text_rows(notes, width), [("", "-" * width)]] if notes else []
    reply = text_rows(lines[len(lines) - min(fresh, len(lines), rows) :], width)
    if len(heading) + max(len(reply), _FEWEST_WORD_ROWS) > rows:
        heading = []
    room = rows - len(heading)
    told = text_rows(lines[-room:], width)[-room:] if room else []
    return [*heading, *([] for _ in range(room - len(told))), *told]
