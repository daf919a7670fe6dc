"""Bumparena's moves: which are legal, and what each does to the balls and bumpers."""

from dataclasses import dataclass
from typing import ClassVar

from ..errors import IllegalMoveError
from .board import Bumper, Size, Way, by_cell, fitting, pivots, without
from .setup import LANES, REACH, ROWS, Card
from .state import Table, View


@dataclass(frozen=True)
class AddBumper:
    card: Card
    bumper: Bumper

    def __str__(self) -> str:
        bumper = self.bumper
        return f"{bumper.size} {self.card} lane {bumper.lane} row {bumper.row} {bumper.way}"


@dataclass(frozen=True)
class AddBall:
    """The ball that is due, or all that Bumper and Ball can do when no bumper fits."""

    lane: int
    card: ClassVar[Card] = Card.BUMPER_AND_BALL

    def __str__(self) -> str:
        return f"ball lane {self.lane}"


@dataclass(frozen=True)
class MoveBall:
    card: Card
    lane: int
    way: Way

    @property
    def to(self) -> int:
        return (self.lane - 1 + self.way.step * REACH[self.card]) % len(LANES) + 1

    def __str__(self) -> str:
        return f"{self.card} lane {self.lane} {self.way}"


@dataclass(frozen=True)
class Pivot:
    """`option` is the number of `to` among the bumper's pivots."""

    bumper: Bumper
    option: int
    to: Bumper
    card: ClassVar[Card] = Card.PIVOT

    def __str__(self) -> str:
        return f"pivot lane {self.bumper.lane} row {self.bumper.row} option {self.option}"


@dataclass(frozen=True)
class Discard:
    card: Card

    def __str__(self) -> str:
        return f"discard {self.card}"


Move = AddBumper | AddBall | MoveBall | Pivot | Discard


def legal_moves(view: View) -> list[Move]:
    if view.winners is not None:
        return []
    if view.ball_due:
        return [AddBall(lane) for lane in LANES]
    cards = [card for card in Card if card in view.hand]
    return [move for card in cards for move in plays(view, card)] or [Discard(card) for card in cards]


def plays(table: Table, card: Card) -> list[Move]:
    """Every way to play `card`."""
    if card in REACH:
        return [MoveBall(card, lane, way) for lane in dict.fromkeys(table.balls) for way in Way]
    if card is Card.PIVOT:
        return [
            Pivot(bumper, option, to)
            for bumper in table.bumpers
            for option, to in enumerate(pivots(table.bumpers, bumper), 1)
        ]
    sizes = [size for size in Size if table.spare_bumpers(size)]
    moves: list[Move] = [AddBumper(card, new) for new in fitting(table.bumpers) if new.size in sizes]
    if not moves and card is Card.BUMPER_AND_BALL and table.spare_balls:
        return [AddBall(lane) for lane in LANES]
    return moves


def check(view: View, move: Move) -> None:
    """Raises IllegalMoveError unless `move` can be played."""
    if view.winners is not None:
        raise IllegalMoveError("The game is over.")
    if view.ball_due and not isinstance(move, AddBall):
        raise IllegalMoveError("A new ball must go in first.")
    if not view.ball_due and move.card not in view.hand:
        raise IllegalMoveError("That card is not in the hand.")
    if isinstance(move, AddBumper) and move.card in (Card.BUMPER, Card.BUMPER_AND_BALL):
        check_bumper(view, move.bumper)
    elif move not in (
        legal_moves(view) if view.ball_due or isinstance(move, Discard) else plays(view, move.card)
    ):
        raise IllegalMoveError(f"The rules do not allow {move} now.")


def check_bumper(table: Table, bumper: Bumper) -> None:
    """Raises IllegalMoveError unless `bumper` can be added."""
    if not table.spare_bumpers(bumper.size):
        raise IllegalMoveError(f"No {bumper.size} bumpers are left.")
    if bumper.lane not in LANES or bumper.row not in ROWS:
        raise IllegalMoveError("That place is off the board.")
    if not bumper.on_board:
        raise IllegalMoveError(f"That would trap a ball at the {bumper.way} wall.")
    if taken := bumper.cells & by_cell(table.bumpers).keys():
        raise IllegalMoveError(f"Lane {min(taken)[0]}, row {bumper.row} already has a bumper.")
    if other := next((other for other in table.bumpers if other.holes & bumper.holes), None):
        raise IllegalMoveError(f"The bumper in lane {other.lane}, row {other.row} has a leg in that hole.")


def balls_after(table: Table, move: Move) -> tuple[int, ...]:
    balls = list(table.balls)
    if isinstance(move, MoveBall):
        balls[balls.index(move.lane)] = move.to
    elif isinstance(move, AddBall):
        balls.append(move.lane)
    return tuple(sorted(balls))


def bumpers_after(table: Table, move: Move) -> tuple[Bumper, ...]:
    if isinstance(move, AddBumper):
        return tuple(sorted((*table.bumpers, move.bumper)))
    if isinstance(move, Pivot):
        return tuple(sorted((*without(table.bumpers, move.bumper), move.to)))
    return table.bumpers
