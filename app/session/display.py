"""The terminal that the settings call for. It opens at first use, so that the first sound need not wait."""

import sys

from ...dialogue.engine.question import Board
from ...dialogue.settings import Settings
from ..terminal.events import Post
from ..terminal.opening import Terminal, open_terminal


class Display:
    def __init__(self, post: Post) -> None:
        self.piped = not (sys.stdin and sys.stdin.isatty())
        self._post = post
        self._terminal: Terminal | None = None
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

    def _current(self, settings: Settings) -> Terminal:
        look = (settings.mode == "reader", settings.display, settings.theme)
        if not self._terminal or look != self._look:
            self.close()
            self._look = look
            self._terminal = open_terminal(
                self._post,
                mode=settings.mode,
                display=settings.display,
                theme=settings.theme,
                keys=settings.keys,
            )
            self._terminal.start()
        return self._terminal
