"""Finds a microphone by name, and opens it in whatever format it accepts."""

import contextlib
from collections.abc import Callable

import sounddevice

from ..samples import RATE, Samples


def names() -> list[str]:
    return sorted(_numbers())


def find(name: str) -> int | None:
    """PortAudio's number for the microphone of that name in any case, else for one whose name holds it."""
    wanted = name.strip().casefold()
    matches = [known for known in _numbers() if wanted and wanted in known.casefold()]
    return _numbers()[min(matches, key=lambda known: known.casefold() != wanted)] if matches else None


def open_stream(device: int | None, deliver: Callable[[Samples, int], None]) -> sounddevice.InputStream:
    """Once started, the stream calls `deliver(samples, rate)` with arrays of shape (n, channels)."""
    offered = sounddevice.query_devices(device, "input")
    rates = (RATE, round(offered["default_samplerate"]), 48_000)
    formats = ((rate, channels) for channels in (1, 2, offered["max_input_channels"]) for rate in rates)
    for rate, channels in dict.fromkeys(formats):
        with contextlib.suppress(sounddevice.PortAudioError):
            return _stream(device, rate, channels, deliver)
    raise sounddevice.PortAudioError("no format fits")


def _stream(
    device: int | None, rate: int, channels: int, deliver: Callable[[Samples, int], None]
) -> sounddevice.InputStream:
    def callback(samples: Samples, *_: object) -> None:
        deliver(samples.copy(), rate)

    return sounddevice.InputStream(
        device=device,
        samplerate=rate,
        channels=channels,
        dtype="float32",
        blocksize=rate // 50,
        latency=0.02,
        callback=callback,
    )


def _numbers() -> dict[str, int]:
    inputs = [device for device in sounddevice.query_devices() if device["max_input_channels"] > 0]
    # Windows lists a microphone once for each of its sound systems; the first is the least fussy.
    return {device["name"]: device["index"] for device in reversed(inputs)}
