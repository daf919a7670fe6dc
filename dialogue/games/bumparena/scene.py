"""Falling balls as sound: each rolls along its real path, and bumps where it meets a bumper."""

from collections.abc import Sequence

from ....core.bumparena.falling import Drop
from ....core.bumparena.setup import ROWS
from ...line import Cue, Line, Waypoint, row_pitch
from . import sounds
from .names import Sides, lane_place

ROW_SECONDS = 0.2
GATE_SECONDS = 0.35
VOICES = 8


def release(drops: Sequence[Drop], sides: Sides, *, hurried: bool) -> Line:
    """The gate and then one ball after another; `hurried`, they roll faster and overlap."""
    beat = ROW_SECONDS * (0.65 if hurried else 1)
    fall = beat * (len(ROWS) + 1)
    gap = fall * (0.5 if hurried else 0.95)
    cues = [Cue(sounds.GATE)]
    for number, drop in enumerate(drops):
        start = GATE_SECONDS + number * gap
        goal = sides.azimuth(drop.goal)
        cues += _roll(drop.lanes, drop.bounces, goal, start, beat, voice=number % VOICES)
        cues.append(Cue(sounds.GOAL, at=start + fall, azimuth=goal))
    return Line(cues=tuple(cues), lead=cues[-1].at + 0.3)


def trial(lanes: Sequence[int]) -> Line:
    """One imagined ball, which enters a row in each of `lanes` but the last, and leaves the board in that."""
    cues = _roll(lanes, (), lane_place(lanes[-1]), 0, ROW_SECONDS, voice=0)
    return Line(cues=tuple(cues), lead=ROW_SECONDS * len(lanes))


def _roll(
    lanes: Sequence[int], bounces: Sequence[int], end: float, start: float, beat: float, voice: int
) -> list[Cue]:
    rows = ROWS[len(ROWS) + 1 - len(lanes) :]
    path = [
        Waypoint(n * beat, lane_place(lane), row_pitch(rows[0] + n - 0.5, len(ROWS)))
        for n, lane in enumerate(lanes)
    ]
    path.append(Waypoint(len(lanes) * beat, end, path[-1].pitch))
    cues = [Cue(sounds.ROLL, start, path[0].azimuth, path[0].pitch, voice=voice, path=tuple(path[1:]))]
    for n, row in enumerate(rows):
        if row in bounces or lanes[n] != lanes[n + 1]:
            sound = sounds.BOUNCE if row in bounces else sounds.BUMP
            cues.append(Cue(sound, start + n * beat, path[n].azimuth, row_pitch(row, len(ROWS))))
    return cues
