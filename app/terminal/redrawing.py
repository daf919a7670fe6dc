"""The printer for sighted and low-vision players: a prompt, and a board if they ask for one."""

import asyncio
import os
from collections import deque
from collections.abc import AsyncGenerator
from contextlib import asynccontextmanager

from prompt_toolkit.application import Application
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.layout import FormattedTextControl, Layout, Window
from prompt_toolkit.output import ColorDepth, create_output
from prompt_toolkit.output.vt100 import Vt100_Output
from prompt_toolkit.styles import Style
from prompt_toolkit.utils import get_cwidth

from ...dialogue.grid import Grid
from .board.compact_board import compact_board
from .board.large_page import large_page
from .board.rows import CARET, Row, width_of, wrapped
from .output import showable

PROMPT = "> "
_KEPT_LINES = 200
_THEMES = {
    "dark": {"paper": "fg:#ffffff bg:#000000", "changed": "fg:#ffff00", "trail": "fg:#00ffff"},
    "light": {"paper": "fg:#000000 bg:#ffffff", "changed": "fg:#870000", "trail": "fg:#0000af"},
}
"""Contrasts of at least 7 to 1, from a terminal's 256 fixed colours, so that no palette can dim them."""


class Redrawing:
    """`lines` and `board` print above the prompt, into the terminal's own history; `large` takes it over."""

    def __init__(self, display: str, theme: str) -> None:
        self._display = display
        self._large = display == "large"
        self._style = Style.from_dict({**_THEMES[theme], "cursor": "reverse"})
        self._grid: Grid | None = None
        self._cursor: tuple[int, int] | None = None
        self._typed, self._caret = "", 0
        self._lines: deque[str] = deque(maxlen=_KEPT_LINES)
        self._fresh = 0
        self._output = create_output()
        if isinstance(self._output, Vt100_Output):
            # Nothing here needs the cursor's position, and a terminal that does not tell earns a warning.
            self._output.enable_cpr = False
        self._app: Application[None] | None = None

    @asynccontextmanager
    async def showing(self) -> AsyncGenerator[None]:
        # The application only draws. Keys are read in the same way for every printer, so it gets none.
        with create_pipe_input() as no_keys:
            app = Application[None](
                Layout(Window(FormattedTextControl(self._page), style="class:paper" if self._large else "")),
                style=self._style,
                color_depth=ColorDepth.MONOCHROME if os.environ.get("NO_COLOR") else None,
                full_screen=self._large,
                erase_when_done=True,
                terminal_size_polling_interval=0.25,
                input=no_keys,
                output=self._output,
            )
            started = asyncio.Event()
            running = asyncio.create_task(app.run_async(started.set, False, False))
            await started.wait()
            self._app = app
            try:
                yield
            finally:
                if not running.done():
                    app.exit()
                await running
        if self._large:
            # The last words, a winner or a goodbye, would otherwise go with the screen.
            for line in list(self._lines)[len(self._lines) - min(self._fresh, len(self._lines)) :]:
                self._write(line)

    def print(self, text: str) -> None:
        if self._large:
            self._lines.append(text)
            self._fresh += 1
        elif self._app:
            self._app.renderer.erase()
            self._write(text)
        self._redraw()

    def show(self, grid: Grid | None, cursor: tuple[int, int] | None) -> None:
        if self._display != "lines" and (grid, cursor) != (self._grid, self._cursor):
            self._grid, self._cursor = grid, cursor
            self._redraw()

    def typing(self, text: str, caret: int) -> None:
        self._typed, self._caret = text, caret
        self._fresh = 0
        self._redraw()

    def entered(self, text: str) -> None:
        self.print(PROMPT + text)

    def _redraw(self) -> None:
        if self._app:
            self._app.invalidate()

    def _write(self, text: str) -> None:
        for part in wrapped(text, self._output.get_size().columns - 1):
            self._output.write(part + "\r\n")
        self._output.flush()

    def _page(self) -> StyleAndTextTuples:
        height, columns = self._output.get_size()
        # A terminal has one cursor, and typing needs it more than the explorer does.
        cursor = None if self._typed else self._cursor
        if self._large:
            page = large_page(self._grid, cursor, list(self._lines), self._fresh, columns, height - 1)
            rows = [*page, self._prompt(columns, page)]
        else:
            # Under the prompt, the board leaves the latest line and the typing together.
            board = _on_paper(compact_board(self._grid, cursor, columns)) if self._grid else []
            board = board if len(board) + 3 <= height else []
            rows = [self._prompt(columns, board), *board]
        page_text: StyleAndTextTuples = [part for row in rows for part in (*row, ("", "\n"))]
        return page_text[:-1]

    def _prompt(self, columns: int, others: list[Row]) -> Row:
        before, after = showable(self._typed[: self._caret]), showable(self._typed[self._caret :])
        while before and get_cwidth(PROMPT + before) >= columns - 1:
            before = before[1:]
        caret = [] if any(CARET in row for row in others) else [CARET]
        # The terminal's cursor is only sure to show against the terminal's own colours.
        own = "fg:ansidefault bg:ansidefault"
        return [(own, PROMPT + before), *caret, (own, after + " " * (columns if self._large else 1))]


def _on_paper(rows: list[Row]) -> list[Row]:
    """The rows as a rectangle in the theme's colours, whatever the terminal's own are."""
    width = max(map(width_of, rows)) + 1
    return [
        [part if part == CARET else (f"class:paper {part[0]}", part[1]) for part in row]
        + [("class:paper", " " * (width - width_of(row)))]
        for row in rows
    ]
