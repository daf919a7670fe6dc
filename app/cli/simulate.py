"""`playbyear simulate`: computer players play many games."""

import json
from argparse import ArgumentParser, ArgumentTypeError, Namespace

from ...core.rules import Level, Options
from ...core.simulation import simulate
from ...dialogue.games.catalogue import RULES
from .game_flags import add_game_flags, check_players

MOST_GAMES = 1_000_000


def add_arguments(parser: ArgumentParser) -> None:
    add_game_flags(parser)
    parser.add_argument(
        "--games", type=_games, default=100, metavar="N", help="how many games; 100 if not given"
    )


def run(args: Namespace) -> int:
    check_players(args)
    rules = RULES[args.game]
    players = len(args.players) if args.players else rules.players[0]
    tally = simulate(rules, players, Options(Level(args.level or Level.CLASSIC)), args.games, args.seed or 0)
    print(json.dumps({"games": args.games, "wins": tally.wins, "median_turns": tally.median_turns}))
    return 0


def _games(text: str) -> int:
    if not (text.strip().isdecimal() and len(text) < 20 and 1 <= int(text) <= MOST_GAMES):
        raise ArgumentTypeError(f"give a whole number from 1 to {MOST_GAMES:,}")
    return int(text)
