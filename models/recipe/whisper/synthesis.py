"""Synthetic speech for what the recordings lack: teens, tens, rhymes, names and the talk of the game."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

from ..common.corpus import Clip
from ..common.voices import Engine, espeak, flite, kokoro, piper, speak
from .sentences import draw, words_of

EVERYTHING = {
    "{teen}": 15,
    "{large}": 14,
    "{digit}": 4,
    "{answer}": 13,
    "{name}": 3,
    "near miss": 6,
    "{rhyme}": 7,
    "{choice}": 17,
    "{move}": 6,
    "{talk}": 14,
    "{chatter}": 2,
}
TEENS_AND_TENS = {"{teen}": 45, "(seventeen|eighteen|nineteen)": 15, "{ten}": 28, "{rhyme}": 12}
SENTENCES = {"{choice}": 35, "{move}": 12, "{talk}": 35, "{chatter}": 4, "{name}": 4, "{answer}": 10}


@dataclass(frozen=True)
class Batch:
    """How many utterances each engine says, and the share of each pattern among them."""

    name: str
    seed: int
    utterances: Mapping[Engine, int]
    shares: Mapping[str, int]

    def clips(self, near_misses: Sequence[str], voices: Path) -> Iterator[Clip]:
        chance = Random(self.seed)
        for engine, utterances in self.utterances.items():
            for kind in chance.choices([*self.shares], [*self.shares.values()], k=utterances):
                written = chance.choice(near_misses) if kind == "near miss" else draw(kind, chance)
                written += "" if written.endswith("?") else chance.choice("...!!?")
                yield speak(engine, written.capitalize(), " ".join(words_of(written)), chance, voices)


# Kokoro sounds most like people and is ten times slower than the rest, so it is spent on the near misses.
BATCHES = (
    *(
        Batch("synthetic", seed, {kokoro: 50, piper: 30, flite: 45, espeak: 25}, EVERYTHING)
        for seed in range(11)
    ),
    *(Batch("numbers", seed, {kokoro: 50, piper: 15}, TEENS_AND_TENS) for seed in range(100, 106)),
    *(Batch("sentences", seed, {piper: 150, flite: 300, espeak: 100}, SENTENCES) for seed in range(200, 203)),
)
