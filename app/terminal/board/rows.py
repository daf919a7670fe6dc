"""Rows of styled text, and how to set them side by side."""

import textwrap
from collections.abc import Iterable, Sequence
from itertools import zip_longest

from prompt_toolkit.utils import get_cwidth

from ....dialogue.grid import Cell
from ...text import plain
from ..output import showable

Row = list[tuple[str, str]]
"""Pairs of style and text."""

CARET = ("[SetCursorPosition]", "")
"""Where the terminal's own cursor goes, which is what a magnifier follows."""


def style_of(cell: Cell, explored: bool) -> str:
    mark = "class:changed" if cell.changed else "class:trail" if cell.trail else ""
    return f"{mark} class:cursor" if explored else mark


def width_of(row: Row) -> int:
    return sum(get_cwidth(text) for _, text in row)


def wrapped(text: str, width: int, indent: str = "") -> list[str]:
    """`text` broken between words, allowing for characters that are two columns wide."""
    text = showable(plain(text))
    room = max(width // 2, width - max(0, get_cwidth(text) - len(text)), len(indent) + 1)
    return textwrap.wrap(text, room, subsequent_indent=indent, break_on_hyphens=False) or [""]


def text_rows(lines: Iterable[str], width: int) -> list[Row]:
    return [[("", part)] for line in lines for part in wrapped(line, width, " ")]


def spread(labels: Sequence[str], width: int) -> Row:
    """Labels centred in equal shares of `width`. One that is too long loses its middle, keeping its score."""
    row: Row = []
    for number, label in enumerate(labels):
        share = width * (number + 1) // len(labels) - width * number // len(labels)
        text = showable(plain(label))
        while get_cwidth(text) >= share and len(text) > 4:
            text = text[:-4] + text[-3:]
        spare = max(0, share - get_cwidth(text))
        row.append(("", " " * (spare // 2) + text + " " * (spare - spare // 2)))
    return row


def beside(left: Sequence[Row], right: Sequence[Row], at: int) -> list[Row]:
    """`right` starting in column `at`."""
    blank: Row = []
    return [
        [*first, ("", " " * (at - width_of(first))), *second]
        for first, second in zip_longest(left, right, fillvalue=blank)
    ]
