"""The stream to the speakers, and what the player is told about it."""

import contextlib
import threading
import time
from collections.abc import Callable, Generator
from typing import TYPE_CHECKING

from ...portaudio import devices
from ...portaudio.keeper import StreamFault, StreamKeeper
from ..events import Event, SoundNotice, SpeakersBack, SpeakersFailed
from ..faults import SoundFault
from ..mixing.playback import Playback
from ..samples import RATE, frames

if TYPE_CHECKING:
    from rtmixer import Mixer

    from .buffer import OutputBuffer

# Every reply and every silence waits for this much to play out, and a stall any longer is a dropout.
_LATENCY = 0.045
_BLOCK_SECONDS = 0.015
# A stalled device still takes a buffer's worth from a new stream, so that alone proves nothing.
_SECONDS_TO_TRUST = 0.2
_FAULTS = {
    StreamFault.NO_PORTAUDIO: SoundFault.NO_PORTAUDIO,
    StreamFault.NO_DEVICE: SoundFault.NO_SPEAKERS,
    StreamFault.STOPPED: SoundFault.SPEAKERS_STOPPED,
}


class Output:
    def __init__(self, playback: Playback, post: Callable[[Event], None], device: str) -> None:
        self.keeper = StreamKeeper("speakers", self._stream, self._moved, self._failed)
        self.settled = threading.Event()
        """Set once it is known what the device takes, or that there is none."""
        self._playback = playback
        self._post = post
        self._device = device
        self._lock = threading.Lock()
        self._buffer: OutputBuffer | None = None
        self._played = 0
        self._notices: list[SoundNotice] = []
        self._faulty = False

    @contextlib.contextmanager
    def _stream(self) -> Generator[None]:
        from .buffer import OutputBuffer

        with contextlib.closing(self._open()) as stream:
            rate, channels = round(stream.samplerate), stream.channels
            with self._lock:
                # The same buffer goes on after a rescan, so that no line is lost.
                buffer = self._buffer
                if not (buffer and (buffer.rate, buffer.channels) == (rate, channels)):
                    buffer = self._buffer = OutputBuffer(rate, channels)
                    self._played = 0
                if not self._faulty:
                    self._playback.switch(buffer)
            self.settled.set()
            buffer.play_on(stream)
            stream.start()
            yield
            if not self._faulty:
                # Closing discards what the device still holds, which may be the last word of a goodbye.
                time.sleep(stream.latency)

    def _open(self) -> "Mixer":
        import rtmixer

        number = devices.find(self._device, "output")
        stream = devices.open_first(
            number,
            "output",
            RATE,
            (2, 1),
            lambda rate, channels: rtmixer.Mixer(
                device=number,
                samplerate=rate,
                channels=channels,
                blocksize=frames(_BLOCK_SECONDS, rate),
                latency=_LATENCY,
            ),
        )
        notices = [SoundNotice(SoundFault.MONO_ONLY)] if stream.channels == 1 else []
        if self._device and number is None:
            notices.insert(0, SoundNotice(SoundFault.UNKNOWN_SPEAKER, self._device))
        for notice in notices:
            if notice not in self._notices:
                self._post(notice)
        self._notices = notices
        return stream

    def _moved(self) -> bool:
        with self._lock:
            if not (buffer := self._buffer):
                return False
            self._playback.recycle()
            before, self._played = self._played, buffer.played
            if self._faulty and self._played >= _SECONDS_TO_TRUST * buffer.rate:
                self._faulty = False
                self._playback.switch(buffer)
                self._post(SpeakersBack())
            return self._played > before

    def _failed(self, fault: StreamFault) -> None:
        with self._lock:
            lasting = fault is StreamFault.NO_PORTAUDIO
            if lasting or not self._faulty:
                self._post(SpeakersFailed(_FAULTS[fault], lasting))
            self._faulty, self._buffer = True, None
            self._playback.switch(None)
            self.settled.set()
