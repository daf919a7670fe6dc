"""What the network hears, and how often."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

import numpy as np
from numpy.random import Generator

from .arrays import Floats
from .augmentation import Example, Surroundings
from .corpus import RATE, unshelve
from .lexicon import lexicon
from .pieces import Piece, Utterance, Word, join, pause, silent, utterances
from .vocabulary import NUMBERS

T = TypeVar("T")
Occurrence = tuple[Utterance, Word]
Serving = tuple[Piece, bool]
"""Speech, and whether a child said it."""

SYNTHETIC = {"espeak": 2, "flite": 3, "piper": 2, "kokoro": 5}
# Anything shorter has been swallowed by its sentence, and would not be said so alone.
SHORTEST_WORD = 0.27


class Diet:
    def __init__(self, shelves: Sequence[Path], chance: Generator) -> None:
        self.chance = chance
        self.corpora: dict[str, list[Utterance]] = defaultdict(list)
        noise: list[Floats] = []
        for shelf in shelves:
            clips = unshelve(shelf)
            noise += [clip.samples for clip in clips if not clip.text]
            for utterance in utterances(shelf, clips):
                self.corpora[utterance.clip.corpus].append(utterance)
        learners = self.corpora["speechocean"]
        sentences = learners + self.corpora["librispeech"]
        self.children = [each for each in learners if each.clip.child]
        self.digit_strings = [each for each in learners if {*each.clip.text.split()} <= {*NUMBERS}]
        self.commands = _by_sound(self.corpora["commands"])
        self.words = _by_sound(sentences)
        self.synthetic_words = _by_sound([each for name in SYNTHETIC for each in self.corpora[name]])
        self.digits = _by_sound(self.digit_strings)
        self.surroundings = Surroundings(noise, [each.clip.samples for each in sentences], chance)
        self.command_stock = _flattened(self.commands, 0.45)
        self.word_stock = _flattened(self.words, 0.6)
        self.shares: dict[Callable[[], Serving], int] = {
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

    def serve(self) -> Example:
        shares = np.array([*self.shares.values()])
        piece, child = [*self.shares][self.chance.choice(len(shares), p=shares / shares.sum())]()
        return self.surroundings.hear(piece, child, self.chance)

    def _pick(self, choices: Sequence[T]) -> T:
        return choices[int(self.chance.integers(len(choices)))]

    def _margin(self) -> int:
        return max(0, int(self.chance.uniform(-0.08, 0.25) * RATE))

    def _synthetic_corpus(self) -> list[Utterance]:
        return self.corpora[self._pick([name for name, share in SYNTHETIC.items() for _ in range(share)])]

    def _phrase(self, corpus: Sequence[Utterance]) -> Serving:
        """Up to eight words in a row."""
        utterance = self._pick(corpus)
        first = int(self.chance.integers(max(1, len(utterance.words) - 7)))
        words = utterance.words[first : first + 8]
        return utterance.cut(words[0], words[-1], self._margin()), utterance.clip.child

    def _alone(self, occurrence: Occurrence) -> Serving:
        utterance, word = occurrence
        return utterance.cut(word, word, self._margin()), utterance.clip.child

    def _number(self, *stocks: dict[str, list[Occurrence]]) -> Occurrence:
        """Any number alike, but less often one with very few takes."""
        while True:
            takes = self._pick(stocks).get(self._pick(NUMBERS), [])
            if self.chance.integers(20) < len(takes):
                return self._pick(takes)

    def _digits_rejoined(self) -> Serving:
        """Children's digits in a new order, since there are few such strings to learn from."""
        pieces: list[Piece] = []
        for _ in range(self.chance.integers(1, 5)):
            pieces += [self._alone(self._number(self.digits))[0], pause(self.chance.uniform(0, 0.15))]
        return join(pieces), True

    def _noise(self) -> Serving:
        """Never babble: at full loudness, that would teach the network to take a weak word for silence."""
        return silent(self.surroundings.noise(int(self.chance.uniform(0.3, 1.5) * RATE), self.chance)), False


def _by_sound(corpus: Sequence[Utterance]) -> dict[str, list[Occurrence]]:
    """Clearly spoken words by their text. "Too" and "for" count as the numbers that they sound like."""
    numbers = {way: number for number in NUMBERS for way in lexicon()[number]}
    found: dict[str, list[Occurrence]] = defaultdict(list)
    for utterance in corpus:
        for word in utterance.words:
            if len(utterance.words) == 1 or utterance.seconds(word) >= SHORTEST_WORD:
                way = tuple(utterance.phones[word.first : word.stop].tolist())
                found[numbers.get(way, word.text)].append((utterance, word))
    return found


def _flattened(stock: dict[str, list[Occurrence]], power: float) -> list[list[Occurrence]]:
    """Each word's takes, repeated so that a pick favours common words by only this power of their count."""
    return [takes for takes in stock.values() for _ in range(round(len(takes) ** power))]
