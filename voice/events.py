"""What the listener tells the game. Importing this loads no audio library."""

from collections.abc import Callable
from dataclasses import dataclass

from .faults import MicrophoneFault


@dataclass(frozen=True)
class Reading:
    """One way to take an utterance. `score` is a log likelihood: only differences mean anything."""

    words: tuple[str, ...]
    score: float


Readings = tuple[Reading, ...]
IsAnswer = Callable[[tuple[str, ...]], bool]
"""Whether the words are a whole answer to the open question."""


@dataclass(frozen=True)
class Hearing:
    """One utterance, read three ways, best reading first.

    Vosk's `answers` use only the question's own words; its `talk` may also use decoys and `[unk]`.
    `amid_talk` says that it came soon after table talk about as loud, so it may be one more word of that.
    """

    answers: Readings
    talk: Readings
    seconds: float
    amid_talk: bool = False
    ended: float = 0.0
    """Seconds since the ear began to listen."""
    transcripts: Readings = ()
    """Whisper's readings, each scored with its log probability. There are none while Vosk listens alone."""
    vocabulary: frozenset[str] = frozenset()
    """The words that `answers` could use."""
    cut_off: bool = False
    """The sound began in the middle of a word, as when a wireless microphone wakes late."""


@dataclass(frozen=True)
class Heard:
    """An utterance has ended. `question` is the one that was open when it began."""

    question: int
    hearing: Hearing


@dataclass(frozen=True)
class MicrophoneWorks:
    """The microphone works: for the first time, or again after a fault."""


@dataclass(frozen=True)
class MicrophoneFailed:
    """Unless the fault is `lasting`, `MicrophoneWorks` may follow. `detail` tells of a bad model."""

    fault: MicrophoneFault
    lasting: bool
    detail: str = ""

    @property
    def sentence(self) -> str:
        return self.fault.sentence(self.detail)


@dataclass(frozen=True)
class MicrophoneNotice:
    """Something to tell while listening goes on. `name` is that of an unknown microphone."""

    fault: MicrophoneFault
    name: str = ""

    @property
    def sentence(self) -> str:
        return self.fault.sentence(self.name)


Event = Heard | MicrophoneWorks | MicrophoneFailed | MicrophoneNotice
