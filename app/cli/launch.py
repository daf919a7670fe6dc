"""Starts a session with this run's settings, and tells of a problem that ends it."""

from argparse import Namespace
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace

from ...core.errors import GameError
from ...core.match import Match
from ...dialogue import sounds
from ...dialogue.engine.context import Context
from ...dialogue.engine.question import Flow
from ...dialogue.line import cued
from ...dialogue.menus import start
from ...dialogue.settings import FOR_A_CHILD, Settings, default_listening
from ..errors import Problem
from ..session.loop import run_session
from ..storage.log import Log
from ..storage.storage import Storage
from ..terminal import screen_reader
from .announcer import announce
from .arguments import RUN_FLAGS

CRASH = "Something went wrong inside Play by Ear. Run playbyear resume to go on from the last move."


def launch(
    args: Namespace,
    opening: Callable[[Context, Storage], Flow],
    *,
    first_start: bool,
    saved: Match | None = None,
) -> int:
    """Plays the script that `opening` gives. With `first_start`, any first-run questions come before it."""
    storage = Storage()
    flags = {name: value for name in RUN_FLAGS if (value := getattr(args, name, ""))}
    reader = None if flags.get("mode") or storage.settings.mode else screen_reader.running()
    undecided = reader is None and not (flags.get("mode") or storage.settings.mode)
    settings = _this_run(storage.settings, flags, "reader" if reader else "voice")
    settings = as_told(settings, saved)
    if getattr(args, "junior", False):
        settings = _for_a_child(settings)

    def begin(context: Context, rest: Flow) -> Flow:
        context.narrator.say(*(cued(sounds.REFUSED, problem) for problem in storage.problems))
        if first_start:
            yield from start.first_start(context, ask_reader=undecided)
        return (yield from rest)

    try:
        with closing(Log(getattr(args, "log", None))) as log:
            run_session(settings, storage, log, lambda context: begin(context, opening(context, storage)))
    except (Problem, GameError) as problem:
        announce(settings, str(problem))
        raise
    except Exception as error:
        announce(settings, CRASH)
        raise Problem(f"{CRASH} The cause: {error!r}") from error
    return 0


def _this_run(remembered: Settings, flags: dict[str, str], fallback: str) -> Settings:
    """Flags hold for this run only. How the microphone listens is remembered for one mode, not for all."""
    usual = remembered.mode or fallback
    mode = flags.get("mode", usual)
    listen = (remembered.listen if mode == usual else "") or default_listening(mode)
    return replace(remembered, **{"mode": mode, "listen": listen, **flags})


def _for_a_child(settings: Settings) -> Settings:
    return replace(
        settings, **{**FOR_A_CHILD, "verbosity": _childs_verbosity(settings), "junior_players": ()}
    )


def as_told(settings: Settings, match: Match | None) -> Settings:
    """The settings with which a saved game is told: a junior one is a story, as it was when it began."""
    junior = match and match.options.junior
    return replace(settings, verbosity=_childs_verbosity(settings)) if junior else settings


def _childs_verbosity(settings: Settings) -> str:
    """Brief narration has been chosen on purpose, and so has any that is remembered with junior games."""
    return (
        settings.verbosity if settings.junior or settings.verbosity == "brief" else FOR_A_CHILD["verbosity"]
    )
