"""The held-out recordings, split by speaker into a part to tune on and a part to report on."""

import csv
import zlib
from argparse import ArgumentParser
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import soundfile

from playbyear.models.speech import BUNDLED
from playbyear.voice.samples import Samples

DIGITS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")
ADULT, NARROW, CHILD = "adult numbers", "8 kHz numbers", "children's strings"
SENTENCES, WORDS, NOISE = "sentences", "unrelated words", "noise"
MIXED = "mixed"
"""Prompts such as "four eight the five" are neither a digit string nor an ordinary sentence."""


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
    parser.add_argument("recordings", type=Path, help="the folder that holds index.tsv")
    parser.add_argument("--model", type=Path, default=BUNDLED, help="any Vosk model folder")


def clips(recordings: Path, part: str) -> list[Clip]:
    """`part` is "tune" or "report". No speaker is in both, and none was trained on."""
    with (recordings / "index.tsv").open(encoding="utf-8") as index:
        rows = [row for row in csv.DictReader(index, delimiter="\t") if row["split"] == "dev"]
    first_narrow = min(row["speaker"] for row in rows if row["corpus"] == "fsdd")

    def part_of(row: dict[str, str]) -> str:
        if row["corpus"] == "noise":  # It has no speakers to split by.
            return part
        if row["corpus"] == "fsdd":
            return "tune" if row["speaker"] == first_narrow else "report"
        return "report" if zlib.crc32(row["speaker"].encode()) % 2 else "tune"

    return [
        Clip(
            recordings / row["file"],
            int(row["start"]),
            int(row["end"]),
            _group(row),
            row["speaker"],
            row["text"],
        )
        for row in rows
        if part_of(row) == part and row["text"] != "zero"  # It is no token, so it has no right flip.
    ]


def sample(clips: list[Clip], group: str, most: int) -> list[Clip]:
    """The clips of one group, evenly thinned if there are more than `most`."""
    found = [clip for clip in clips if clip.group == group]
    return found if len(found) <= most else [found[index * len(found) // most] for index in range(most)]


def _group(row: dict[str, str]) -> str:
    words = row["text"].split()
    share = sum(word in DIGITS for word in words) / max(len(words), 1)
    digits = share == 1
    return {
        "noise": NOISE,
        "fsdd": NARROW,
        "commands": ADULT if digits else WORDS,
        "speechocean": CHILD if digits else MIXED if share > 0.5 else SENTENCES,
    }[row["corpus"]]


@cache
def _whole(file: Path) -> Samples:
    return soundfile.read(file, dtype="float32")[0]
