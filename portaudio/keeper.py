"""Keeps one stream open, and notices when it stops."""

import atexit
import sys
import threading
import time
from collections.abc import Callable, Generator
from contextlib import AbstractContextManager, contextmanager
from enum import Enum, auto

from . import devices

_TICK_SECONDS = 0.25
# A dead or suspended sound server raises nothing: the samples just stop. The watchdog counts ticks
# rather than reading the clock, so a laptop waking from sleep is no fault.
_STALL_TICKS = 6
_FIRST_OPENING_TICKS = 20
_RETRY_SECONDS = 0.5
_CLOSE_SECONDS = 1.0


class StreamFault(Enum):
    NO_PORTAUDIO = auto()
    """The only one after which nothing more is tried."""
    NO_DEVICE = auto()
    STOPPED = auto()


class StreamKeeper:
    """Any call into PortAudio can block for good, so one thread makes them all and another keeps watch.

    A stream runs inside `stream()`. `moved()` says whether samples have passed since it was last asked.
    `failed` is told of every failed try.
    """

    def __init__(
        self,
        name: str,
        stream: Callable[[], AbstractContextManager[None]],
        moved: Callable[[], bool],
        failed: Callable[[StreamFault], None],
    ) -> None:
        self._name = name
        self._stream = stream
        self._moved = moved
        self._failed = failed
        self._changed = threading.Condition()
        self._ticks_left = _FIRST_OPENING_TICKS
        self._holds = 0
        self._in_portaudio = False
        self._stalled = False
        self._closed = False

    def start(self) -> None:
        threading.Thread(target=self._keep_open, name=self._name, daemon=True).start()
        threading.Thread(target=self._watch, name=f"{self._name} watchdog", daemon=True).start()

    @contextmanager
    def released(self) -> Generator[bool]:
        """Closes the stream meanwhile. Gives False if it is stuck, when PortAudio must be left alone."""
        with self._changed:
            self._holds += 1
            self._changed.notify_all()
            free = self._changed.wait_for(lambda: not self._in_portaudio, _CLOSE_SECONDS)
        try:
            yield free
        finally:
            with self._changed:
                self._holds -= 1
                self._changed.notify_all()

    def close(self) -> None:
        self._closed = True
        with self.released() as free:
            if not free and (tidy_up := getattr(sys.modules.get("sounddevice"), "_exit_handler", None)):
                atexit.unregister(tidy_up)  # It would wait for the same stuck stream as Python exits.

    def _keep_open(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._closed or not self._holds)
                if self._closed:
                    return
                self._in_portaudio = True
            fault = self._run_stream()
            with self._changed:
                self._in_portaudio = False
                self._changed.notify_all()
            if fault and not self._closed:
                self._closed |= fault is StreamFault.NO_PORTAUDIO
                self._failed(fault)
                time.sleep(_RETRY_SECONDS)

    def _run_stream(self) -> StreamFault | None:
        """Runs one stream until it stalls or is no longer wanted."""
        try:
            devices.load()
            with self._stream(), self._changed:
                self._stalled, self._ticks_left = False, max(self._ticks_left, _STALL_TICKS)
                self._changed.wait_for(lambda: self._closed or self._holds or self._stalled)
        except devices.NoPortAudioError:
            return StreamFault.NO_PORTAUDIO
        except Exception:  # PortAudioError, which even importing sounddevice can raise.
            return StreamFault.NO_DEVICE
        return None

    def _watch(self) -> None:
        while not self._closed:
            time.sleep(_TICK_SECONDS)
            moved = self._moved()
            with self._changed:
                self._ticks_left = _STALL_TICKS if moved or self._holds else self._ticks_left - 1
                if self._ticks_left <= 0 and not self._closed:
                    self._stalled, self._ticks_left = True, _STALL_TICKS
                    self._failed(StreamFault.STOPPED)
                    self._changed.notify_all()
