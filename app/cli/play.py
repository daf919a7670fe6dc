"""`playbyear play`: start a game."""

from argparse import ArgumentParser, Namespace

from ...core.match import Match
from ...dialogue.engine.question import Script
from ...dialogue.engine.stage import Stage
from ...dialogue.games.catalogue import GAMES
from ...dialogue.menus import start as menu
from ..storage.memory import Memory
from .game_flags import add_game_flags, check_players
from .launch import add_flags, launch


def add_arguments(parser: ArgumentParser) -> None:
    add_game_flags(parser)
    add_flags(parser)


def run(args: Namespace) -> int:
    def opening(stage: Stage, _memory: Memory) -> Script[None]:
        check_players(args)
        game = GAMES[args.game]
        if args.players is None:
            return menu.menu(stage, game=game, level=args.level, seed=args.seed)
        seed = stage.new_seed() if args.seed is None else args.seed
        return menu.play(
            stage, Match.begin(game.rules, args.players, menu.house_rules(stage.settings, args.level), seed)
        )

    return launch(args, opening, first_start=args.players is None)
