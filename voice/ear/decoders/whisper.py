"""Reads one stretch of speech with the adapted Whisper, which can write down anything that is said."""

from collections.abc import Iterable, Sequence
from contextlib import chdir
from pathlib import Path

import numpy as np
from onnxruntime import InferenceSession, SessionOptions, disable_telemetry_events

from ....models.spelling import END, START, spell
from ...events import Reading, Readings
from ...samples import RATE, Samples

BEAM = 6
NEGLIGIBLE = 6.0
"""A transcript whose log probability is this far below the best is not followed."""
MOST_TOKENS = 48
TOKENS_A_SECOND = 8

Tokens = tuple[int, ...]


class Whisper:
    def __init__(self, folder: Path) -> None:
        disable_telemetry_events()
        self._pieces = (folder / "pieces.txt").read_text(encoding="utf-8").split("|")
        self._tokens = {piece: token for token, piece in enumerate(self._pieces)}
        self._start = tuple(self._tokens[piece] for piece in START)
        with chdir(folder):  # onnxruntime takes every path for UTF-8.
            self._encoder, self._decoder = _session("encoder.onnx"), _session("decoder.onnx")

    def read(self, speech: Samples, phrases: Iterable[str]) -> tuple[Readings, Readings]:
        """The log probability of each of `phrases`, and the likeliest transcripts of any kind."""
        [sound] = self._encoder.run(None, {"samples": speech - speech.mean()})
        tree, end = _Tree(self._decoder, sound), self._tokens[END]
        spelt = [(*self._start, *spell(phrase.split(), self._tokens))[:MOST_TOKENS] for phrase in phrases]
        # When a phrase is plainly what was said, this one step is all that the search needs.
        tree.grow([self._start, *spelt])
        longest = min(MOST_TOKENS, 4 + TOKENS_A_SECOND * len(speech) // RATE)
        found = _search(tree, self._start, end, longest)
        return self._readings(tree, spelt, end), self._readings(tree, found, end)

    def _readings(self, tree: "_Tree", texts: Iterable[Tokens], end: int) -> Readings:
        scores: dict[tuple[str, ...], float] = {}
        for text in sorted(set(texts), key=lambda text: -tree.score((*text, end))):
            words = "".join(self._pieces[token] for token in text[len(START) :]).split()
            scores.setdefault(tuple(words), tree.score((*text, end)))
        return tuple(Reading(words, score) for words, score in scores.items())


class _Tree:
    """The beginnings of transcripts that the decoder has seen. It takes many branches in one step."""

    def __init__(self, decoder: InferenceSession, sound: Samples) -> None:
        self._decoder, self._sound = decoder, sound
        self._past = sound[:, :, :, :0]
        self._places: dict[Tokens, int] = {}
        self.following: dict[Tokens, Samples] = {}
        """The log probability of each token that might come next."""

    def grow(self, texts: Sequence[Tokens]) -> None:
        beginnings = dict.fromkeys(text[:length] for text in texts for length in range(1, len(text) + 1))
        if not (new := [each for each in beginnings if each not in self._places]):
            return
        self._places |= {text: place for place, text in enumerate(new, len(self._places))}
        mask = np.full((len(new), len(self._places)), -np.inf, np.float32)
        for row, text in zip(mask, new, strict=True):
            row[[self._places[text[: length + 1]] for length in range(len(text))]] = 0
        inputs = {
            "tokens": np.array([text[-1] for text in new], np.int64),
            "places": np.array([len(text) - 1 for text in new], np.int64),
            "mask": mask,
            "sound": self._sound,
            "past": self._past,
        }
        scores, added = self._decoder.run(None, inputs)
        self._past = np.concatenate([self._past, added], axis=3)
        self.following |= zip(new, scores, strict=True)

    def score(self, text: Tokens) -> float:
        return sum(float(self.following[text[:place]][text[place]]) for place in range(len(START), len(text)))


def _search(tree: _Tree, start: Tokens, end: int, longest: int) -> list[Tokens]:
    """A beam search. Returns the likeliest whole transcripts."""
    beam, ended = [start], dict[Tokens, float]()
    for _ in range(longest):
        tree.grow(beam)
        longer: dict[Tokens, float] = {}
        for text in beam:
            scores = tree.score(text) + tree.following[text]
            ended[text] = float(scores[end])
            likeliest = map(int, np.argpartition(-scores, BEAM)[:BEAM])
            longer |= {(*text, token): float(scores[token]) for token in likeliest if token not in start}
            longer.pop((*text, end), None)
        least = max(*ended.values(), *longer.values()) - NEGLIGIBLE
        if not (beam := [text for text in _best(longer) if longer[text] > least]):
            break
    return _best(ended, 2 * BEAM)


def _best(scores: dict[Tokens, float], count: int = BEAM) -> list[Tokens]:
    return sorted(scores, key=scores.__getitem__, reverse=True)[:count]


def _session(file: str) -> InferenceSession:
    options = SessionOptions()
    options.intra_op_num_threads = 1  # The other cores are the narrator's.
    options.enable_cpu_mem_arena = False  # It would keep the memory of the longest sentence for good.
    return InferenceSession(file, options)
