"""Synthetic speakers, and a small grammar, for the tests of listening."""

import subprocess
import tempfile
from functools import cache
from pathlib import Path

import numpy as np
import soundfile
import soxr

from playbyear.dialogue.language.words import NUMBERS
from playbyear.models.speech import BUNDLED
from playbyear.voice.ear.recogniser import Recogniser
from playbyear.voice.samples import RATE

PHRASES = (*NUMBERS, "roll", "stop", "yes", "no")


def meaning(words):
    numbers = words and all(word in NUMBERS for word in words)
    return tuple(dict.fromkeys(words)) if numbers or " ".join(words) in PHRASES else None


@cache
def recogniser():
    both = Recogniser(BUNDLED)
    both.wait_for_whisper()
    return both


@cache
def spoken(text, voice="rms"):
    """The text in a flite voice, or in "espeak", at 16 kHz and with no silence at either end."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "speech.wav"
        flite = ["flite", "-voice", voice, "-t", text, "-o", path]
        subprocess.run(
            ["espeak-ng", "-v", "en-us", "-w", path, text] if voice == "espeak" else flite, check=True
        )
        samples, rate = soundfile.read(path, dtype="float32")
    samples = soxr.resample(samples, rate, RATE)
    loud = np.flatnonzero(np.abs(samples) > 0.004)
    return samples[loud[0] : loud[-1]]
