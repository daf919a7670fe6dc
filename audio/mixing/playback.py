"""The queue of mixed blocks between the mixer and the device."""

import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ..events import Event, LineEnded, LineStarted
from ..samples import RATE, Samples

BLOCKS_A_SECOND = 100
# How many blocks keep the device fed while the next ones are mixed.
_RUNWAY = 4


@dataclass(frozen=True)
class Format:
    rate: int = RATE
    channels: int = 2

    @property
    def block(self) -> int:
        """Frames in a block."""
        return self.rate // BLOCKS_A_SECOND

    def blocks(self, stereo: Samples) -> list[bytes]:
        """Whole blocks as the device takes them, the last one filled up with silence."""
        data = stereo[:, : self.channels].tobytes()
        size = self.block * self.channels * stereo.itemsize
        return [data[at : at + size].ljust(size, b"\0") for at in range(0, len(data), size)]


class Playback:
    """Blocks in order, with each line's events between them, to be posted as the device reaches them.

    After the queue comes the tail: what rings on if no further line arrives, which can be taken back.
    Whatever is offered carries the `epoch` that it was made in, so nothing from before a `clear` gets in.
    """

    def __init__(self, post: Callable[[Event], None]) -> None:
        self.epoch = 0
        self.format: Format | None = None
        """None while there is no device; then events are posted at once and sound is dropped."""
        self._post = post
        self._lock = threading.RLock()
        self._queue = deque[bytes | LineStarted | LineEnded]()
        self._tail = deque[bytes]()
        self._tail_length = 0

    @property
    def seconds_queued(self) -> float:
        return len(self._queue) / BLOCKS_A_SECOND

    def next_block(self) -> bytes | None:
        """For the device's callback."""
        with self._lock:
            while self._queue:
                item = self._queue.popleft()
                if isinstance(item, bytes):
                    return item
                self._post(item)
            return self._tail.popleft() if self._tail else None

    def mark(self, epoch: int, event: LineStarted | LineEnded) -> None:
        with self._lock:
            if epoch == self.epoch:
                if self.format:
                    self._queue.append(event)
                else:
                    self._post(event)

    def append(self, epoch: int, form: Format, stereo: Samples) -> None:
        blocks = form.blocks(stereo)
        with self._lock:
            if epoch == self.epoch and form is self.format:
                self._queue.extend(blocks)

    def ring(self, epoch: int, form: Format, tail: Samples) -> None:
        blocks = form.blocks(tail)
        with self._lock:
            if epoch == self.epoch and form is self.format:
                self._tail = deque(blocks)
                self._tail_length = len(blocks)

    def reclaim(self) -> int:
        """Takes the tail back, and returns how many of its blocks have been played or now must be."""
        with self._lock:
            while self._tail and len(self._queue) < _RUNWAY:
                self._queue.append(self._tail.popleft())
            played = self._tail_length - len(self._tail)
            self._tail.clear()
            self._tail_length = 0
            return played

    def clear(self) -> None:
        """Drops all sound and events, leaving one block that fades out so that there is no click."""
        with self._lock:
            last = next((item for item in (*self._queue, *self._tail) if isinstance(item, bytes)), None)
            self.epoch += 1
            self._queue.clear()
            self._tail.clear()
            self._tail_length = 0
            if last:
                samples = np.frombuffer(last, np.float32)
                self._queue.append((samples * np.linspace(1, 0, len(samples), dtype=np.float32)).tobytes())

    def switch(self, form: Format | None) -> None:
        """Follows a change of device. Sound mixed for the old one is dropped, and its events are posted."""
        with self._lock:
            if form != self.format:
                self._tail.clear()
                while self.next_block():
                    pass
                self.format = form
