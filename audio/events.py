"""What the speaker tells the game's loop. Importing this loads no audio library."""

from dataclasses import dataclass

from .faults import SoundFault


@dataclass(frozen=True)
class LineStarted:
    number: int


@dataclass(frozen=True)
class LineEnded:
    number: int


@dataclass(frozen=True)
class _Faulted:
    fault: SoundFault

    @property
    def sentence(self) -> str:
        return self.fault.sentence()


@dataclass(frozen=True)
class SpeakersFailed(_Faulted):
    """Lines now end at once, unheard. Unless the fault is `lasting`, `SpeakersBack` may follow."""

    lasting: bool


@dataclass(frozen=True)
class SpeakersBack:
    pass


@dataclass(frozen=True)
class VoiceFailed(_Faulted):
    """The speech engine does not work, so only cues play until `VoiceBack`."""


@dataclass(frozen=True)
class VoiceBack:
    pass


@dataclass(frozen=True)
class SoundNotice(_Faulted):
    """Something to tell while sound goes on. `name` is that of an unknown speaker."""

    name: str = ""

    @property
    def sentence(self) -> str:
        return self.fault.sentence(self.name)


Event = LineStarted | LineEnded | SpeakersFailed | SpeakersBack | VoiceFailed | VoiceBack | SoundNotice


class SoundError(Exception):
    """Sound cannot be made. The message is one sentence for the player."""
