"""The music and ambience that play under story narration.

All of it keeps to C major, like the cues, but has softer instruments, so that it is not taken for one.
"""

from collections.abc import Iterator
from functools import cache

from .instruments import FELT, FLUTE, GLASS, PLUCKED, WOOD
from .line import Music, Note, Sound
from .tones import Glide, Hiss, Strike, struck

_STEPS = dict(zip("cdefgab", (0, 2, 4, 5, 7, 9, 11), strict=True))
_CHORDS = {
    "C": (48, 55, 64),
    "Dm": (50, 57, 65),
    "Em": (52, 59, 64),
    "F": (53, 57, 60),
    "G": (50, 55, 59),
    "Am": (52, 57, 60),
}
_ROOTS = {"C": 48, "Dm": 50, "Em": 52, "F": 53, "G": 43, "Am": 45}
_BARS = 8

Section = tuple[str, str]
"""Eight bars: a chord for each, and a tune in which "e5:2" is the E of octave 5 for two beats."""
Figure = tuple[tuple[float, int], ...]
"""The beats of a bar at which the chord's notes are played, and which of them."""


@cache
def _tone(instrument: str, note: int, seconds: float) -> Strike | Glide:
    if instrument == "flute":
        return Glide(FLUTE, (note,), seconds + 0.1, fade=(0.09, 0.15), gain=0.45)
    partials, ring = {"felt": (FELT, 1.8), "glass": (GLASS, 1.6), "plucked": (PLUCKED, 0.7)}[instrument]
    return Strike(partials, note, ring, fade=(0.012, 0.1))


def _tune(text: str, instrument: str, beat: float) -> Iterator[Note]:
    at = 0.0
    for written in text.replace("|", " ").split():
        name, _, beats = written.partition(":")
        seconds = float(beats or 1) * beat
        if name != "-":
            note = 12 * (int(name[1]) + 1) + _STEPS[name[0]]
            yield at, _tone(instrument, note, seconds if instrument == "flute" else 0), 0.55
        at += seconds


def _piece(
    name: str,
    bar: float,
    beats: int,
    backing: tuple[str, Figure],
    form: list[tuple[Section, str]],
    ambience: list[Note],
) -> Music:
    """`form` gives each section with its tune's instrument, if any. `ambience` is played in every section."""
    notes: list[Note] = []
    (strings, figure), beat = backing, bar / beats
    for number, ((chords, tune), instrument) in enumerate(form):
        section = [*(_tune(tune, instrument, beat) if instrument else ()), *ambience]
        for count, chord in enumerate(chords.split()):
            section.append((count * bar, _tone("felt", _ROOTS[chord], 0), 0.6))
            section += [
                (count * bar + at * beat, _tone(strings, _CHORDS[chord][n], 0), 0.33) for at, n in figure
            ]
        notes += [(number * _BARS * bar + at, tone, gain) for at, tone, gain in section]
    return Music(name, tuple(notes), len(form) * _BARS * bar)


_SNOWFALL = ("C Am F G C Am G C", "e5:2 g5 | a5:2 e5 | f5 a5 f5 | d5:3 | e5:2 c5 | a4 c5 e5 | d5:2 b4 | c5:3")
_UPHILL = ("F C Dm Am Dm C F G", "a4 c5 f5 | e5:2 c5 | d5 f5 a5 | e5:3 | f5:2 d5 | e5 c5 g4 | a4:2 c5 | b4:3")
_LANTERN = ("Am Em F C Am Em F G", "c5:2 e5 | b4:3 | a4 c5 a4 | g4:3 | e5 d5 c5 | b4:2 g4 | a4 c5 f5 | d5:3")
_GUST, _LOW_GUST = (Hiss(centre, 5.0, 0.7, fade=(2.2, 2.7)) for centre in (520, 340))
_WIND: list[Note] = [(0.5, _GUST, 0.3), (3.5, _LOW_GUST, 0.35), (11.0, _LOW_GUST, 0.3), (13.0, _GUST, 0.2)]

_STROLL = (
    "C F C G C F G C",
    "g4 c5:.5 d5:.5 e5 c5 | a4 c5 f5:2 | e5 d5:.5 c5:.5 g4 e5 | d5:3 - | "
    "g4 c5:.5 d5:.5 e5 g5 | a5 f5 c5:2 | b4 d5 g5 b4 | c5:3 -",
)
_TUMBLE = (
    "Am F C G Am F Dm G",
    "a5:.5 g5:.5 e5 c5:2 | f5:.5 e5:.5 c5 a4:2 | g4 c5 e5 g5 | d5:3 - | "
    "a5:.5 g5:.5 e5 c5 e5 | f5 c5 a4:2 | d5 f5 e5 d5 | b4:3 -",
)
_SEESAW = (
    "F Em Dm C F Em Dm G",
    "c5:1.5 a4:.5 c5:2 | b4:1.5 g4:.5 b4:2 | a4 d5 f5 d5 | e5:3 - | "
    "f5:1.5 c5:.5 f5:2 | e5:1.5 b4:.5 e5:2 | f5 e5 d5 a4 | g4:3 -",
)
# A marble comes to rest on some far table, and a crowd murmurs.
_TICK, _CROWD = Strike(WOOD, 79, 0.05), Hiss(300, 5.0, 0.9, fade=(2.4, 2.4), flutter=(3, 0.25))
_HALL: list[Note] = [
    *((8.0 + 1.1 * (1 - 0.68**bounce), _TICK, 0.16 * 0.8**bounce) for bounce in range(6)),
    (1.0, _CROWD, 0.25),
    (12.0, _CROWD, 0.2),
]

_DOORSTEP = ("C Em F C Dm Am F G", "g4:2 e5 | b4:3 | a4:2 f5 | e5:3 | f5:2 a4 | c5:2 e5 | a4:2 c5 | d5:3")

SILENCE = Music("No music")
MENU = _piece(
    "The menu's music",
    2.7,
    3,
    ("felt", ((1, 1), (2, 2))),
    [(_DOORSTEP, "glass"), (_LANTERN, ""), (_DOORSTEP, "flute"), (_UPHILL, "")],
    [],
)
SNOWSTORM = _piece(
    "Snowstorm's music",
    2.25,
    3,
    ("felt", ((1, 1), (1.5, 2), (2, 1))),
    [
        *((_SNOWFALL, "glass"), (_UPHILL, "glass"), (_SNOWFALL, ""), (_LANTERN, "flute"), (_UPHILL, "")),
        *((_SNOWFALL, "flute"), (_LANTERN, "felt"), (_LANTERN, ""), (_UPHILL, "flute"), (_SNOWFALL, "felt")),
    ],
    _WIND,
)
BUMPARENA = _piece(
    "Bumparena's music",
    2.4,
    4,
    ("plucked", ((1, 1), (1, 2), (2, 0), (3, 1), (3.5, 2))),
    [
        *((_STROLL, "plucked"), (_TUMBLE, "plucked"), (_STROLL, ""), (_SEESAW, "flute"), (_TUMBLE, "")),
        *((_STROLL, "glass"), (_SEESAW, "plucked"), (_SEESAW, ""), (_TUMBLE, "flute"), (_STROLL, "felt")),
    ],
    _HALL,
)

HELLO = Sound("Starting", struck(GLASS, [72, 76, 79, 84], 0.16, 0.9))
"""Plays while the natural voice loads, so that a player knows that the game has started."""
