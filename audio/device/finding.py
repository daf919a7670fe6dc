"""Finding speakers. PortAudio is loaded only when one of these is called."""

import contextlib
import os
import sys
from functools import cache

from ..events import SoundError
from ..faults import SoundFault


@cache
def hush() -> None:
    """ALSA, JACK and PortAudio write to descriptor 2 at any time, so Python's errors move to a copy of it."""
    if sys.platform == "win32" or sys.stderr is None or sys.stderr is not sys.__stderr__:
        return
    with contextlib.suppress(OSError), open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        sys.stderr = os.fdopen(os.dup(2), "w", 1, sys.stderr.encoding, sys.stderr.errors)
        os.dup2(nowhere.fileno(), 2)


def load() -> None:
    """Makes sounddevice ready to import, without noise. Raises SoundError if PortAudio is missing."""
    hush()
    try:
        import sounddevice  # noqa: F401  # pyright: ignore[reportUnusedImport]
    except OSError as error:
        raise SoundError(SoundFault.NO_PORTAUDIO.sentence()) from error


def _speakers() -> dict[str, int]:
    load()
    import sounddevice

    found: dict[str, int] = {}
    # Windows lists each device once for every sound system, with the most forgiving system first.
    for device in sounddevice.query_devices():
        if device["max_output_channels"] > 0:
            found.setdefault(device["name"], device["index"])
    return found


def names() -> list[str]:
    """The speakers that were there at the last scan. Raises SoundError if PortAudio is missing."""
    return list(_speakers())


def find(name: str) -> int | None:
    """PortAudio's number for the speaker of this name in any case, or else the first that contains it."""
    wanted = name.strip().casefold()
    matches = [
        (known.casefold() != wanted, n) for known, n in _speakers().items() if wanted in known.casefold()
    ]
    return min(matches)[1] if matches else None


def rescan() -> None:
    """Finds devices plugged in since the start. Every stream, the microphone's too, must be closed first."""
    try:
        load()
    except SoundError:
        return
    import sounddevice

    # sounddevice has no public way to refresh PortAudio's list.
    for step in (sounddevice._terminate, sounddevice._initialize):  # pyright: ignore[reportPrivateUsage]
        with contextlib.suppress(sounddevice.PortAudioError):
            step()
