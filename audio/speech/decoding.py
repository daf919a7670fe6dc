"""Turns an engine's sound file into speech that is ready to mix."""

import io

import numpy as np
import soundfile

from ..samples import RATE, Samples, frames
from ..shaping import faded, resampled

_LOUDNESS = 0.15
_PEAK = 0.95
# A sample this far below the peak is silence.
_SILENCE = 0.01


def decoded(file: bytes, speed: float = 1.0, pitch: float = 1.0) -> Samples:
    """Mono at our rate and level with no silence at its ends, from WAV or from the AIFF that macOS writes.

    `pitch` plays it faster, as a tape would. Raises ValueError if the file is neither.
    """
    try:
        channels, rate = soundfile.read(io.BytesIO(file), dtype="float32", always_2d=True)
    except soundfile.SoundFileError as error:
        raise ValueError("not a sound file") from error
    mono = _trimmed(np.asarray(channels.mean(axis=1), np.float32), rate)
    if not len(mono):
        return mono
    if speed > 1:
        mono = _hurried(mono, rate, speed)
    mono = faded(resampled(mono, rate * pitch, RATE), 0.002, 0.005)
    peak = np.abs(mono).max()
    if not peak:
        return mono
    loudness = np.sqrt(np.mean(mono[np.abs(mono) > _SILENCE * peak] ** 2))
    return mono * float(min(_LOUDNESS / loudness, _PEAK / peak))


def _trimmed(mono: Samples, rate: int) -> Samples:
    heard = np.flatnonzero(np.abs(mono) > _SILENCE * np.abs(mono).max(initial=0))
    if not len(heard):
        return mono[:0]
    margin = frames(0.01, rate)
    return mono[max(0, heard[0] - margin) : heard[-1] + margin]


def _hurried(mono: Samples, rate: int, speed: float) -> Samples:
    """Faster at the same pitch: overlapping grains, each cut where it best continues the last (WSOLA)."""
    hop, reach = frames(0.01, rate), frames(0.006, rate)
    window = np.hanning(2 * hop + 1)[:-1].astype(np.float32)
    count = int(len(mono) / speed / hop) + 1
    source = np.pad(mono, (reach, 3 * hop + 2 * reach))
    hurried = np.zeros((count + 1) * hop, np.float32)
    natural = reach
    for grain in range(count):
        earliest = int(grain * hop * speed)
        candidates = source[earliest : earliest + 2 * reach + 2 * hop]
        best = earliest + int(np.correlate(candidates, source[natural : natural + 2 * hop]).argmax())
        hurried[grain * hop : (grain + 2) * hop] += source[best : best + 2 * hop] * window
        natural = best + hop
    return hurried
