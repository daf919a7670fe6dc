"""Keeps a speech worker running: restarts one that dies or hangs, and falls back on the other kind."""

import threading
from collections.abc import Callable
from pathlib import Path

from ...dialogue.line import Character
from ..events import Event, SoundNotice, VoiceBack, VoiceFailed
from ..faults import SoundFault
from ..samples import Samples
from ..style import Style
from .engine import Engine, EngineError, EngineHungError
from .request import request_for

_MOST_LINES_LOST = 3
# Seconds for a first and a second try. The second gets longer, in case the computer was only busy.
_START_PATIENCE = (5.0, 30.0)
_PIPER_START_PATIENCE = (30.0, 30.0)
_PATIENCE = (2.0, 8.0)
_PATIENCE_A_LETTER = 0.002
# A character's first line must wait for its voice to load.
_PIPER_PATIENCE = (5.0, 20.0)
_PIPER_PATIENCE_A_LETTER = 0.05


class Supervisor:
    """One thread must make every call but those to `is_natural`, `call_off` and `kill`."""

    def __init__(self, style: Style, post: Callable[[Event], None]) -> None:
        self.voices: list[str] = []
        self._post = post
        self._style = style
        self._engine: Engine | None = None
        self._engine_lock = threading.Lock()
        self._broken: set[Path | None] = set()
        self._lines_lost = 0
        self._faulty = False
        self._killed = False

    def is_natural(self, style: Style) -> bool:
        return any(self._choices(style)[:1])

    def look(self) -> None:
        """Starts the worker, or replaces one that has died, before it is needed."""
        died = self._engine and not self._engine.alive
        if self._running() and died:
            self._recover()

    def spoken(self, text: str, character: Character | None, style: Style) -> "Samples | None":
        """Empty if it cannot be spoken, and None if it was called off."""
        self._style = style
        for attempt in range(len(_PATIENCE)):
            if not (engine := self._running()):
                return _silence()
            request = request_for(text, character, style, natural=bool(engine.piper))
            if not request.words:
                return _silence()
            patience = (_PIPER_PATIENCE if engine.piper else _PATIENCE)[attempt]
            a_letter = _PIPER_PATIENCE_A_LETTER if engine.piper else _PATIENCE_A_LETTER
            try:
                speech = engine.render(request, patience + a_letter * len(request.words))
            except EngineError:
                self.retire()
                self._fail()
            else:
                self._lines_lost = 0
                self._recover()
                return speech
        if self.is_natural(style):
            self._give_up(style.piper)
            return self.spoken(text, character, style)
        self._lines_lost += 1
        if self._lines_lost == _MOST_LINES_LOST:
            self._give_up(None)
        return _silence()

    def call_off(self) -> None:
        if engine := self._engine:
            engine.call_off()

    def kill(self) -> None:
        with self._engine_lock:
            self._killed = True
            if self._engine:
                self._engine.kill()

    def retire(self) -> None:
        with self._engine_lock:
            if self._engine:
                self._engine.close()
            self._engine = None

    def _choices(self, style: Style) -> list[Path | None]:
        """The engines still worth trying, with the best first. None is the system's."""
        both = (None, style.piper) if style.system_first else (style.piper, None)
        return [piper for piper in dict.fromkeys(both) if piper not in self._broken]

    def _running(self) -> Engine | None:
        """The best engine that starts, if any."""
        if self._engine and not self._engine.alive:
            self._fail()
            self.retire()
        for piper in self._choices(self._style):
            if self._engine and self._engine.piper == piper:
                return self._engine
            tries = _PIPER_START_PATIENCE if piper else _START_PATIENCE
            if any(self._started(piper, patience) for patience in tries):
                return self._engine
            self._give_up(piper)
        return None

    def _started(self, piper: Path | None, patience: float) -> bool:
        self.retire()
        try:
            with self._engine_lock:
                if self._killed:
                    return False
                engine = self._engine = Engine(piper)
            self.voices = engine.greet(patience)
        except (OSError, EngineError) as error:
            self.retire()
            if isinstance(error, EngineHungError):
                self._fail()
            return False
        return True

    def _give_up(self, piper: Path | None) -> None:
        self._broken.add(piper)
        if self._choices(self._style):
            self._tell(SoundNotice(SoundFault.NO_NATURAL_VOICE if piper else SoundFault.NO_SYSTEM_VOICE))
        else:
            self._faulty = True
            self._tell(VoiceFailed(SoundFault.NO_ENGINE))

    def _fail(self) -> None:
        if not self._faulty:
            self._faulty = True
            self._tell(VoiceFailed(SoundFault.VOICE_STOPPED))

    def _recover(self) -> None:
        if self._faulty:
            self._faulty = False
            self._tell(VoiceBack())

    def _tell(self, event: Event) -> None:
        if not self._killed:
            self._post(event)


def _silence() -> Samples:
    import numpy as np

    return np.zeros(0, np.float32)
