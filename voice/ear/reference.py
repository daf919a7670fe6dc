"""Lines up what the speakers play with what the microphone hears. The two run on separate clocks."""

import numpy as np
import soxr

from ..samples import RATE, Samples

_REVIEW = RATE // 2
"""Samples between looks at the backlog."""
_SLACK = RATE // 50


class Reference:
    """A queue of stereo output at the microphone's rate.

    Running dry pads with silence, which delays all that follows just enough not to run dry again. A backlog
    that never drains means that the microphone lost samples; it is dropped, or echo would precede its cause.
    """

    def __init__(self) -> None:
        self._waiting: Samples = np.zeros((0, 2), np.float32)
        self._resamplers: dict[int, soxr.ResampleStream] = {}
        self._taking = False
        self._taken = 0
        self._least_backlog = RATE

    def add(self, samples: Samples, rate: int) -> None:
        if rate not in self._resamplers:
            self._resamplers[rate] = resampler(rate, channels=2)
        resampled = self._resamplers[rate].resample_chunk(samples)
        self._waiting = np.concatenate([self._waiting, resampled])

    def take(self, count: int) -> Samples:
        if not self._taking:
            self._taking, self._waiting = True, self._waiting[:0]
        taken, self._waiting = self._waiting[:count], self._waiting[count:]
        self._least_backlog = min(self._least_backlog, len(self._waiting))
        self._taken += count
        if self._taken >= _REVIEW:
            if self._least_backlog > _SLACK:
                self._waiting = self._waiting[self._least_backlog :]
            self._taken, self._least_backlog = 0, RATE
        return np.concatenate([np.zeros((count - len(taken), 2), np.float32), taken])


def resampler(rate: int, channels: int) -> soxr.ResampleStream:
    # Higher qualities hold samples back for longer, and differ by less than any microphone's noise.
    return soxr.ResampleStream(rate, RATE, channels, dtype="float32", quality="LQ")
