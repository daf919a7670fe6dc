"""Keeps the game's own voice out of what it hears, on loudspeakers and headphones alike."""

from dataclasses import dataclass

import numpy as np
from pywebrtc_audio import EchoCanceller

from .bursts import LONGEST, Burst
from .samples import FRAME, RATE, Samples, Tape, decibels, mono
from .subtraction import echo_delay, estimate_echo

# Lengths are in frames, levels in decibels.
MARGIN = 20
"""Kept on both sides of a burst, for soft beginnings and endings."""
RINGING = 100
"""How long after playing a sound its echo may still arrive."""
CONTEXT = 250
RESIDUE = -12.0


@dataclass(frozen=True)
class Speech:
    samples: Samples
    over_echo: float
    """How much louder it is than the echo that was taken out of it; infinite if there was none."""


class EchoControl:
    def __init__(self) -> None:
        seconds = (LONGEST + CONTEXT + 2 * RINGING) / 100
        self._heard, self._mid, self._side = Tape(seconds), Tape(seconds), Tape(seconds)
        self._canceller = EchoCanceller(RATE)
        self._now = 0
        self._last_played = -RINGING

    def add(self, heard: Samples, played: Samples) -> Samples:
        """Takes whole frames of microphone and of stereo output; returns sound in which to look for bursts."""
        mid = mono(played)
        self._heard.add(heard)
        self._mid.add(mid)
        self._side.add(played[:, 0] - mid)
        self._now += len(heard) // FRAME
        if played.any():
            self._last_played = self._now
        if self._now - self._last_played >= RINGING:
            return heard
        return self._canceller.process(heard, mid)

    def speech(self, burst: Burst) -> Speech | None:
        """The burst without echo, or None if it is nothing but echo."""
        start, end = burst.start - MARGIN, min(burst.end + MARGIN, self._now)
        untouched = Speech(self._heard.cut(start, end), np.inf)
        if not self._mid.cut(start - RINGING, end).any():
            return untouched
        first = start - CONTEXT
        heard = self._heard.cut(first, self._now)
        delay = echo_delay(heard, self._mid.cut(first, self._now))
        if delay is None:
            return untouched
        lag = round(delay / FRAME)
        channels = [tape.cut(first - lag, self._now - lag) for tape in (self._mid, self._side)]
        echo = estimate_echo(heard, [channel for channel in channels if np.abs(channel).max() > 1e-4])
        span = slice(CONTEXT * FRAME, (end - first) * FRAME)
        rest = (heard - echo)[span]
        over_echo = decibels(rest) - decibels(echo[span])
        return Speech(rest, over_echo) if over_echo > RESIDUE else None
