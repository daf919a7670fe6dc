"""Decides what to tell the player about the microphone, and tells each thing once."""

from collections.abc import Callable

from ..events import Event, MicrophoneFailed, MicrophoneNotice, MicrophoneWorks
from ..faults import MicrophoneFault
from ..samples import RATE, Samples

ZEROS_SECONDS = 2.0
HISS_SECONDS = 8.0
"""Sound unbroken for this long comes from a microphone with no noise gate, so its zeros mean muting."""
ECHO_SECONDS = 1.0
DROPOUT_SECONDS = 0.15


class FaultDetector:
    """Zeros alone are no fault: a noise gate gives them between words. Only a change of character is."""

    def __init__(self, post: Callable[[Event], None]) -> None:
        self._post = post
        self._works = False
        self._fault: MicrophoneFault | None = None
        self._may_tell_silence = True
        self._is_not_the_speakers = False
        self._zeros = 0.0
        self._zeros_while_playing = 0.0
        self._hiss = 0.0
        self._since_playing = ECHO_SECONDS

    def failed(self, event: MicrophoneFailed) -> None:
        if not self._fault or event.lasting:
            self._post(event)
        self._works, self._fault = False, event.fault

    def note(self, heard: Samples, played: Samples, *, wired: bool) -> None:
        """Takes one block. `wired` says that the microphone's sound is a copy of the speakers'."""
        self._count(len(heard) / RATE, bool(heard.any()), bool(abs(played).max() > 0.01))
        if wired and self._is_not_the_speakers:
            # PulseAudio puts the speakers' monitor in the place of an unplugged microphone.
            self.failed(MicrophoneFailed(MicrophoneFault.REPLACED, lasting=False))
        elif self._zeros >= ZEROS_SECONDS and self._hiss >= HISS_SECONDS:
            self._hiss = 0.0
            self.failed(MicrophoneFailed(MicrophoneFault.MUTED, lasting=False))
        elif not self._works and self._is_back():
            self._works, self._fault = True, None
            self._post(MicrophoneWorks())
        if self._zeros >= ZEROS_SECONDS and self._may_tell_silence:
            self._may_tell_silence = False
            self._post(MicrophoneNotice(MicrophoneFault.SILENT))

    def _count(self, seconds: float, sounding: bool, playing: bool) -> None:
        self._since_playing = 0.0 if playing else self._since_playing + seconds
        if sounding:
            own_sound = seconds * (self._since_playing >= ECHO_SECONDS)
            self._hiss = 0.0 if self._zeros > DROPOUT_SECONDS else self._hiss + own_sound
            self._zeros = self._zeros_while_playing = 0.0
            self._may_tell_silence = False
        else:
            self._zeros += seconds
            self._zeros_while_playing += seconds * playing
        if self._zeros_while_playing >= ECHO_SECONDS or self._hiss >= HISS_SECONDS:
            self._is_not_the_speakers = True

    def _is_back(self) -> bool:
        if self._fault not in (MicrophoneFault.MUTED, MicrophoneFault.REPLACED):
            return True
        if self._fault is MicrophoneFault.REPLACED and self._zeros_while_playing >= ECHO_SECONDS:
            return True
        return not self._zeros and self._since_playing >= ECHO_SECONDS
