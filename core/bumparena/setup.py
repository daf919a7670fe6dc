"""The pieces of Bumparena. The board, the bounce and the mix of cards are ours: the rulebook omits them."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from ..codec import FLAG, added, whole
from ..rules import HouseRule, Level


class Card(StrEnum):
    RELEASE = "release now"
    BUMPER = "bumper"
    BUMPER_AND_BALL = "bumper and ball"
    NUDGE = "nudge"
    JUMP = "jump"
    PIVOT = "pivot"


LANES = range(1, 8)
ROWS = range(1, 7)
FIRST_CHUTE = 4
HAND = 2
BOUNCE = Fraction(1, 6)
BOUNCING = HouseRule("bounce", True, FLAG)
TARGET = HouseRule("target", 6, whole(1, 999))
HEAD_START = HouseRule("head_start", 2, added(whole(0, 999), 2))
"""The points with which a child's side begins against adults."""
DECK = {Card.RELEASE: 6, Card.BUMPER: 10, Card.BUMPER_AND_BALL: 6, Card.NUDGE: 5, Card.JUMP: 5, Card.PIVOT: 8}
REACH = {Card.NUDGE: 1, Card.JUMP: 2}
"""How many chutes each Move card shifts a ball."""
CARE = {Level.GENTLE: 0.1, Level.CLASSIC: 0.5, Level.TOUGH: 1.0}
"""The share of turns on which a computer player makes its best move."""
MOST_CHOICES = 3
"""At one question of a junior game."""

_QUARTERS = {
    2: ((4, 0), (4, 0), (4, 0), (2, 2), (0, 4), (0, 4), (0, 4)),
    3: ((4, 0, 0), (4, 0, 0), (3, 1, 0), (0, 4, 0), (0, 1, 3), (0, 0, 4), (0, 0, 4)),
}
GOALS = {
    sides: tuple(tuple(Fraction(share, 4) for share in lane) for lane in lanes)
    for sides, lanes in _QUARTERS.items()
}
"""For two or three sides: each goal's chance, left to right, for a ball that leaves each lane."""


def sides(players: int) -> int:
    """Four players are two teams."""
    return 3 if players == 3 else 2


@dataclass(frozen=True)
class Setup:
    """`bumpers` is the stock of each size."""

    players: int
    goals: tuple[tuple[Fraction, ...], ...]
    bounce: Fraction = BOUNCE
    target: int = TARGET.default
    balls: int = 8
    bumpers: int = 10
    tiebreaks: int = 3

    @property
    def sides(self) -> int:
        return sides(self.players)
