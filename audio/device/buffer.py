"""The samples that the speakers are about to play. Importing this loads PortAudio."""

from typing import Protocol

import numpy as np
import rtmixer

from ..samples import Samples

_FRAMES = 1 << 19
"""About 11 seconds."""
_FRAMES_KEPT = 1 << 16
"""What has been played stays readable for over a second."""


class _Playing(Protocol):
    done_frames: int


class OutputBuffer:
    """A ring that rtmixer's callback plays from. That is C, so nothing that Python does can hold it up.

    The ring is kept full, of silence if need be. Frames are counted from its start, and any that has not
    been played can be written over.
    """

    def __init__(self, rate: int, channels: int) -> None:
        self.rate = rate
        self.channels = channels
        self._frame_size = 4 * channels
        # Copying bytes keeps the GIL, where numpy would give it up between two halves of a sound.
        self._bytes = memoryview(bytearray(_FRAMES * self._frame_size))
        self._recycled = 0
        self._ring = rtmixer.RingBuffer(self._frame_size, buffer=self._bytes)
        self._ring.advance_write_index(_FRAMES)
        self._playing: tuple[int, _Playing] | None = None

    def play_on(self, stream: rtmixer.Mixer) -> None:
        """Goes on from where the last stream, which must be closed, had got to."""
        self._playing = self.played, stream.play_ringbuffer(self._ring)

    @property
    def played(self) -> int:
        """How many frames the device has had. Asking the ring would give up the GIL, and so be stale."""
        playing = self._playing
        return playing[0] + playing[1].done_frames if playing else 0

    def write(self, frame: int, stereo: Samples) -> None:
        """Whatever lies beyond the ring's reach is left out."""
        data = memoryview(stereo[:, : self.channels].tobytes())
        for part in self._parts(frame, frame + len(stereo)):
            part[:], data = data[: len(part)], data[len(part) :]

    def read(self, start: int, end: int) -> Samples:
        """As stereo. Whatever is no longer kept is left out."""
        data = b"".join(self._parts(max(start, self._recycled), end))
        samples = np.frombuffer(data, np.float32).reshape(-1, self.channels)
        return samples if self.channels == 2 else samples.repeat(2, axis=1)

    def fade_out(self, start: int, end: int) -> None:
        self.write(start, self.read(start, end) * np.linspace(1, 0, end - start, dtype=np.float32)[:, None])

    def erase(self, start: int, end: int) -> None:
        for part in self._parts(start, end):
            part[:] = bytes(len(part))

    def recycle(self) -> None:
        """Turns old frames into silence to come. The stream stops if this is left for many seconds."""
        old = max(0, self.played - self._recycled - _FRAMES_KEPT)
        self._recycled += self._ring.write(bytes(old * self._frame_size))

    def _parts(self, start: int, end: int) -> tuple[memoryview, memoryview]:
        size = max(0, min(end, self._recycled + _FRAMES) - start) * self._frame_size
        first = self._bytes[start % _FRAMES * self._frame_size :][:size]
        return first, self._bytes[: size - len(first)]
