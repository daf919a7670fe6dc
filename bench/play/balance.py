"""Who wins, and how long games take, for players of several kinds."""

import time
from argparse import ArgumentParser
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from playbyear.core.bumparena import BUMPARENA
from playbyear.core.bumparena.robot import random_move
from playbyear.core.chance import Chance
from playbyear.core.rules import Level, Options, Rules
from playbyear.core.simulation import simulate
from playbyear.core.snowstorm import SNOWSTORM
from playbyear.core.snowstorm.state import View

Chooser = Callable[[Any, Chance], object]


def forgetful(view: View, chance: Chance) -> object:
    """Remembers only the last four tokens shown, this turn's among them."""
    seen = {token: view.seen[token] for token in (*list(view.seen)[-4:], *view.flipped)}
    return SNOWSTORM.robot(replace(view, seen=seen), Level.TOUGH, chance)


def against_chance(level: Level) -> Chooser:
    return lambda view, chance: (
        random_move(view, chance) if view.seat else BUMPARENA.robot(view, level, chance)
    )


def row(
    title: str,
    rules: Rules[Any, Any, Any, Any],
    players: int,
    level: Level,
    games: int,
    choose: Chooser | None = None,
) -> None:
    began = time.process_time()
    tally = simulate(rules, players, Options(level), games, 1, choose)
    wins = ", ".join(f"{100 * count / games:.1f}" for count in tally.wins)
    longest = sorted(tally.turns)[int(0.95 * games)]
    each = 1000 * (time.process_time() - began) / games
    print(
        f"{title}, {level}: wins {wins}%; turns {tally.median_turns:g}, {longest}; {each:.1f} ms a game",
        flush=True,
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=4000)
    games = parser.parse_args().games
    for level in Level:
        row("Snowstorm, perfect memory", SNOWSTORM, 1, level, games)
        row("Snowstorm, last four", SNOWSTORM, 1, level, games, forgetful)
        row(
            "Snowstorm, random",
            SNOWSTORM,
            1,
            level,
            games,
            lambda view, chance: chance.pick(SNOWSTORM.legal_moves(view)),
        )
    for players, level in ((2, Level.TOUGH), (3, Level.TOUGH), (3, Level.CLASSIC)):
        row(f"Bumparena, {players} players", BUMPARENA, players, level, games)
    for level in Level:
        row("Bumparena, against random play", BUMPARENA, 2, level, games // 4, against_chance(level))


if __name__ == "__main__":
    main()
