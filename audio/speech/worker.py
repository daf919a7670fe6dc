"""The speech worker: a process that turns text into sound files, so that a stuck engine can be killed.

It runs as a script and imports nothing of ours, which keeps it small and quick to start. It first sends
the system's voices, then answers each (text, voice, rate) with a sound file and the rate it spoke at.
"""

import contextlib
import ctypes
import io
import os
import pickle
import queue
import signal
import sys
import tempfile
import threading
import wave
from collections.abc import Generator, Iterable
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pyttsx3.voice import Voice

Request = tuple[str, str, int]

# eSpeak lists over a hundred voices, many of which need further packages. The first is the default.
ESPEAK_VOICES = {
    "American man": "en-us",
    "American woman": "en-us+f3",
    "British man": "en",
    "British woman": "en+f2",
    "Scottish man": "en-gb-scotland",
    "Caribbean man": "en-029",
}
MOST_VOICES = 8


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
    """pyttsx3 writes only to a path. On Linux it leads to memory; elsewhere it is brief and private."""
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
        self._espeak = sys.platform not in ("win32", "darwin")
        if self._espeak:
            self.voices = ESPEAK_VOICES
        else:
            self.voices = english(self._engine.getProperty("voices"), self._engine.getProperty("voice"))
        self._chosen: str | None = None

    def render(self, text: str, voice: str, rate: int) -> bytes:
        engine = self._engine
        # Only a busy engine queues its commands. An idle one would end the loop before the speech does.
        engine.proxy.setBusy(True)
        named = {name.casefold(): id_ for name, id_ in self.voices.items()}
        chosen = named.get(voice.casefold()) or next(iter(named.values()), None)
        if chosen and chosen != self._chosen:
            engine.setProperty("voice", chosen)
            self._chosen = chosen
        engine.setProperty("rate", rate)
        with scratch_file() as path:
            engine.save_to_file(text, str(path))
            if self._espeak:
                # eSpeak's driver ends its own loop once the file is whole; runAndWait does not wait.
                engine.proxy.startLoop(True)
            elif sys.platform == "win32":
                # SAPI writes the file within the call, and its loop would only sleep afterwards.
                engine.proxy.setBusy(False)
            else:
                engine.runAndWait()
            return path.read_bytes()


class PiperEngine:
    # Past this, Piper swallows sounds and gets little faster.
    fastest = 180
    _NATURAL_RATE = 165

    def __init__(self, model: str) -> None:
        from piper import PiperVoice

        self._voice = PiperVoice.load(model)
        self.voices: dict[str, str] = {}
        # The system's voices stay on offer, but Piper must work without them.
        with contextlib.suppress(Exception):
            self.voices = SystemEngine().voices

    def render(self, text: str, voice: str, rate: int) -> bytes:
        from piper import SynthesisConfig

        file = io.BytesIO()
        with wave.open(file, "wb") as wav:
            wav.setparams((1, 2, self._voice.config.sample_rate, 0, "NONE", ""))
            for sentence in self._voice.synthesize(
                text, SynthesisConfig(length_scale=self._NATURAL_RATE / rate)
            ):
                wav.writeframes(sentence.audio_int16_bytes)
        return file.getvalue()


def read_requests(requests: queue.SimpleQueue[Request]) -> None:
    """The pipe closes however the game ends, and that ends the worker even while its engine is stuck."""
    try:
        while True:
            requests.put(pickle.load(sys.stdin.buffer))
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
    requests = queue.SimpleQueue[Request]()
    threading.Thread(target=read_requests, args=(requests,), daemon=True).start()
    reply: object = list(engine.voices)
    while True:
        pickle.dump(reply, replies)
        replies.flush()
        text, voice, rate = requests.get()
        rate = min(rate, engine.fastest)
        reply = engine.render(text, voice, rate), rate


if __name__ == "__main__":
    try:
        main(sys.argv[1])
    except Exception:
        # The game sees the pipe close. A normal exit would wait on the engine's threads.
        os._exit(1)
