"""Keeps a microphone open, and notices when it stops."""

import atexit
import sys
import threading
import time
from collections.abc import Callable, Generator
from contextlib import closing, contextmanager

from ..events import MicrophoneFailed, MicrophoneNotice
from ..faults import MicrophoneFault
from ..samples import Samples

TICK_SECONDS = 0.1
STALL_TICKS = 18
"""A dead or suspended sound server raises nothing: the samples just stop. Counting ticks rather than reading
the clock means that a laptop waking from sleep is no fault."""
RETRY_SECONDS = 1.0
CLOSE_SECONDS = 1.0


class Capture:
    """Any call into PortAudio can block for good, so one thread makes them all and another keeps watch."""

    def __init__(
        self,
        device: str,
        deliver: Callable[[Samples, int], None],
        report: Callable[[MicrophoneFailed | MicrophoneNotice], None],
    ) -> None:
        self._device = device
        self._deliver = deliver
        self._report = report
        self._in_portaudio = threading.Lock()
        self._let_go = threading.Event()
        self._closed = threading.Event()
        self._released = False
        self._found_device = True
        self._idle_ticks = -STALL_TICKS // 2  # The first opening takes a moment.

    def start(self) -> None:
        threading.Thread(target=self._keep_open, name="microphone", daemon=True).start()
        threading.Thread(target=self._watch, name="microphone's watchdog", daemon=True).start()

    @contextmanager
    def released(self) -> Generator[bool]:
        """Closes the stream meanwhile. Gives False if it is stuck, when PortAudio must be left alone."""
        self._released = True
        self._let_go.set()
        free = self._in_portaudio.acquire(timeout=CLOSE_SECONDS)
        try:
            yield free
        finally:
            self._released = False
            if free:
                self._in_portaudio.release()

    def close(self) -> None:
        self._closed.set()
        with self.released() as free:
            if not free and (tidy_up := getattr(sys.modules.get("sounddevice"), "_exit_handler", None)):
                atexit.unregister(tidy_up)  # It would wait for the same stuck stream as Python exits.

    def _keep_open(self) -> None:
        while not self._closed.is_set():
            with self._in_portaudio:
                self._let_go.clear()
                fault = None if self._released or self._closed.is_set() else self._run_stream()
            if fault:
                self._report(fault)
            self._closed.wait(RETRY_SECONDS if fault else TICK_SECONDS)

    def _run_stream(self) -> MicrophoneFailed | None:
        """Runs one stream until it stalls or is let go."""
        try:
            from . import microphone

            device = microphone.find(self._device)
            if device is None and self._device and self._found_device:
                self._report(MicrophoneNotice(MicrophoneFault.UNKNOWN_MICROPHONE, self._device))
            self._found_device = device is not None
            with closing(microphone.open_stream(device, self._arrived)) as stream:
                stream.start()
                self._let_go.wait()
        except OSError:
            return MicrophoneFailed(MicrophoneFault.NO_PORTAUDIO, lasting=True)
        except Exception:  # PortAudioError, which even importing sounddevice can raise.
            return MicrophoneFailed(MicrophoneFault.NO_MICROPHONE, lasting=False)
        return None

    def _arrived(self, samples: Samples, rate: int) -> None:
        self._idle_ticks = 0
        self._deliver(samples, rate)

    def _watch(self) -> None:
        while not self._closed.is_set():
            time.sleep(TICK_SECONDS)
            self._idle_ticks += not self._released
            if self._idle_ticks >= STALL_TICKS:
                self._idle_ticks = 0
                self._report(MicrophoneFailed(MicrophoneFault.STOPPED, lasting=False))
                self._let_go.set()
