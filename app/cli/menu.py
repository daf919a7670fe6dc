"""`playbyear` alone: the spoken menu."""

from argparse import Namespace

from ...dialogue.engine.context import Context
from ...dialogue.engine.question import Flow
from ...dialogue.menus import start
from ..storage.storage import Storage
from .launch import launch


def run(args: Namespace) -> int:
    return launch(args, _menu, first_start=True)


def _menu(context: Context, storage: Storage) -> Flow:
    unfinished, problems = storage.saves.latest_unfinished()
    context.narrator.say(*problems)
    if unfinished:
        storage.saves.go_on_with(unfinished)
    return (yield from start.menu(context, unfinished.match if unfinished else None))
