"""Estimates the game's own echo in a few seconds of microphone sound, so that it can be subtracted.

WebRTC's canceller is good at removing echo but garbles a player who talks over it, and does not offer its
linear stage alone. Fitting the room afresh for each utterance spares the voice, and has nothing to converge.
"""

from dataclasses import dataclass

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from ..samples import RATE, Samples

LONGEST_DELAY = round(0.6 * RATE)
"""Enough for a Bluetooth loudspeaker."""
EARLIEST = round(0.15 * RATE)
"""After a dropout the echo can seem to come before the sound that caused it."""

_SIZE = 1024
_HOP = _SIZE // 4
_WINDOW = np.sqrt(np.hanning(_SIZE + 1)[:-1] / 2).astype(np.float32)
_TAPS_BEFORE, _TAPS = 2, 14
_CLEAR_PEAK = 16.0
"""A player who answers just after the narration reaches 10 by chance; the faintest real echo, 39."""
_SPEECH_BAND = slice(13, 320)  # 200 Hz to 5 kHz.
_OLDEST_WEIGHT = 0.04
_DECAY = 0.7
_LEAST_SHARE = 1e-3
_LEAST_GAIN = 0.2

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


def likeness(heard: Samples, played: Samples) -> float:
    """The best correlation, from 0 to 1, of `heard` with any stretch of the longer `played`."""
    heard, played = np.diff(heard), np.diff(played)  # Flattens the spectrum, so that no one harmonic decides.
    size = 1 << len(played).bit_length()
    products = np.fft.irfft(np.fft.rfft(played, size) * np.fft.rfft(heard, size).conj())
    energy = np.cumsum(np.square(played), dtype=np.float64)
    stretches = energy[len(heard) :] - energy[: -len(heard)]
    scale = np.sqrt((stretches + stretches.max() / 20) * np.square(heard).sum() + 1e-20)
    return float(np.max(np.abs(products[: len(stretches)]) / scale))


@dataclass(frozen=True)
class Separation:
    """What is left once the echo is out. Both arrays have one value for each sample that was heard."""

    rest: Samples
    surprise: Samples
    """Decibels by which the rest is louder than leftover echo and the room's noise would make it."""


def subtract_echo(heard: Samples, channels: list[Samples]) -> Separation:
    """`channels` are the mid and any side of what was played, already delayed to match `heard`."""
    spectra = _spectra(heard)
    echo = _echo(spectra, channels)
    rest = spectra - echo
    power = _power(rest)
    leftover = _leftover(power, _power(echo))
    gain = np.maximum(_LEAST_GAIN, 1 - leftover / (power + 1e-12))
    total = power[_SPEECH_BAND].sum(axis=0)
    noise = np.percentile(total[spectra.any(axis=0)], 15)
    surprise = 10 * np.log10((total + 1e-9) / (leftover[_SPEECH_BAND].sum(axis=0) + noise + 1e-9))
    by_sample = surprise.repeat(_HOP)[(_SIZE + _HOP) // 2 :]
    return Separation(_samples(rest * gain)[: len(heard)], by_sample[: len(heard)])


def _echo(spectra: Spectra, channels: list[Samples]) -> Spectra:
    """Fits the room, then how the speakers distort and how the two clocks drift, then the room again."""
    played = np.array([_spectra(channel) for channel in channels], np.complex64)
    squashed = np.array([_spectra(channel) for channel in _cubed(channels)], np.complex64)
    turning = np.outer(range(len(spectra)), range(-len(spectra[0]), 0)).astype(np.float32)

    room = _Room(played, spectra)
    echo = room.echo_of(response := room.response_for(spectra[:, :, None]))[:, :, 0]
    # What a little of each would add to the echo, less the part that another room would explain as well.
    distorted = (_with_past(squashed) @ response)[:, :, 0]
    effects = np.stack([distorted, 1j * turning * echo, spectra - echo], axis=2).astype(np.complex64)
    effects -= room.echo_of(room.response_for(effects))
    weighted = (effects * np.sqrt(room.trust)[:, :, None]).reshape(-1, 3)
    products = np.asarray((weighted.conj().T @ weighted).real, np.float64)
    amounts = np.asarray(np.linalg.solve(products[:2, :2] + 1e-20 * np.eye(2), products[:2, 2]), np.float64)
    distortion, drift = float(amounts[0]), float(amounts[1])

    played += distortion * squashed
    played *= np.exp(1j * drift * turning)
    room = _Room(played, effects @ np.array([-distortion, -drift, 1], np.complex64))
    return room.echo_of(room.response_for(spectra[:, :, None]))[:, :, 0]


class _Room:
    """Weighted least squares at each frequency, from the latest moments of what was played."""

    def __init__(self, played: Spectra, unexplained: Spectra) -> None:
        self._sources = _with_past(played)
        # Laptops and people move, so the latest sound counts most.
        recency = np.geomspace(_OLDEST_WEIGHT, 1, played.shape[2], dtype=np.float32)
        # Whatever stays unexplained is likely the player, and should have little say in the fit.
        power = _power(unexplained)
        self.trust = recency / (power + 0.1 * power.mean(axis=1, keepdims=True) + 1e-12)
        self._weighted = (self._sources.conj() * self.trust[:, :, None]).transpose(0, 2, 1)
        self._normal = self._weighted @ self._sources
        size = self._normal.shape[1]
        ridge = 1e-4 * np.trace(self._normal, axis1=1, axis2=2).real / size + 1e-9
        self._normal += ridge[:, None, None] * np.eye(size, dtype=np.float32)

    def response_for(self, heard: Spectra) -> Spectra:
        return np.asarray(np.linalg.solve(self._normal, self._weighted @ heard), np.complex64)

    def echo_of(self, response: Spectra) -> Spectra:
        return self._sources @ response


def _cubed(channels: list[Samples]) -> list[Samples]:
    """The first term of a loudspeaker's distortion. Each speaker distorts by itself."""
    if len(channels) == 1:
        return [np.asarray(channels[0] ** 3, np.float32)]
    left, right = (channels[0] + channels[1]) ** 3, (channels[0] - channels[1]) ** 3
    return [np.asarray(each / 2, np.float32) for each in (left + right, left - right)]


def _leftover(rest: Samples, echo: Samples) -> Samples:
    """The power of the echo that the fit leaves: late reverberation, and more distortion.

    It is taken to follow the echo, and to be as large a share of it as it is at most moments.
    """
    ringing = echo.copy()
    for time in range(1, ringing.shape[1]):
        ringing[:, time] = np.maximum(echo[:, time], _DECAY * ringing[:, time - 1])
    total = ringing[_SPEECH_BAND].sum(axis=0) + 1e-12
    sounding = total >= total.max() / 100
    share = float(np.median((rest[_SPEECH_BAND].sum(axis=0) / total)[sounding]))
    return ringing * max(share, _LEAST_SHARE)


def _power(spectra: Spectra) -> Samples:
    return np.square(spectra.real) + np.square(spectra.imag)


def _with_past(channels: Spectra) -> Spectra:
    """Shape (frequencies, times, the taps of every channel)."""
    padded = np.pad(channels, ((0, 0), (0, 0), (_TAPS - _TAPS_BEFORE - 1, _TAPS_BEFORE)))
    return np.concatenate(sliding_window_view(padded, _TAPS, axis=2), axis=2)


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
