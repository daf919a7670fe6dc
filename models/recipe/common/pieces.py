"""Aligned speech that can be cut at its words and joined again."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from .alignment import alignments
from .arrays import Floats, Ints
from .corpus import RATE, Clip
from .lexicon import SILENCE, lexicon

FADE = np.linspace(0, 1, RATE // 100, dtype=np.float32)
# Anything shorter has been swallowed by its sentence, and would not be said so alone.
SHORTEST_WORD = 0.27


@dataclass(frozen=True)
class Piece:
    """Samples, their phones, and the sample at which each phone ends."""

    samples: Floats
    phones: Ints
    ends: Ints


@dataclass(frozen=True)
class Word:
    """A word, and which of its utterance's phones it takes."""

    text: str
    first: int
    stop: int


@dataclass(frozen=True)
class Utterance:
    clip: Clip
    phones: Ints
    bounds: Ints
    words: Sequence[Word]

    def seconds(self, word: Word) -> float:
        return float(self.bounds[word.stop] - self.bounds[word.first]) / RATE

    def cut(self, first: Word, last: Word, margin: int) -> Piece:
        """The words, with up to `margin` samples of any silence beside them, faded in and out."""
        begin, stop = first.first, last.stop
        start, end = self.bounds[begin], self.bounds[stop]
        if begin and self.phones[begin - 1] == SILENCE:
            begin -= 1
            start = max(self.bounds[begin], start - margin)
        if stop < len(self.phones) and self.phones[stop] == SILENCE:
            stop += 1
            end = min(self.bounds[stop], end + margin)
        samples = self.clip.samples[start:end].copy()
        samples[: len(FADE)] *= FADE
        samples[-len(FADE) :] *= FADE[::-1]
        return Piece(
            samples, self.phones[begin:stop], np.minimum(self.bounds[begin + 1 : stop + 1], end) - start
        )


Occurrence = tuple[Utterance, Word]


def clear_words(corpus: Iterable[Utterance], answers: Iterable[str]) -> dict[str, list[Occurrence]]:
    """Clearly spoken words by their text. "Too" and "for" count as the answers that they sound like."""
    by_sound = {way: answer for answer in answers for way in lexicon()[answer]}
    found: dict[str, list[Occurrence]] = defaultdict(list)
    for utterance in corpus:
        for word in utterance.words:
            if len(utterance.words) == 1 or utterance.seconds(word) >= SHORTEST_WORD:
                way = tuple(utterance.phones[word.first : word.stop].tolist())
                found[by_sound.get(way, word.text)].append((utterance, word))
    return dict(found)


def silent(samples: Floats) -> Piece:
    """Sound with no words in it."""
    return Piece(samples, np.array([SILENCE]), np.array([len(samples)]))


def pause(seconds: float) -> Piece:
    return silent(np.zeros(int(seconds * RATE), np.float32))


def join(pieces: Sequence[Piece]) -> Piece:
    """One piece, in which silences that meet have become one."""
    starts = np.cumsum([0, *(len(piece.samples) for piece in pieces[:-1])])
    phones = np.concatenate([piece.phones for piece in pieces])
    ends = np.concatenate([piece.ends + start for piece, start in zip(pieces, starts, strict=True)])
    keep = np.append((phones[:-1] != SILENCE) | (phones[1:] != SILENCE), True)
    return Piece(np.concatenate([piece.samples for piece in pieces]), phones[keep], ends[keep])


def utterances(store: Path, clips: Sequence[Clip]) -> Iterator[Utterance]:
    for number, (phones, ends) in alignments(store).items():
        if words := _find_words(clips[number].text.split(), tuple(phones.tolist()), 0):
            yield Utterance(clips[number], phones, np.append(0, ends), words)


def _find_words(texts: Sequence[str], phones: tuple[int, ...], first: int) -> list[Word] | None:
    """Works out which pronunciations the aligner chose."""
    if phones[first : first + 1] == (SILENCE,):
        first += 1
    if not texts:
        return [] if first == len(phones) else None
    for way in lexicon()[texts[0]]:
        stop = first + len(way)
        if phones[first:stop] == way and (rest := _find_words(texts[1:], phones, stop)) is not None:
            return [Word(texts[0], first, stop), *rest]
    return None
