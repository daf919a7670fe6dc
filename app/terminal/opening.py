"""Choosing the kind of terminal that suits the mode and what the game is connected to."""

import os
import sys
from collections.abc import Mapping
from typing import Protocol

from ...dialogue.grid import Grid
from .events import Post


class Terminal(Protocol):
    """The keyboard and what is printed. No method waits for the player, and input is posted from a thread."""

    def start(self) -> None: ...

    def print(self, text: str) -> None:
        """Add one line. Control characters are dropped, and letters that cannot be shown are replaced."""

    def show(self, grid: Grid | None, cursor: tuple[int, int] | None) -> None:
        """Set the board, and the explorer's row and column, for the displays that draw them."""

    def close(self) -> None:
        """Finish printing and restore the terminal. Unread input waits for the next one to be opened."""


def open_terminal(
    post: Post, *, mode: str, display: str, theme: str, keys: Mapping[str, tuple[str, ...]]
) -> Terminal:
    if not _takes_single_keys():
        from .pipes import Pipes

        return Pipes(post)

    from .tty import Tty

    if mode == "reader":
        from .appending import Appending

        return Tty(post, keys, Appending(post))

    from .redrawing import Redrawing

    return Tty(post, keys, Redrawing(display, theme))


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
