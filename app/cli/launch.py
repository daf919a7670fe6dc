"""What the menu, `play` and `resume` share: their flags, and starting the loop."""

import secrets
from argparse import SUPPRESS, ArgumentParser, Namespace
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from ...core.errors import GameError
from ...dialogue import sounds
from ...dialogue.engine.question import Script
from ...dialogue.engine.stage import Stage
from ...dialogue.line import cued
from ...dialogue.menus import start as menu
from ...dialogue.settings import SHARED, Settings, default_listening
from ..errors import Problem
from ..session.devices import speak_once
from ..session.loop import Loop
from ..storage.log import Log
from ..storage.memory import Memory
from ..terminal import screen_reader

CRASH = "Something went wrong inside Play by Ear. Run playbyear resume to go on from the last move."
_FLAGS = {
    "mode": "voice, keys, reader (for a screen reader) or text",
    "listen": "when the microphone listens: always, wake, push or off",
    "display": "lines, board or large",
}


def add_flags(parser: ArgumentParser) -> None:
    # With no default, a flag given before the sub-command is not overwritten by it.
    for name, meaning in _FLAGS.items():
        parser.add_argument(
            f"--{name}",
            choices=SHARED[name].choices,
            type=str.lower,
            metavar=name.upper(),
            default=SUPPRESS,
            help=meaning,
        )
    parser.add_argument(
        "--log",
        type=Path,
        metavar="FILE",
        default=SUPPRESS,
        help="append what happens to FILE, as JSON lines",
    )


def launch(args: Namespace, opening: Callable[[Stage, Memory], Script[None]], *, first_start: bool) -> int:
    """Plays the script that `opening` gives. With `first_start`, any first-run questions come before it."""
    memory = Memory()
    flags = {name: value for name in _FLAGS if (value := getattr(args, name, ""))}
    reader = None if flags.get("mode") or memory.settings.mode else screen_reader.running()
    undecided = reader is None and not (flags.get("mode") or memory.settings.mode)
    stage = Stage(
        _this_run(memory.settings, flags, "reader" if reader else "voice"),
        new_seed=lambda: secrets.randbelow(2**31),
    )
    stage.say(*(cued(sounds.REFUSED, problem) for problem in memory.problems))

    def script(rest: Script[None]) -> Script[None]:
        if first_start:
            yield from menu.first_start(stage, ask_reader=undecided)
        yield from rest

    log = Log(None)
    try:
        log = Log(getattr(args, "log", None))
        Loop(stage, memory, log).run(script(opening(stage, memory)))
    except (Problem, GameError) as problem:
        speak_once(stage.settings, str(problem))
        raise
    except Exception as error:
        speak_once(stage.settings, CRASH)
        raise Problem(f"{CRASH} The cause: {error!r}") from error
    finally:
        memory.saves.close()
        log.close()
    return 0


def _this_run(remembered: Settings, flags: dict[str, str], fallback: str) -> Settings:
    """Flags hold for this run only. How the microphone listens is remembered for one mode, not for all."""
    usual = remembered.mode or fallback
    mode = flags.get("mode", usual)
    listen = (remembered.listen if mode == usual else "") or default_listening(mode)
    return replace(remembered, **{"mode": mode, "listen": listen, **flags})
