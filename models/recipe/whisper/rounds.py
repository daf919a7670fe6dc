"""The two rounds of training: the game's short answers first, and then people's own ways of giving them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ..common.voices import espeak, flite, kokoro, piper
from .synthesis import Batch


@dataclass(frozen=True)
class Round:
    """`batches` join those of earlier rounds. `voices` gives each speech engine's share of the mix."""

    batches: Sequence[Batch]
    voices: Mapping[str, float]
    minutes: float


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
REAL_TALK = {"phrasing": 68, "menu word": 10, "{choice}": 10, "{move}": 3, "{large}": 4, "{rhyme}": 5}
SHORT_TALK = {"phrasing": 30, "menu word": 25, "{large}": 15, "{teen}": 8, "{rhyme}": 12, "{choice}": 10}

# Kokoro sounds most like people and is ten times slower than the rest, so it is spent on the near misses.
FIRST_BATCHES = (
    *(
        Batch("synthetic", seed, {kokoro: 50, piper: 30, flite: 45, espeak: 25}, EVERYTHING)
        for seed in range(11)
    ),
    *(Batch("numbers", seed, {kokoro: 50, piper: 15}, TEENS_AND_TENS) for seed in range(100, 106)),
    *(Batch("sentences", seed, {piper: 150, flite: 300, espeak: 100}, SENTENCES) for seed in range(200, 203)),
)
SECOND_BATCHES = (
    *(Batch("talk", seed, {piper: 200, flite: 300, espeak: 100}, REAL_TALK) for seed in range(300, 308)),
    *(Batch("short", seed, {kokoro: 40}, SHORT_TALK) for seed in range(400, 408)),
)
ROUNDS = (
    Round(FIRST_BATCHES, {"kokoro": 18, "piper": 5, "flite": 5, "espeak": 2, "synthetic": 1.5}, 62),
    Round(SECOND_BATCHES, {"kokoro": 12, "piper": 12, "flite": 10, "espeak": 3, "synthetic": 1}, 77),
)
