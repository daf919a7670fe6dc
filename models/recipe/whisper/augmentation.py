"""Hears speech as if from another speaker, in another room, through another microphone."""

from collections.abc import Sequence

import numpy as np
import soxr
import torch
from numpy.random import Generator
from scipy.signal import istft, stft
from torch import Tensor
from torch.nn import functional

from ..common.arrays import Floats
from ..common.corpus import RATE
from ..common.noises import Surroundings, coloured, level
from .network import BANDS, LONGEST_CLIP, Features


class Augmenter:
    def __init__(self, surroundings: Surroundings, narration: Sequence[Floats]) -> None:
        self._surroundings, self._narration = surroundings, narration
        self._features = Features()

    def hear(self, speech: Floats, child: bool, late: bool, chance: Generator) -> Tensor:
        """The spectrum of the speech. If `late`, the microphone woke when it had already begun."""
        raised = not child and chance.random() < 0.22
        pitch = chance.uniform(1.12, 1.38) if raised else chance.uniform(0.88, 1.12)
        speech = soxr.resample(speech / level(speech), round(RATE * pitch, -2), RATE)
        before = int(RATE * chance.uniform(0, 0.25 if chance.random() < 0.92 else 0.9))
        after = int(RATE * chance.uniform(0.02, 0.22 if chance.random() < 0.94 else 0.7))
        sound = self._in_room(np.pad(speech, (before, after)), chance)
        if late or chance.random() < 0.12:
            # A noise gate also opens on silence, so zeros alone must not mean that something was lost.
            sound[: before if late else chance.integers(before + 1)] = 0
        spectrum = self._features(torch.from_numpy(_through_microphone(sound, chance)))
        return _varied(spectrum, pitch * chance.uniform(0.82, 1.15), chance)

    def _in_room(self, sound: Floats, chance: Generator) -> Floats:
        if chance.random() < 0.2:
            sound = self._surroundings.reverberated(sound, chance)
        if chance.random() < 0.12:
            sound = _narrow(sound)
        if chance.random() < 0.1:
            sound = self._over_leftover_echo(sound, chance)
        if chance.random() < 0.75:
            below = chance.uniform(4, 18) if chance.random() < 0.6 else chance.uniform(18, 45)
            noise = self._surroundings.noise(len(sound), chance, babble=chance.random() < 0.45)
            sound += noise * 10 ** (-below / 20)
        return sound.astype(np.float32)

    def _over_leftover_echo(self, sound: Floats, chance: Generator) -> Floats:
        """Subtracting the narrator leaves scraps of it, and dents the player where it was loud."""
        line = self._narration[int(chance.integers(len(self._narration)))]
        echo = self._surroundings.reverberated(np.resize(line / level(line), len(sound)), chance)
        voice, narrator = (np.asarray(stft(each, nperseg=512)[2]) for each in (sound, echo))
        scraps = narrator * chance.random(narrator.shape) ** 2 * 10 ** (-chance.uniform(6, 20) / 20)
        masking = np.abs(narrator) * 10 ** (-chance.uniform(3, 18) / 20)
        gain = np.maximum(0.2, 1 - masking**2 / (np.abs(voice + scraps) ** 2 + 1e-12))
        return np.asarray(istft((voice + scraps) * gain)[1], np.float32)[: len(sound)]


def _narrow(sound: Floats) -> Floats:
    """As if recorded at 8 kHz."""
    return soxr.resample(soxr.resample(sound, RATE, RATE / 2), RATE / 2, RATE)


def _through_microphone(sound: Floats, chance: Generator) -> Floats:
    if chance.random() < 0.5:
        sound = coloured(sound, chance, chance.uniform(-0.4, 0.4))
    if chance.random() < 0.05:
        limit = np.abs(sound).max() * chance.uniform(0.2, 0.7)
        sound = sound.clip(-limit, limit)
    return (_narrow(sound) if chance.random() < 0.22 else sound).astype(np.float32)


def _varied(spectrum: Tensor, stretch: float, chance: Generator) -> Tensor:
    """Changes the pace and the level, and blanks a few bands."""
    frames = min(max(8, round(spectrum.shape[1] * stretch)), 2 * LONGEST_CLIP)
    spectrum = functional.interpolate(spectrum[None], frames, mode="nearest-exact")[0] + chance.normal(
        0, 0.05
    )
    if chance.random() < 0.3:
        band = int(chance.integers(BANDS))
        spectrum[band : band + int(chance.integers(2, 10))] = spectrum.mean()
    return spectrum
