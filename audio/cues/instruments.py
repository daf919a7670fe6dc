"""The instruments that cues are played on. Notes are MIDI numbers, so 72 is the C above middle C."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from ..samples import RATE, Samples, faded, frames

Instrument = Callable[[float, float], Samples]
"""Plays a note for so many seconds."""


def _times(seconds: float) -> NDArray[np.float64]:
    return np.arange(frames(seconds)) / RATE


def hertz(note: float) -> float:
    return 440 * 2 ** ((note - 69) / 12)


def _struck(*partials: tuple[float, float]) -> Instrument:
    """Something that rings at these (ratio, strength) pairs. Higher ones die away sooner."""

    def play(note: float, seconds: float) -> Samples:
        t = _times(seconds).astype(np.float32)
        ring = np.zeros_like(t)
        for ratio, strength in partials:
            decay = 4 * ratio**0.5 / seconds
            ring += strength * np.sin(2 * np.pi * hertz(note) * ratio * t) * np.exp(-decay * t)
        return faded(ring, 0.002, seconds / 4)

    return play


bell = _struck((1, 1), (2, 0.4), (2.76, 0.35), (5.4, 0.1))
marimba = _struck((1, 1), (3.93, 0.3), (9.2, 0.04))
harp = _struck((1, 1), (2, 0.6), (3, 0.35), (4, 0.2), (5, 0.1))
wood = _struck((1, 1), (1.58, 0.6), (2.61, 0.4), (4.1, 0.15))
steel = _struck((1, 1), (1.34, 0.8), (1.83, 0.6), (2.47, 0.4), (3.1, 0.2))
music_box = _struck((1, 1), (3, 0.2), (6.27, 0.08))

PURE = (1.0, 0.12, 0.04)
ROUND = (1.0, 0.6, 0.35, 0.2, 0.1)
REEDY = (1.0, 0.05, 0.55, 0.05, 0.3, 0.0, 0.12)
BRASSY = (0.8, 1.0, 0.8, 0.55, 0.35, 0.2, 0.1, 0.05)
THROATY = (0.5, 0.6, 0.8, 1.0, 0.9, 0.7, 0.4, 0.3, 0.35, 0.3, 0.15, 0.08)


def glide(notes: Sequence[float], seconds: float, harmonics: Sequence[float], vibrato: float = 0) -> Samples:
    """A held tone that slides through the notes, wavering by `vibrato` semitones."""
    t = _times(seconds)
    pitch = np.interp(t, np.linspace(0, seconds, len(notes)), notes) + vibrato * np.sin(2 * np.pi * 14 * t)
    phase = (2 * np.pi * np.cumsum(440 * 2 ** ((pitch - 69) / 12)) / RATE).astype(np.float32)
    tone = np.zeros_like(phase)
    for number, strength in enumerate(harmonics, 1):
        tone += strength * np.sin(number * phase)
    return faded(tone / np.abs(tone).max(), min(0.015, seconds / 5), seconds / 3)


def blown(harmonics: Sequence[float]) -> Instrument:
    return lambda note, seconds: glide([note], seconds, harmonics)


def hiss(centre: float, seconds: float, octaves: float = 0.6) -> Samples:
    """Noise around `centre` hertz, which loops without a join and is the same on every run."""
    count = frames(seconds)
    away = np.log2(np.maximum(np.fft.rfftfreq(count, 1 / RATE), 1) / centre) / octaves
    phases = np.random.default_rng(round(centre)).random(len(away))
    noise = np.fft.irfft(np.exp(-(away**2) + 2j * np.pi * phases), count)
    return (noise / np.abs(noise).max()).astype(np.float32)


def puff(centre: float, seconds: float) -> Samples:
    return dying(faded(hiss(centre, seconds), 0.004, 0.01))


def dying(mono: Samples) -> Samples:
    return mono * np.exp(np.linspace(0, -3, len(mono), dtype=np.float32))


def fluttering(mono: Samples, times_a_second: float, depth: float) -> Samples:
    wave = np.sin(np.pi * times_a_second * np.arange(len(mono), dtype=np.float32) / RATE) ** 2
    return np.multiply(mono, 1 - depth * wave, dtype=np.float32)


def together(*parts: tuple[float, Samples]) -> Samples:
    """Each part mixed in at its time in seconds."""
    mix = np.zeros(max(frames(at) + len(part) for at, part in parts), np.float32)
    for at, part in parts:
        mix[frames(at) : frames(at) + len(part)] += part
    return mix


def tune(instrument: Instrument, notes: Sequence[float], gap: float, ring: float) -> Samples:
    return together(*((beat * gap, instrument(note, ring)) for beat, note in enumerate(notes)))
