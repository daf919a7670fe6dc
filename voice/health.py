"""Decides what to tell the player about the microphone, and tells each thing once."""

from collections.abc import Callable

from .events import Event, Listening, MicrophoneFault, MicrophoneSilent
from .samples import RATE, Samples

ZEROS_SECONDS = 2.0
STEADY_SECONDS = 10.0
"""Sound unbroken for this long comes from a microphone with no noise gate, so its zeros mean muting."""

_UNMUTE = "Unmute it, and allow this terminal to use it in the system's privacy settings."
SILENT = f"The microphone has given only silence so far. If I do not hear you: {_UNMUTE}"
MUTED = f"The microphone has gone silent. {_UNMUTE}"
STOPPED = "The microphone has stopped. Plug it in again, or restart the computer's sound."


class Health:
    def __init__(self, post: Callable[[Event], None]) -> None:
        self._post = post
        self._working: bool | None = None
        self._ever_sounded = False
        self._told_silent = False
        self._zeros = 0.0
        self._unbroken = 0.0

    def fault(self, fault: MicrophoneFault) -> None:
        if self._working is not False or fault.lasting:
            self._post(fault)
        self._working = False

    def heard(self, samples: Samples) -> None:
        seconds = len(samples) / RATE
        if samples.any():
            self._unbroken = seconds + (0.0 if self._zeros else self._unbroken)
            self._zeros, self._ever_sounded = 0.0, True
        else:
            self._zeros += seconds
        long_silent = self._zeros >= ZEROS_SECONDS
        if long_silent and self._unbroken >= STEADY_SECONDS:
            self.fault(MicrophoneFault(MUTED, lasting=False))
        elif not self._working:
            self._working = True
            self._post(Listening())
        if long_silent and not self._ever_sounded and not self._told_silent:
            self._told_silent = True
            self._post(MicrophoneSilent(SILENT))
