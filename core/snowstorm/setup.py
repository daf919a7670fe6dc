"""The pieces of Snowstorm Scramble. The rulebook leaves these numbers out, so they are ours."""

from dataclasses import dataclass
from enum import StrEnum

from ..rules import Level


class Face(StrEnum):
    RUDOLPH = "rudolph"
    HERMEY = "hermey"
    YUKON = "yukon"
    TOYS = "toys"
    BUMBLE = "bumble"


@dataclass(frozen=True)
class Space:
    """What it costs to enter a space: one token of this face, or a pair in one turn."""

    face: Face
    count: int = 1


FRIENDS = (Face.RUDOLPH, Face.HERMEY, Face.YUKON)
COLUMNS = 4
TOKENS = range(1, COLUMNS * COLUMNS + 1)
"""The full game's tokens. `Setup.tokens` has those of the game in play."""
SNOWSTORM = 0
BUMBLE_TRACK = {Level.GENTLE: 20, Level.CLASSIC: 10, Level.TOUGH: 8}
FACES = (*FRIENDS * 3, *(Face.TOYS,) * 4, *(Face.BUMBLE,) * 3)
_R, _H, _Y, _T = (Space(face) for face in (*FRIENDS, Face.TOYS))
_RR, _HH, _YY = (Space(face, 2) for face in FRIENDS)


@dataclass(frozen=True)
class Setup:
    """`paths` are in the order of FRIENDS. The Snowstorm line lies just past space `line`."""

    players: int
    track: int
    die: tuple[int, ...] = (2, 3, 3, 4, 4, SNOWSTORM)
    paths: tuple[tuple[Space, ...], ...] = (
        (_R, _RR, _T, _R, _T, _R),
        (_H, _T, _H, _HH, _T, _H),
        (_Y, _T, _Y, _T, _YY, _Y),
    )
    line: int = 3
    token_count: int = len(TOKENS)

    @property
    def tokens(self) -> range:
        """They lie in rows of COLUMNS, and are numbered by rows."""
        return TOKENS[: self.token_count]

    @property
    def rows(self) -> int:
        return self.token_count // COLUMNS


JUNIOR_FACES = (*FRIENDS * 2, Face.TOYS, Face.BUMBLE)
JUNIOR_TRACK = {Level.GENTLE: 5, Level.CLASSIC: 3, Level.TOUGH: 2}
JUNIOR = Setup(
    players=1,
    track=JUNIOR_TRACK[Level.GENTLE],
    die=(2, 2, 3, 3, 3, SNOWSTORM),
    paths=((_R, _R, _R), (_H, _T, _H), (_Y, _T, _Y)),
    line=2,
    token_count=len(JUNIOR_FACES),
)
