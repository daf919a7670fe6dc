"""Whether a screen reader is running, on the systems that tell."""

import os
import sys
from contextlib import suppress
from pathlib import Path

_SPI_GETSCREENREADER = 0x0046
_LINUX_READERS = ("orca", "fenrir", "espeakup", "speechd-up", "yasr", "tdsr", "emacspeak")
_PATIENCE = 0.5


def running() -> bool | None:
    """True if one is found; False only where the system would have said so; else None, so ask."""
    if os.environ.get("SSH_CONNECTION"):
        return None  # The player's reader is on another computer.
    if sys.platform == "win32":
        import ctypes

        flag = ctypes.c_int()
        ctypes.WinDLL("user32").SystemParametersInfoW(_SPI_GETSCREENREADER, 0, ctypes.byref(flag), 0)
        # NVDA and JAWS set the flag, but Narrator does not, so a clear one proves nothing.
        return bool(flag.value) or None
    if sys.platform == "darwin":
        import subprocess

        with suppress(OSError, subprocess.SubprocessError):
            command = ("pgrep", "-x", "VoiceOver")
            found = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, timeout=_PATIENCE)
            return {0: True, 1: False}.get(found.returncode)
    return found_among(Path("/proc")) or None


def found_among(processes: Path) -> bool:
    """BRLTTY does not count: some systems start it for everyone, with no braille display attached."""
    for name in processes.glob("[0-9]*/comm"):
        with suppress(OSError):
            if name.read_text(errors="replace").strip() in _LINUX_READERS:
                return True
    return False
