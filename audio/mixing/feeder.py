"""Feeds the playback queue from a mixer, staying a little ahead of the device."""

import time
from concurrent.futures import Future, wait

from ..samples import Samples
from .mixer import Mixer
from .playback import Format, Playback

# Mixing stays this far ahead of the device: time for a slow voice, yet a new style is soon heard.
_SECONDS_AHEAD = 3.0
_BLOCKS_A_STEP = 25
_GLANCE = 0.01


class Run:
    """Lines that share a mixer: from one stop or change of device to the next."""

    def __init__(self, playback: Playback, epoch: int) -> None:
        self.epoch = epoch
        self.format = playback.format or Format()
        self.mixer = Mixer(self.format.rate)
        self._playback = playback
        self._ringing = False

    @property
    def live(self) -> bool:
        return self.epoch == self._playback.epoch and self.format is self._playback.format

    def advance(self, count: int) -> None:
        """Queues that many frames, a step at a time so that the first is heard while the rest are mixed."""
        blocks = -(-count // self.format.block)
        for done in range(0, blocks, _BLOCKS_A_STEP):
            self.pace()
            if not self.live:
                return
            step = min(_BLOCKS_A_STEP, blocks - done)
            self._playback.append(self.epoch, self.format, self.mixer.take(step * self.format.block))

    def pace(self) -> None:
        while self.live and self._playback.seconds_queued > _SECONDS_AHEAD:
            time.sleep(_GLANCE)

    def ring(self) -> None:
        """Lets the cues ring on unaided while there is nothing to add."""
        if self.live and not self._ringing:
            self._ringing = True
            self._playback.ring(self.epoch, self.format, self.mixer.tail())

    def resume(self) -> None:
        """Takes up mixing from wherever the ringing has got to."""
        if self.live and self._ringing:
            self._ringing = False
            self.mixer.skip(self._playback.reclaim() * self.format.block)

    def wait_for(self, speech: Future[Samples]) -> bool:
        """Whether the words came while they were still wanted."""
        while self.live and not speech.done():
            self.ring()
            wait([speech], _GLANCE)
        speech.cancel()
        return self.live and not speech.cancelled()
