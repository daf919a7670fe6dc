"""Simulated rooms: noise, babble and reverberation, added to the waveform."""

import numpy as np

from playbyear.voice.samples import FRAME, RATE, Samples, decibels, silence

from .corpus import NOISE, SENTENCES, Clip

TALKERS = 6
SIGNAL_OVER_NOISE = 10.0


class Rooms:
    """Noise and babble come from the same part of the recordings as the speech that they are added to."""

    def __init__(self, clips: list[Clip]) -> None:
        self._noises = [clip for clip in clips if clip.group == NOISE and clip.samples().any()]
        self._sentences = [clip for clip in clips if clip.group == SENTENCES]

    def apply(self, condition: str, clip: Clip) -> Samples:
        speech = clip.samples()
        if condition == "clean":
            return speech
        chance = np.random.default_rng(clip.start)
        if condition == "echo":
            return convolve(np.concatenate([speech, silence(0.4)]), room_response(0.5, 3.0, chance))
        padded = np.concatenate([silence(0.6), speech, silence(0.6)])
        if condition == "noise":
            whole = self._noises[chance.integers(len(self._noises))].samples()
            noise = np.resize(np.trim_zeros(whole * (np.abs(whole) > 1e-4)), len(padded))
        else:
            others = [each for each in self._sentences if each.speaker != clip.speaker]
            talkers = (others[index].samples() for index in chance.integers(len(others), size=TALKERS))
            rolled = (np.roll(at_level(each, -20), chance.integers(len(each))) for each in talkers)
            noise = np.sum([np.resize(each, len(padded)) for each in rolled], axis=0)
        gain = speech_level(speech) - SIGNAL_OVER_NOISE - decibels(noise)
        return (padded + noise * 10 ** (gain / 20)).astype(np.float32)


def speech_level(speech: Samples) -> float:
    """The mean power of the frames within 25 dB of the loudest, so that pauses do not count."""
    powers = np.square(speech[: len(speech) // FRAME * FRAME]).reshape(-1, FRAME).mean(axis=1)
    return float(10 * np.log10(powers[powers >= powers.max() / 316].mean() + 1e-12))


def at_level(speech: Samples, level: float) -> Samples:
    return (speech * 10 ** ((level - speech_level(speech)) / 20)).astype(np.float32)


def room_response(decay: float, direct_over_room: float, chance: np.random.Generator) -> Samples:
    """A direct path, then noise that falls by 60 dB in `decay` seconds. Its gain is one."""
    count = round(decay * RATE)
    response = chance.normal(size=count) * 10 ** (-3 * np.arange(count) / count)
    response[: RATE // 400] = 0
    response[0] = np.linalg.norm(response) * 10 ** (direct_over_room / 20)
    return (response / np.linalg.norm(response)).astype(np.float32)


def convolve(samples: Samples, response: Samples) -> Samples:
    size = 1 << (len(samples) + len(response)).bit_length()
    return np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(response, size))[: len(samples)].astype(
        np.float32
    )
