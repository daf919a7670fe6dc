"""The command line."""

import os
import signal
import sys
import threading
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

from ...core.errors import GameError, SaveError
from ..errors import Problem
from ..text import plain

COMMANDS = {
    "play": "start a game",
    "resume": "go on with the latest unfinished game",
    "replay": "narrate a saved game",
    "hear": "show what the game makes of recordings",
    "simulate": "let computer players play many games",
    "check": "test the speakers, voice, microphone and speech model",
    "models": "list, install and choose speech models and voices",
}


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


def main(argv: Sequence[str] | None = None) -> int:
    # Python 3.14 would colour the help.
    os.environ.setdefault("PYTHON_COLORS", "0")
    threading.excepthook = lambda failure: _complain(f"Part of Play by Ear stopped: {failure.exc_value!r}.")
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and threading.current_thread() is threading.main_thread():
            signal.signal(getattr(signal, name), signal.default_int_handler)
    try:
        args = parse(sys.argv[1:] if argv is None else argv)
        status: int = import_module(f".{args.command or 'menu'}", __package__).run(args)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return 0
    except BrokenPipeError:
        # Python would complain again when it flushes on the way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (Problem, GameError) as problem:
        _complain(str(problem))
        return 1 if isinstance(problem, Problem | SaveError) else 2
    except Exception as error:
        _complain(f"Something went wrong inside Play by Ear: {error!r}.")
        return 1
    return status


def parse(argv: Sequence[str]) -> Namespace:
    from .launch import add_flags

    parser = _Parser(
        prog="playbyear",
        description="Board games that need no eyes and no hands. With no command, the spoken menu starts.",
    )
    add_flags(parser)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", title="commands", prog=parser.prog)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary.capitalize()}.")
        # Only the command that was asked for is imported, which keeps the start quick.
        if name in argv:
            import_module(f".{name}", __package__).add_arguments(command)
    return parser.parse_args(argv)


def _complain(sentence: str) -> None:
    with suppress(OSError, ValueError):
        print(plain(sentence), file=sys.stderr, flush=True)
