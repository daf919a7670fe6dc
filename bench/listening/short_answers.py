"""Every short answer of both games, at its own question, in synthetic voices that the model never heard.

Needs flite; and for --piper, pip install piper-tts.
"""

import subprocess
import tempfile
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable
from functools import cache
from pathlib import Path

import numpy as np
import soxr

from playbyear.dialogue.engine.verdict import Verdict, judge
from playbyear.dialogue.vocabulary import short_answers
from playbyear.models.speech import BUNDLED
from playbyear.voice.device.recordings import read_recording
from playbyear.voice.ear.ear import hear_recording
from playbyear.voice.ear.recogniser import Recogniser
from playbyear.voice.samples import RATE, Samples

Voice = Callable[[str], Samples]


def flite(name: str) -> Voice:
    def speak(text: str) -> Samples:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "answer.wav"
            subprocess.run(["flite", "-voice", name, "-t", text, "-o", path], check=True)
            return read_recording(path)

    return speak


def piper(path: Path) -> Voice:
    from piper import PiperVoice

    voice = PiperVoice.load(str(path))

    def speak(text: str) -> Samples:
        said = b"".join(chunk.audio_int16_bytes for chunk in voice.synthesize(f"{text.capitalize()}."))
        samples = (np.frombuffer(said, np.int16) / 32768).astype(np.float32)
        return soxr.resample(samples, voice.config.sample_rate, RATE)

    return speak


def measure(name: str, voice: Voice, recogniser: Recogniser) -> None:
    speak = cache(voice)
    outcomes, failures = Counter[str](), Counter[str]()
    for grammar, text in short_answers():
        hearings = hear_recording(recogniser, speak(text), grammar.phrases)
        replies = [
            each
            for hearing in hearings
            if (each := judge(hearing, grammar.meaning)).verdict != Verdict.IGNORE
        ]
        acted = [grammar.meaning(each.words) for each in replies if each.verdict is Verdict.ACT]
        right = acted == [grammar.meaning(text.split())]
        outcome = "right" if right else "wrong" if acted else "asked back" if replies else "ignored"
        outcomes[outcome] += 1
        failures[f"{text}: {outcome}"] += not right
    print(f"{name}: {outcomes['right'] / outcomes.total():.1%} of {outcomes.total()}; {dict(outcomes)}")
    print(f"  {dict(+failures)}", flush=True)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--model", type=Path, default=BUNDLED)
    parser.add_argument("--flite", default="awb")
    parser.add_argument("--piper", type=Path, help="a Piper voice's .onnx file")
    args = parser.parse_args()
    recogniser = Recogniser(args.model)
    measure(f"flite {args.flite}", flite(args.flite), recogniser)
    if args.piper:
        measure(f"Piper {args.piper.stem}", piper(args.piper), recogniser)


if __name__ == "__main__":
    main()
