"""What the recordings lack, in synthetic voices that neither recogniser ever heard.

Needs flite; and for --piper, pip install piper-tts.
"""

import subprocess
import tempfile
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable
from pathlib import Path

import numpy as np
import soxr

from playbyear.dialogue.engine.question import Question
from playbyear.dialogue.engine.verdict import Verdict
from playbyear.models.speech import BUNDLED, WHISPER
from playbyear.voice.device.recordings import read_recording
from playbyear.voice.ear.recogniser import Recogniser
from playbyear.voice.samples import RATE, Samples
from rigs.scenes import SCENES

from .corpus import TOKENS, TOO_LARGE
from .scoring import decisions, hear
from .table import print_headings, print_row

Voice = Callable[[str], Samples]
Case = tuple[Question, str, str]
"""A question, what is said, and the same in the game's own words. That is empty if nothing should be done."""

RHYMES = "free fix heaven late fine hen more hive shoe fun shelf thirsty sticks gate floor kevin"
WAYS = (
    "I'll have {}",
    "can we try {} please",
    "um, number {}",
    "I think it's {}",
    "two, no, {}",
    "{} please",
)


def cases() -> dict[str, list[Case]]:
    questions = [scene().question for scene in SCENES.values()]
    answers = {answer.words: question for question in questions for answer in question.answers}
    token = SCENES["token"]().question
    return {
        "short answers": [(question, words, words) for words, question in answers.items()],
        "a token in other words": [
            (token, WAYS[number % len(WAYS)].format(word), word) for number, word in enumerate(TOKENS[3:])
        ],
        "numbers above sixteen": [(token, word, word) for word in TOO_LARGE],
        "rhymes of numbers": [(token, word, "") for word in RHYMES.split()],
    }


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


def count(case: Case, voice: Voice, recogniser: Recogniser) -> Counter[str]:
    question, said, plain = case
    made = decisions(hear(recogniser, voice(said), question), question)
    acted = [each.meaning for each in made if each.verdict is Verdict.ACT]
    right = acted == ([question.grammar.meaning(plain.split())] if plain else [])
    moved = any(question.is_costly(meaning) and question.accepts(meaning) for meaning in acted)
    asked = any(each.verdict is Verdict.ASK for each in made)
    return Counter(clips=1, right=right, asked=asked, wrong=moved and not right)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--model", type=Path, default=BUNDLED)
    parser.add_argument("--whisper", type=Path, default=WHISPER)
    parser.add_argument("--flite", default="awb")
    parser.add_argument("--piper", type=Path, help="a Piper voice's .onnx file")
    args = parser.parse_args()
    recogniser = Recogniser(args.model, args.whisper)
    voices = {args.flite: flite(args.flite)} | ({args.piper.stem: piper(args.piper)} if args.piper else {})
    print_headings("Said", "Voice", "Clips", "Right", "Asked back", "Wrong move")
    for group, some in cases().items():
        for name, voice in voices.items():
            print_row((group, name), sum((count(case, voice, recogniser) for case in some), Counter[str]()))


if __name__ == "__main__":
    main()
