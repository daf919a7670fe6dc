"""Finds bursts of sound between pauses, by loudness alone.

Every choice is made looking back, when the burst's peak is known. So a quiet voice and a loud one are cut
alike, and a word stands out of a murmur that was itself loud enough to count.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ..samples import FRAME, Samples

# Lengths are in frames, levels in decibels.
PAUSE = 28
"""The quiet that ends a burst. The stop in "sixteen" can last 20 frames."""
SHORTEST = 11
LONGEST = 600
FAINTEST = -75.0
PROMINENCE = 7.0
"""How far a peak must stand above the room's noise."""
DEPTH = 27.0
"""Sound this far below the peak counts as quiet, so that a room's ringing does not delay the reply."""
MASKING = 24.0
CLEARANCE = 0.3
"""So does sound within this share of the way from the noise up to the peak."""
MURMUR = 8.5
"""How much the quieter half of a murmur of voices varies."""
DIP = 14.0
"""A murmur never pauses as far below its level as this."""
STRESS = 10.0
"""A stressed syllable stands up to 9 dB out of its sentence; a word in babble at 10 dB, 11 or more."""
LEAP = 9.0
"""Whole words begin this near their peak about once in a hundred times."""

_ZEROS = -110.0
_LOOK_ANYWAY = 20
_MEMORY = LONGEST + 100
_WINDOW = np.hanning(2 * FRAME)
_WINDOW_POWER = FRAME * np.square(_WINDOW).sum()
_SPEECH_BAND = slice(4, 100)  # 200 Hz to 5 kHz: leaves out hum and rumble.


@dataclass(frozen=True)
class Burst:
    """Frames `start` up to `end`, counted from the start of the stream."""

    start: int
    end: int
    peak: float
    masked: bool = False
    """The noise is near enough to hide the soft parts of a word."""

    def joined_to(self, later: "Burst") -> "Burst":
        return Burst(self.start, later.end, max(self.peak, later.peak), self.masked and later.masked)

    def is_like(self, other: "Burst") -> bool:
        """A burst's edges move by a frame or two as the estimate of the noise does."""
        return max(abs(self.start - other.start), abs(self.end - other.end)) <= 4


class BurstFinder:
    def __init__(self) -> None:
        self.now = 0
        self.rising: Burst | None = None
        """The burst in progress, so far."""
        self._powers = np.zeros(_MEMORY)
        self._last_frame = np.zeros(FRAME, np.float32)
        self._settled = 0
        self._stirring = 0.0
        self._last_stood_out = -_MEMORY
        self._stood_out_of = _ZEROS

    def add(self, samples: Samples) -> Burst | None:
        """Takes a few whole frames, and returns the burst that they finish, if any."""
        self._measure(samples)
        # Most of the time nothing is happening, and that should cost next to nothing.
        if self.rising is None and self._powers[-8:].max() < self._stirring and self.now % _LOOK_ANYWAY:
            return None
        burst = self.rising = self._unsettled_burst()
        if burst is None:
            self._settled = max(self._settled, self.now - PAUSE)
            return None
        if self.now - burst.end < PAUSE and self.now - burst.start < LONGEST:
            self._settled = max(self._settled, burst.start - PAUSE)
            return None
        self.finish(burst)
        return burst if burst.end - burst.start >= SHORTEST else None

    def finish(self, burst: Burst) -> None:
        """Ends the burst in progress, though its pause may still be short."""
        self._settled, self.rising = min(burst.end + PAUSE // 2, self.now), None

    def _measure(self, samples: Samples) -> None:
        frames = np.concatenate([self._last_frame, samples]).reshape(-1, FRAME)
        spectra = np.fft.rfft(np.hstack([frames[:-1], frames[1:]]) * _WINDOW)[:, _SPEECH_BAND]
        powers = np.square(np.abs(spectra)).sum(axis=1) / _WINDOW_POWER
        self._powers = np.concatenate([self._powers[len(powers) :], powers])
        self._last_frame = frames[-1]
        self.now += len(powers)

    def _unsettled_burst(self) -> Burst | None:
        count = min(self.now - self._settled, _MEMORY - 4)
        levels = _levels(self._powers[-count - 4 :], 5)
        peak = float(levels.max())
        noise = self._noise(peak)
        needed = max(FAINTEST, noise + PROMINENCE)
        self._stirring = 10 ** (needed / 10)
        if peak < needed:
            return None
        threshold = max(peak - DEPTH, noise + CLEARANCE * (peak - noise))
        loud = np.flatnonzero(levels > threshold)
        first = self.now - count - 2  # Smoothing lags by two frames.
        return Burst(first + int(loud[0]), first + int(loud[-1]) + 1, peak, peak - noise < MASKING)

    def _noise(self, peak: float) -> float:
        """The level of whatever `peak` has to stand out of.

        A hum, a murmur of voices and one fluent speaker all hold their level. Such a sound is noise if it has
        gone on for long, or if something stands well out of it; otherwise it is a sentence, to be kept whole.
        """
        murmur = _murmur(self._powers[-300:])
        if murmur is None:
            return float(_levels(self._powers[-300:], 15).min())
        if peak > murmur + STRESS:
            self._last_stood_out, self._stood_out_of = self.now, murmur
        quietest = float(_levels(self._powers, PAUSE).min())
        # A sentence stands out of the room's hum at first, which does not make the sentence itself noise.
        outshone = self.now - self._last_stood_out < 300 and murmur < self._stood_out_of + STRESS
        return murmur if outshone or quietest > murmur - DIP else quietest


def begins_cut_off(speech: Samples) -> bool:
    """Whether it leaps from dead silence to nearly its full loudness, which no voice does."""
    sizes = np.abs(speech)
    first = int(np.argmax(sizes > sizes.max() / 1000))
    levels = _levels(np.square(speech[first:], dtype=np.float64), FRAME)
    return first >= FRAME and bool(levels[0] > levels.max() - LEAP)


def _murmur(powers: NDArray[np.float64]) -> float | None:
    """The usual level of the sound, if it holds one. A noise gate's zeros, or a recording's, are left out."""
    zeros = np.flatnonzero(powers < 10 ** (_ZEROS / 10))
    edges = np.concatenate([[-1], zeros, [len(powers)]])
    longest = int(np.diff(edges).argmax())
    unbroken = powers[edges[longest] + 1 : edges[longest + 1]]
    if len(unbroken) < 90:
        return None
    levels = np.sort(_levels(unbroken[2:-2], 5))
    low, usual = float(levels[int(len(levels) * 0.15)]), float(levels[int(len(levels) * 0.4)])
    return usual + (usual - low) / 2 if usual - low < MURMUR else None


def _levels(powers: NDArray[np.float64], smoothing: int) -> NDArray[np.float64]:
    return 10 * np.log10(np.convolve(powers, np.ones(smoothing) / smoothing, "valid") + 1e-14)
