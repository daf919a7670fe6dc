"""What the network hears, and how often."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

import numpy as np
from numpy.random import Generator

from ..common.arrays import Floats
from ..common.corpus import RATE, load
from ..common.pieces import Occurrence, Piece, Utterance, clear_words, join, pause, silent, utterances
from .augmentation import Augmenter, Example
from .vocabulary import NUMBERS

T = TypeVar("T")
Spoken = tuple[Piece, bool]
"""Speech, and whether a child said it."""

SYNTHETIC = {"espeak": 2, "flite": 3, "piper": 2, "kokoro": 5}


class Mix:
    def __init__(self, stores: Sequence[Path], chance: Generator) -> None:
        self.chance = chance
        self.corpora: dict[str, list[Utterance]] = defaultdict(list)
        noise: list[Floats] = []
        for store in stores:
            clips = load(store)
            noise += [clip.samples for clip in clips if not clip.text]
            for utterance in utterances(store, clips):
                self.corpora[utterance.clip.corpus].append(utterance)
        learners = self.corpora["speechocean"]
        sentences = learners + self.corpora["librispeech"]
        self.children = [each for each in learners if each.clip.child]
        self.digit_strings = [each for each in learners if {*each.clip.text.split()} <= {*NUMBERS}]
        self.commands = clear_words(self.corpora["commands"], NUMBERS)
        self.words = clear_words(sentences, NUMBERS)
        self.synthetic_words = clear_words(
            [each for name in SYNTHETIC for each in self.corpora[name]], NUMBERS
        )
        self.digits = clear_words(self.digit_strings, NUMBERS)
        self.augmenter = Augmenter(noise, [each.clip.samples for each in sentences], chance)
        self.command_stock = _flattened(self.commands, 0.45)
        self.word_stock = _flattened(self.words, 0.6)
        self.shares: dict[Callable[[], Spoken], int] = {
            lambda: self._phrase(self.children): 9,
            lambda: self._phrase(learners): 8,
            lambda: self._phrase(self.corpora["librispeech"]): 10,
            lambda: self._phrase(self.digit_strings): 3,
            lambda: self._phrase(self.corpora["synthetic"]): 3,
            lambda: self._phrase(self._synthetic_corpus()): 11,
            lambda: self._alone(self._pick(self._pick(self.command_stock))): 19,
            lambda: self._alone(self._pick(self._pick(self.word_stock))): 13,
            lambda: self._alone(self._number(self.commands, self.words)): 7,
            lambda: self._alone(self._number(self.synthetic_words)): 7,
            self._digits_rejoined: 3,
            self._noise: 3,
        }

    def example(self) -> Example:
        shares = np.array([*self.shares.values()])
        piece, child = [*self.shares][self.chance.choice(len(shares), p=shares / shares.sum())]()
        return self.augmenter.hear(piece, child, self.chance)

    def _pick(self, choices: Sequence[T]) -> T:
        return choices[int(self.chance.integers(len(choices)))]

    def _margin(self) -> int:
        return max(0, int(self.chance.uniform(-0.08, 0.25) * RATE))

    def _synthetic_corpus(self) -> list[Utterance]:
        return self.corpora[self._pick([name for name, share in SYNTHETIC.items() for _ in range(share)])]

    def _phrase(self, corpus: Sequence[Utterance]) -> Spoken:
        """Up to eight words in a row."""
        utterance = self._pick(corpus)
        first = int(self.chance.integers(max(1, len(utterance.words) - 7)))
        words = utterance.words[first : first + 8]
        return utterance.cut(words[0], words[-1], self._margin()), utterance.clip.child

    def _alone(self, occurrence: Occurrence) -> Spoken:
        utterance, word = occurrence
        return utterance.cut(word, word, self._margin()), utterance.clip.child

    def _number(self, *stocks: dict[str, list[Occurrence]]) -> Occurrence:
        """Any number alike, but less often one with very few occurrences."""
        while True:
            occurrences = self._pick(stocks).get(self._pick(NUMBERS), [])
            if self.chance.integers(20) < len(occurrences):
                return self._pick(occurrences)

    def _digits_rejoined(self) -> Spoken:
        """Children's digits in a new order, since there are few such strings to learn from."""
        pieces: list[Piece] = []
        for _ in range(self.chance.integers(1, 5)):
            pieces += [self._alone(self._number(self.digits))[0], pause(self.chance.uniform(0, 0.15))]
        return join(pieces), True

    def _noise(self) -> Spoken:
        """Never babble: at full loudness, that would teach the network to take a weak word for silence."""
        length = int(self.chance.uniform(0.3, 1.5) * RATE)
        return silent(self.augmenter.surroundings.noise(length, self.chance)), False


def _flattened(stock: dict[str, list[Occurrence]], power: float) -> list[list[Occurrence]]:
    """Each word's occurrences, repeated so that a pick favours a word by only this power of its count."""
    return [occurrences for occurrences in stock.values() for _ in range(round(len(occurrences) ** power))]
