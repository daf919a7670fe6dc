"""The one audio format used past the microphone: mono floats at 16 kHz, counted in 10 ms frames."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]

RATE = 16_000
FRAME = RATE // 100
BLOCK = 2 * FRAME
"""The samples that are listened to at a time."""


def silence(seconds: float) -> Samples:
    return np.zeros(round(seconds * RATE), np.float32)


def blocks(samples: Samples) -> Iterator[Samples]:
    """Whole blocks only."""
    return (samples[start : start + BLOCK] for start in range(0, len(samples) - BLOCK + 1, BLOCK))


def mono(samples: Samples) -> Samples:
    """Mixes down an array of shape (n, channels)."""
    channels = samples.shape[1]
    return samples @ np.full(channels, 1 / channels, np.float32)


def decibels(samples: Samples) -> float:
    """Mean power, relative to full scale."""
    return float(10 * np.log10(np.mean(np.square(samples)) + 1e-12))


class Tape:
    """The last few seconds of a stream, addressed by frames since the stream began."""

    def __init__(self, seconds: float) -> None:
        self._keep = round(seconds * RATE)
        self._samples = np.zeros(2 * self._keep, np.float32)
        self._used = 0
        self._dropped = 0

    def add(self, samples: Samples) -> None:
        if self._used + len(samples) > len(self._samples):
            surplus = self._used - self._keep
            self._samples[: self._keep] = self._samples[surplus : self._used]
            self._used = self._keep
            self._dropped += surplus
        self._samples[self._used : self._used + len(samples)] = samples
        self._used += len(samples)

    def cut(self, start: int, end: int) -> Samples:
        """Frames `start` up to `end`, with silence for any that are gone or yet to come."""
        first, last = start * FRAME - self._dropped, end * FRAME - self._dropped
        cut = np.zeros(last - first, np.float32)
        kept = self._samples[max(first, 0) : max(min(last, self._used), 0)]
        cut[max(-first, 0) :][: len(kept)] = kept
        return cut
