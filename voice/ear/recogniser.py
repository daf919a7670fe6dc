"""Both recognisers, as the game calls on them. They run in a child process, which is replaced if it dies."""

import os
import pickle
import subprocess
import sys
import threading
import weakref
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from ...models.speech import WHISPER, fault_of
from ..events import Readings
from ..samples import Samples

LONGEST_CALL_SECONDS = 60.0
MOST_CRASHES = 3
"""In a row. After the second, Whisper is left out in case it is the cause."""
_SETTINGS = {
    "ORT_DISABLE_TELEMETRY": "1",  # The game sends nothing, and onnxruntime would.
    "OPENBLAS_NUM_THREADS": "1",
    "MALLOC_MMAP_THRESHOLD_": "200000",  # Or glibc keeps 80 MB that loading and long sentences once needed.
}


class ModelError(Exception):
    """The folder is no usable Vosk model. The message is a sentence for the player."""


class Recogniser:
    """Vosk with the given model, and the bundled Whisper once it has loaded. Not thread-safe."""

    def __init__(self, folder: Path, whisper: Path | None = WHISPER) -> None:
        """Raises `ModelError` unless the model gets through a trial reading."""
        if fault := fault_of(folder):
            raise ModelError(f"{folder} {fault}.")
        self._folder, self._whisper = folder.absolute(), whisper
        self._start()

    def wait_for_whisper(self) -> bool:
        """Whether it loaded. If not, Vosk listens alone."""
        return self._call("has_whisper")

    def known(self, phrases: Iterable[str]) -> list[str]:
        """The phrases that Vosk's model has every word of."""
        return self._call("known", [*phrases])

    def prepare(self, phrases: tuple[str, ...]) -> None:
        """Does ahead of time the part of `read` that needs no speech."""
        self._call("prepare", phrases)

    def read(self, speech: Samples, phrases: tuple[str, ...]) -> tuple[Readings, Readings, Readings]:
        """The `answers`, `talk` and `transcripts` of a `Hearing`."""
        return self._call("read", speech, phrases)

    def close(self) -> None:
        self._child.end()

    def _start(self) -> None:
        self._child = _Child()
        try:
            self._child.call("load", self._folder, self._whisper)
        except ChildProcessError as error:
            raise self._damaged() from error

    def _call(self, method: str, *arguments: object) -> Any:  # noqa: ANN401
        for crashes in range(MOST_CRASHES):
            if crashes:
                self._whisper = self._whisper if crashes == 1 else None
                self._start()
            with suppress(ChildProcessError):
                return self._child.call(method, *arguments)
        raise self._damaged()

    def _damaged(self) -> ModelError:
        return ModelError(
            f"The speech model in {self._folder} is damaged: choose another with playbyear models."
        )


class _Child:
    def __init__(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", f"{__package__}.decoders"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | _SETTINGS,
        )
        self.end = weakref.finalize(self, _end, self._process)

    def call(self, method: str, *arguments: object) -> object:
        """Raises `ChildProcessError` if the child dies or hangs."""
        requests, results = self._process.stdin, self._process.stdout
        assert requests and results
        deadline = threading.Timer(LONGEST_CALL_SECONDS, self._process.kill)
        deadline.daemon = True
        deadline.start()
        try:
            pickle.dump((method, arguments), requests)
            requests.flush()
            return pickle.load(results)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            self.end()
            raise ChildProcessError from error
        finally:
            deadline.cancel()


def _end(process: subprocess.Popen[bytes]) -> None:
    with suppress(OSError), process:  # Closing the pipe fails if a request is stuck in it.
        process.kill()
