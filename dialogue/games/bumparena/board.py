"""The Bumparena board as a grid: the chutes, and then the six rows."""

from collections.abc import Sequence

from ....core.bumparena.board import Bumper, Spot, Way, by_cell
from ....core.bumparena.events import BallAdded, BallMoved, BumperAdded, Event, Pivoted, Released
from ....core.bumparena.falling import path
from ....core.bumparena.setup import LANES, ROWS
from ....core.bumparena.state import View
from ... import sounds as shared_sounds
from ...grid import Cell, Disc, Grid, Slope
from ...language.words import counted
from . import sounds
from .names import Sides, at_cell

CHUTES = 0


def changed_by(event: Event) -> frozenset[Spot] | None:
    """The cells that `event` changed, or None if it left the board alone."""
    match event:
        case BumperAdded():
            return event.bumper.cells
        case Pivoted():
            return event.to.cells
        case BallAdded():
            return frozenset({(event.lane, CHUTES)})
        case BallMoved():
            return frozenset({(event.to, CHUTES)})
        case Released():
            return frozenset()
        case _:
            return None


def grid(
    view: View, sides: Sides, changed: frozenset[Spot], fallen: Sequence[Sequence[int]], notes: Sequence[str]
) -> Grid:
    """The trail is the way that the waiting balls will go, or else the way that the `fallen` ones went."""
    paths = [path(view.bumpers, lane) for lane in view.balls] or fallen
    trail = {cell for lanes in paths for cell in zip(lanes, ROWS, strict=False)}
    bumpers = by_cell(view.bumpers)
    chutes = tuple(_chute(lane, view.balls.count(lane), (lane, CHUTES) in changed) for lane in LANES)
    rows = (
        tuple(
            _cell(lane, row, bumpers.get((lane, row)), (lane, row) in changed, (lane, row) in trail)
            for lane in LANES
        )
        for row in ROWS
    )
    return Grid(
        (chutes, *rows),
        column_labels=tuple(map(str, LANES)),
        row_labels=("", *map(str, ROWS)),
        footer=tuple(f"{sides.name(side)} {view.scores[side]}" for side in sides.all),
        notes=tuple(notes),
    )


def _chute(lane: int, balls: int, changed: bool) -> Cell:
    text = f"Chute {lane}: {counted(balls, 'ball') if balls else 'empty'}."
    return Cell(
        Disc(balls) if balls else "",
        at_cell(sounds.BALL if balls else shared_sounds.EMPTY, lane, CHUTES, text),
        pick=f"lane {lane}",
        follow=f"follow lane {lane}",
        changed=changed,
    )


def _cell(lane: int, row: int, bumper: Bumper | None, changed: bool, trail: bool) -> Cell:
    place = f"lane {lane} row {row}"
    what = f"{bumper.size.capitalize()} bumper, {bumper.way}" if bumper else "Empty"
    return Cell(
        _slope(bumper, lane) if bumper else "",
        at_cell(
            sounds.CLICK if bumper else shared_sounds.EMPTY, lane, row, f"{what}: lane {lane}, row {row}."
        ),
        pick=f"this cell {'pivot ' if bumper else ''}{place}",
        follow=f"follow {place}",
        changed=changed,
        trail=trail,
    )


def _slope(bumper: Bumper, lane: int) -> Slope:
    """The part of the bumper that lies in `lane`."""
    high, low = ((bumper.lanes.index(lane) + edge) / len(bumper.lanes) for edge in (0, 1))
    return Slope(high, low) if bumper.way is Way.RIGHT else Slope(low, high)
