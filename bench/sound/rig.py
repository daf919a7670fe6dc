"""What the sound benchmarks share: a program on a terminal, virtual devices, and an ear at the speakers."""

import bisect
import contextlib
import json
import os
import pty
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Generator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import soundfile
from numpy.typing import NDArray

from rigs.pulse import ALSA, MONO_DEVICE, RATE, Pulse, Recording, wait_until

__all__ = ["ALSA", "MONO_DEVICE", "PLAYBYEAR", "RATE", "Program", "Pulse", "Recording", "wait_until"]

PLAYBYEAR = str(Path(sys.executable).with_name("playbyear"))
AUDIBLE = 0.001


@contextlib.contextmanager
def quiet_room(alsa: str = ALSA) -> Generator[Pulse]:
    """Virtual devices whose microphone hears a faint hiss, as a real one does."""
    with Pulse(alsa) as pulse:
        # An installed game has its bytecode, whatever the checkout has.
        pulse.env.pop("PYTHONDONTWRITEBYTECODE", None)
        pulse.env["PYTHONPYCACHEPREFIX"] = str(Path(tempfile.gettempdir()) / "playbyear-bench-bytecode")
        hiss = pulse.folder / "hiss.wav"
        soundfile.write(hiss, np.random.default_rng(1).normal(0, 0.001, 16_000 * 900), 16_000)
        player = subprocess.Popen(["paplay", "-d", "mic", hiss], env=pulse.env, stderr=subprocess.DEVNULL)
        try:
            yield pulse
        finally:
            player.kill()
            player.wait()


class Program:
    """A command that takes `--log`, in a home of its own, on a pseudo-terminal."""

    def __init__(self, command: Sequence[str], pulse: Pulse, settings: str = "") -> None:
        home = Path(tempfile.mkdtemp(dir=pulse.folder))
        (home / "settings.toml").write_text(f'output = "headphones"\n{settings}\n')
        self._log = home / "log.jsonl"
        self._log.touch()
        self._reader = self._log.open()
        self._records: list[dict[str, Any]] = []
        self._terminal, theirs = pty.openpty()
        self.began = time.time()
        self.process = subprocess.Popen(
            [*command, "--log", self._log],
            env=pulse.env | {"PLAYBYEAR_HOME": str(home), "TMPDIR": str(home), "TERM": "xterm"},
            stdin=theirs,
            stdout=theirs,
            stderr=theirs,
            start_new_session=True,
        )
        os.close(theirs)
        threading.Thread(target=self._drain, daemon=True).start()

    def __enter__(self) -> "Program":
        return self

    def __exit__(self, *_: object) -> None:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self.process.pid, 9)
        self.process.wait()
        self._reader.close()

    def press(self, keys: str) -> float:
        """Returns when they were pressed."""
        now = time.time()
        os.write(self._terminal, keys.encode())
        return now

    def logged(self, kind: str, since: float = 0) -> list[dict[str, Any]]:
        self._records += [json.loads(line) for line in self._reader]
        return [record for record in self._records if record["kind"] == kind and record["t"] >= since]

    def answers(self, since: float) -> list[str]:
        """Waits until the game is ready, and gives the short answers to its question."""
        wait_until(lambda: self.logged("ready", since), "the game to be ready", timeout=120)
        return self.logged("question")[-1]["answers"]

    def _drain(self) -> None:
        with contextlib.suppress(OSError):
            while os.read(self._terminal, 65536):
                pass
        os.close(self._terminal)


def sounds(recording: Recording, start: int, threshold: float = AUDIBLE) -> NDArray[np.intp]:
    """The frames from `start` on at which there is sound."""
    return start + np.flatnonzero(np.abs(recording.samples(start)).max(axis=1, initial=0) > threshold)


def arrival(recording: Recording, frame: int) -> float:
    """When that frame reached the recorder, which is up to 10 ms after it left the speakers."""
    return recording.arrivals[bisect.bisect_right(recording.arrivals, frame, key=lambda each: each[1])][0]


def first_sound(recording: Recording, start: int, timeout: float = 30) -> float:
    wait_until(lambda: len(sounds(recording, start)), "a sound", timeout)
    time.sleep(0.02)
    return arrival(recording, sounds(recording, start)[0])


def await_silence(recording: Recording, seconds: float) -> None:
    time.sleep(seconds)
    wait_until(lambda: not len(sounds(recording, recording.frames - round(seconds * RATE))), "silence", 60)


def spread(seconds: Sequence[float]) -> str:
    if not seconds:
        return "no trial succeeded"
    median, slow = np.percentile(seconds, [50, 95]) * 1000
    return f"median {median:.0f} ms, 95th percentile {slow:.0f} ms, {len(seconds)} trials"
