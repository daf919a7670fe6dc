"""Finding speakers and microphones. PortAudio is loaded only when one of these is called."""

import contextlib
import os
import sys
from collections.abc import Callable
from functools import cache
from typing import Literal, TypeVar

Direction = Literal["input", "output"]
Stream = TypeVar("Stream")


class NoPortAudioError(Exception):
    """The library is not installed."""


@cache
def hush() -> None:
    """ALSA, JACK and PortAudio write to descriptor 2 at any time, so Python's errors move to a copy of it."""
    if sys.platform == "win32" or sys.stderr is None or sys.stderr is not sys.__stderr__:
        return
    with contextlib.suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        sys.stderr = os.fdopen(os.dup(2), "w", 1, sys.stderr.encoding, sys.stderr.errors)
        os.dup2(nowhere.fileno(), 2)


def load() -> None:
    """Makes sounddevice ready to import, without noise. Raises NoPortAudioError if PortAudio is missing."""
    hush()
    try:
        import sounddevice  # noqa: F401  # pyright: ignore[reportUnusedImport]
    except OSError as error:
        raise NoPortAudioError from error


def numbers(direction: Direction) -> dict[str, int]:
    """PortAudio's number for each name that was there at the last scan. Raises NoPortAudioError."""
    load()
    import sounddevice

    found: dict[str, int] = {}
    # Windows lists each device once for every sound system, with the most forgiving system first.
    for device in sounddevice.query_devices():
        if device["max_input_channels" if direction == "input" else "max_output_channels"] > 0:
            found.setdefault(device["name"], device["index"])
    return found


def find(name: str, direction: Direction) -> int | None:
    """The number of the device with this name in any case, or else of the first whose name contains it."""
    wanted = name.strip().casefold()
    known = ((each.casefold(), number) for each, number in numbers(direction).items())
    matches = [(each != wanted, number) for each, number in known if wanted and wanted in each]
    return min(matches)[1] if matches else None


def open_first(
    number: int | None,
    direction: Direction,
    rate: int,
    channels: tuple[int, ...],
    open_stream: Callable[[int, int], Stream],
) -> Stream:
    """`open_stream(rate, channels)` for the first format that works. The device's own is the last resort."""
    import sounddevice

    device = sounddevice.query_devices(number, direction)
    rates = (rate, round(device["default_samplerate"]), 48_000)
    # Some microphone arrays open only with all their channels.
    counts = (*channels, device["max_input_channels"]) if direction == "input" else channels
    for form in dict.fromkeys((rate, count) for count in counts for rate in rates):
        with contextlib.suppress(sounddevice.PortAudioError):
            return open_stream(*form)
    raise sounddevice.PortAudioError("no format fits")


def rescan() -> None:
    """Finds devices plugged in since the start. Every stream, the microphone's too, must be closed first."""
    try:
        load()
    except NoPortAudioError:
        return
    import sounddevice

    # sounddevice has no public way to refresh PortAudio's list.
    for step in (sounddevice._terminate, sounddevice._initialize):  # pyright: ignore[reportPrivateUsage]
        with contextlib.suppress(sounddevice.PortAudioError):
            step()
