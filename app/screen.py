"""The terminal that the settings call for, opened anew when they change."""

from ..dialogue.question import Question
from ..dialogue.settings import Settings
from .terminal.events import Post
from .terminal.opening import Terminal, open_terminal


class Screen:
    def __init__(self, post: Post) -> None:
        self._post = post
        self._terminal: Terminal | None = None
        self._look: tuple[bool, str, str] | None = None
        self._shows_board = False

    def follow(self, settings: Settings) -> None:
        look = (settings.mode == "reader", settings.display, settings.theme)
        if look == self._look:
            return
        self.close()
        self._look, self._shows_board = look, settings.display != "lines"
        self._terminal = open_terminal(
            self._post, mode=settings.mode, display=settings.display, theme=settings.theme, keys=settings.keys
        )
        self._terminal.start()

    def print(self, text: str) -> None:
        if self._terminal:
            self._terminal.print(text)

    def show(self, question: Question, cursor: tuple[int, int] | None) -> None:
        if self._terminal and self._shows_board:
            self._terminal.show(question.grid() if question.grid else None, cursor)

    def close(self) -> None:
        terminal, self._terminal, self._look = self._terminal, None, None
        if terminal:
            terminal.close()
