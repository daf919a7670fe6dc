"""Resampling and fading, for cues and speech alike."""

import numpy as np
import soxr

from .samples import RATE, Samples


def resampled(samples: Samples, rate: float, new_rate: float) -> Samples:
    if rate == new_rate:
        return samples
    return np.asarray(soxr.resample(samples, rate, new_rate), np.float32)  # pyright: ignore[reportUnknownMemberType]


def faded(mono: Samples, rise: float, fall: float) -> Samples:
    """With ramps of so many seconds at its ends, since a sudden edge clicks."""
    since = np.arange(len(mono), dtype=np.float32) / RATE
    return mono * np.minimum(1, np.minimum(since / rise, since[::-1] / fall))
