"""What the speaker tells the game's loop. Importing this loads no audio library."""

from dataclasses import dataclass


@dataclass(frozen=True)
class LineStarted:
    number: int


@dataclass(frozen=True)
class LineEnded:
    number: int


@dataclass(frozen=True)
class SoundFault:
    """A fault and its mend. Unless it is `lasting`, the speaker keeps trying and `SoundBack` may follow.

    `SoundBack` follows at once if the speaker found a way round, such as playing in mono.
    """

    sentence: str
    lasting: bool


@dataclass(frozen=True)
class SoundBack:
    """Sound works again after a fault."""


Event = LineStarted | LineEnded | SoundFault | SoundBack


class SoundError(Exception):
    """Sound cannot be made. The message is one sentence for the player, with the mend."""
