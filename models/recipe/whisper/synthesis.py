"""Synthetic speech for what the recordings lack: teens, tens, rhymes, names and the talk of the game."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

from ..common.corpus import Clip
from ..common.voices import Engine, speak
from .phrasings import MENU_WORDS, phrasings
from .sentences import draw, words_of


@dataclass(frozen=True)
class Batch:
    """How many utterances each engine says, and the share of each pattern among them."""

    name: str
    seed: int
    utterances: Mapping[Engine, int]
    shares: Mapping[str, int]

    def clips(self, near_misses: Sequence[str], voices: Path) -> Iterator[Clip]:
        chance = Random(self.seed)
        lists = {"near miss": near_misses, "phrasing": phrasings(), "menu word": MENU_WORDS}
        for engine, utterances in self.utterances.items():
            for kind in chance.choices([*self.shares], [*self.shares.values()], k=utterances):
                written = chance.choice(lists[kind]) if kind in lists else draw(kind, chance)
                written += "" if written.endswith("?") else chance.choice("...!!?")
                yield speak(engine, written.capitalize(), " ".join(words_of(written)), chance, voices)
