"""Another release of the game, or plain Whisper, on the same clips at the tokens.

Plain Whisper needs torch and transformers, and acts on any transcript that parses as tokens.
"""

import json
import re
import subprocess
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import soundfile

from playbyear.app.cli.hear import Outcome
from playbyear.dialogue.engine.verdict import Verdict
from playbyear.dialogue.games.snowstorm.questions import four_tokens, tokens_of
from playbyear.dialogue.language.words import typed_words
from playbyear.voice.samples import RATE, Samples

from . import corpus, table
from .corpus import SENTENCES, TENS, TOKENS, WORDS
from .rooms import Rooms

Hearer = Callable[[Sequence[Samples]], list[Outcome]]
PLAIN = "openai/whisper-base.en"
PADDED_SECONDS = 10
"""Unchanged Whisper repeats itself on a short clip, and its usual 30 seconds are slow."""


def release(program: str) -> Hearer:
    def hear(recordings: Sequence[Samples]) -> list[Outcome]:
        with TemporaryDirectory() as folder:
            files = [Path(folder) / f"{number}.wav" for number in range(len(recordings))]
            for file, samples in zip(files, recordings, strict=True):
                soundfile.write(file, samples, RATE, "FLOAT")
            lines = subprocess.run([program, "hear", *files], capture_output=True, check=True).stdout
        heard = map(json.loads, lines.splitlines())
        return [Outcome(each["words"], Verdict(each["verdict"]), tuple(each["tokens"])) for each in heard]

    return hear


def plain_whisper() -> Hearer:
    from transformers import WhisperForConditionalGeneration, WhisperProcessor

    model = WhisperForConditionalGeneration.from_pretrained(PLAIN)
    processor = WhisperProcessor.from_pretrained(PLAIN, chunk_length=PADDED_SECONDS)
    positions = model.model.encoder.embed_positions
    positions.num_embeddings = model.config.max_source_positions = 50 * PADDED_SECONDS
    positions.weight.data = positions.weight.data[: positions.num_embeddings]

    def hear(samples: Samples) -> Outcome:
        spectrum = processor(samples, sampling_rate=RATE, return_tensors="pt").input_features
        text = processor.decode(model.generate(spectrum, max_new_tokens=30)[0], skip_special_tokens=True)
        # Whisper writes a string of digits as "6802" or "6-8-0-2".
        text = re.sub(r"\d{3,}", lambda run: " ".join(TOKENS[int(d)] for d in run[0]), text.replace("-", " "))
        words = typed_words(re.sub(r"\b[3-9]0\b", lambda ten: TENS[int(ten[0]) // 10 - 2], text))
        tokens = tokens_of(four_tokens().grammar.meaning(words))
        return Outcome(" ".join(words), Verdict.ACT if tokens else Verdict.IGNORE, tokens)

    return lambda recordings: [hear(samples) for samples in recordings]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("recordings", type=Path)
    parser.add_argument("other", help='"whisper", or the path of another playbyear program')
    parser.add_argument("--most", type=int, default=10_000, help="clips of each group, evenly spread")
    args = parser.parse_args()
    hear = plain_whisper() if args.other == "whisper" else release(args.other)
    clips = corpus.clips(args.recordings, "report")
    rooms = Rooms(clips)
    table.print_headings(*table.HEADINGS)
    for condition, group in (*table.ROWS, ("clean", SENTENCES), ("clean", WORDS)):
        chosen = corpus.sample(clips, group, args.most)
        outcomes = hear([rooms.apply(condition, clip) for clip in chosen])
        table.print_row((condition, group), sum(map(table.count, chosen, outcomes), Counter[str]()))


if __name__ == "__main__":
    main()
