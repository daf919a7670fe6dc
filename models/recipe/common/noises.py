"""Household noise, babble and room echo: recorded, and made up to give more kinds."""

from collections.abc import Sequence

import numpy as np
from numpy.random import Generator
from scipy.fft import irfft, rfft
from scipy.signal import fftconvolve

from .arrays import Floats
from .corpus import RATE

LENGTH = 8 * RATE
TIME = np.arange(LENGTH) / RATE


class Surroundings:
    """A stock of noises and rooms."""

    def __init__(self, noise: Sequence[Floats], speech: Sequence[Floats], chance: Generator) -> None:
        self.noises = [make(chance) for make in (hiss, hiss, gusts, knocks, chimes) for _ in range(50)]
        self.noises += [medley(noise, chance) for _ in range(max(150, len(noise) // 2))]
        self.babbles = [babble(speech, chance) for _ in range(400)]
        self.rooms = [room(chance) for _ in range(500)]

    def noise(self, length: int, chance: Generator, babble: bool = False) -> Floats:
        """Some noise, whose level is about 1."""
        stock = self.babbles if babble else self.noises
        whole = stock[chance.integers(len(stock))]
        start = chance.integers(max(1, len(whole) - length))
        return np.resize(whole[start : start + length], length) / level(whole[::16])

    def reverberated(self, sound: Floats, chance: Generator) -> Floats:
        response = self.rooms[chance.integers(len(self.rooms))]
        return np.asarray(fftconvolve(sound, response / np.linalg.norm(response)), np.float32)[: len(sound)]


def level(samples: Floats) -> float:
    return float(np.sqrt(np.mean(samples * samples))) + 1e-6


def hiss(chance: Generator) -> Floats:
    """Steady noise, from white to brown, with a few humps in its spectrum."""
    return coloured(chance.standard_normal(LENGTH, np.float32), chance, chance.uniform(-0.1, 1))


def gusts(chance: Generator) -> Floats:
    """Noise that swells, starts and stops."""
    knots = np.sort(chance.uniform(0, TIME[-1], chance.integers(6, 60)))
    envelope = np.interp(TIME, knots, chance.random(len(knots)) ** 3)
    return (hiss(chance) * envelope).astype(np.float32)


def knocks(chance: Generator) -> Floats:
    """Taps, bumps and claps."""
    sound = np.zeros(LENGTH, np.float32)
    for start in chance.integers(0, LENGTH - RATE, chance.integers(4, 40)):
        decay = np.exp(-TIME[:RATE] / (0.002 * 60 ** chance.random())).astype(np.float32)
        knock = coloured(chance.standard_normal(RATE, np.float32), chance, chance.uniform(0, 1))
        sound[start : start + RATE] += knock * decay * chance.random() / level(knock)
    return sound


def chimes(chance: Generator) -> Floats:
    """Bells, beeps and notes."""
    sound = np.zeros(LENGTH, np.float32)
    time = TIME[:RATE]
    for start in chance.integers(0, LENGTH - RATE, chance.integers(4, 24)):
        pitch = 100 * 25 ** chance.random()
        partials = np.arange(1, chance.integers(2, 7)) ** chance.choice([1.0, 1.3])
        note = np.sin(2 * np.pi * pitch * np.outer(time, partials)) @ (
            chance.random(len(partials)) / partials
        )
        sound[start : start + RATE] += note * np.exp(-time / chance.uniform(0.03, 0.4))
    return sound


def medley(clips: Sequence[Floats], chance: Generator) -> Floats:
    """Clips picked at random, end to end and equally loud."""
    sound = np.zeros(0, np.float32)
    while len(sound) < 2 * LENGTH:
        clip = clips[int(chance.integers(len(clips)))]
        sound = np.append(sound, clip / level(clip))
    return sound[chance.integers(LENGTH) :][:LENGTH].copy()


def babble(speech: Sequence[Floats], chance: Generator) -> Floats:
    return np.sum([medley(speech, chance) for _ in range(chance.integers(3, 9))], axis=0)


def room(chance: Generator) -> Floats:
    """An impulse response: the direct sound, a few reflections and a dying tail."""
    seconds = chance.uniform(0.15, 0.8)
    time = TIME[: int(0.7 * seconds * RATE)]
    tail = chance.standard_normal(len(time), np.float32)
    tail[chance.integers(30, 800, 8)] *= 8
    tail = coloured(tail, chance, chance.uniform(0, 0.3)) * 1e-3 ** (time / seconds)
    tail *= 10 ** (chance.uniform(-14, 5) / 20) / np.linalg.norm(tail)
    tail[0] = 1
    return tail.astype(np.float32)


def coloured(sound: Floats, chance: Generator, slope: float) -> Floats:
    """The sound with a tilt and a few humps in its spectrum."""
    spectrum = np.asarray(rfft(sound))
    hertz = np.linspace(40, RATE / 2, len(spectrum))
    humps = np.interp(np.log(hertz), np.linspace(4, 9, 10), chance.normal(0, chance.uniform(0, 0.9), 10))
    return np.asarray(irfft(spectrum * np.exp(humps) * (hertz / 1000) ** -slope, len(sound)), np.float32)
