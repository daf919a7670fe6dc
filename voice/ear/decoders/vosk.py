"""Reads one stretch of speech with Vosk: once as an answer, once as any other talk."""

import json
from collections.abc import Iterable, Sequence
from contextlib import chdir
from functools import lru_cache
from pathlib import Path

import numpy as np
import vosk

from ...events import Reading, Readings
from ...samples import FRAME, RATE, Samples, silence
from .decoys import DECOYS, sound_of

UNKNOWN = "[unk]"
ALTERNATIVES = 16
ONE_WORD_WEIGHT = 8
"""Most answers are one word. Unweighted, the "a" and "the" of long phrases crowd out "eight" and "three"."""
STRAY_WORD_COST = 8.0
LOUDNESS = 0.1
"""The root mean square to which the loudest tenth of a second is brought, so distance does not matter."""


class Vosk:
    """One loaded model. A damaged one may raise anything, or end the process."""

    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(-2)
        with chdir(folder):  # Vosk can open only ASCII paths on some systems.
            self._model = vosk.Model(".")
        self._decoys = self.known((*DECOYS, UNKNOWN))
        self._decoders = lru_cache(maxsize=2)(self._build_decoders)

    def known(self, phrases: Iterable[str]) -> list[str]:
        """The phrases that the model has every word of."""
        find = self._model.vosk_model_find_word
        return [phrase for phrase in phrases if phrase and all(find(word) > 0 for word in phrase.split())]

    def prepare(self, phrases: tuple[str, ...]) -> None:
        self._decoders(phrases)

    def read(self, speech: Samples, phrases: tuple[str, ...]) -> tuple[Readings, Readings]:
        """The best readings as an answer made of `phrases`, and as any talk."""
        answer_decoder, talk_decoder = self._decoders(phrases)
        audio = _prepared(speech)
        answers = _favour_whole_phrases(_decode(answer_decoder, audio), frozenset(phrases))
        spelling = {sound_of(answer.words): answer.words for answer in reversed(answers)}
        talk = tuple(
            Reading(spelling.get(sound_of(reading.words), reading.words), reading.score)
            for reading in _decode(talk_decoder, audio)
        )
        return answers, talk

    def _build_decoders(self, phrases: tuple[str, ...]) -> tuple[vosk.KaldiRecognizer, vosk.KaldiRecognizer]:
        known = self.known(phrases)
        words = {word for phrase in known for word in phrase.split()}
        weighted = [phrase for phrase in known for _ in range(1 if " " in phrase else ONE_WORD_WEIGHT)]
        return self._decoder(weighted or [UNKNOWN]), self._decoder(sorted(words.union(self._decoys)))

    def _decoder(self, phrases: Sequence[str]) -> vosk.KaldiRecognizer:
        decoder = vosk.KaldiRecognizer(self._model, RATE, json.dumps(phrases, ensure_ascii=False))
        decoder.SetMaxAlternatives(ALTERNATIVES)
        return decoder


def _prepared(speech: Samples) -> bytes:
    """16-bit samples at a standard loudness, over a faint hiss: no model was trained on exact zeros."""
    padded = np.concatenate([silence(0.05), speech - speech.mean(), silence(0.05)])
    frames = np.square(padded[: len(padded) // FRAME * FRAME]).reshape(-1, FRAME).mean(axis=1)
    loudest = np.sqrt(np.convolve(frames, np.ones(10) / 10).max())
    hiss = np.random.default_rng(0).normal(0, 2, len(padded))
    scaled = padded * (32767 * LOUDNESS / max(loudest, 1e-6)) + hiss
    return scaled.clip(-32767, 32767).astype(np.int16).tobytes()


def _favour_whole_phrases(readings: Iterable[Reading], phrases: frozenset[str]) -> Readings:
    """Vosk lets a grammar's words come out in any order, so those outside any whole phrase cost extra."""
    costed = (
        Reading(each.words, each.score - STRAY_WORD_COST * _strays(each.words, phrases)) for each in readings
    )
    return tuple(sorted(costed, key=lambda reading: -reading.score))


def _strays(words: tuple[str, ...], phrases: frozenset[str]) -> int:
    fewest = [0]
    for end in range(1, len(words) + 1):
        covered = (fewest[start] for start in range(end) if " ".join(words[start:end]) in phrases)
        fewest.append(min([fewest[-1] + 1, *covered]))
    return fewest[-1]


def _decode(decoder: vosk.KaldiRecognizer, audio: bytes) -> Readings:
    decoder.AcceptWaveform(audio)
    alternatives = json.loads(decoder.FinalResult()).get("alternatives", [])
    return tuple(Reading(tuple(each["text"].split()), each["confidence"]) for each in alternatives)
