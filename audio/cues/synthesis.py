"""Turns a tone into mono samples."""

import numpy as np

from ...dialogue.tones import Glide, Hiss, Mix, Strike, Tone
from ..samples import RATE, Samples, frames
from ..shaping import faded


def hertz(note: float) -> float:
    return 440 * 2 ** ((note - 69) / 12)


def synthesised(tone: Tone) -> Samples:
    match tone:
        case Strike():
            mono = _strike(tone)
        case Glide():
            mono = _glide(tone)
        case Hiss():
            mono = _hiss(tone)
        case Mix():
            mono = _mix(tone)
    if tone.fade:
        mono = faded(mono, *tone.fade)
    if tone.dying:
        mono = mono * np.exp(np.linspace(0, -3, len(mono), dtype=np.float32))
    if tone.flutter:
        mono = fluttering(mono, *tone.flutter)
    return tone.gain * mono


def fluttering(mono: Samples, times_a_second: float, depth: float) -> Samples:
    wave = np.sin(np.pi * times_a_second * np.arange(len(mono), dtype=np.float32) / RATE) ** 2
    return np.multiply(mono, 1 - depth * wave, dtype=np.float32)


def _strike(tone: Strike) -> Samples:
    t = (np.arange(frames(tone.seconds)) / RATE).astype(np.float32)
    ring = np.zeros_like(t)
    for ratio, strength in tone.partials:
        # Higher partials die away sooner.
        decay = 4 * ratio**0.5 / tone.seconds
        ring += strength * np.sin(2 * np.pi * hertz(tone.note) * ratio * t) * np.exp(-decay * t)
    return faded(ring, 0.002, tone.seconds / 4)


def _glide(tone: Glide) -> Samples:
    t = np.arange(frames(tone.seconds)) / RATE
    pitch = np.interp(t, np.linspace(0, tone.seconds, len(tone.notes)), tone.notes)
    pitch += tone.vibrato * np.sin(2 * np.pi * 14 * t)
    phase = (2 * np.pi * np.cumsum(440 * 2 ** ((pitch - 69) / 12)) / RATE).astype(np.float32)
    held = np.zeros_like(phase)
    for number, strength in enumerate(tone.harmonics, 1):
        held += strength * np.sin(number * phase)
    return faded(held / np.abs(held).max(), min(0.015, tone.seconds / 5), tone.seconds / 3)


def _hiss(tone: Hiss) -> Samples:
    """It loops without a join, and is the same on every run."""
    count = frames(tone.seconds)
    away = np.log2(np.maximum(np.fft.rfftfreq(count, 1 / RATE), 1) / tone.centre) / tone.octaves
    phases = np.random.default_rng(round(tone.centre)).random(len(away))
    noise = np.fft.irfft(np.exp(-(away**2) + 2j * np.pi * phases), count)
    return (noise / np.abs(noise).max()).astype(np.float32)


def _mix(tone: Mix) -> Samples:
    parts = [(frames(part.start), synthesised(part)) for part in tone.parts]
    mixed = np.zeros(max(start + len(part) for start, part in parts), np.float32)
    for start, part in parts:
        mixed[start : start + len(part)] += part
    return mixed
