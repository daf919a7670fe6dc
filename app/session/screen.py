"""The terminal that the settings call for. It opens at first use, so that the first sound need not wait."""

from ...dialogue.engine.question import Question
from ...dialogue.engine.stage import Stage
from ..terminal.events import Post
from ..terminal.opening import Terminal, open_terminal


class Screen:
    def __init__(self, stage: Stage, post: Post) -> None:
        self._stage = stage
        self._post = post
        self._terminal: Terminal | None = None
        self._look: tuple[bool, str, str] | None = None

    def print(self, text: str) -> None:
        self._current().print(text)

    def show(self, question: Question, cursor: tuple[int, int] | None) -> None:
        terminal = self._current()
        if self._stage.settings.display != "lines":
            terminal.show(question.grid() if question.grid else None, cursor)

    def close(self) -> None:
        terminal, self._terminal = self._terminal, None
        if terminal:
            terminal.close()

    def _current(self) -> Terminal:
        settings = self._stage.settings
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
