"""Plays music from any point. It keeps no state, so a stretch can be mixed again and come out the same."""

from functools import lru_cache

import numpy as np

from ...dialogue.line import Music
from ...dialogue.tones import Tone
from ..cues.synthesis import synthesised
from ..samples import RATE, Samples, frames
from ..shaping import resampled


def stretch(music: Music, first: int, count: int, rate: int) -> Samples:
    """Mono frames, counted from where the music began. Its end rings on into its next beginning."""
    mono = np.zeros(count, np.float32)
    if not music.seconds:
        return mono
    since, until = first / rate, (first + count) / rate
    for round_ in range(max(0, int(since // music.seconds) - 1), int(until // music.seconds) + 1):
        began = round_ * music.seconds
        for start, tone, gain in music.notes:
            if since - tone.seconds < began + start < until:
                at = frames(began + start, rate) - first
                part = _sound(tone, rate)[max(0, -at) : max(0, count - at)]
                mono[max(0, at) : max(0, at) + len(part)] += gain * part
    return mono


@lru_cache(maxsize=16)
def _sound(tone: Tone, rate: int) -> Samples:
    return resampled(synthesised(tone), RATE, rate)
