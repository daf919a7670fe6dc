"""Keeps a microphone open on a thread of its own, since opening and closing one can block."""

import threading
import time
from collections.abc import Callable, Generator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from .events import MicrophoneFault
from .samples import Samples

if TYPE_CHECKING:
    from .microphone import Microphone

STALL_SECONDS = 1.5
"""A dead or suspended sound server raises nothing: the samples just stop."""
RETRY_SECONDS = 1.0
NO_PORTAUDIO = (
    "The microphone needs PortAudio, which is missing. "
    "On Debian or Ubuntu, run: sudo apt install libportaudio2"
)


class Capture:
    def __init__(
        self, device: str, deliver: Callable[[Samples, int], None], report: Callable[[MicrophoneFault], None]
    ) -> None:
        self._device = device
        self._deliver = deliver
        self._report = report
        self._microphone: Microphone | None = None
        self._busy = threading.Lock()
        self._closed = threading.Event()
        self._released = False
        self._last_sign = time.monotonic()
        self._last_samples = time.monotonic()

    def start(self) -> None:
        self._last_samples = time.monotonic() + STALL_SECONDS / 2  # Opening takes a moment.
        threading.Thread(target=self._keep_open, name="microphone", daemon=True).start()

    @property
    def stalled(self) -> bool:
        return not self._released and time.monotonic() - self._last_samples > STALL_SECONDS

    @contextmanager
    def released(self) -> Generator[None]:
        self._released = True
        try:
            with self._exclusively():
                yield
        finally:
            self._last_samples = time.monotonic()
            self._released = False

    def close(self) -> None:
        self._closed.set()
        with self._exclusively():
            pass

    @contextmanager
    def _exclusively(self) -> Generator[None]:
        """Closes the microphone and keeps it closed. An opening that hangs is waited for only briefly."""
        locked = self._busy.acquire(timeout=1.0)
        try:
            if locked:
                self._close_microphone()
            yield
        finally:
            if locked:
                self._busy.release()

    def _keep_open(self) -> None:
        try:
            from .microphone import Microphone, MicrophoneError
        except OSError:
            self._report(MicrophoneFault(NO_PORTAUDIO, lasting=True))
            return
        while True:
            with self._busy:
                if self._closed.is_set():
                    return
                if time.monotonic() - self._last_sign > STALL_SECONDS:
                    self._close_microphone()
                if self._microphone is None and not self._released:
                    try:
                        self._microphone = Microphone(self._device, self._arrived)
                        self._last_sign = time.monotonic()
                    except MicrophoneError as error:
                        self._report(MicrophoneFault(str(error), lasting=False))
            self._closed.wait(RETRY_SECONDS)

    def _arrived(self, samples: Samples, rate: int) -> None:
        self._last_sign = self._last_samples = time.monotonic()
        self._deliver(samples, rate)

    def _close_microphone(self) -> None:
        microphone, self._microphone = self._microphone, None
        if microphone:
            microphone.close()
