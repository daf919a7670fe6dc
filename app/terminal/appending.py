"""The printer for screen readers and braille, which speak every redraw: it only ever adds to the end."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import asynccontextmanager

from prompt_toolkit.utils import get_cwidth

from ...dialogue.grid import Grid
from .events import Post
from .output import showable
from .pacing import PacedOutput


class Appending:
    """It has no prompt, and a row is ended only when the next begins.

    That leaves the cursor on the latest line. A braille display shows the cursor's row, and Orca speaks
    that row after an arrow key: on a fresh row both would be blank.
    """

    has_caret = False

    def __init__(self, post: Post) -> None:
        self._output = PacedOutput(post)
        self._row = ""
        self._row_is_typing = False
        self._typed = ""

    @asynccontextmanager
    async def showing(self) -> AsyncGenerator[None]:
        writing = asyncio.create_task(self._output.run())
        try:
            yield
        finally:
            writing.cancel()
            await asyncio.wait([writing])
            self._end_row()
            self._output.flush()

    def print(self, text: str) -> None:
        self._end_row()
        self._row = text
        self._output.add(text, is_line=True)

    def show(self, grid: Grid | None, cursor: tuple[int, int] | None) -> None:
        """The board is heard here, not drawn."""

    def typing(self, text: str, caret: int) -> None:
        self._output.hurry()
        if added := text[len(self._typed) :]:
            # A line that arrived during typing has left the start of the typing above, never to be repeated.
            if not self._row_is_typing:
                self._end_row()
            self._row, self._row_is_typing = self._row + added, True
            self._output.add(added)
        elif self._row_is_typing and len(text) < len(self._typed):
            cut = len(text) - len(self._typed)
            self._output.add("\b \b" * get_cwidth(showable(self._row[cut:])))
            self._row = self._row[:cut]
        self._typed = text

    def entered(self, text: str) -> None:
        self._typed, self._row_is_typing = "", False

    def _end_row(self) -> None:
        if self._row:
            self._output.add("\n")
        self._row, self._row_is_typing = "", False
