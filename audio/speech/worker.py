"""The speech worker: a process that turns text into sound files, so that a stuck engine can be killed.

It imports almost nothing of ours, which keeps it small and quick to start. It first sends
the system's voices. Then it answers each request with a sound file and the rate it spoke at, or with None if
a None has called the request off.
"""

import contextlib
import ctypes
import os
import pickle
import queue
import signal
import sys
import tempfile
import threading
from collections.abc import Generator, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from onnxruntime import RunOptions
    from pyttsx3.voice import Voice

    from .piper import PiperVoice

USES_ESPEAK = sys.platform not in ("win32", "darwin")
# eSpeak lists over a hundred voices, many of which need further packages. The first is the default.
ESPEAK_VOICES = {
    "American man": "en-us",
    "American woman": "en-us+f3",
    "British man": "en",
    "British woman": "en+f2",
    "Scottish man": "en-gb-scotland",
    "Caribbean man": "en-029",
}
ESPEAK_VARIANTS = {"woman": "f4", "man": "m3"}
MOST_VOICES = 8


@dataclass
class Job:
    """For Piper, `words` are phonemes and `voice` is a file. `kind` is a character's, "woman" or "man"."""

    words: str
    voice: str
    kind: str
    rate: int
    options: "RunOptions | None" = None


def english(voices: Iterable["Voice"], current: str) -> dict[str, str]:
    """Ids by name for a few of Windows's or macOS's English voices, with the player's own choice first."""
    spoken = [
        voice
        for voice in voices
        if "english" in voice.name.lower()
        or any(str(tag).lower().startswith("en") for tag in voice.languages)
    ]
    # macOS keeps its joke voices, such as Bubbles, under this prefix.
    spoken.sort(key=lambda voice: (voice.id != current, voice.id.startswith("com.apple.speech.synthesis.")))
    named: dict[str, str] = {}
    for voice in spoken:
        named.setdefault(voice.name.split(" - ")[0], voice.id)
    return dict(list(named.items())[:MOST_VOICES])


@contextlib.contextmanager
def scratch_file() -> Generator[Path]:
    """For a library that needs a path. On Linux it leads to memory; elsewhere it is brief and private."""
    if sys.platform == "linux":
        with os.fdopen(os.memfd_create("speech"), "rb") as memory:
            yield Path(f"/proc/self/fd/{memory.fileno()}")
    else:
        with tempfile.TemporaryDirectory(dir=Path.cwd()) as folder:
            yield Path(folder) / "speech.wav"


class SystemEngine:
    # SAPI goes no faster than this, and eSpeak slows down again just past it.
    fastest = 440

    def __init__(self) -> None:
        import pyttsx3

        self._engine = pyttsx3.init()
        if USES_ESPEAK:
            self.voices = ESPEAK_VOICES
        else:
            self.voices = english(self._engine.getProperty("voices"), self._engine.getProperty("voice"))
        self._chosen: str | None = None

    def job(self, words: str, voice: str, kind: str, rate: int) -> Job:
        return Job(words, voice, kind, min(rate, self.fastest))

    def render(self, job: Job) -> bytes:
        engine = self._engine
        # Only a busy engine queues its commands. An idle one would end the loop before the speech does.
        engine.proxy.setBusy(True)
        named = {name.casefold(): id_ for name, id_ in self.voices.items()}
        chosen = named.get(job.voice.casefold()) or next(iter(named.values()), None)
        if chosen and job.kind and USES_ESPEAK:
            chosen = f"{chosen.partition('+')[0]}+{ESPEAK_VARIANTS[job.kind]}"
        if chosen and chosen != self._chosen:
            engine.setProperty("voice", chosen)
            self._chosen = chosen
        engine.setProperty("rate", job.rate)
        with scratch_file() as path:
            engine.save_to_file(job.words, str(path))
            if USES_ESPEAK:
                # eSpeak's driver ends its own loop once the file is whole; runAndWait does not wait.
                engine.proxy.startLoop(True)
            elif sys.platform == "win32":
                # SAPI writes the file within the call, and its loop would only sleep afterwards.
                engine.proxy.setBusy(False)
            else:
                engine.runAndWait()
            return path.read_bytes()


class PiperEngine:
    """A character's voice is loaded when it is first needed."""

    # Past this, Piper swallows sounds and gets little faster.
    fastest = 200

    def __init__(self, narrator: str) -> None:
        self._loaded: dict[str, PiperVoice] = {}
        self._voice(narrator)
        # The system's voices stay on offer, but Piper must work without them.
        self.voices = ESPEAK_VOICES if USES_ESPEAK else {}
        if not USES_ESPEAK:
            with contextlib.suppress(Exception):
                self.voices = SystemEngine().voices

    def job(self, words: str, voice: str, kind: str, rate: int) -> Job:
        from onnxruntime import RunOptions

        return Job(words, voice, kind, min(rate, self.fastest), RunOptions())

    def render(self, job: Job) -> bytes:
        assert job.options
        return self._voice(job.voice).spoken(job.words, job.rate, job.options)

    def _voice(self, file: str) -> "PiperVoice":
        from .piper import PiperVoice

        if file not in self._loaded:
            with scratch_file() as encoder, scratch_file() as decoder:
                self._loaded[file] = PiperVoice(Path(file), encoder, decoder)
        return self._loaded[file]


def give_back_memory() -> None:
    """glibc would keep some 60 MB that loading and speaking have freed."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def read_requests(engine: PiperEngine | SystemEngine, jobs: queue.SimpleQueue[Job]) -> None:
    """The pipe closes however the game ends, and that ends the worker even while its engine is stuck."""
    job = None
    try:
        while True:
            if request := pickle.load(sys.stdin.buffer):
                jobs.put(job := engine.job(*request))
            elif job and job.options:
                job.options.terminate = True
    finally:
        os._exit(0)


def main(piper: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "linux":
        # PR_SET_PDEATHSIG also ends a worker that is too stuck to notice its pipe.
        ctypes.CDLL(None).prctl(1, signal.SIGKILL)
    # Engines print, so replies get a descriptor of their own.
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)

    engine = PiperEngine(piper) if piper else SystemEngine()
    # On Windows a pending read of standard input blocks the loading of libraries, so this starts afterwards.
    jobs = queue.SimpleQueue[Job]()
    threading.Thread(target=read_requests, args=(engine, jobs), daemon=True).start()
    reply: object = list(engine.voices)
    while True:
        pickle.dump(reply, replies)
        replies.flush()
        if piper:
            give_back_memory()
        job = jobs.get()
        try:
            reply = engine.render(job), job.rate
        except Exception:
            if not (job.options and job.options.terminate):
                raise
            reply = None


if __name__ == "__main__":
    try:
        main(sys.argv[1])
    except Exception:
        # The game sees the pipe close. A normal exit would wait on the engine's threads.
        os._exit(1)
