"""The held-out recordings, split by speaker into a part to tune on and a part to report on."""

import csv
import json
import zlib
from argparse import ArgumentParser
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import soundfile
import vosk

from playbyear.models.speech import BUNDLED, WHISPER
from playbyear.voice.samples import RATE, Samples

TOKENS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen"),
)
TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
TOO_LARGE = ("seventeen", "eighteen", "nineteen", *TENS)
ADULT, NARROW, CUT, CHILD = "adult numbers", "8 kHz numbers", "numbers cut from strings", "children's strings"
LARGE, SENTENCES, WORDS, NOISE = "numbers above sixteen", "sentences", "unrelated words", "noise"
MIXED = "mixed"
"""Prompts such as "four eight the five" are neither a digit string nor an ordinary sentence."""
FIRST_REPORTED = {"fsdd": "theo", "counting": "callie", "an4": "md"}
"""These corpora have too few speakers to split by chance, so they are split in alphabetical order."""


@dataclass(frozen=True)
class Clip:
    file: Path
    start: int
    end: int
    group: str
    speaker: str
    text: str

    def samples(self) -> Samples:
        return _whole(self.file)[self.start : self.end]


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("recordings", type=Path, help="the folder that holds index.tsv and more.tsv")
    parser.add_argument("--model", type=Path, default=BUNDLED, help="any Vosk model folder")
    parser.add_argument("--whisper", type=Path, default=WHISPER, help="or an empty folder")
    parser.add_argument("--most", type=int, default=10_000, help="clips of each group, evenly spread")


def clips(recordings: Path, part: str) -> list[Clip]:
    """`part` is "tune" or "report". No speaker is in both, and none was trained on."""
    found: list[Clip] = []
    for listing in ("index.tsv", "more.tsv"):
        with (recordings / listing).open(encoding="utf-8") as index:
            rows = [row for row in csv.DictReader(index, delimiter="\t") if row["split"] == "dev"]
        for number, row in enumerate(rows):
            if _part(number, row) == part:
                start, end = int(row["start"]), int(row["end"])
                clip = Clip(recordings / row["file"], start, end, _group(row), row["speaker"], row["text"])
                found += _numbers_in(clip) if clip.group == CUT else [clip]
    return [clip for clip in found if clip.text != "zero"]  # It is no token, so it has no right flip.


def sample(clips: list[Clip], group: str, most: int) -> list[Clip]:
    """The clips of one group, evenly thinned if there are more than `most`."""
    found = [clip for clip in clips if clip.group == group]
    return found if len(found) <= most else [found[index * len(found) // most] for index in range(most)]


def _part(number: int, row: dict[str, str]) -> str:
    if not row["text"]:  # Noise has no speakers to split by.
        return "report" if number % 2 else "tune"
    if first_reported := FIRST_REPORTED.get(row["corpus"]):
        return "tune" if row["speaker"] < first_reported else "report"
    return "report" if zlib.crc32(row["speaker"].encode()) % 2 else "tune"


def _group(row: dict[str, str]) -> str:
    words = row["text"].split()
    share = sum(word in TOKENS for word in words) / max(len(words), 1)
    return {
        "noise": NOISE,
        "household": NOISE,
        "fsdd": NARROW,
        "counting": ADULT if share else LARGE,
        "an4": CUT if len(words) > 1 else WORDS,
        "commands": ADULT if share else WORDS,
        "speechocean": CHILD if share == 1 else MIXED if share > 0.5 else SENTENCES,
    }[row["corpus"]]


def _numbers_in(string: Clip) -> Iterator[Clip]:
    """Each number of a string such as "fifty one fifteen", cut where Vosk finds it when told the text."""
    words = string.text.split()
    if not {*words} & {*TOKENS, *TOO_LARGE}:
        return
    text = " ".join(word if _aligner().vosk_model_find_word(word) > 0 else "[unk]" for word in words)
    aligner = vosk.KaldiRecognizer(_aligner(), RATE, json.dumps([text] * 20))
    aligner.SetWords(True)
    samples = string.samples()
    aligner.AcceptWaveform((samples * 12_000 / abs(samples).max()).astype("int16").tobytes())
    timed = [each for each in json.loads(aligner.FinalResult()).get("result", []) if each["word"] in words]
    numbers = [
        [word for word in said if word in TOKENS + TOO_LARGE]
        for said in (words, [each["word"] for each in timed])
    ]
    if numbers[0] != numbers[1]:
        return
    for each in timed:
        if each["word"] in numbers[0] and 0.3 <= each["end"] - each["start"] <= 0.8:
            start, end = (string.start + round(each[edge] * RATE) for edge in ("start", "end"))
            group = LARGE if each["word"] in TOO_LARGE else CUT
            yield replace(string, start=start, end=end, group=group, text=each["word"])


@cache
def _aligner() -> vosk.Model:
    vosk.SetLogLevel(-2)
    return vosk.Model(str(BUNDLED))


@cache
def _whole(file: Path) -> Samples:
    return soundfile.read(file, dtype="float32")[0]
