"""What has been said: the last narration to repeat, and earlier lines to step through."""

from collections import deque
from collections.abc import Sequence

from .. import sounds
from ..line import Line, cued

KEPT_LINES = 500


class History:
    def __init__(self) -> None:
        self.narration: deque[Line] = deque(maxlen=KEPT_LINES)
        self._lines: deque[Line] = deque(maxlen=KEPT_LINES)
        self._back = 0

    def narrated(self, lines: Sequence[Line], *, afresh: bool) -> None:
        if afresh:
            self.narration.clear()
        self.narration.extend(lines)

    def note(self, lines: Sequence[Line]) -> None:
        """Keeps `lines` for stepping through, and goes back to the newest."""
        self._lines.extend(Line(line.text, azimuth=line.azimuth) for line in lines if line.text)
        self._back = 0

    def step(self, back: int) -> Line:
        """The line before the last one given, or with -1 the line after it."""
        if not 0 < self._back + back <= len(self._lines):
            return cued(sounds.EDGE, "No earlier lines." if back > 0 else "No later lines.")
        self._back += back
        return self._lines[-self._back]
