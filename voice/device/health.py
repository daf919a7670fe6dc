"""Decides what to tell the player about the microphone, and tells each thing once."""

from collections.abc import Callable

from .. import faults as mends
from ..events import Event, Listening, MicrophoneFault, MicrophoneSilent
from ..samples import RATE, Samples

ZEROS_SECONDS = 2.0
HISS_SECONDS = 8.0
"""Sound unbroken for this long comes from a microphone with no noise gate, so its zeros mean muting."""
ECHO_SECONDS = 1.0
DROPOUT_SECONDS = 0.15


class Health:
    """Zeros alone are no fault: a noise gate gives them between words. Only a change of character is."""

    def __init__(self, post: Callable[[Event], None]) -> None:
        self._post = post
        self._fault: str | None = ""
        """The fault last told; empty before the first samples."""
        self._may_tell_silence = True
        self._is_not_the_speakers = False
        self._zeros = 0.0
        self._zeros_while_playing = 0.0
        self._hiss = 0.0
        self._since_playing = ECHO_SECONDS

    def fault(self, fault: MicrophoneFault) -> None:
        if not self._fault or fault.lasting:
            self._post(fault)
        self._fault = fault.sentence

    def note(self, heard: Samples, played: Samples, *, wired: bool) -> None:
        """Takes one block. `wired` says that the microphone's sound is a copy of the speakers'."""
        self._count(len(heard) / RATE, bool(heard.any()), bool(abs(played).max() > 0.01))
        if wired and self._is_not_the_speakers:
            # PulseAudio puts the speakers' monitor in the place of an unplugged microphone.
            self.fault(MicrophoneFault(mends.REPLACED, lasting=False))
        elif self._zeros >= ZEROS_SECONDS and self._hiss >= HISS_SECONDS:
            self._hiss = 0.0
            self.fault(MicrophoneFault(mends.MUTED, lasting=False))
        elif self._fault is not None and self._is_mended():
            self._fault = None
            self._post(Listening())
        if self._zeros >= ZEROS_SECONDS and self._may_tell_silence:
            self._may_tell_silence = False
            self._post(MicrophoneSilent(mends.SILENT))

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

    def _is_mended(self) -> bool:
        if self._fault not in (mends.MUTED, mends.REPLACED):
            return True
        if self._fault == mends.REPLACED and self._zeros_while_playing >= ECHO_SECONDS:
            return True
        return not self._zeros and self._since_playing >= ECHO_SECONDS
