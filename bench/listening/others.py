"""PocketSphinx and Whisper on the same clips. Each acts on any transcript that parses as tokens.

Needs: pip install pocketsphinx torch transformers
"""

import re
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from playbyear.app.cli.hear import Outcome
from playbyear.dialogue.engine.verdict import Verdict
from playbyear.dialogue.games.snowstorm.questions import four_tokens, tokens_of
from playbyear.dialogue.language.words import NUMBERS, typed_words
from playbyear.voice.samples import RATE, Samples

from . import corpus
from .corpus import DIGITS
from .rooms import CONDITIONS, Rooms
from .table import Table, count, groups_for

Transcriber = Callable[[Samples], str]


def pocketsphinx() -> Transcriber:
    from pocketsphinx import Decoder

    decoder = Decoder(lm=None, loglevel="FATAL")
    decoder.add_jsgf_string("tokens", f"#JSGF V1.0; grammar tokens; public <all> = ({' | '.join(NUMBERS)})+;")
    decoder.activate_search("tokens")

    def transcribe(samples: Samples) -> str:
        decoder.start_utt()
        decoder.process_raw((samples.clip(-1, 1) * 32767).astype("int16").tobytes(), full_utt=True)
        decoder.end_utt()
        return best.hypstr if (best := decoder.hyp()) else ""

    return transcribe


def whisper() -> Transcriber:
    from transformers import pipeline

    model = pipeline("automatic-speech-recognition", "openai/whisper-base")
    options = {"language": "en", "max_new_tokens": 30, "num_beams": 1}

    def transcribe(samples: Samples) -> str:
        text = model({"raw": samples, "sampling_rate": RATE}, generate_kwargs=options)["text"]
        # Whisper writes a string of digits as "6802" or "6-8-0-2".
        return re.sub(r"\d{3,}", lambda run: " ".join(DIGITS[int(d)] for d in run[0]), text.replace("-", " "))

    return transcribe


def main() -> None:
    engines = {"pocketsphinx": pocketsphinx, "whisper": whisper}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("recordings", type=Path)
    parser.add_argument("engine", choices=engines)
    parser.add_argument("--most", type=int, default=10_000, help="clips of each group, evenly spread")
    args = parser.parse_args()
    transcribe, meaning = engines[args.engine](), four_tokens().grammar.meaning
    clips = corpus.clips(args.recordings, "report")
    rooms, table = Rooms(clips), Table()
    for condition in CONDITIONS:
        for group in groups_for(condition):
            counts = Counter[str]()
            for clip in corpus.sample(clips, group, args.most):
                words = typed_words(transcribe(rooms.apply(condition, clip)))
                tokens = tokens_of(meaning(words))
                counts += count(
                    clip, Outcome(" ".join(words), Verdict.ACT if tokens else Verdict.IGNORE, tokens)
                )
            table.add(condition, group, counts)


if __name__ == "__main__":
    main()
