"""Hears a piece of speech as if from another speaker, in another room, through another microphone."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from ..common import noises
from ..common.arrays import Floats, Ints
from ..common.corpus import FULL_SCALE, RATE
from ..common.features import BANDS, HOP, WINDOW, above_floor, band_energies, filters
from ..common.noises import level
from ..common.pieces import Piece, join, pause
from .network import STRIDE

RIPPLES = np.cos(np.pi * np.outer(np.arange(1, 7), np.linspace(0, 1, BANDS))) / np.arange(1, 7)[:, None]


@dataclass(frozen=True)
class Example:
    """Features, their phones, and the network step at which each phone ends. Silence is first and last."""

    features: Floats
    phones: Ints
    ends: Ints


class Augmenter:
    def __init__(self, noise: Sequence[Floats], speech: Sequence[Floats], chance: Generator) -> None:
        self.surroundings = noises.Surroundings(noise, speech, chance)
        self.hiss = band_energies(chance.standard_normal(noises.LENGTH, np.float32), filters())

    def hear(self, piece: Piece, child: bool, chance: Generator) -> Example:
        loudness = level(piece.samples)
        piece = join([pause(chance.triangular(0.05, 0.05, 0.45)), piece, pause(chance.uniform(0.08, 0.3))])
        sound = self._in_room(piece.samples / loudness, chance)
        # The game brings each utterance to about this level, so what is much quieter is background.
        sound *= FULL_SCALE * 10 ** (chance.normal(-25, 2.5 if chance.random() < 0.85 else 9) / 20)
        hop = round(HOP * chance.uniform(0.75, 1.35 if child else 1.2))
        energies = band_energies(np.clip(sound, -FULL_SCALE, FULL_SCALE), _filters(child, chance), hop)
        # A faint hiss is added last, as the game adds it, so it also fills the bands that were cut off.
        hiss = self.hiss[chance.integers(len(self.hiss), size=len(energies))] * chance.uniform(0, 3.5) ** 2
        energies *= _microphone(chance)
        energies += hiss
        features = _masked(above_floor(energies), chance)
        steps = len(features) // STRIDE
        ends = np.ceil((piece.ends - WINDOW / 2) / (hop * STRIDE)).astype(np.int64)
        return Example(features[: steps * STRIDE], piece.phones, _a_step_each(ends, steps))

    def _in_room(self, sound: Floats, chance: Generator) -> Floats:
        if chance.random() < 0.3:
            sound = self.surroundings.reverberated(sound, chance)
        if chance.random() < 0.85:
            below = chance.uniform(6, 20) if chance.random() < 0.55 else chance.uniform(20, 50)
            noise = self.surroundings.noise(len(sound), chance, babble=chance.random() < 0.5)
            sound += noise * 10 ** (-below / 20)
        if chance.random() < 0.2:
            # A muted microphone or a noise gate opens: the onset must not sound like a word.
            sound[: chance.integers(RATE // 20)] = 0
        return sound


def _filters(child: bool, chance: Generator) -> Floats:
    """Adults are often raised to a child's pitch and formants."""
    warp = chance.uniform(0.8, 1.12) if child else chance.triangular(0.85, 1, 1.42)
    cutoff = chance.choice([RATE, 7000, 5500, 4000, 3600], p=[0.66, 0.06, 0.03, 0.2, 0.05])
    return filters(round(warp, 2), int(cutoff))


def _microphone(chance: Generator) -> Floats:
    response = chance.normal(0, 0.7, len(RIPPLES)) @ RIPPLES
    if chance.random() < 0.2:
        response[:6] -= np.linspace(chance.uniform(1, 6), 0, 6)
    return np.exp(response).astype(np.float32)


def _masked(features: Floats, chance: Generator) -> Floats:
    """Blanks bands, and dents moments as a codec or an echo canceller does."""
    if chance.random() < 0.5:
        band = chance.integers(BANDS - 2)
        features[:, band : band + chance.integers(1, 6)] = features.mean()
    if chance.random() < 0.3:
        for frame in chance.integers(len(features), size=1 + len(features) // 40):
            band = chance.integers(BANDS)
            features[frame : frame + chance.integers(2, 9), max(0, band - 8) : band + 8] -= chance.uniform(
                1, 5
            )
    return np.maximum(features, 0)


def _a_step_each(ends: Ints, steps: int) -> Ints:
    """Moves the ends so that every phone has a step, and the last one ends with the example."""
    counts = np.arange(1, len(ends) + 1)
    slack = np.maximum.accumulate(np.clip(ends - counts, 0, steps - len(ends)))
    slack[-1] = steps - len(ends)
    return slack + counts
