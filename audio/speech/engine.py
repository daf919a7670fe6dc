"""The game's end of one speech worker."""

import contextlib
import os
import pickle
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from typing import Any

from ..samples import Samples
from .request import Request

_WORKER = f"{__package__}.worker"
_ENVIRONMENT = {
    "PYTHONUTF8": "1",
    # eSpeak greets the sound server though it plays nothing, and would hang along with it.
    "PULSE_SERVER": f"unix:{os.devnull}",
    # Piper runs on onnxruntime, which would otherwise report on its use.
    "ORT_DISABLE_TELEMETRY": "1",
    "OPENBLAS_NUM_THREADS": "1",
    # glibc's caches of small blocks keep large freed ones apart, which costs Piper 15 MB more at its peak.
    "GLIBC_TUNABLES": "glibc.malloc.tcache_count=0:glibc.malloc.mxfast=0",
}


class EngineError(Exception):
    """The worker died, hung or sent nonsense, and has been ended."""


class EngineHungError(EngineError):
    """The worker took too long."""


class Engine:
    """The system's voice, or a Piper voice. The thread that makes it must outlive it (see worker.py)."""

    def __init__(self, piper: Path | None) -> None:
        self.piper = piper
        self._writing = threading.Lock()
        # The folder is ours to remove, since a killed worker cannot. Linux keeps speech in memory.
        self._folder = None if sys.platform == "linux" else tempfile.TemporaryDirectory(prefix="playbyear-")
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", _WORKER, str(piper.absolute() if piper else "")],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=self._folder.name if self._folder else None,
            env=os.environ | _ENVIRONMENT,
            start_new_session=True,
        )
        from .decoding import decoded  # Its libraries load while the worker starts.

        self._decoded = decoded

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def greet(self, patience: float) -> list[str]:
        """Waits for the worker to start, and returns the names of its voices."""
        return self._exchange(None, patience)

    def render(self, request: Request, patience: float) -> "Samples | None":
        """None if it was called off."""
        voice = str(request.piper.absolute()) if request.piper else request.voice
        if not (reply := self._exchange((request.words, voice, request.kind, request.rate), patience)):
            return None
        file, spoken_rate = reply
        try:
            return self._decoded(file, request.rate / spoken_rate, request.pitch)
        except ValueError as error:
            self.close()
            raise EngineError from error

    def call_off(self) -> None:
        """Has the worker drop what it is making, if it can. Safe from any thread."""
        with contextlib.suppress(OSError, ValueError):
            self._send(None)

    def kill(self) -> None:
        """Safe from any thread."""
        self._process.kill()
        with contextlib.suppress(subprocess.TimeoutExpired):
            self._process.wait(1)

    def close(self) -> None:
        self.kill()
        with contextlib.suppress(OSError):
            for pipe in filter(None, (self._process.stdout, self._process.stdin)):
                pipe.close()
        if self._folder:
            with contextlib.suppress(OSError):
                self._folder.cleanup()

    def _send(self, message: object) -> None:
        assert self._process.stdin
        with self._writing:
            pickle.dump(message, self._process.stdin)
            self._process.stdin.flush()

    def _exchange(self, request: tuple[str, str, str, int] | None, patience: float) -> Any:  # noqa: ANN401
        replies = self._process.stdout
        assert replies
        # Windows cannot wait on a pipe with a time-out, but killing the worker ends the read anywhere.
        deadline = time.monotonic() + patience
        killer = threading.Timer(patience, self.kill)
        killer.daemon = True
        killer.start()
        try:
            if request:
                self._send(request)
            return pickle.load(replies)
        except Exception as error:
            # Unpickling half a reply can raise nearly anything.
            self.close()
            raise (EngineHungError if time.monotonic() >= deadline else EngineError) from error
        finally:
            killer.cancel()
