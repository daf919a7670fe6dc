"""Opens a microphone by name, in whatever format it accepts."""

import contextlib
import threading
from collections.abc import Callable
from dataclasses import dataclass

import sounddevice

from .samples import RATE, Samples


class MicrophoneError(Exception):
    """The message is a sentence for the player."""


@dataclass(frozen=True)
class _Device:
    index: int
    name: str
    rate: int
    channels: int


class Microphone:
    """An open stream. `deliver(samples, rate)` gets arrays of shape (n, channels) on the audio thread."""

    def __init__(self, name: str, deliver: Callable[[Samples, int], None]) -> None:
        device = _find(name)
        formats = [(rate, channels) for channels in (1, 2, device.channels) for rate in (RATE, device.rate)]
        for rate, channels in dict.fromkeys(formats):
            with contextlib.suppress(sounddevice.PortAudioError):
                self._stream = _open(device.index, rate, channels, deliver)
                return
        raise MicrophoneError(
            "The microphone would not open. Plug it in, and close any other program that is using it."
        )

    def close(self) -> None:
        """Returns within a second, though a stream on a stalled sound server may never finish closing."""
        closer = threading.Thread(target=self._stream.close, name="microphone closer", daemon=True)
        closer.start()
        closer.join(1.0)


def microphone_names() -> list[str]:
    return list(dict.fromkeys(device.name for device in _devices()))


def _devices() -> list[_Device]:
    return [
        _Device(each["index"], each["name"], round(each["default_samplerate"]), each["max_input_channels"])
        for each in sounddevice.query_devices()
        if each["max_input_channels"] > 0
    ]


def _find(name: str) -> _Device:
    """The device with exactly that name, else the first whose name holds it. No name means the default."""
    devices = _devices()
    if not devices:
        raise MicrophoneError("No microphone was found. Plug one in.")
    if not name:
        return next((each for each in devices if each.index == sounddevice.default.device[0]), devices[0])
    matches = [each for each in devices if name.casefold() in each.name.casefold()]
    if not matches:
        raise MicrophoneError(
            f"No microphone is called {name}. Plug it in, or run playbyear check to list the names."
        )
    return min(matches, key=lambda each: each.name.casefold() != name.casefold())


def _open(
    index: int, rate: int, channels: int, deliver: Callable[[Samples, int], None]
) -> sounddevice.InputStream:
    def callback(samples: Samples, *_: object) -> None:
        deliver(samples.copy(), rate)

    stream = sounddevice.InputStream(
        device=index,
        samplerate=rate,
        channels=channels,
        dtype="float32",
        blocksize=rate // 50,
        latency="low",
        callback=callback,
    )
    try:
        stream.start()
    except sounddevice.PortAudioError:
        stream.close()
        raise
    return stream
