"""A computer player that looks one move ahead."""

from collections.abc import Sequence
from functools import cache

from ..chance import Chance
from ..rules import Level
from .board import Bumper, without
from .moves import AddBall, AddBumper, Discard, Move, MoveBall, Pivot, legal_moves
from .setup import CARE, LANES, ROWS, Card
from .state import View


def choose(view: View, level: Level, chance: Chance) -> Move:
    return best_move(view, chance) if chance.happens(CARE[level]) else random_move(view, chance)


def random_move(view: View, chance: Chance) -> Move:
    """A card first, or the many placements would crowd out the other cards."""
    moves = legal_moves(view)
    card = chance.pick(list(dict.fromkeys(move.card for move in moves)))
    return chance.pick([move for move in moves if move.card is card])


def best_move(view: View, chance: Chance, among: Sequence[Move] = ()) -> Move:
    """One of the moves, of all or of `among`, after which the mover's side expects the best lead in goals."""
    now = _Survey(view, view.bumpers)

    @cache
    def lifted(bumper: Bumper) -> _Survey:
        return _Survey(view, without(view.bumpers, bumper))

    def lead(move: Move) -> float:
        match move:
            case AddBumper():
                ball = move.card is Card.BUMPER_AND_BALL and view.spare_balls
                return now.lead_with(move.bumper) + (max(now.worth[0].values()) if ball else 0)
            case AddBall():
                return now.lead + now.worth[0][move.lane]
            case MoveBall():
                return now.lead + now.worth[0][move.to] - now.worth[0][move.lane]
            case Pivot():
                return lifted(move.bumper).lead_with(move.to)
            case Discard():
                return now.lead

    rated = [(lead(move), move) for move in among or legal_moves(view)]
    # Rounding must not decide between equal moves, or machines could differ.
    good_enough = max(rating for rating, _ in rated) - 1e-9
    return chance.pick([move for rating, move in rated if rating >= good_enough])


def _lead(view: View, lane: int) -> float:
    """What a ball that leaves by `lane` adds to the mover's lead over the average rival."""
    own = float(view.setup.goals[lane - 1][view.side])
    return own - (1 - own) / (view.setup.sides - 1)


class _Survey:
    """How many balls pass each cell and what each is worth from there, so a new bumper is rated at once."""

    def __init__(self, view: View, bumpers: Sequence[Bumper]) -> None:
        self._hit = hit = 1 - float(view.setup.bounce)
        turns = {row: [(lane, b.exit) for b in bumpers if b.row == row for lane in b.lanes] for row in ROWS}
        # Both lists hold the state of things after 0 to 6 rows.
        self._balls = [{lane: float(view.balls.count(lane)) for lane in LANES}]
        self.worth = [{lane: _lead(view, lane) for lane in LANES}]
        for row in ROWS:
            above, below = self._balls[-1], dict(self._balls[-1])
            for lane, to in turns[row]:
                below[lane] -= hit * above[lane]
                below[to] += hit * above[lane]
            self._balls.append(below)
        for row in reversed(ROWS):
            below = self.worth[0]
            self.worth.insert(
                0, below | {at: below[at] + hit * (below[to] - below[at]) for at, to in turns[row]}
            )
        self.lead = sum(self.worth[0][lane] for lane in view.balls)

    def lead_with(self, new: Bumper) -> float:
        balls, worth = self._balls[new.row - 1], self.worth[new.row]
        return self.lead + self._hit * sum(
            balls[lane] * (worth[new.exit] - worth[lane]) for lane in new.lanes
        )
