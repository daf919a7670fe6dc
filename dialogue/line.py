"""A line of narration as data, which speakers and terminal both render."""

from dataclasses import dataclass, field
from typing import Literal

from .tones import Glide, Hiss, Rolling, Strike, Tone

WIDEST = 60.0
"""Degrees from straight ahead to the outermost place."""


@dataclass(frozen=True)
class Sound:
    """`name` is what "learn the sounds" calls it."""

    name: str
    tone: Tone | Rolling = field(repr=False)


@dataclass(frozen=True)
class Waypoint:
    """Where a moving cue has got to, `at` seconds after the cue began."""

    at: float
    azimuth: float
    pitch: float


@dataclass(frozen=True)
class Cue:
    """A sound `at` seconds into its line. Azimuth is in degrees, negative left; pitch is in semitones.

    A rolling sound glides through the waypoints of `path` and lasts until the last; `voice` picks one of
    its voices. `distance` runs from 0, close by, to 1, far off.
    """

    sound: Sound
    at: float = 0.0
    azimuth: float = 0.0
    pitch: float = 0.0
    distance: float = 0.0
    voice: int = 0
    path: tuple[Waypoint, ...] = ()


@dataclass(frozen=True)
class Character:
    """Someone other than the narrator. `pitch` is in semitones, and `pace` multiplies the player's speed.

    Words stay clear from -2 to 4 semitones, and at paces from 0.85 to 1.1.
    """

    name: str
    voice: Literal["woman", "man"]
    pitch: float = 0.0
    pace: float = 1.0


Note = tuple[float, Strike | Glide | Hiss, float]
"""A tone in a piece of music, between the second at which it starts and its gain."""


@dataclass(frozen=True)
class Music:
    """Notes that play under the narration, and begin again every so many `seconds`."""

    name: str
    notes: tuple[Note, ...] = field(default=(), repr=False, compare=False)
    seconds: float = field(default=0.0, repr=False)


@dataclass(frozen=True)
class Line:
    """Text and cues. The words begin `lead` seconds in, from `azimuth` if the line has a place.

    A line ends when its words do, or at `lead` if nothing speaks them. Cues ring on into the next line.
    The narrator speaks unless a `character` does. `music` plays from this line on, until another changes it.
    """

    text: str = ""
    cues: tuple[Cue, ...] = ()
    azimuth: float | None = None
    lead: float = 0.0
    character: Character | None = None
    music: Music | None = None


def place(number: float, count: int) -> float:
    """The azimuth of lane, column or goal `number` out of `count`, counted from 1 on the left."""
    return round(WIDEST * (2 * (number - 1) / (count - 1) - 1), 1)


def row_pitch(row: float, count: int) -> float:
    """The pitch of `row` out of `count`: an octave from the top row down to the bottom one."""
    return 6 - 12 * (row - 1) / (count - 1)


def cued(sound: Sound, text: str = "", azimuth: float | None = None, pitch: float = 0.0) -> Line:
    """A line whose words follow one cue, both from the same place."""
    return Line(text, (Cue(sound, azimuth=azimuth or 0.0, pitch=pitch),), azimuth, lead=0.25)
