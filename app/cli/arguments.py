"""The commands, and the arguments of each."""

from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import NoReturn

from ...core.players import split_names
from ...core.rules import Level
from ...dialogue.games.catalogue import RULES
from ...dialogue.language.words import listed
from ...dialogue.settings import SHARED
from ..text import plain

RUN_FLAGS = {
    "mode": "voice, keys, reader (for a screen reader) or text",
    "listen": "when the microphone listens: always, wake, push or off",
    "display": "lines, board or large",
}
"""The settings that a flag can change for one run."""
MOST_GAMES = 1_000_000
_SEED_DIGITS = 100


class _Parser(ArgumentParser):
    """A wrong call gets one sentence, not a block of brackets and bars for a screen reader to spell out."""

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{plain(message[:1].upper() + message[1:])[:300]}. For help, run {self.prog} --help.\n")

    def format_help(self) -> str:
        self.usage = " ".join(
            ("%(prog)s", *(str(a.metavar or a.dest) for a in self._get_positional_actions()))
        )
        self.usage += ", with any of these options"
        return super().format_help()


def parse(argv: Sequence[str]) -> Namespace:
    parser = _Parser(
        prog="playbyear",
        description="Board games that need no eyes and no hands. With no command, the spoken menu starts.",
    )
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title="commands", prog=parser.prog)

    def command(name: str, summary: str) -> ArgumentParser:
        return commands.add_parser(name, help=summary, description=f"{summary.capitalize()}.")

    play = command("play", "start a game")
    resume = command("resume", "go on with the latest unfinished game")
    replay = command("replay", "narrate a saved game")
    command("hear", "show what the game makes of recordings")
    simulate = command("simulate", "let computer players play many games")
    check = command("check", "test the speakers, voice, microphone and speech model")
    command("models", "list, install and choose speech models and voices")

    for each in (play, simulate):
        _add_game_flags(each)
    replay.add_argument("save", type=Path, metavar="SAVE", help="a saved game")
    replay.add_argument("--wav", type=Path, metavar="FILE", help="write a stereo WAV file instead of playing")
    simulate.add_argument(
        "--games", type=_games, default=100, metavar="N", help="how many games; 100 if not given"
    )
    check.add_argument("--devices", action="store_true", help="only list the speakers and microphones")
    for each in (parser, play, resume, replay):
        _add_run_flags(each)
    # These two are imported only when asked for, which keeps the start quick.
    for name in {"hear", "models"}.intersection(argv):
        import_module(f".{name}", __package__).add_arguments(commands.choices[name])
    args = parser.parse_args(argv)
    if args.command in ("play", "simulate"):
        if args.children and args.players is None:
            commands.choices[args.command].error(
                "--children names some of the players, so give --players too"
            )
        args.junior = args.junior or bool(args.children)
        args.level = args.level or (Level.GENTLE if args.junior else None)
    return args


def _add_run_flags(parser: ArgumentParser) -> None:
    # With no default, a flag given before the sub-command is not overwritten by it.
    add = partial(parser.add_argument, default=SUPPRESS)
    for name, meaning in RUN_FLAGS.items():
        add(f"--{name}", choices=SHARED[name].choices, type=str.lower, metavar=name.upper(), help=meaning)
    add("--log", type=Path, metavar="FILE", help="append what happens to FILE, as JSON lines")


def _add_game_flags(parser: ArgumentParser) -> None:
    add, levels = parser.add_argument, SHARED["level"].choices
    add("game", choices=list(RULES), type=str.lower, metavar="GAME", help=listed(RULES, "or"))
    add(
        "--players",
        type=split_names,
        metavar="NAMES",
        help="names with commas between; robot is a computer player",
    )
    add("--level", choices=levels, type=str.lower, metavar="LEVEL", help=listed(levels, "or"))
    add(
        "--junior", action="store_true", help="the game for small children, at gentle unless a level is given"
    )
    add(
        "--children",
        type=split_names,
        default=(),
        metavar="NAMES",
        help="which of the players are small children; the others get the full questions",
    )
    add("--seed", type=_seed, metavar="N", help="the same number gives the same cards, tokens and rolls")


def _seed(text: str) -> int:
    if len(text) > _SEED_DIGITS or not text.strip().removeprefix("-").isdecimal():
        raise ArgumentTypeError(f"give a whole number of at most {_SEED_DIGITS} digits")
    return int(text)


def _games(text: str) -> int:
    if not (text.strip().isdecimal() and len(text) < 20 and 1 <= int(text) <= MOST_GAMES):
        raise ArgumentTypeError(f"give a whole number from 1 to {MOST_GAMES:,}")
    return int(text)
