"""Estimates the game's own echo in a few seconds of microphone sound, so that it can be subtracted.

WebRTC's canceller is good at removing echo but garbles a player who talks over it, and offers no way to get its
linear stage alone. Fitting the room afresh for each utterance harms no voice and has nothing to converge.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from .samples import RATE, Samples

LONGEST_DELAY = round(0.6 * RATE)
"""Enough for a Bluetooth loudspeaker."""
EARLIEST = round(0.15 * RATE)
"""After a dropout the echo can seem to come before the sound that caused it."""

_SIZE = 1024
_HOP = _SIZE // 4
_WINDOW = np.sqrt(np.hanning(_SIZE + 1)[:-1] / 2).astype(np.float32)
_TAPS_BEFORE, _TAPS = 2, 14
_CLEAR_PEAK = 9.0

Spectra = NDArray[np.complex64]


def echo_delay(heard: Samples, played: Samples) -> int | None:
    """Samples from playing to hearing, or None if `heard` holds no trace of `played`."""
    size = 1 << (len(heard) + LONGEST_DELAY).bit_length()
    cross = np.fft.rfft(heard, size) * np.fft.rfft(played, size).conj()
    # Whitening leaves only phase, which turns the direct path into one sharp peak.
    whitened = cross / (np.abs(cross) + 1e-3 * np.abs(cross).mean() + 1e-20)
    match = np.abs(np.roll(np.fft.irfft(whitened), EARLIEST)[: EARLIEST + LONGEST_DELAY])
    best = int(match.argmax())
    return best - EARLIEST if match[best] > _CLEAR_PEAK * np.sqrt(np.mean(match**2)) else None


def estimate_echo(heard: Samples, channels: list[Samples]) -> Samples:
    """The part of `heard` that a linear room makes of `channels`, which are already delayed to match it."""
    target = _spectra(heard)[:, :, None]
    sources = np.concatenate([_with_past(_spectra(channel)) for channel in channels], axis=2)
    adjoint = np.ascontiguousarray(sources.conj().transpose(0, 2, 1))
    echo = np.zeros_like(target)
    for _ in range(2):
        # Whatever stays unexplained is likely the player, and should have little say in the fit.
        unexplained = np.square(np.abs(target - echo))[:, :, 0]
        weighted = adjoint / (unexplained + 0.1 * unexplained.mean(axis=1, keepdims=True) + 1e-12)[:, None, :]
        normal = weighted @ sources
        ridge = 1e-4 * np.trace(normal, axis1=1, axis2=2).real / normal.shape[1] + 1e-9
        normal += ridge[:, None, None] * np.eye(normal.shape[1], dtype=np.float32)
        echo = sources @ np.linalg.solve(normal, weighted @ target)
    return _samples(echo[:, :, 0])[: len(heard)]


def _with_past(spectra: Spectra) -> Spectra:
    padded = np.pad(spectra, ((0, 0), (_TAPS - _TAPS_BEFORE - 1, _TAPS_BEFORE)))
    return sliding_window_view(padded, _TAPS, axis=1)


def _spectra(samples: Samples) -> Spectra:
    """Shape (frequencies, times)."""
    frames = sliding_window_view(np.pad(samples, _SIZE), _SIZE)[::_HOP]
    return np.fft.rfft(frames * _WINDOW).T.astype(np.complex64, order="C")


def _samples(spectra: Spectra) -> Samples:
    frames = np.fft.irfft(spectra.T) * _WINDOW
    samples = np.zeros(len(frames) * _HOP + _SIZE, np.float32)
    for start in range(0, _SIZE, _HOP):
        samples[start : start + len(frames) * _HOP] += frames[:, start : start + _HOP].ravel()
    return samples[_SIZE:]
