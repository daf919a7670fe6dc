"""What the listener tells the game. Importing this loads no audio library."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Reading:
    """One way to take an utterance. `score` is a log likelihood: only differences mean anything."""

    words: tuple[str, ...]
    score: float


Readings = tuple[Reading, ...]


@dataclass(frozen=True)
class Hearing:
    """One utterance, read twice, best reading first.

    `answers` uses only the question's own words; `talk` may also use decoys and `[unk]`. `amid_talk` says
    that it came soon after table talk that was about as loud, so it may be one more word of that.
    """

    answers: Readings
    talk: Readings
    seconds: float
    amid_talk: bool = False
    ended: float = 0.0
    """Seconds since the ear began to listen."""


@dataclass(frozen=True)
class Heard:
    """An utterance has ended. `question` is the one that was open when it began."""

    question: int
    hearing: Hearing


@dataclass(frozen=True)
class Listening:
    """The microphone works: for the first time, or again after a fault."""


@dataclass(frozen=True)
class MicrophoneFault:
    """`sentence` names the fault and its mend. Unless it is `lasting`, the listener keeps trying."""

    sentence: str
    lasting: bool


@dataclass(frozen=True)
class MicrophoneSilent:
    """The microphone has given only exact zeros so far. Listening goes on: a noise gate does the same."""

    sentence: str


Event = Heard | Listening | MicrophoneFault | MicrophoneSilent
