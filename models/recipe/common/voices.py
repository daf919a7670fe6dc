"""Synthetic speakers for the words that the recordings lack.

flite's `awb` and Piper's `cori` are left out on purpose: the benchmarks use them as unheard voices.
"""

import io
import json
import subprocess
from collections.abc import Callable
from functools import cache
from pathlib import Path
from random import Random

import numpy as np
import onnx
import soundfile
import soxr
from onnxruntime import InferenceSession, SessionOptions
from piper import PiperConfig, PiperVoice, SynthesisConfig
from piper.phonemize_espeak import EspeakPhonemizer

from .arrays import Floats
from .corpus import FULL_SCALE, RATE, Clip

ACCENTS = ("en-us", "en-us", "en-gb", "en-gb-scotland", "en-gb-x-rp", "en-gb-x-gbclan", "en-029", "en-us-nyc")
VARIANTS = (
    *("m1", "m2", "m3", "m4", "m5", "m6", "m7", "f1", "f2", "f3", "f4", "f5", "klatt", "klatt2", "klatt3"),
    *("Annie", "Andy", "anika", "belinda", "grandma", "linda", "steph", "edward", "max", "zac"),
)
KOKORO_RATE = 24_000

Speech = tuple[str, Floats, int]
"""A speaker's name, samples between -1 and 1, and their rate."""

Engine = Callable[[str, Random, Path], Speech]


def espeak(text: str, chance: Random, _voices: Path) -> Speech:
    variant = chance.choice(VARIANTS)
    voice = f"{chance.choice(ACCENTS)}+{variant}"
    pace, pitch = chance.randint(120, 200), chance.randint(30, 90)
    return variant, *_run(["espeak-ng", "-v", voice, "-s", str(pace), "-p", str(pitch), "--stdout", text])


def flite(text: str, chance: Random, _voices: Path) -> Speech:
    voice = chance.choice(("slt", "slt", "rms", "rms", "kal16"))
    pace = f"duration_stretch={chance.uniform(0.85, 1.4)}"
    pitch = f"f0_shift={chance.uniform(0.8, 1.6)}"
    command = ["flite", "-voice", voice, "--setf", pace, "--setf", pitch, "-t", text, "-o", "/dev/stdout"]
    return voice, *_run(command)


def piper(text: str, chance: Random, voices: Path) -> Speech:
    model = voices / f"en_US-{chance.choice(('ljspeech', 'john'))}-medium.onnx"
    config = PiperConfig.from_dict(json.loads(Path(f"{model}.json").read_text()))
    voice = PiperVoice(session=_session(model), config=config)
    chunks = voice.synthesize(text, SynthesisConfig(length_scale=chance.uniform(0.9, 1.4)))
    return model.stem, np.concatenate([chunk.audio_float_array for chunk in chunks]), config.sample_rate


def kokoro(text: str, chance: Random, voices: Path) -> Speech:
    """Each utterance blends two voices. Those of other languages lend it their accents."""
    folder = voices / "kokoro"
    files = sorted((folder / "voices").glob("*.bin"))
    first = chance.choice(files)
    second = chance.choice([file for file in files if file.name[0] in "ab"])
    symbols = json.loads((folder / "tokenizer.json").read_text())["model"]["vocab"]
    sentences = _phonemizer().phonemize(chance.choice(("en-us", "en-us", "en-gb-x-rp")), text)
    tokens = [symbols[sign] for sign in " ".join(map("".join, sentences)) if sign in symbols]
    one, other = (np.fromfile(file, np.float32).reshape(-1, 1, 256)[len(tokens)] for file in (first, second))
    # Kokoro spends as long on the silence round an utterance as on two words, so that is shortened.
    stretch = [0.3, *(chance.uniform(0.85, 1.25) for _ in tokens[:-1]), 0.5, 1]
    inputs = {
        "input_ids": np.array([[0, *tokens, 0]]),
        "style": one + chance.uniform(0, 0.4) * (other - one),
        "speed": np.array([chance.uniform(0.8, 1.1)], np.float32),
        "stretch": np.array([stretch], np.float32),
    }
    return first.stem, _stretchable(folder / "model.onnx").run(None, inputs)[0][0], KOKORO_RATE


def speak(engine: Engine, written: str, words: str, chance: Random, voices: Path) -> Clip:
    """`written` is `words` with the punctuation that gives them their tune."""
    speaker, samples, rate = engine(written, chance, voices)
    return Clip(engine.__name__, speaker, False, words, soxr.resample(samples, rate, RATE) * FULL_SCALE)


def _run(command: list[str]) -> tuple[Floats, int]:
    wave = subprocess.run(command, capture_output=True, check=True).stdout
    return soundfile.read(io.BytesIO(wave), dtype="float32")


@cache
def _stretchable(kokoro: Path) -> InferenceSession:
    """Kokoro with one more input, which multiplies the length of each phone."""
    model = onnx.load(kokoro)
    nodes = model.graph.node
    place, rounding = next((place, node) for place, node in enumerate(nodes) if node.op_type == "Round")
    lengths, rounding.input[0] = rounding.input[0], "stretched"
    nodes.insert(place, onnx.helper.make_node("Mul", [lengths, "stretch"], ["stretched"]))
    model.graph.input.append(onnx.helper.make_tensor_value_info("stretch", onnx.TensorProto.FLOAT, [1, None]))
    return _session.__wrapped__(model.SerializeToString())


@cache
def _session(model: Path | bytes) -> InferenceSession:
    options = SessionOptions()
    options.intra_op_num_threads = 1
    return InferenceSession(model, options)


@cache
def _phonemizer() -> EspeakPhonemizer:
    return EspeakPhonemizer()
