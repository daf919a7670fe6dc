"""Clips of speech, and the folders in the work folder that hold them."""

import csv
import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

import numpy as np
import soundfile

from .arrays import Floats
from .lexicon import lexicon

RATE = 16_000
FULL_SCALE = 32_768


@dataclass(frozen=True)
class Clip:
    """Samples are on the 16-bit scale, as Kaldi expects. Noise has no text."""

    corpus: str
    speaker: str
    child: bool
    text: str
    samples: Floats


def recordings(folder: Path, listing: str = "index.tsv") -> Iterator[Clip]:
    """The `train` clips of one of the folder's listings whose words are all in the lexicon."""
    with (folder / listing).open(encoding="utf-8") as index:
        rows = [row for row in csv.DictReader(index, delimiter="\t") if row["split"] == "train"]
    for name, in_file in groupby(rows, lambda row: row["file"]):
        samples, _ = soundfile.read(folder / name, dtype="float32")
        for row in in_file:
            if all(word in lexicon() for word in row["text"].split()):
                child = row["age"].isdigit() and int(row["age"]) <= 12
                cut = samples[int(row["start"]) : int(row["end"])] * FULL_SCALE
                yield Clip(row["corpus"], row["speaker"], child, row["text"], cut)


def save(clips: Iterable[Clip], store: Path) -> None:
    """Stores the clips. The index is written last, so a store that has one is whole."""
    store.mkdir(parents=True, exist_ok=True)
    index: list[tuple[str, str, bool, str, int]] = []
    with (store / "samples.raw").open("wb") as samples:
        for clip in clips:
            samples.write(clip.samples.astype(np.float32).tobytes())
            index.append((clip.corpus, clip.speaker, clip.child, clip.text, len(clip.samples)))
    (store / "clips.json").write_text(json.dumps(index))


def is_saved(store: Path) -> bool:
    return (store / "clips.json").exists()


def load(store: Path) -> list[Clip]:
    samples = np.asarray(np.memmap(store / "samples.raw", np.float32, "r"))
    clips: list[Clip] = []
    start = 0
    for corpus, speaker, child, text, length in json.loads((store / "clips.json").read_text()):
        clips.append(Clip(corpus, speaker, child, text, samples[start : start + length]))
        start += length
    return clips
