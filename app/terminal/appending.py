"""The printer for screen readers and braille, which speak every redraw: it only ever adds to the end."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import asynccontextmanager, suppress

from prompt_toolkit.utils import get_cwidth

from ...dialogue.grid import Grid
from .events import Interrupted, Post
from .output import showable, write

# Both waits come from trials with Orca.
_AFTER_BREAK = 0.06
"""If a line break and the text after it arrive together, Orca reads the line before as well."""
_AFTER_LINES = 0.5
"""If the screen scrolls again before Orca has fetched a line, it reads the wrong one."""


class Appending:
    """It has no prompt, and a row is ended only when the next begins.

    That leaves the cursor on the latest line. A braille display shows the cursor's row, and Orca speaks
    that row after an arrow key: on a fresh row both would be blank.
    """

    def __init__(self, post: Post) -> None:
        self._post = post
        self._unsent = ""
        self._has_lines = False
        self._added, self._hurried = asyncio.Event(), asyncio.Event()
        self._row = ""
        self._row_is_typing = False
        self._typed = ""

    @asynccontextmanager
    async def showing(self) -> AsyncGenerator[None]:
        writing = asyncio.create_task(self._send_paced())
        try:
            yield
        finally:
            writing.cancel()
            await asyncio.wait([writing])
            self._end_row()
            self._send(len(self._unsent))

    def print(self, text: str) -> None:
        self._end_row()
        self._row, self._has_lines = text, True
        self._add(text)

    def show(self, grid: Grid | None, cursor: tuple[int, int] | None) -> None:
        """The board is heard here, not drawn."""

    def typing(self, text: str, caret: int) -> None:
        # A key has been pressed, so the reader has dropped whatever it was reading.
        self._hurried.set()
        if added := text[len(self._typed) :]:
            # A line that arrived during typing has left the start of the typing above, never to be repeated.
            if not self._row_is_typing:
                self._end_row()
            self._row, self._row_is_typing = self._row + added, True
            self._add(added)
        elif self._row_is_typing and len(text) < len(self._typed):
            cut = len(text) - len(self._typed)
            self._add("\b \b" * get_cwidth(showable(self._row[cut:])))
            self._row = self._row[:cut]
        self._typed = text

    def entered(self, text: str) -> None:
        self._typed, self._row_is_typing = "", False

    def _end_row(self) -> None:
        if self._row:
            self._add("\n")
        self._row, self._row_is_typing = "", False

    def _add(self, text: str) -> None:
        self._unsent += text
        self._added.set()

    async def _send_paced(self) -> None:
        """Timed so that a screen reader keeps up."""
        while await self._added.wait():
            if self._unsent.startswith("\n"):
                self._send(1)
                await asyncio.sleep(_AFTER_BREAK)
            self._send(len(self._unsent))
            had_lines, self._has_lines = self._has_lines, False
            self._added.clear()
            self._hurried.clear()
            if had_lines:
                with suppress(TimeoutError):
                    async with asyncio.timeout(_AFTER_LINES):
                        await self._hurried.wait()

    def _send(self, count: int) -> None:
        text, self._unsent = self._unsent[:count], self._unsent[count:]
        if text and not write(text):
            self._post(Interrupted())
