"""Keeps one stream to the speakers open, and notices when it stops."""

import atexit
import contextlib
import sys
import threading
import time
from collections.abc import Callable, Generator
from typing import TYPE_CHECKING

import numpy as np

from ..events import Event, SoundError, SoundNotice, SpeakersBack, SpeakersFailed
from ..faults import SoundFault
from ..mixing.playback import Format, Playback
from ..samples import RATE, Samples
from . import finding as devices

if TYPE_CHECKING:
    from sounddevice import RawOutputStream

Tap = Callable[[Samples, int], None]

# Long enough to ride out a busy moment, and short enough that a key brings silence within 100 ms.
_LATENCY = 0.05
_TICK = 0.1
# The watchdog counts ticks, not the clock, so a laptop waking from sleep is no fault.
_STALL_TICKS = 15
_START_TICKS = 50
# A stalled device still takes a buffer's worth from a new stream, so that alone proves nothing.
_BLOCKS_TO_TRUST = 20
_RETRY_SECONDS = 0.5
_CLOSE_SECONDS = 1.0


class Output:
    """Any call into PortAudio may block, so one thread makes them all and another only watches."""

    def __init__(
        self, playback: Playback, post: Callable[[Event], None], device: str, tap: Tap | None
    ) -> None:
        self.settled = threading.Event()
        """Set once it is known what the device takes, or that there is none."""
        self._playback = playback
        self._post = post
        self._device = device
        self._tap = tap
        self._keeper = threading.Thread(target=self._keep, name="speakers", daemon=True)
        self._watchdog = threading.Thread(target=self._watch, name="speakers' watchdog", daemon=True)
        self._changed = threading.Condition()
        self._format = Format()
        self._blocks = 0
        self._quiet_ticks = _STALL_TICKS - _START_TICKS
        self._compromises: list[SoundNotice] = []
        self._busy = False
        self._holds = 0
        self._faulty = False
        self._closed = False

    def start(self) -> None:
        # The callback waits this long for the interpreter whenever another thread is thinking.
        sys.setswitchinterval(min(sys.getswitchinterval(), 0.001))
        self._keeper.start()
        self._watchdog.start()

    @contextlib.contextmanager
    def released(self) -> Generator[bool]:
        """Closes the stream meanwhile. Gives False if it is stuck, when PortAudio must be left alone."""
        with self._changed:
            self._holds += 1
            self._changed.notify_all()
            closed = self._changed.wait_for(lambda: not self._busy, _CLOSE_SECONDS)
        try:
            yield closed
        finally:
            with self._changed:
                self._holds -= 1
                self._changed.notify_all()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self.settled.set()
            self._changed.notify_all()
            if not self._changed.wait_for(lambda: not self._busy, _CLOSE_SECONDS):
                # sounddevice would wait for the same stuck stream as Python exits.
                atexit.unregister(getattr(sys.modules.get("sounddevice"), "_exit_handler", self.close))

    def _keep(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._closed or not self._holds)
                if self._closed:
                    return
                self._busy = True
            try:
                self._play()
            except SoundError:
                self._fail(SoundFault.NO_PORTAUDIO, lasting=True)
                return
            except Exception:
                # Even importing sounddevice raises its PortAudioError when a sound server is down.
                self._fail(SoundFault.NO_SPEAKERS)
            finally:
                with self._changed:
                    self._busy = False
                    self._changed.notify_all()
            with self._changed:
                self._changed.wait_for(lambda: self._closed or not self._faulty, _RETRY_SECONDS)

    def _play(self) -> None:
        """Runs one stream until it stalls or is no longer wanted."""
        stream = self._open()
        try:
            with self._changed:
                self._blocks = 0
                self._quiet_ticks = min(self._quiet_ticks, 0)
                if not self._faulty:
                    self._playback.switch(self._format)
            self.settled.set()
            stream.start()
            with self._changed:
                self._changed.wait_for(
                    lambda: self._closed or self._holds or self._quiet_ticks >= _STALL_TICKS
                )
            if not self._faulty:
                # Closing discards what the device still holds, which may be the last word of a goodbye.
                time.sleep(stream.latency)
        finally:
            stream.close()

    def _open(self) -> "RawOutputStream":
        devices.load()
        import sounddevice

        number = devices.find(self._device) if self._device else None
        missing = (
            [SoundNotice(SoundFault.UNKNOWN_SPEAKER, self._device)] if self._device and number is None else []
        )
        own_rate = round(sounddevice.query_devices(number, "output")["default_samplerate"])
        for form in dict.fromkeys(Format(rate, channels) for channels in (2, 1) for rate in (RATE, own_rate)):
            with contextlib.suppress(sounddevice.PortAudioError):
                stream = sounddevice.RawOutputStream(
                    samplerate=form.rate,
                    blocksize=form.block,
                    device=number,
                    channels=form.channels,
                    dtype="float32",
                    latency=_LATENCY,
                    callback=self._fill,
                )
                self._format = form
                self._make_do(missing + [SoundNotice(SoundFault.MONO_ONLY)] * (form.channels == 1))
                return stream
        raise sounddevice.PortAudioError("no format fits")

    def _fill(self, buffer: memoryview, frames: int, time: object, status: object) -> None:
        """The device's callback. It only copies bytes, since numpy's arithmetic would give up the GIL."""
        block = self._playback.next_block()
        if block is None or len(block) != len(buffer):
            block = bytes(len(buffer))
        buffer[:] = block
        self._blocks += 1
        if self._tap:
            played = np.frombuffer(block, np.float32).reshape(frames, -1)
            self._tap(np.broadcast_to(played, (frames, 2)), self._format.rate)

    def _watch(self) -> None:
        seen = 0
        while not self._closed:
            time.sleep(_TICK)
            with self._changed:
                flowing = self._blocks > seen
                seen = self._blocks
                self._quiet_ticks = 0 if flowing or self._holds else self._quiet_ticks + 1
                if self._quiet_ticks >= _STALL_TICKS:
                    self._fail(SoundFault.SPEAKERS_STOPPED)
                    self._changed.notify_all()
                elif self._faulty and flowing and seen >= _BLOCKS_TO_TRUST:
                    self._faulty = False
                    self._playback.switch(self._format)
                    self._post(SpeakersBack())

    def _make_do(self, compromises: list[SoundNotice]) -> None:
        """Tells of each new way in which the stream is less than was asked for."""
        with self._changed:
            for notice in compromises:
                if notice not in self._compromises:
                    self._post(notice)
            self._compromises = compromises

    def _fail(self, fault: SoundFault, *, lasting: bool = False) -> None:
        with self._changed:
            if not self._closed and (lasting or not self._faulty):
                self._faulty = True
                self._post(SpeakersFailed(fault, lasting))
                self._playback.switch(None)
                self.settled.set()
