"""Many games between computer players."""

from collections.abc import Callable
from dataclasses import dataclass
from statistics import median
from typing import Any

from .chance import Chance
from .match import Match
from .rules import AnyRules, Options


@dataclass(frozen=True)
class Tally:
    """`wins` has a count for each side; a shared win counts for all who share it."""

    wins: list[int]
    turns: list[int]

    @property
    def median_turns(self) -> float:
        return median(self.turns)


def simulate(
    rules: AnyRules,
    players: int,
    options: Options,
    games: int,
    seed: int,
    choose: Callable[[Any, Chance], object] | None = None,
) -> Tally:
    """Plays `games` games. `choose` takes a view and stands in for the game's own computer player."""
    tally = Tally([0] * rules.sides(players), [])
    for game in range(games):
        game_seed = Chance(seed, "rules", game).below(2**53)
        state, _ = rules.start(players, options, game_seed)
        chance = Chance(game_seed, "robot", 0)
        while state.winners is None:
            view = rules.view(state, state.seat)
            state, _ = rules.apply(
                state, choose(view, chance) if choose else rules.robot(view, options.level, chance)
            )
        for side in state.winners:
            tally.wins[side] += 1
        tally.turns.append(state.turn)
    return tally


def with_children(match: Match) -> Callable[[Any, Chance], object]:
    """A stand-in for the players of `match`, in which a child picks any of the moves on offer."""
    rules, options = match.rules, match.options

    def choose(view: Any, chance: Chance) -> object:  # noqa: ANN401
        seat: int = view.seat
        if rules.junior_moves and options.is_junior(seat) and not match.players[seat].robot:
            return chance.pick(rules.junior_moves(view, chance))
        return rules.robot(view, options.level, chance)

    return choose
