"""Finds where each phone lies in each clip, with a Kaldi monophone model."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from scipy.fft import dct

from . import kaldi
from .arrays import Floats, Ints
from .corpus import RATE, Clip, load
from .features import HOP, WINDOW, band_energies, filters
from .lexicon import PHONES, lexicon

CEPSTRA = 13
ROUNDS = 24
ALIGN = (
    "gmm-align-compiled --transition-scale=1.0 --acoustic-scale=0.1 --self-loop-scale=0.1"
    " --beam=10 --retry-beam=60 model ark:graphs ark:features ark:alignments"
)
# Kaldi counts phones from 1, so each is one more than its index in PHONES.
TOPOLOGY = kaldi.topology(
    (range(2, len(PHONES) + 1), [{state: 0.75, state + 1: 0.25} for state in range(3)]),
    (range(1, 2), [{0: 0.4, 1: 0.3, 2: 0.3}, {0: 0.3, 1: 0.4, 2: 0.3}, {1: 0.3, 2: 0.4, 3: 0.3}]),
)


def train_aligner(store: Path, folder: Path) -> None:
    """Trains from a flat start, on a third of the store's short clips."""
    folder.mkdir(parents=True, exist_ok=True)
    _write_inputs([clip for clip in load(store) if len(clip.samples) < 5 * RATE][::3], folder)
    (folder / "topology").write_text(TOPOLOGY)
    kaldi.run(f"gmm-init-mono --train-feats=ark:features topology {3 * CEPSTRA} model tree", folder)
    kaldi.run("compile-train-graphs tree model lexicon.fst ark:texts ark:graphs", folder)
    kaldi.run("align-equal-compiled ark:graphs ark:features ark:alignments", folder)
    for done in range(ROUNDS):
        if done and (done < 10 or done % 2):
            kaldi.run(ALIGN, folder)
        kaldi.run("gmm-acc-stats-ali model ark:features ark:alignments counts", folder)
        kaldi.run(f"gmm-est --mix-up={120 + 70 * done} model counts model", folder)
    (folder / "model").rename(folder / "trained")


def align(store: Path, aligner: Path) -> None:
    with TemporaryDirectory(dir=store) as name:
        folder = Path(name)
        _write_inputs(load(store), folder)
        (folder / "model").write_bytes((aligner / "trained").read_bytes())
        (folder / "tree").write_bytes((aligner / "tree").read_bytes())
        kaldi.run("compile-train-graphs tree model lexicon.fst ark:texts ark:graphs", folder)
        kaldi.run(ALIGN, folder)
        kaldi.run("ali-to-phones --write-lengths model ark:alignments ark,t:phones", folder)
        (folder / "phones").rename(store / "phones.txt")


def is_aligned(store: Path) -> bool:
    return (store / "phones.txt").exists()


def alignments(store: Path) -> dict[int, tuple[Ints, Ints]]:
    """By clip number, its phones and the sample at which each ends. Clips that failed are left out."""
    found: dict[int, tuple[Ints, Ints]] = {}
    for line in (store / "phones.txt").read_text().splitlines():
        number, *pairs = map(int, line.replace(";", "").split())
        found[number] = np.array(pairs[::2]) - 1, np.cumsum(pairs[1::2]) * HOP + (WINDOW - HOP) // 2
    return found


def _write_inputs(clips: Sequence[Clip], folder: Path) -> None:
    spoken = {number: clip for number, clip in enumerate(clips) if clip.text and len(clip.samples) > WINDOW}
    cepstra = {number: _cepstra(clip) for number, clip in spoken.items()}
    by_speaker: dict[str, list[Floats]] = defaultdict(list)
    for number, clip in spoken.items():
        by_speaker[clip.corpus + clip.speaker].append(cepstra[number])
    means = {speaker: np.concatenate(frames).mean(0) for speaker, frames in by_speaker.items()}
    words = sorted({word for clip in clips for word in clip.text.split()})
    labels = {word: str(label) for label, word in enumerate(words, 1)}
    with (folder / "cepstra").open("wb") as archive, (folder / "texts").open("w") as texts:
        for number, clip in spoken.items():
            archive.write(
                b"%06d " % number + kaldi.matrix(cepstra[number] - means[clip.corpus + clip.speaker])
            )
            print(f"{number:06}", *(labels[word] for word in clip.text.split()), file=texts)
    (folder / "lexicon.txt").write_text(_lexicon_fst(words))
    kaldi.run("fstcompile lexicon.txt | fstarcsort --sort_type=olabel > lexicon.fst", folder)
    kaldi.run("add-deltas ark:cepstra ark:features", folder)


def _cepstra(clip: Clip) -> Floats:
    bands = np.log(band_energies(clip.samples, filters()) + 1)
    # One floor below the peak makes digital silence look like a quiet room.
    floored = np.maximum(bands, np.percentile(bands, 99) - 15)
    return np.asarray(dct(floored, norm="ortho"), np.float32)[:, :CEPSTRA]


def _lexicon_fst(words: Sequence[str]) -> str:
    """Phones to words, with optional silence. State 1 lies between words, and state 2 before a silence."""
    arcs = ["0 1 0 0 0.7", "0 1 1 0 0.7", "2 1 1 0"]
    for label, word in enumerate(words, 1):
        for *phones, last in lexicon()[word]:
            state, output = 1, label
            for phone in phones:
                arcs.append(f"{state} {len(arcs)} {phone + 1} {output}")
                state, output = len(arcs) - 1, 0
            arcs += [f"{state} {end} {last + 1} {output} 0.7" for end in (1, 2)]
    return "\n".join([*arcs, "1\n"])
