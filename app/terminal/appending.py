"""The face for screen readers and braille, which speak every redraw: it only ever adds to the end."""

from collections.abc import AsyncGenerator
from contextlib import asynccontextmanager

from prompt_toolkit.utils import get_cwidth

from ...dialogue.grid import Grid
from .events import Interrupted, Post
from .output import showable, write


class Appending:
    """It has no prompt either, since a reader would speak that after every reply."""

    has_caret = False

    def __init__(self, post: Post) -> None:
        self._post = post
        self._typed = ""
        # A line that arrives during typing leaves the start of the typing above it, never to be repeated.
        self._on_this_row = 0

    @asynccontextmanager
    async def showing(self) -> AsyncGenerator[None]:
        yield
        self._end_row()

    def print(self, text: str) -> None:
        self._end_row()
        self._write(text + "\n")

    def show(self, grid: Grid | None, cursor: tuple[int, int] | None) -> None:
        """The board is heard here, not drawn."""

    def typing(self, text: str, caret: int) -> None:
        if text.startswith(self._typed):
            self._write(text[len(self._typed) :])
            self._on_this_row += len(text) - len(self._typed)
        elif count := min(len(self._typed) - len(text), self._on_this_row):
            self._write("\b \b" * get_cwidth(showable(self._typed[-count:])))
            self._on_this_row -= count
        self._typed = text

    def entered(self, text: str) -> None:
        self._end_row()
        self._typed = ""

    def _end_row(self) -> None:
        if self._on_this_row:
            self._write("\n")
            self._on_this_row = 0

    def _write(self, text: str) -> None:
        if text and not write(text):
            self._post(Interrupted())
