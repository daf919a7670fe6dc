"""Puts a sound somewhere between left and right."""

from functools import cache
from importlib.resources import files

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from ... import models
from ..samples import Samples

# The outermost place stops short of one loudspeaker, so nothing is lost if the other is out of earshot.
_FULL_PAN = 70.0
_HEAD_STEP = 5
_HOP = 480
# Room for a window of two hops and a head response.
_SIZE = 1152
_WINDOW = np.hanning(2 * _HOP + 1)[:-1].astype(np.float32)


def placed(mono: Samples, azimuth: float | NDArray[np.float64], output: str) -> Samples:
    """Stereo of about the same power, from one azimuth or from one for each sample."""
    if output == "headphones":
        return _binaural(mono, np.broadcast_to(azimuth, mono.shape))
    pan = np.clip(azimuth / _FULL_PAN, -1, 1) if output == "loudspeakers" else 0.0
    angle = np.asarray((pan + 1) * np.pi / 4, np.float32)
    return np.stack([mono * np.cos(angle), mono * np.sin(angle)], axis=1)


@cache
def _head() -> NDArray[np.complex64]:
    """The KEMAR dummy head's spectra, as (azimuth from -90 to 90, ear, frequency)."""
    with (files(models) / "heads" / "kemar.npy").open("rb") as file:
        return np.fft.rfft(np.load(file), _SIZE).astype(np.complex64)


def _binaural(mono: Samples, azimuths: NDArray[np.float64]) -> Samples:
    """Filters overlapping windows, each for where the sound is just then, so that movement is smooth."""
    if not len(mono):
        return np.zeros((0, 2), np.float32)
    padded = np.pad(mono, (_HOP, 2 * _HOP))
    windows = sliding_window_view(padded, 2 * _HOP)[::_HOP] * _WINDOW
    count = len(windows)
    centres = np.minimum(np.arange(count) * _HOP, len(mono) - 1)
    directions = np.rint((np.clip(azimuths[centres], -90, 90) + 90) / _HEAD_STEP).astype(int)
    filtered = np.fft.irfft(np.fft.rfft(windows, _SIZE)[:, None] * _head()[directions], _SIZE)

    stereo = np.zeros((count + 2, _HOP, 2), np.float32)
    for hop in range(3):
        part = filtered[:, :, hop * _HOP : (hop + 1) * _HOP].transpose(0, 2, 1)
        stereo[hop : hop + count, : part.shape[1]] += part
    return stereo.reshape(-1, 2)[_HOP : len(mono) + _SIZE - _HOP]
