"""`playbyear resume`: go on with the latest unfinished game."""

from argparse import ArgumentParser, Namespace

from ...dialogue.engine.question import Script
from ...dialogue.engine.stage import Stage
from ...dialogue.menus import start as menu
from ..errors import Problem
from ..storage.memory import Memory
from .launch import add_flags, launch


def add_arguments(parser: ArgumentParser) -> None:
    add_flags(parser)


def run(args: Namespace) -> int:
    return launch(args, _resume, first_start=False)


def _resume(stage: Stage, memory: Memory) -> Script[None]:
    unfinished, problems = memory.saves.latest_unfinished()
    if not unfinished:
        raise Problem(problems[0] if problems else "There is no unfinished game: run playbyear to start one.")
    stage.say(*problems)
    memory.saves.go_on_with(unfinished)
    return menu.resume(stage, unfinished.match)
