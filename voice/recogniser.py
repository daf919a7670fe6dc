"""Reads one stretch of speech with Vosk: once as an answer, once as any other talk."""

import json
from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
import vosk

from .decoys import DECOYS, sound_of
from .events import Hearing, Reading
from .samples import FRAME, RATE, Samples, silence

UNKNOWN = "[unk]"
ALTERNATIVES = 10
LOUDNESS = 0.1
"""The root mean square to which the loudest tenth of a second is brought, so that distance does not matter."""


class ModelError(Exception):
    """The folder is no usable Vosk model. The message is a sentence for the player."""


class Recogniser:
    """One loaded model. Not thread-safe."""

    def __init__(self, folder: Path) -> None:
        vosk.SetLogLevel(-2)
        mend = "Run playbyear models to choose another."
        # Without this graph Vosk ignores a grammar, and would hear any word anywhere.
        if not any((folder / name).is_file() for name in ("graph/HCLr.fst", "HCLr.fst")):
            raise ModelError(f"The folder {folder} holds no Vosk model that can take a grammar. {mend}")
        try:
            self._model = vosk.Model(str(folder))
        except Exception as error:  # Vosk raises nothing narrower.
            raise ModelError(f"The speech model in {folder} is damaged. {mend}") from error
        self._decoys = self.known((*DECOYS, UNKNOWN))
        self._decoders = lru_cache(maxsize=2)(self._build_decoders)

    def known(self, phrases: Iterable[str]) -> list[str]:
        """The phrases that the model has every word of."""
        find = self._model.vosk_model_find_word
        return [phrase for phrase in phrases if phrase and all(find(word) > 0 for word in phrase.split())]

    def hear(self, speech: Samples, phrases: tuple[str, ...]) -> Hearing:
        answer_decoder, talk_decoder = self._decoders(phrases)
        audio = _prepared(speech)
        answers = _decode(answer_decoder, audio)
        spelling = {sound_of(answer.words): answer.words for answer in reversed(answers)}
        talk = tuple(
            Reading(spelling.get(sound_of(reading.words), reading.words), reading.score)
            for reading in _decode(talk_decoder, audio)
        )
        return Hearing(answers, talk, len(speech) / RATE)

    def _build_decoders(self, phrases: tuple[str, ...]) -> tuple[vosk.KaldiRecognizer, vosk.KaldiRecognizer]:
        known = self.known(phrases)
        words = {word for phrase in known for word in phrase.split()}
        return self._decoder(known or [UNKNOWN]), self._decoder(sorted(words.union(self._decoys)))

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


def _decode(decoder: vosk.KaldiRecognizer, audio: bytes) -> tuple[Reading, ...]:
    decoder.AcceptWaveform(audio)
    alternatives = json.loads(decoder.FinalResult()).get("alternatives", [])
    return tuple(Reading(tuple(each["text"].split()), each["confidence"]) for each in alternatives)
