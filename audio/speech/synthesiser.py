"""Text to speech in the background, whatever the worker does."""

import queue
import threading
from collections import OrderedDict
from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path

from ..events import Event, SoundNotice, VoiceBack, VoiceFailed
from ..faults import SoundFault
from ..samples import RATE, Samples
from ..style import Style
from .engine import Engine, EngineError, EngineHungError
from .pronunciation import speakable

_CACHED_SECONDS = 45
_LOOK_EVERY = 0.5
_MOST_LINES_LOST = 3
# Seconds for a first and a second try. The second gets longer, in case the computer was only busy.
_START_PATIENCE = (5.0, 30.0)
_PIPER_START_PATIENCE = (30.0, 30.0)
_PATIENCE = (2.0, 8.0)
_PATIENCE_A_LETTER = 0.002
_PIPER_PATIENCE_A_LETTER = 0.1

_Key = tuple[str, str, int, Path | None]


class Synthesiser:
    """Keeps a worker running: restarts one that dies or hangs, and falls back from Piper to the system."""

    def __init__(self, style: Style, post: Callable[[Event], None]) -> None:
        self.voices: list[str] = []
        self._post = post
        self._piper = style.piper
        self._requests = queue.SimpleQueue[tuple[str, Style, Future[Samples]] | None]()
        self._thread = threading.Thread(target=self._serve, name="synthesiser", daemon=True)
        self._engine: Engine | None = None
        self._engine_lock = threading.Lock()
        self._broken: set[Path | None] = set()
        self._cache = OrderedDict[_Key, Samples]()
        self._lines_lost = 0
        self._faulty = False
        self._closed = False

    def start(self) -> None:
        self._thread.start()

    def request(self, text: str, style: Style) -> Future[Samples]:
        """The words as mono samples, empty if they cannot be spoken. The future can be cancelled."""
        speech = Future[Samples]()
        self._requests.put((text, style, speech))
        return speech

    def close(self) -> None:
        with self._engine_lock:
            self._closed = True
            if self._engine:
                self._engine.kill()
        self._requests.put(None)
        if self._thread.is_alive():
            self._thread.join(1)

    def _serve(self) -> None:
        self._running()
        while True:
            try:
                request = self._requests.get(timeout=_LOOK_EVERY)
            except queue.Empty:
                # A worker that dies between lines is replaced before it is needed.
                if self._engine and not self._engine.alive and self._running():
                    self._recover()
                continue
            if request is None:
                break
            text, style, speech = request
            if speech.set_running_or_notify_cancel():
                try:
                    speech.set_result(self._remembered(speakable(text, style.respellings), style))
                except Exception as error:
                    speech.set_exception(error)
        self._retire()

    def _remembered(self, text: str, style: Style) -> Samples:
        key = (text, style.voice, style.rate, style.piper)
        speech = self._cache.pop(key, None)
        if speech is None:
            speech = self._spoken(text, style) if text else _silence()
        if len(speech):
            self._cache[key] = speech
            while sum(map(len, self._cache.values())) > _CACHED_SECONDS * RATE:
                self._cache.popitem(last=False)
        return speech

    def _spoken(self, text: str, style: Style) -> Samples:
        self._piper = style.piper
        for patience in _PATIENCE:
            engine = self._running()
            if engine is None:
                return _silence()
            a_letter = _PIPER_PATIENCE_A_LETTER if engine.piper else _PATIENCE_A_LETTER
            try:
                speech = engine.render(text, style.voice, style.rate, patience + a_letter * len(text))
            except EngineError:
                self._retire()
                self._fail()
            else:
                self._lines_lost = 0
                self._recover()
                return speech
        if style.piper and style.piper not in self._broken:
            self._give_up(style.piper)
            return self._spoken(text, style)
        self._lines_lost += 1
        if self._lines_lost == _MOST_LINES_LOST:
            self._give_up(None)
        return _silence()

    def _running(self) -> Engine | None:
        """The best engine that starts, if any."""
        if self._engine and not self._engine.alive:
            self._fail()
            self._retire()
        for piper in (self._piper, None):
            if piper in self._broken:
                continue
            if self._engine and self._engine.piper == piper:
                return self._engine
            tries = _PIPER_START_PATIENCE if piper else _START_PATIENCE
            if any(self._started(piper, patience) for patience in tries):
                return self._engine
            self._give_up(piper)
        return None

    def _started(self, piper: Path | None, patience: float) -> bool:
        self._retire()
        try:
            with self._engine_lock:
                if self._closed:
                    return False
                engine = self._engine = Engine(piper)
            self.voices = engine.greet(patience)
        except (OSError, EngineError) as error:
            self._retire()
            if isinstance(error, EngineHungError):
                self._fail()
            return False
        return True

    def _retire(self) -> None:
        with self._engine_lock:
            if self._engine:
                self._engine.close()
            self._engine = None

    def _give_up(self, piper: Path | None) -> None:
        self._broken.add(piper)
        self._faulty |= not piper
        self._tell(SoundNotice(SoundFault.NO_NATURAL_VOICE) if piper else VoiceFailed(SoundFault.NO_ENGINE))

    def _fail(self) -> None:
        if not self._faulty:
            self._faulty = True
            self._tell(VoiceFailed(SoundFault.VOICE_STOPPED))

    def _recover(self) -> None:
        if self._faulty:
            self._faulty = False
            self._tell(VoiceBack())

    def _tell(self, event: Event) -> None:
        if not self._closed:
            self._post(event)


def _silence() -> Samples:
    import numpy as np

    return np.zeros(0, np.float32)
