"""Keeps the game's own voice out of what it hears, on loudspeakers and headphones alike."""

from dataclasses import dataclass

import numpy as np
from pywebrtc_audio import EchoCanceller
from threadpoolctl import threadpool_limits

from ..samples import FRAME, RATE, Samples, Tape, decibels, mono
from .bursts import LONGEST, Burst
from .subtraction import echo_delay, likeness, subtract_echo

AUDIBLE = 1e-4

# Lengths are in frames, levels in decibels.
MARGIN, WIDE_MARGIN = 20, 30
"""Kept on both sides of a burst, for soft beginnings and endings. Noise hides more of them."""
RINGING = 100
"""How long after playing a sound its echo may still arrive."""
CONTEXT = 320
REVIEW = 50
"""How often to check whether the microphone hears the speakers at all."""
ONSET = 30
"""How much of a word's beginning the canceller may swallow."""
SURPRISE = 8.0
"""By how much a voice must beat the leftover echo, for `SHORTEST_VOICE` frames."""
SHORTEST_VOICE = 12
CERTAIN = 26.0
"""In simulated rooms, leftover echo stayed under this surprise."""
LIKENESS = 0.3
"""A player correlates with the narration by about 0.1; echo that the fit missed, by 0.4 or more."""


@dataclass(frozen=True)
class Speech:
    samples: Samples
    faint: bool = False
    """It barely stands out of the leftover echo, so it may yet be the game's own voice."""


class EchoControl:
    def __init__(self) -> None:
        # On a busy machine NumPy's threads wait on each other, and one subtraction can take ten seconds.
        threadpool_limits(1, "blas")
        seconds = (LONGEST + CONTEXT + 2 * RINGING) / 100
        self._heard, self._mid, self._side = Tape(seconds), Tape(seconds), Tape(seconds)
        self._canceller = EchoCanceller(RATE)
        self._now = 0
        self._last_played = -RINGING
        self._echoing = False
        self.wired = False
        """Whether the microphone is a plain copy of the speakers, rather than their echo in a room."""

    def add(self, heard: Samples, played: Samples) -> Samples:
        """Takes whole frames of microphone and stereo output; returns sound in which to look for bursts."""
        mid = mono(played)
        self._heard.add(heard)
        self._mid.add(mid)
        self._side.add(played[:, 0] - mid)
        self._now += len(heard) // FRAME
        if np.abs(played).max() > AUDIBLE:
            self._last_played = self._now
        if self._now - self._last_played >= RINGING:
            self.wired = False
            return heard
        if self._now % REVIEW == 0:
            self._review()
        cancelled = self._canceller.process(heard, mid)
        return cancelled if self._echoing else heard

    def speech(self, burst: Burst) -> Speech | None:
        """The burst without echo, or None if it is nothing but echo."""
        margin = WIDE_MARGIN if burst.masked else MARGIN
        start, end = burst.start - margin, min(burst.end + margin, self._now)
        delay = self._delay(start - RINGING) if self._last_played > start - RINGING else None
        if delay is None:
            return Speech(self._heard.cut(start, end))
        return self._without_echo(burst, delay)

    def _review(self) -> None:
        delay = self._delay(self._now - 2 * RINGING)
        self._echoing = delay is not None
        lag = round((delay or 0) / FRAME)
        heard = self._heard.cut(self._now - RINGING, self._now)
        played = self._mid.cut(self._now - RINGING - lag, self._now - lag)
        self.wired = (
            self._echoing
            and abs(decibels(heard) - decibels(played)) < 1
            and likeness(heard, self._mid.cut(self._now - 2 * RINGING, self._now + MARGIN)) > 0.7
        )

    def _without_echo(self, burst: Burst, delay: int) -> Speech | None:
        first = burst.start - CONTEXT
        heard = self._heard.cut(first, self._now)
        lag = round(delay / FRAME)
        mid, side = (tape.cut(first - lag, self._now - lag) for tape in (self._mid, self._side))
        separation = subtract_echo(heard, [mid, side] if np.abs(side).max() > AUDIBLE else [mid])
        earliest = (burst.start - ONSET - first) * FRAME
        voice = earliest + np.flatnonzero(separation.surprise[earliest:] > SURPRISE)
        if len(voice) < SHORTEST_VOICE * FRAME:
            return None
        around = self._mid.cut(first + voice[0] // FRAME - RINGING, first + voice[-1] // FRAME + MARGIN)
        if likeness(separation.rest[voice[0] : voice[-1]], around) > LIKENESS:
            return None
        rest = separation.rest[voice[0] - MARGIN * FRAME : voice[-1] + MARGIN * FRAME]
        return Speech(rest, faint=bool(separation.surprise[voice].max() < CERTAIN))

    def _delay(self, since: int) -> int | None:
        return echo_delay(self._heard.cut(since, self._now), self._mid.cut(since, self._now))
