"""The stream from the microphone, in whatever format it accepts."""

from collections.abc import Callable, Generator
from contextlib import closing, contextmanager
from functools import partial
from typing import TYPE_CHECKING

import numpy as np

from ...portaudio import devices
from ...portaudio.keeper import StreamFault, StreamKeeper
from ..events import MicrophoneFailed, MicrophoneNotice
from ..faults import MicrophoneFault
from ..samples import RATE, Samples

if TYPE_CHECKING:
    from sounddevice import RawInputStream

_BLOCKS_A_SECOND = 50
_FAILURES = {
    StreamFault.NO_PORTAUDIO: MicrophoneFailed(MicrophoneFault.NO_PORTAUDIO, lasting=True),
    StreamFault.NO_DEVICE: MicrophoneFailed(MicrophoneFault.NO_MICROPHONE, lasting=False),
    StreamFault.STOPPED: MicrophoneFailed(MicrophoneFault.STOPPED, lasting=False),
}


class Capture(StreamKeeper):
    """Calls `deliver(samples, rate)` from the device's thread, with arrays of shape (n, channels)."""

    def __init__(
        self,
        device: str,
        deliver: Callable[[Samples, int], None],
        report: Callable[[MicrophoneFailed | MicrophoneNotice], None],
    ) -> None:
        super().__init__("microphone", self._record, self._has_heard, lambda fault: report(_FAILURES[fault]))
        self._device = device
        self._deliver = deliver
        self._report = report
        self._found_device = True
        self._arrived = False

    @contextmanager
    def _record(self) -> Generator[None]:
        number = devices.find(self._device, "input")
        if number is None and self._device and self._found_device:
            self._report(MicrophoneNotice(MicrophoneFault.UNKNOWN_MICROPHONE, self._device))
        self._found_device = number is not None
        stream = devices.open_first(number, "input", RATE, (1, 2), partial(self._open, number))
        with closing(stream):
            stream.start()
            yield

    def _open(self, number: int | None, rate: int, channels: int) -> "RawInputStream":
        import sounddevice

        def callback(block: memoryview, *_: object) -> None:
            self._arrived = True
            self._deliver(np.frombuffer(bytearray(block), np.float32).reshape(-1, channels), rate)

        return sounddevice.RawInputStream(
            device=number,
            samplerate=rate,
            channels=channels,
            dtype="float32",
            blocksize=rate // _BLOCKS_A_SECOND,
            latency=1 / _BLOCKS_A_SECOND,
            callback=callback,
        )

    def _has_heard(self) -> bool:
        arrived, self._arrived = self._arrived, False
        return arrived
