"""A real terminal: one thread reads single keys and does all the writing."""

import asyncio
import atexit
import threading
from collections.abc import Callable, Mapping
from contextlib import suppress

from prompt_toolkit.input import Input, create_input
from prompt_toolkit.key_binding import KeyPress

from ...dialogue.grid import Grid
from ..text import plain
from .appending import Appending
from .events import InputEnded, KeyDown, Post, Typed
from .keys.editor import Editor
from .keys.key_presses import KeyNames
from .output import write
from .redrawing import Redrawing

_ESCAPE_WAIT = 0.05
"""Seconds in which the rest of an arrow key's sequence would have followed its Escape."""
_CLOSE_WAIT = 10.0

# A half-typed line outlives its terminal, when the mode is changed by voice or by a key.
_editor = Editor()
_names = KeyNames()


class Tty:
    """`printer` shows lines, typing and the board. It is only ever called on the terminal's thread."""

    def __init__(
        self, post: Post, keys: Mapping[str, tuple[str, ...]], printer: Appending | Redrawing
    ) -> None:
        self._post = post
        self._phrases = {key: phrase for phrase, names in keys.items() for key in names}
        self._printer = printer
        self._loop = asyncio.new_event_loop()
        self._jobs: asyncio.Queue[Callable[[], None] | None] = asyncio.Queue()
        self._escape_timer: asyncio.TimerHandle | None = None
        self._thread = threading.Thread(target=self._run, name="terminal", daemon=True)
        atexit.register(self.close)
        self._thread.start()

    def print(self, text: str) -> None:
        self._send(lambda: self._printer.print(plain(text)))

    def show(self, grid: Grid | None, cursor: tuple[int, int] | None) -> None:
        self._send(lambda: self._printer.show(grid, cursor))

    def close(self) -> None:
        if self._thread.is_alive():
            self._send(None)
            self._thread.join(_CLOSE_WAIT)
        atexit.unregister(self.close)

    def _send(self, job: Callable[[], None] | None) -> None:
        with suppress(RuntimeError):  # The terminal has gone, and its loop with it.
            self._loop.call_soon_threadsafe(self._jobs.put_nowait, job)

    def _run(self) -> None:
        # Drawing fails in the background once the window is closed, and there is nobody left to tell.
        self._loop.set_exception_handler(self._report_unless_gone)
        try:
            self._loop.run_until_complete(self._serve())
        except (OSError, EOFError):
            self._post(InputEnded())
        finally:
            self._loop.close()
            write("")  # Drops whatever a closed window left unwritten.

    @staticmethod
    def _report_unless_gone(loop: asyncio.AbstractEventLoop, context: dict[str, object]) -> None:
        if not isinstance(context.get("exception"), OSError):
            loop.default_exception_handler(context)

    async def _serve(self) -> None:
        keyboard = create_input()
        with keyboard.raw_mode():
            async with self._printer.showing():
                self._printer.typing(_editor.text, _editor.caret)
                with keyboard.attach(lambda: self._read(keyboard)):
                    while job := await self._jobs.get():
                        job()

    def _read(self, keyboard: Input) -> None:
        if self._escape_timer:
            self._escape_timer.cancel()
        self._press(keyboard.read_keys())
        if keyboard.closed:
            self._post(InputEnded())
        else:
            self._escape_timer = self._loop.call_later(
                _ESCAPE_WAIT, lambda: self._press(keyboard.flush_keys())
            )

    def _press(self, presses: list[KeyPress]) -> None:
        for key, pasted in _names.of(presses):
            if not _editor.overflowed:
                self._post(KeyDown())
            event = _editor.press(key, {} if pasted else self._phrases)
            # Appending can show typing only at the end of the line.
            if isinstance(self._printer, Appending):
                _editor.caret = len(_editor.text)
            if isinstance(event, Typed):
                self._printer.entered(event.text)
            self._printer.typing(_editor.text, _editor.caret)
            if event:
                self._post(event)
