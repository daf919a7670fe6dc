"""The arguments that `play` and `simulate` share."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace

from ...core.match import check_count
from ...core.players import seat, split_names
from ...dialogue.games.catalogue import RULES
from ...dialogue.language.words import listed
from ...dialogue.settings import SHARED

_SEED_DIGITS = 100


def add_game_flags(parser: ArgumentParser) -> None:
    parser.add_argument("game", choices=list(RULES), type=str.lower, metavar="GAME", help=listed(RULES, "or"))
    parser.add_argument(
        "--players",
        type=split_names,
        metavar="NAMES",
        help="names with commas between; robot is a computer player",
    )
    parser.add_argument(
        "--level",
        choices=SHARED["level"].choices,
        type=str.lower,
        metavar="LEVEL",
        help=listed(SHARED["level"].choices, "or"),
    )
    parser.add_argument(
        "--seed", type=_seed, metavar="N", help="the same number gives the same cards, tokens and rolls"
    )


def check_players(args: Namespace) -> None:
    """Raises GameError if they cannot play this game."""
    if args.players is not None:
        check_count(RULES[args.game], len(args.players))
        seat(args.players)


def _seed(text: str) -> int:
    if len(text) > _SEED_DIGITS or not text.strip().removeprefix("-").isdecimal():
        raise ArgumentTypeError(f"give a whole number of at most {_SEED_DIGITS} digits")
    return int(text)
