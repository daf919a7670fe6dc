"""Measures stereo samples as a pair of ears would."""

import numpy as np

from playbyear.audio.samples import RATE


def decibels(samples):
    return 10 * np.log10(np.mean(np.square(samples, dtype=np.float64)) + 1e-20)


def level_difference(stereo):
    """How many decibels louder the right ear is."""
    return decibels(stereo[:, 1]) - decibels(stereo[:, 0])


def time_difference(stereo):
    """How many microseconds sooner the right ear hears it."""
    size = 1 << (2 * len(stereo)).bit_length()
    left, right = np.fft.rfft(stereo.T, size)
    cross = left * right.conj()
    # Whitening keeps a tone's later cycles from being taken for the first.
    correlation = np.fft.irfft(cross / (np.abs(cross) + 1e-6 * np.abs(cross).max()))
    lags = np.arange(-RATE // 1000, RATE // 1000 + 1)
    return lags[correlation[lags].argmax()] * 1e6 / RATE


def strongest_hertz(stereo):
    mono = stereo.sum(axis=1)
    return np.abs(np.fft.rfft(mono * np.hanning(len(mono)), RATE * 2)).argmax() / 2


def sounding(stereo, threshold=0.003):
    """The first and last second at which there is sound."""
    heard = np.flatnonzero(np.abs(stereo).max(axis=1) > threshold)
    return heard[0] / RATE, heard[-1] / RATE


def rising(values):
    return bool(np.all(np.diff(values) > 0))
