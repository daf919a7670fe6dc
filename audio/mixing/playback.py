"""What is on its way to the speakers, and where in it each line starts and ends."""

import threading
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING

from ..events import Event, LineEnded, LineStarted
from ..samples import Samples, frames

if TYPE_CHECKING:
    from ..device.buffer import OutputBuffer

# The tail plays on for this long after it is taken back, while what replaces it is mixed.
_RUNWAY_SECONDS = 0.04
_FADE_SECONDS = 0.005
_SHORTEST_WAIT = 0.005


class Playback:
    """Sound in order, with each line's events in between, to be posted as the device reaches them.

    After the sound comes the tail: what rings on if no further line arrives, which can be taken back.
    Whatever is offered carries the `epoch` that it was made in, so nothing from before a `clear`, or made
    for another device, gets in.
    """

    def __init__(self, post: Callable[[Event], None]) -> None:
        self.epoch = 0
        self.buffer: OutputBuffer | None = None
        """None while there is no device; then events are posted at once and sound is dropped."""
        self._post = post
        self._changed = threading.Condition()
        self._marks = deque[tuple[int, LineStarted | LineEnded]]()
        self._end = self._tail_end = self._reported = 0
        self._closed = False

    @property
    def seconds_queued(self) -> float:
        with self._changed:
            return (self._end - self.buffer.played) / self.buffer.rate if self.buffer else 0.0

    def mark(self, epoch: int, event: LineStarted | LineEnded) -> None:
        with self._changed:
            if epoch == self.epoch and self.buffer:
                self._marks.append((max(self._end, self.buffer.played), event))
                self._changed.notify()
            elif epoch == self.epoch:
                self._post(event)

    def append(self, epoch: int, buffer: "OutputBuffer", stereo: Samples) -> None:
        with self._changed:
            if epoch == self.epoch and buffer is self.buffer:
                self._end = self._write(buffer, stereo)

    def offer_tail(self, epoch: int, buffer: "OutputBuffer", tail: Samples) -> None:
        with self._changed:
            if epoch == self.epoch and buffer is self.buffer:
                self._end = self._write(buffer, tail) - len(tail)

    def reclaim_tail(self) -> int:
        """Returns how many of its frames have been played or now must be. The rest play until replaced."""
        with self._changed:
            if not self.buffer:
                return 0
            needed = min(self.buffer.played + frames(_RUNWAY_SECONDS, self.buffer.rate), self._tail_end)
            used = max(0, needed - self._end)
            self._end += used
            return used

    def clear(self) -> None:
        """Drops all sound and events, with a short fade so that there is no click."""
        with self._changed:
            self.epoch += 1
            self._marks.clear()
            if (buffer := self.buffer) and (now := buffer.played) < self._tail_end:
                self._end = now + frames(_FADE_SECONDS, buffer.rate)
                buffer.erase(self._end, self._tail_end)
                buffer.fade_out(now, self._end)
                self._tail_end = self._end

    def switch(self, buffer: "OutputBuffer | None") -> None:
        """Follows a change of device. Sound mixed for the old one is dropped, and its events are posted."""
        with self._changed:
            if buffer is not self.buffer:
                if self.buffer:
                    self.buffer.erase(self.buffer.played, self._tail_end)
                while self._marks:
                    self._post(self._marks.popleft()[1])
                self.buffer = buffer
                self._end = self._tail_end = self._reported = 0

    def played(self) -> list[tuple[Samples, int]]:
        """The stereo that the device has had since the last call, if any, with its rate."""
        with self._changed:
            if not self.buffer:
                return []
            since, self._reported = self._reported, self.buffer.played
            stereo = self.buffer.read(since, self._reported)
            return [(stereo, self.buffer.rate)] if len(stereo) else []

    def recycle(self) -> None:
        with self._changed:
            if self.buffer:
                self.buffer.recycle()

    def post_reached(self) -> float | None:
        """Posts the events that the device has passed. Returns the seconds until the next, if any."""
        with self._changed:
            while self._marks and self.buffer:
                if (ahead := self._marks[0][0] - self.buffer.played) >= 0:
                    return max(_SHORTEST_WAIT, ahead / self.buffer.rate)
                self._post(self._marks.popleft()[1])
            return None

    def post_until_closed(self) -> None:
        with self._changed:
            while not self._closed:
                self._changed.wait(self.post_reached())

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify()

    def _write(self, buffer: "OutputBuffer", stereo: Samples) -> int:
        """Writes after all that is queued. Returns the frame at which that ends."""
        start = max(self._end, buffer.played)
        buffer.write(start, stereo)
        self._tail_end = max(self._tail_end, start + len(stereo))
        return start + len(stereo)
