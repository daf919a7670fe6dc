"""A junior turn: two or three of the legal moves, which differ in what they do."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache

from ..chance import Chance
from .board import Bumper, Way
from .falling import heading, path
from .moves import AddBall, AddBumper, Discard, Move, MoveBall, Pivot, legal_moves
from .robot import best_move
from .setup import LANES, MOST_CHOICES, Card
from .state import View

Goal = int | None
"""The side that a ball heads for, or None if it could go either way."""


class Aim(Enum):
    STEER = auto()
    """Sends balls to the mover, and takes none away."""
    ADD = auto()
    """Brings the mover a new ball, and changes the goal of no other."""
    KEEP = auto()
    """Puts the new ball where it heads for the mover."""
    GIVE = auto()
    """Sends balls to one rival."""
    SURPRISE = auto()
    """Lets balls go either way."""
    BUILD = auto()
    SPIN = auto()
    JUMP = auto()
    """These three add a bumper, turn one or move a ball, and change no ball's goal."""
    LEFT = auto()
    RIGHT = auto()
    HIGH = auto()
    LOW = auto()
    """These four tell moves apart when all of them do the same."""
    DISCARD = auto()
    FORCED = auto()


_GAINING = (Aim.STEER, Aim.ADD, Aim.KEEP)
_IDLE = (Aim.BUILD, Aim.SPIN, Aim.JUMP)


@dataclass(frozen=True)
class Choice:
    """`turned` has the goal before and the goal after, for each ball that changes goal or is new."""

    aim: Aim
    move: Move
    turned: tuple[tuple[Goal, Goal], ...] = ()


def choices(view: View, chance: Chance) -> list[Choice]:
    """The best of the kinds of move and one or two others, in a chance order.

    There is a single choice only where nothing is left to decide, as for the ball that follows a bumper.
    """
    moves = legal_moves(view)
    if not moves or isinstance(moves[0], Discard):
        return [Choice(Aim.DISCARD, move) for move in moves]
    outlook = _Outlook(view)
    if view.ball_due and view.discards[-1:] == (Card.BUMPER_AND_BALL,):
        own = [move for move in moves if outlook.turned(move) == ((None, view.side),)]
        return [Choice(Aim.FORCED, best_move(view, chance, own))]
    kinds: dict[Aim, dict[Move, Choice]] = {}
    for move in moves:
        if choice := outlook.choice(move):
            kinds.setdefault(choice.aim, {})[move] = choice
    if len(kinds) < 2:
        tangled = {move: Choice(Aim.FORCED, move) for move in moves}
        return _by_place(view, chance, next(iter(kinds.values()), tangled))
    # With the best move of every kind on offer, choosing at random would win too often.
    found = [
        kind[best_move(view, chance, list(kind)) if aim in _GAINING else chance.pick(list(kind))]
        for aim, kind in kinds.items()
    ]
    best = best_of(view, chance, found)
    rest = chance.shuffled(choice for choice in found if choice is not best)
    # Two moves that change nothing would be no choice, unless there are no others.
    idle = [choice for choice in (best, *rest) if choice.aim in _IDLE]
    others = [choice for choice in rest if choice not in idle[1:]] or rest[:1]
    return list(chance.shuffled((best, *others[: MOST_CHOICES - 1])))


def best_of(view: View, chance: Chance, offered: Sequence[Choice]) -> Choice:
    """A ball for the mover comes first, as a child would have it. The chances decide among the rest."""
    gaining = [choice for choice in offered if choice.aim in _GAINING]
    move = best_move(view, chance, [choice.move for choice in gaining or offered])
    return next(choice for choice in offered if choice.move == move)


def offered_moves(view: View, chance: Chance) -> list[Move]:
    return [choice.move for choice in choices(view, chance)]


