"""How a sound is made, as plain data that `audio` turns into samples.

Notes are MIDI numbers, so 72 is the C above middle C. Tunes keep to C major, so overlapping cues agree.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

Partials = tuple[tuple[float, float], ...]
"""What a struck instrument rings at, as (ratio to the note, strength)."""
Harmonics = tuple[float, ...]
"""The strength of each harmonic of a blown instrument."""


@dataclass(frozen=True, kw_only=True)
class _Shaped:
    """`fade` is the seconds of rise and fall. `flutter` is times a second, and a depth from 0 to 1."""

    fade: tuple[float, float] | None = None
    dying: bool = False
    flutter: tuple[float, float] | None = None
    gain: float = 1.0
    start: float = 0.0

    def at(self, start: float, gain: float = 1.0) -> Self:
        """This tone as a part of a `Mix`, so many seconds in."""
        return replace(self, start=start, gain=gain)


@dataclass(frozen=True)
class Strike(_Shaped):
    partials: Partials
    note: float
    seconds: float


@dataclass(frozen=True)
class Glide(_Shaped):
    """A held tone that slides through the notes, wavering by `vibrato` semitones."""

    harmonics: Harmonics
    notes: tuple[float, ...]
    seconds: float
    vibrato: float = 0.0


@dataclass(frozen=True)
class Hiss(_Shaped):
    """Noise around `centre` hertz."""

    centre: float
    seconds: float
    octaves: float = 0.6


@dataclass(frozen=True)
class Mix(_Shaped):
    parts: tuple["Tone", ...]


Tone = Strike | Glide | Hiss | Mix


@dataclass(frozen=True)
class Rolling:
    """A hum that follows its cue's path. Each voice is a note, its harmonics, and rattles a second."""

    voices: tuple[tuple[float, Harmonics, int], ...]


def mix(*parts: Tone) -> Mix:
    return Mix(parts)


def struck(partials: Partials, notes: Sequence[float], gap: float, ring: float) -> Mix:
    """A tune whose notes start `gap` seconds apart and last for `ring`."""
    return mix(*(Strike(partials, note, ring, start=beat * gap) for beat, note in enumerate(notes)))


def blown(harmonics: Harmonics, notes: Sequence[float], gap: float, ring: float) -> Mix:
    return mix(*(Glide(harmonics, (note,), ring, start=beat * gap) for beat, note in enumerate(notes)))


def puff(centre: float, seconds: float) -> Hiss:
    return Hiss(centre, seconds, fade=(0.004, 0.01), dying=True)
