"""Feeds the playback from a mixer, staying a little ahead of the device."""

import time
from concurrent.futures import Future, wait

from ..samples import RATE, Samples, frames
from .mixer import Mixer
from .playback import Playback

# Mixing stays this far ahead of the device: time for a slow voice, yet a new style is soon heard.
_SECONDS_AHEAD = 3.0
_STEP_SECONDS = 0.25
_GLANCE = 0.01


class Feeder:
    """Serves the lines that share a mixer: those from one stop or change of device to the next."""

    def __init__(self, playback: Playback, epoch: int) -> None:
        self.epoch = epoch
        self._playback = playback
        self._buffer = buffer = playback.buffer
        self._ringing = False
        self.mono = bool(buffer and buffer.channels == 1)
        self.mixer = Mixer(buffer.rate if buffer else RATE)

    @property
    def live(self) -> bool:
        playback = self._playback
        return self._buffer is not None and self._buffer is playback.buffer and self.epoch == playback.epoch

    def advance(self, count: int) -> None:
        """Queues that many frames, a step at a time so that the first is heard while the rest are mixed."""
        step = frames(_STEP_SECONDS, self.mixer.rate)
        for done in range(0, count, step):
            self.pace()
            if self._buffer and self.live:
                self._playback.append(self.epoch, self._buffer, self.mixer.read(min(step, count - done)))

    def pace(self) -> None:
        while self.live and self._playback.seconds_queued > _SECONDS_AHEAD:
            time.sleep(_GLANCE)

    def ring_on(self) -> None:
        """Lets the cues ring on unaided while there is nothing to add."""
        if self._buffer and self.live and not self._ringing:
            self._ringing = True
            self._playback.offer_tail(self.epoch, self._buffer, self.mixer.tail())

    def resume(self) -> None:
        """Takes up mixing from wherever the ringing has got to."""
        if self.live and self._ringing:
            self._ringing = False
            self.mixer.skip(self._playback.reclaim_tail())

    def wait_for(self, speech: Future[Samples]) -> bool:
        """Whether the words came while they were still wanted."""
        while self.live and not speech.done():
            self.ring_on()
            wait([speech], _GLANCE)
        speech.cancel()
        return self.live and not speech.cancelled()
