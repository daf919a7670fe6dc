"""Grids shaped like the two games', with every kind of mark."""

from playbyear.dialogue.grid import Cell, Disc, Grid, Slope
from playbyear.dialogue.line import Line


def snowstorm():
    shapes = {2: "Y", 7: "R", 12: "B"}
    cells = [Cell(shapes.get(number, str(number)), Line(), changed=number == 12) for number in range(1, 17)]
    notes = ("Ana's turn", "Rudolph: 2 of 6", "Hermey: 0 of 6", "Yukon: 1 of 6", "Bumble: 9 steps left")
    return Grid(tuple(tuple(cells[at : at + 4]) for at in range(0, 16, 4)), notes=notes)


def bumparena():
    shapes = {
        (0, 1): Disc(2),
        (0, 3): Disc(),
        (1, 3): Slope(0, 1),
        (3, 4): Slope(0, 0.5),
        (3, 5): Slope(0.5, 1),
        (5, 1): Slope(1, 0.5),
        (5, 2): Slope(0.5, 0),
    }
    trail = {(1, 3), (2, 4), (3, 4), (4, 6), (5, 6), (6, 6)}
    rows = tuple(
        tuple(
            Cell(shapes.get((y, x), ""), Line(), changed=(y, x) in ((5, 1), (5, 2)), trail=(y, x) in trail)
            for x in range(7)
        )
        for y in range(7)
    )
    return Grid(
        rows, tuple("1234567"), ("", *"123456"), ("Ana 1", "Ben 0"), ("Ben's turn", "Cards: Bumper, Pivot")
    )
