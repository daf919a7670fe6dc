"""Synthetic speech for the words that the recordings lack."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random

from ..common.corpus import Clip
from ..common.voices import Engine, espeak, flite, kokoro, piper, speak
from .vocabulary import NUMBERS

# With each, the utterances in a batch and the most phrases in one.
ENGINES: tuple[tuple[Engine, int, int], ...] = (
    (espeak, 300, 2),
    (flite, 400, 2),
    (piper, 200, 3),
    (kokoro, 160, 6),
)


def batch(seed: int, phrases: Sequence[str], decoys: Sequence[str], voices: Path) -> Iterator[Clip]:
    """Numbers, the game's phrases and other words, so that a synthetic voice alone gives nothing away."""
    chance = Random(seed)
    for engine, utterances, longest in ENGINES:
        for _ in range(utterances):
            kinds = chance.choices((NUMBERS, phrases, decoys), (4, 3, 3), k=chance.randint(1, longest))
            said = [chance.choice(kind) for kind in kinds]
            text = " ".join(phrase + chance.choice("...,!?") for phrase in said)
            yield speak(engine, text, " ".join(said), chance, voices)
