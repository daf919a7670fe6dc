"""Turns the devices' blocks, of any rate and length, into the even blocks that the ear takes."""

from collections.abc import Callable

import numpy as np
import soxr

from ..device.health import FaultDetector
from ..events import Event
from ..samples import BLOCK, RATE, Samples, mono
from .ear import Ear
from .recogniser import Recogniser
from .reference import Reference, resampler


class Intake:
    def __init__(self, recogniser: Recogniser, faults: FaultDetector, post: Callable[[Event], None]) -> None:
        self.ear = Ear(recogniser)
        self._faults = faults
        self._post = post
        self._reference = Reference()
        self._resamplers: dict[int, soxr.ResampleStream] = {}
        self._waiting: Samples = np.zeros(0, np.float32)

    def add(self, samples: Samples, rate: int, played_since: list[tuple[Samples, int]]) -> None:
        """Takes a block from the microphone, and the speakers' blocks since the last one."""
        for stereo, its_rate in played_since:
            self._reference.add(stereo, its_rate)
        self._waiting = np.concatenate([self._waiting, self._converted(mono(samples), rate)])
        while len(self._waiting) >= BLOCK:
            block, self._waiting = self._waiting[:BLOCK], self._waiting[BLOCK:]
            played = self._reference.take(BLOCK)
            self._faults.note(block, played, wired=self.ear.echo.wired)
            for heard in self.ear.add(block, played):
                self._post(heard)

    def _converted(self, samples: Samples, rate: int) -> Samples:
        if rate == RATE:
            return samples
        if rate not in self._resamplers:
            self._resamplers[rate] = resampler(rate, channels=1)
        return self._resamplers[rate].resample_chunk(samples)
