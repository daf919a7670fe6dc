"""How each device is doing. Nothing else keeps that."""

from enum import Enum, auto

from ...audio.events import SpeakersBack, SpeakersFailed
from ...audio.faults import SoundFault
from ...voice.events import MicrophoneFailed, MicrophoneWorks

RESCAN_SECONDS = 2.0
SLOW_RESCAN_SECONDS = 15.0
"""A scan stops both streams for a moment, so it is rare while one of them works."""


class Condition(Enum):
    SHUT = auto()
    OPENING = auto()
    WORKING = auto()
    LOST = auto()
    """It has worked, and may again."""
    ABSENT = auto()
    """It has never worked, but may yet be plugged in."""
    BROKEN = auto()
    """Looking for it again would not help."""


_MISSING = (Condition.LOST, Condition.ABSENT)


class DeviceHealth:
    """The speech engine is not here: it restarts itself, and its faults change nothing for the devices."""

    def __init__(self) -> None:
        self.speakers = Condition.SHUT
        self.microphone = Condition.SHUT

    @property
    def microphone_usable(self) -> bool:
        return self.microphone not in (*_MISSING, Condition.BROKEN)

    @property
    def microphone_expected(self) -> bool:
        """Whether a player with no keyboard can still hope to be heard."""
        return self.microphone not in (Condition.ABSENT, Condition.BROKEN)

    @property
    def rescan_seconds(self) -> float | None:
        """How long to leave between looks for a missing device; None if none is missing."""
        both = (self.speakers, self.microphone)
        if not any(each in _MISSING for each in both):
            return None
        return SLOW_RESCAN_SECONDS if Condition.WORKING in both else RESCAN_SECONDS

    def speakers_opened(self, *, wanted: bool) -> None:
        self.speakers = Condition.WORKING if wanted else Condition.SHUT

    def microphone_opened(self, *, wanted: bool) -> None:
        self.microphone = Condition.OPENING if wanted else Condition.SHUT

    def note(self, event: object) -> bool:
        """Returns whether the player should hear of it: a device that has been shut has no more news."""
        match event:
            case SpeakersFailed() | SpeakersBack() if self.speakers is Condition.SHUT:
                return False
            case MicrophoneFailed() | MicrophoneWorks() if self.microphone in (
                Condition.SHUT,
                Condition.BROKEN,
            ):
                return False
            case SpeakersFailed():
                self.speakers = Condition.BROKEN if event.lasting else Condition.LOST
                # The microphone needs PortAudio too, and one sentence is enough for both.
                if event.fault is SoundFault.NO_PORTAUDIO:
                    self.microphone = Condition.BROKEN
            case SpeakersBack():
                self.speakers = Condition.WORKING
            case MicrophoneFailed(lasting=True):
                self.microphone = Condition.BROKEN
            case MicrophoneFailed():
                has_worked = self.microphone in (Condition.WORKING, Condition.LOST)
                self.microphone = Condition.LOST if has_worked else Condition.ABSENT
            case MicrophoneWorks():
                was_missing, self.microphone = self.microphone in _MISSING, Condition.WORKING
                return was_missing
            case _:
                pass
        return True
