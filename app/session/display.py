"""The terminal that the settings call for. It opens at first use, so that the first sound need not wait."""

import os
import sys
from typing import TYPE_CHECKING

from ...dialogue.engine.question import Board
from ...dialogue.settings import Settings
from ..terminal.events import Post
from ..terminal.pipes import Pipes

if TYPE_CHECKING:
    from ..terminal.tty import Tty


class Display:
    def __init__(self, post: Post) -> None:
        self.piped = not (sys.stdin and sys.stdin.isatty())
        self._post = post
        self._terminal: Pipes | Tty | None = None
        self._look: tuple[bool, str, str] | None = None

    def print(self, settings: Settings, text: str) -> None:
        self._current(settings).print(text)

    def show(self, settings: Settings, board: Board | None, cursor: tuple[int, int] | None) -> None:
        terminal = self._current(settings)
        if settings.display != "lines":
            terminal.show(board.grid() if board else None, cursor)

    def close(self) -> None:
        terminal, self._terminal = self._terminal, None
        if terminal:
            terminal.close()

    def _current(self, settings: Settings) -> "Pipes | Tty":
        look = (settings.mode == "reader", settings.display, settings.theme)
        if not self._terminal or look != self._look:
            self.close()
            self._look, self._terminal = look, open_terminal(self._post, settings)
        return self._terminal


def open_terminal(post: Post, settings: Settings) -> "Pipes | Tty":
    """No method of a terminal waits for the player. Input that is unread when it closes goes to the next."""
    if not _takes_single_keys():
        return Pipes(post)
    from ..terminal.appending import Appending
    from ..terminal.redrawing import Redrawing
    from ..terminal.tty import Tty

    printer = Appending(post) if settings.mode == "reader" else Redrawing(settings.display, settings.theme)
    return Tty(post, settings.keys, printer)


def _takes_single_keys() -> bool:
    # An Emacs shell, where Emacspeak users live, is a "dumb" terminal that edits its own lines.
    dumb = os.environ.get("TERM") in ("dumb", "unknown")
    if dumb or not all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout)):
        return False
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        # NUL claims to be a terminal, but only a console has a mode.
        handles = (
            ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno())) for stream in (sys.stdin, sys.stdout)
        )
        mode = ctypes.byref(ctypes.c_ulong())
        return all(ctypes.WinDLL("kernel32").GetConsoleMode(handle, mode) for handle in handles)
    return True
