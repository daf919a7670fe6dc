"""Output timed so that a screen reader keeps up. Both waits come from trials with Orca."""

import asyncio
from contextlib import suppress

from .events import Interrupted, Post
from .output import write

_AFTER_BREAK = 0.06
"""If a line break and the text after it arrive together, Orca reads the line before as well."""
_AFTER_LINES = 0.5
"""If the screen scrolls again before Orca has fetched a line, it reads the wrong one."""


class PacedOutput:
    def __init__(self, post: Post) -> None:
        self._post = post
        self._text = ""
        self._has_lines = False
        self._added = asyncio.Event()
        self._hurried = asyncio.Event()

    def add(self, text: str, *, is_line: bool = False) -> None:
        self._text += text
        self._has_lines |= is_line
        self._added.set()

    def hurry(self) -> None:
        """A key has been pressed, so the reader has dropped whatever it was reading."""
        self._hurried.set()

    def flush(self) -> None:
        self._send(len(self._text))

    async def run(self) -> None:
        while await self._added.wait():
            if self._text.startswith("\n"):
                self._send(1)
                await asyncio.sleep(_AFTER_BREAK)
            self.flush()
            had_lines, self._has_lines = self._has_lines, False
            self._added.clear()
            self._hurried.clear()
            if had_lines:
                with suppress(TimeoutError):
                    async with asyncio.timeout(_AFTER_LINES):
                        await self._hurried.wait()

    def _send(self, count: int) -> None:
        text, self._text = self._text[:count], self._text[count:]
        if text and not write(text):
            self._post(Interrupted())
