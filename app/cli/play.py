"""`playbyear play`: start a game."""

from argparse import ArgumentParser, Namespace

from ...core.match import Match
from ...dialogue.engine.context import Context
from ...dialogue.engine.question import Flow
from ...dialogue.games.catalogue import GAMES
from ...dialogue.menus import start
from ..storage.storage import Storage
from .game_flags import add_game_flags, check_players
from .launch import add_flags, launch


def add_arguments(parser: ArgumentParser) -> None:
    add_game_flags(parser)
    add_flags(parser)


def run(args: Namespace) -> int:
    def opening(context: Context, _storage: Storage) -> Flow:
        check_players(args)
        game = GAMES[args.game]
        if args.players is None:
            return start.menu(context, game=game, level=args.level, seed=args.seed)
        seed = context.machine.new_seed() if args.seed is None else args.seed
        return start.play(
            context,
            Match.begin(game.rules, args.players, start.options_of(context.settings, args.level), seed),
        )

    return launch(args, opening, first_start=args.players is None)
