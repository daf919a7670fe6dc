"""What Whisper hears in training, and how often."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

import numpy as np
from numpy.random import Generator
from torch import Tensor

from ..common.arrays import Floats
from ..common.corpus import RATE, Clip, load
from ..common.noises import Surroundings, level
from ..common.pieces import Occurrence, Utterance, clear_words, utterances
from .augmentation import Augmenter
from .sentences import ANSWERS, LARGER, NUMBERS, near_misses

T = TypeVar("T")
Stock = list[tuple[str, list[Occurrence]]]
ALL_NUMBERS = ("zero", *NUMBERS, *LARGER)


@dataclass(frozen=True)
class Spoken:
    samples: Floats
    words: Sequence[str]
    child: bool = False


class Mix:
    def __init__(
        self, aligned: Sequence[Path], synthetic: Sequence[Path], voices: Mapping[str, float]
    ) -> None:
        """`voices` gives each speech engine's share. The recordings' shares add up to about 70."""
        clips: dict[str, list[Clip]] = defaultdict(list)
        said: dict[str, list[Utterance]] = defaultdict(list)
        for store in (*aligned, *synthetic):
            for clip in (stored := load(store)):
                clips[clip.corpus].append(clip)
            for utterance in utterances(store, stored) if store in aligned else ():
                said[utterance.clip.corpus].append(utterance)
        sentences = said["speechocean"] + said["librispeech"]
        children = [each for each in said["speechocean"] if each.clip.child]
        strings = [each for each in said["speechocean"] if {*each.clip.text.split()} <= {*ALL_NUMBERS}]
        commands, words = clear_words(said["commands"], ANSWERS), clear_words(sentences, ANSWERS)
        numbers = clear_words(said["an4"] + said["coffee"] + sentences, ANSWERS)
        digits = _stock(clear_words(strings, ANSWERS), ALL_NUMBERS, 0.5)
        noise = [clip.samples for clip in clips["noise"] + clips["household"] if level(clip.samples) > 1]
        talk = [each.clip.samples for each in sentences]
        self._surroundings = Surroundings(noise, talk, np.random.default_rng(0))
        self._augmenter = Augmenter(
            self._surroundings, [each.samples for each in clips["espeak"] + clips["piper"]]
        )
        self._shares: dict[Callable[[Generator], Spoken], float] = {
            _alone(_stock(commands, ALL_NUMBERS, 0.45)): 9,
            _alone(_stock(commands, commands.keys() - ALL_NUMBERS, 0.4)): 8,
            _alone(_stock(numbers, ALL_NUMBERS[:11], 0.3)): 9,
            _alone(_stock(numbers, ALL_NUMBERS[11:], 0.6)): 7,
            _alone(_stock(words, words, 0.5)): 7,
            _alone(_stock(words, near_misses(words), 0.6)): 4,
            _in_context(_stock(numbers, ALL_NUMBERS[10:], 0.7)): 2,
            _run(said["an4"], 4): 5,
            _run(strings, 6): 3,
            _rejoined(digits): 3,
            _run(children, 7): 5,
            _run(said["speechocean"], 7): 3,
            _run(said["librispeech"], 8): 5,
            **{_whole(clips[name]): share for name, share in voices.items()},
            self._noise: 2.5,
        }

    def example(self, chance: Generator) -> tuple[Tensor, Sequence[str]]:
        """A spectrum and its words."""
        shares = np.array([*self._shares.values()])
        spoken = [*self._shares][chance.choice(len(shares), p=shares / shares.sum())](chance)
        samples = spoken.samples
        if late := len(spoken.words) == 1 and chance.random() < (0.14 if len(samples) > RATE / 2 else 0.05):
            samples = _trimmed(samples, 0)
            samples = samples[int(min(0.3 * RATE, chance.uniform(0.08, 0.42) * len(samples))) :]
        return self._augmenter.hear(samples, spoken.child, late, chance), spoken.words

    def _noise(self, chance: Generator) -> Spoken:
        length = int(chance.uniform(0.15, 1.2) * RATE)
        return Spoken(self._surroundings.noise(length, chance, babble=chance.random() < 0.15) + 1e-4, ())


def _pick(choices: Sequence[T], chance: Generator) -> T:
    return choices[int(chance.integers(len(choices)))]


def _stock(found: dict[str, list[Occurrence]], words: Iterable[str], power: float) -> Stock:
    """Each word's occurrences, repeated so that a pick favours a word by only this power of its count."""
    return [
        (word, found[word])
        for word in sorted(found.keys() & words)
        for _ in range(round(len(found[word]) ** power))
    ]


def _cut(utterance: Utterance, first: int, count: int, chance: Generator) -> Spoken:
    words = utterance.words[first : first + count]
    margin = max(0, int(chance.uniform(-0.02, 0.15) * RATE))
    samples = utterance.cut(words[0], words[-1], margin).samples
    return Spoken(samples, [word.text for word in words], utterance.clip.child)


def _alone(stock: Stock) -> Callable[[Generator], Spoken]:
    def draw(chance: Generator) -> Spoken:
        text, occurrences = _pick(stock, chance)
        utterance, word = _pick(occurrences, chance)
        return replace(_cut(utterance, utterance.words.index(word), 1, chance), words=[text])

    return draw


def _in_context(stock: Stock) -> Callable[[Generator], Spoken]:
    def draw(chance: Generator) -> Spoken:
        utterance, word = _pick(_pick(stock, chance)[1], chance)
        before = min(utterance.words.index(word), int(chance.integers(3)))
        return _cut(
            utterance, utterance.words.index(word) - before, before + int(chance.integers(1, 3)), chance
        )

    return draw


def _run(corpus: Sequence[Utterance], most: int) -> Callable[[Generator], Spoken]:
    """A few words in a row."""

    def draw(chance: Generator) -> Spoken:
        utterance, count = _pick(corpus, chance), int(chance.integers(2, most + 1))
        return _cut(utterance, int(chance.integers(max(1, len(utterance.words) - count + 1))), count, chance)

    return draw


def _rejoined(digits: Stock) -> Callable[[Generator], Spoken]:
    """Children's digits in a new order, since there are few such strings to learn from."""

    def draw(chance: Generator) -> Spoken:
        said = [_alone(digits)(chance) for _ in range(chance.integers(1, 5))]
        gaps = chance.integers(RATE // 4, size=len(said))
        parts = [
            np.pad(each.samples / level(each.samples), (0, gap)) for each, gap in zip(said, gaps, strict=True)
        ]
        return Spoken(np.concatenate(parts), [each.words[0] for each in said], child=True)

    return draw


def _whole(clips: Sequence[Clip]) -> Callable[[Generator], Spoken]:
    def draw(chance: Generator) -> Spoken:
        clip = _pick(clips, chance)
        return Spoken(_trimmed(clip.samples, RATE // 25), clip.text.split())

    return draw


def _trimmed(samples: Floats, margin: int) -> Floats:
    loud = np.flatnonzero(np.abs(samples) > 0.03 * np.abs(samples).max())
    return samples[max(0, loud[0] - margin) : loud[-1] + margin + 1]
