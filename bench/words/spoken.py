"""Says each phrasing at its question, through the live ear, in synthetic voices that no model was trained on.

Needs flite; and for --piper, pip install piper-tts.
"""

from argparse import ArgumentParser
from functools import partial
from hashlib import sha256
from pathlib import Path

import numpy as np

from playbyear.models.speech import BUNDLED
from playbyear.voice.ear.ear import hear_recording
from playbyear.voice.ear.recogniser import Recogniser
from playbyear.voice.samples import Samples
from rigs.chat import Chat

from ..listening.synthetic import Voice, flite, piper
from .scoring import NOTHING, Result, report, rows, score

KEPT_BACK = 5
"""The recipe leaves out every fifth tuning phrasing."""


def kept_in(folder: Path, voice: Voice, text: str) -> Samples:
    """Piper is slow and varies from run to run, so its speech is kept."""
    file = folder / f"{sha256(text.encode()).hexdigest()[:16]}.npy"
    if not file.exists():
        folder.mkdir(parents=True, exist_ok=True)
        np.save(file, voice(text))
    return np.load(file)


def say(recogniser: Recogniser, samples: Samples, words: list[str], chat: Chat) -> None:
    question, lines = chat.question, list(chat.lines)
    for hearing in hear_recording(recogniser, samples, question.grammar.phrases, question.takes):
        if not chat.conversation.over:
            chat.now = hearing.ended + 100
            words += chat.hear(hearing, narrating=bool(lines)).words
            lines += chat.lines
    chat.lines = lines


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("name", nargs="?", default="report", help="report, or tuning")
    parser.add_argument("--flite", default="awb")
    parser.add_argument("--piper", type=Path, help="a Piper voice's .onnx file, to speak instead")
    parser.add_argument(
        "--keep", type=Path, default=Path("build/phrasings"), help="a folder for Piper's speech"
    )
    parser.add_argument("--every", type=int, default=1, help="take only every so many")
    parser.add_argument("--show", action="store_true", help="print each one that is not right at once")
    args = parser.parse_args()
    if args.name != "report" and (args.flite == "awb" if not args.piper else "cori" in args.piper.name):
        parser.error("That voice is kept for reporting. Tune with another, such as --flite rms.")
    if args.name != "report" and args.every % KEPT_BACK:
        parser.error(f"Whisper was trained on the other tuning phrasings. Add --every {KEPT_BACK}.")
    voice = (
        partial(kept_in, args.keep / args.piper.stem, piper(args.piper)) if args.piper else flite(args.flite)
    )
    recogniser, results, replies_to_talk = Recogniser(BUNDLED), [], 0
    for row in rows(args.name)[:: args.every]:
        words: list[str] = []
        result, reply = score(row, partial(say, recogniser, voice(row.phrase), words))
        results.append((row, result))
        replies_to_talk += row.means == NOTHING and bool(reply)
        if args.show and result is not Result.AT_ONCE:
            print(f"{result}: {row.scene}: {row.phrase} > {' '.join(words)} > {reply[:40]}", flush=True)
    report(results, by_scene=False)
    print(f"Talk that got any reply: {replies_to_talk}")


if __name__ == "__main__":
    main()
