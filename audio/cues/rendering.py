"""Turns a cue into stereo samples: level with the others, at its pitch, distance and place."""

from collections.abc import Iterator
from functools import cache, lru_cache

import numpy as np

from ...dialogue.line import Cue, Waypoint
from ...dialogue.tones import Harmonics, Hiss, Rolling, Tone
from ..mixing.placement import placed
from ..samples import RATE, Samples, frames
from ..shaping import resampled
from .synthesis import fluttering, hertz, synthesised

PIECE = 0.25
"""Seconds from the start of one piece of a cue to the next. Rolls come in pieces, so none delays a reply."""

_LOUDNESS = 0.13
_PEAK = 0.75
# A roll goes on and on, which makes it seem louder than a short cue of the same power.
_ROLL_GAIN = 0.6
_ROLL_FADE = 0.03
_ROLL_WITHOUT_PATH = 0.6


def pieces(cue: Cue, output: str) -> Iterator[Samples]:
    """The cue in stereo, as pieces to be mixed in `PIECE` seconds apart."""
    tone = cue.sound.tone
    if isinstance(tone, Rolling):
        yield from _roll(_hum(*tone.voices[cue.voice % len(tone.voices)]), cue, output)
    else:
        yield placed(_distant(_pitched(tone, cue.pitch), cue.distance), cue.azimuth, output)


def _levelled(mono: Samples) -> Samples:
    """Scaled so that its loudest tenth of a second sounds as loud as any other cue's."""
    window = frames(0.1)
    # Padding to a power of two keeps the transform quick.
    size = 1 << (len(mono) + window).bit_length()
    frequencies = np.fft.rfftfreq(size, 1 / RATE)
    # Ears and small loudspeakers both lose the bass, and ears favour the treble.
    weights = frequencies / np.hypot(frequencies, 180) * (1 + 0.5 * frequencies / np.hypot(frequencies, 2500))
    energy = np.cumsum(np.fft.irfft(np.fft.rfft(mono, size) * weights) ** 2)
    loudness = np.sqrt(np.max(energy[window:] - energy[:-window]) / window)
    return mono * float(min(_LOUDNESS / loudness, _PEAK / np.abs(mono).max()))


_unpitched = cache(synthesised)


@lru_cache(maxsize=128)
def _pitched(tone: Tone, semitones: float) -> Samples:
    return _levelled(resampled(_unpitched(tone), RATE * 2 ** (semitones / 12), RATE))


def _distant(mono: Samples, distance: float) -> Samples:
    """Further off is quieter and duller, with more echo."""
    if distance <= 0:
        return mono
    distance = min(distance, 1.0)
    muffle = np.hanning(3 + round(30 * distance)).astype(np.float32)
    muffle *= 10 ** (-0.6 * distance) / muffle.sum()
    direct = np.asarray(np.convolve(mono, muffle), np.float32)
    echoed = np.pad(direct, (0, frames(0.2)))
    for delay, strength in ((0.11, 0.4), (0.19, 0.2)):
        echoed[frames(delay) : frames(delay) + len(direct)] += direct * (strength * distance)
    return echoed


@cache
def _hum(note: float, harmonics: Harmonics, rattle: int) -> Samples:
    """One second of hum and rattle. Whole numbers of cycles let it loop."""
    phase = (2 * np.pi * round(hertz(note)) * np.arange(RATE) / RATE).astype(np.float32)
    # The noise matters: a bare tone is hard to locate.
    sound = 1.4 * synthesised(Hiss(hertz(note + 22), 1, 1.2))
    for number, strength in enumerate(harmonics, 1):
        sound += 0.6 * strength * np.sin(number * phase)
    return _levelled(fluttering(sound, rattle, 0.6)) * _ROLL_GAIN


def _roll(loop: Samples, cue: Cue, output: str) -> Iterator[Samples]:
    start = Waypoint(0.0, cue.azimuth, cue.pitch)
    path = cue.path or (Waypoint(_ROLL_WITHOUT_PATH, cue.azimuth, cue.pitch),)
    if path[0].at > 0:
        path = (start, *path)
    times = [point.at for point in path]
    length = frames(times[-1])
    turned = 0.0
    for first in range(0, length, frames(PIECE)):
        t = np.arange(first, min(first + frames(PIECE), length)) / RATE
        # Reading the loop faster raises both its pitch and its rattle.
        positions = turned + np.cumsum(np.interp(t, times, [2 ** (point.pitch / 12) for point in path]))
        turned = positions[-1]
        whole = positions.astype(int)
        here, after = loop.take(whole, mode="wrap"), loop.take(whole + 1, mode="wrap")
        fade = np.minimum(1, np.minimum(t, times[-1] - t) / _ROLL_FADE)
        mono = ((here + (after - here) * (positions - whole)) * fade).astype(np.float32)
        azimuths = np.interp(t, times, [point.azimuth for point in path])
        mono = _distant(mono, cue.distance)
        yield placed(mono, np.pad(azimuths, (0, len(mono) - len(t)), "edge"), output)
