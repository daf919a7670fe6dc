"""Kaldi's log-mel filter bank, with handles for changing the speaker's size and pace."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy.fft import rfft

from .arrays import Doubles, Floats
from .corpus import RATE

BANDS = 40
WINDOW = 400
HOP = 160
FFT = 512
LOWEST, HIGHEST = 20, 7600
PRE_EMPHASIS = 0.97
POVEY = (np.hanning(WINDOW) ** 0.85).astype(np.float32)

# Without dither the same recording always gives the same words. FLOOR does its job instead.
KALDI_OPTIONS = f"""\
--sample-frequency={RATE}
--num-mel-bins={BANDS}
--high-freq={HIGHEST}
--dither=0
--allow-upsample=true
--allow-downsample=true
"""

FLOOR = np.linspace(1.0, 8.0, BANDS, dtype=np.float32)
"""About the log energy of one bit of noise. The network hears nothing below it."""


def mel(hertz: Doubles) -> Doubles:
    return 1127 * np.log1p(hertz / 700)


@cache
def filters(warp: float = 1.0, cutoff: int = RATE) -> Floats:
    """Mel filters that hear every frequency `warp` times higher, and next to nothing over `cutoff`."""
    hertz = np.linspace(0, RATE / 2, FFT // 2 + 1)
    # A lowered voice must still reach the top band, so lowering eases off towards it.
    heard = hertz * (warp + max(0, 1 - warp) * (hertz / hertz[-1]) ** 3)
    low, high = mel(np.array([LOWEST, HIGHEST]))
    width = float(high - low) / (BANDS + 1)
    centres = float(low) + width * np.arange(1, BANDS + 1)
    triangles = np.maximum(0, 1 - np.abs(mel(heard)[:, None] - centres) / width)
    passed = 1e-8 ** np.clip((heard / cutoff - 0.92) / 0.13, 0, 1)
    return (triangles * passed[:, None]).astype(np.float32)


def band_energies(samples: Floats, bank: Floats, hop: int = HOP) -> Floats:
    """One row a frame. A shorter hop makes the speech seem slower."""
    emphasised = samples.copy()
    emphasised[1:] -= PRE_EMPHASIS * samples[:-1]
    offsets = (1 - PRE_EMPHASIS) * sliding_window_view(samples, WINDOW)[::hop].mean(1, keepdims=True)
    frames: Floats = (sliding_window_view(emphasised, WINDOW)[::hop] - offsets) * POVEY
    return np.abs(np.asarray(rfft(frames, FFT))) ** 2 @ bank


def above_floor(energies: Floats) -> Floats:
    """What the network is given: log energies, counted from the floor."""
    return np.maximum(np.log(energies + 1e-7) - FLOOR, 0)