def _by_place(view: View, chance: Chance, kind: Mapping[Move, Choice]) -> list[Choice]:
    """One that goes left and one that goes right, or else the highest and the lowest."""
    best = best_move(view, chance, list(kind))
    alike = [move for move in kind if type(move) is type(best)]
    sided = {aim: [move for move in alike if _side(move) is aim] for aim in (Aim.LEFT, Aim.RIGHT)}
    rows = {_placed(move).row: move for move in alike if isinstance(move, AddBumper | Pivot)}
    if all(sided.values()):
        picked = {aim: best_move(view, chance, moves) for aim, moves in sided.items()}
    elif len(rows) > 1:
        picked = {Aim.HIGH: rows[min(rows)], Aim.LOW: rows[max(rows)]}
    else:
        picked = {Aim.FORCED: best}
    return [replace(kind[move], aim=aim) for aim, move in picked.items()]


def _placed(move: AddBumper | Pivot) -> Bumper:
    return move.to if isinstance(move, Pivot) else move.bumper


def _side(move: Move) -> Aim | None:
    match move:
        case AddBall():
            return {LANES[0]: Aim.LEFT, LANES[-1]: Aim.RIGHT}.get(move.lane)
        case Discard():
            return None
        case _:
            way = move.way if isinstance(move, MoveBall) else _placed(move).way
            return Aim.LEFT if way is Way.LEFT else Aim.RIGHT


class _Outlook:
    """Where each move would send the balls. Paths are kept, since a hand may have 264 moves."""

    def __init__(self, view: View) -> None:
        self._view = view

        @cache
        def path_without(lifted: Bumper | None, lane: int) -> list[int]:
            return path((bumper for bumper in view.bumpers if bumper != lifted), lane)

        @cache
        def goal_without(lifted: Bumper | None, lane: int, row: int) -> Goal:
            return heading(view.setup, (bumper for bumper in view.bumpers if bumper != lifted), lane, row)

        self._path, self._goal = path_without, goal_without

    def choice(self, move: Move) -> Choice | None:
        """None for a move that does several things at once, which few words cannot tell."""
        view, turned = self._view, self.turned(move)
        goals = {after for _, after in turned}
        if len(goals) > 1:
            return None
        if goals == {view.side}:
            aim = Aim.STEER if not isinstance(move, AddBall) else Aim.KEEP if view.ball_due else Aim.ADD
        elif self._brings_a_ball(move):
            return Choice(Aim.ADD, move) if not turned and self._leaves_a_lane(move) else None
        elif turned:
            aim = Aim.SURPRISE if goals == {None} else Aim.GIVE
        else:
            aim = (
                Aim.JUMP if isinstance(move, MoveBall) else Aim.SPIN if isinstance(move, Pivot) else Aim.BUILD
            )
        return Choice(aim, move, turned)

    def turned(self, move: Move) -> tuple[tuple[Goal, Goal], ...]:
        return tuple(self._turned(move))

    def _turned(self, move: Move) -> Iterator[tuple[Goal, Goal]]:
        if isinstance(move, AddBall):
            yield None, self._goal(None, move.lane, 1)
            return
        for lane in (move.lane,) if isinstance(move, MoveBall) else self._view.balls:
            before = self._goal(None, lane, 1)
            after = self._after(move, move.to if isinstance(move, MoveBall) else lane)
            if after != before:
                yield before, after

    def _after(self, move: Move, lane: int) -> Goal:
        """Where a ball from this chute heads once `move` is played."""
        if not isinstance(move, AddBumper | Pivot):
            return self._goal(None, lane, 1)
        new, lifted = _placed(move), move.bumper if isinstance(move, Pivot) else None
        meets = self._path(lifted, lane)[new.row - 1] in new.lanes
        return self._goal(lifted, new.exit, new.row + 1) if meets else self._goal(lifted, lane, 1)

    def _leaves_a_lane(self, move: Move) -> bool:
        """Whether a new ball could then be sent to the mover."""
        return any(self._after(move, lane) == self._view.side for lane in LANES)

    def _brings_a_ball(self, move: Move) -> bool:
        return (
            isinstance(move, AddBumper) and move.card is Card.BUMPER_AND_BALL and self._view.spare_balls > 0
        )
