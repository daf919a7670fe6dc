"""The lines on their way to the player. Each is printed and logged as its sound starts."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import count

from ...dialogue.line import Line
from ...dialogue.music import SILENCE
from .devices import Devices


@dataclass
class _Pending:
    line: Line
    vital: bool
    shown: bool = False


class Narration:
    def __init__(self, devices: Devices, show: Callable[[Line], None]) -> None:
        self._devices = devices
        self._show = show
        self._pending: dict[int, _Pending] = {}
        self._numbers = count()
        self._music = SILENCE
        self.paused = False
        """The music waits meanwhile."""

    @property
    def idle(self) -> bool:
        return not self._pending

    def say(self, line: Line, *, vital: bool = False) -> None:
        """A `vital` line is started again if a spoken answer cuts it."""
        # Each line carries the music, since the one that began it may be cut before it is played.
        self._music = line.music or self._music
        self._queue(_Pending(replace(line, music=SILENCE if self.paused else self._music), vital))

    def interject(self, line: Line) -> None:
        """Says `line` now, and then all that it interrupted."""
        for pending in (_Pending(line, vital=False), *self._silence()):
            self._queue(pending)

    def cut(self, *, keep_vital: bool = False) -> None:
        """Stops the sound. What was not heard is still printed."""
        cut = self._silence()
        for pending in cut:
            self._reveal(pending)
        for pending in cut:
            if keep_vital and pending.vital:
                self._queue(pending)

    def started(self, number: int) -> None:
        if pending := self._pending.get(number):
            self._reveal(pending)
            self._devices.narrating(pending.line.text)

    def ended(self, number: int) -> None:
        if pending := self._pending.pop(number, None):
            self._reveal(pending)
            if self.idle:
                self._devices.narrating("")

    def _queue(self, pending: _Pending) -> None:
        if self._devices.say(number := next(self._numbers), pending.line):
            self._pending[number] = pending
        else:
            self._reveal(pending)

    def _silence(self) -> list[_Pending]:
        cut, self._pending = list(self._pending.values()), {}
        self._devices.stop()
        if cut:
            self._devices.narrating("")
        return cut

    def _reveal(self, pending: _Pending) -> None:
        if pending.line.text and not pending.shown:
            pending.shown = True
            self._show(pending.line)
