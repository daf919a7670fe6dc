"""`playbyear resume`: go on with the latest unfinished game."""

from argparse import ArgumentParser, Namespace

from ...dialogue.engine.context import Context
from ...dialogue.engine.question import Flow
from ...dialogue.menus import start
from ..errors import Problem
from ..storage.storage import Storage
from .launch import add_flags, launch


def add_arguments(parser: ArgumentParser) -> None:
    add_flags(parser)


def run(args: Namespace) -> int:
    return launch(args, _resume, first_start=False)


def _resume(context: Context, storage: Storage) -> Flow:
    unfinished, problems = storage.saves.latest_unfinished()
    if not unfinished:
        raise Problem(problems[0] if problems else "There is no unfinished game: run playbyear to start one.")
    context.narrator.say(*problems)
    storage.saves.go_on_with(unfinished)
    return start.resume(context, unfinished.match)
