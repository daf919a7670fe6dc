"""The decoders' own process: a crash here cannot end the game, nor a long reading hold up its sound.

Each pickled request on standard input is a method of `Decoders` and its arguments. The result is sent back.
"""

import os
import pickle
import signal
import sys
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from ...events import Readings
from ...samples import RATE, Samples
from .vosk import Vosk

if TYPE_CHECKING:
    from .whisper import Whisper

SCORED_ANSWERS = 3
LONGEST_ANSWER = 2 * RATE
"""In longer speech, Vosk's answers are seldom right, and Whisper finds those that are by itself."""
_TRIAL = np.random.default_rng(0).normal(0, 0.1, RATE // 2).astype(np.float32)


class Decoders:
    def load(self, vosk: Path, whisper: Path | None) -> None:
        """Returns once Vosk has made a trial reading. Whisper joins in when it has made one too."""
        self._vosk = Vosk(vosk)
        # A model of another language is not damaged: `playbyear models` tells that apart.
        if self._vosk.known(["yes"]) and not any(self._vosk.read(_TRIAL, ("yes",))):
            raise ValueError("A sound model gives some reading of anything, if only an empty one.")
        self._whisper = ThreadPoolExecutor(1).submit(_load_whisper, whisper) if whisper else None

    def has_whisper(self) -> bool:
        """Waits for it to load."""
        return self._whisper is not None and self._whisper.exception() is None

    def known(self, phrases: Iterable[str]) -> list[str]:
        return self._vosk.known(phrases)

    def prepare(self, phrases: tuple[str, ...]) -> None:
        self._vosk.prepare(phrases)

    def read(self, speech: Samples, phrases: tuple[str, ...]) -> tuple[Readings, Readings, Readings]:
        answers, talk = self._vosk.read(speech, phrases)
        if not (self._whisper and self._whisper.done() and self.has_whisper()):
            return answers, talk, ()
        likeliest = answers[:SCORED_ANSWERS] if len(speech) < LONGEST_ANSWER else ()
        scored, free = self._whisper.result().read(speech, [" ".join(each.words) for each in likeliest])
        transcripts = {each.words: each for each in (*scored, *free)}.values()
        return answers, talk, tuple(sorted(transcripts, key=lambda each: -each.score))


def _load_whisper(folder: Path) -> "Whisper":
    from .whisper import Whisper  # Importing onnxruntime is a good part of the wait.

    whisper = Whisper(folder)
    whisper.read(_TRIAL, ["yes"])
    return whisper


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the game.
    results = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # Whatever a library prints must not get among the results.
    decoders = Decoders()
    while True:  # Until the game goes, and reading fails.
        method, arguments = pickle.load(sys.stdin.buffer)
        pickle.dump(getattr(decoders, method)(*arguments), results)
        results.flush()


if __name__ == "__main__":
    main()
