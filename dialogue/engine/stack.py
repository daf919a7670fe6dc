"""The scripts that are running: the first, and each detour on top of what it interrupted."""

from collections.abc import Hashable
from dataclasses import dataclass

from .question import Board, Flow, Instead, Question


@dataclass
class _Running:
    script: Flow
    opened_by: Hashable
    question: Question


class ScriptStack:
    def __init__(self) -> None:
        self._running: list[_Running] = []

    def __len__(self) -> int:
        return len(self._running)

    @property
    def question(self) -> Question:
        return self._running[-1].question

    @property
    def first_question(self) -> Question:
        """What the detours will come back to in the end."""
        return self._running[0].question

    @property
    def board(self) -> Board | None:
        """The uppermost game, which can be asked about from any detour."""
        return next((each.question.board for each in reversed(self._running) if each.question.board), None)

    @property
    def opened_by(self) -> Hashable:
        return self._running[-1].opened_by if self._running else None

    def open(self, script: Flow, opened_by: Hashable = None) -> None:
        """A detour that is open already is gone back to, so that the stack stays shallow."""
        commands = [each.opened_by for each in self._running]
        if opened_by in commands:
            while len(self._running) > commands.index(opened_by) + 1:
                self.close()
        else:
            self._running.append(_Running(script, opened_by, Question("")))
            self.send(None)

    def send(self, meaning: Hashable | None) -> None:
        top = self._running[-1]
        try:
            top.question = top.script.send(meaning)
        except StopIteration as end:
            self._running.pop()
            if isinstance(end.value, Instead):
                while self._running:
                    self.close()
                if end.value.flow:
                    self.open(end.value.flow)

    def close_detours(self) -> None:
        while len(self._running) > 1:
            self.close()

    def close(self) -> None:
        self._running.pop().script.close()
