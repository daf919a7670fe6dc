"""`playbyear` alone: the spoken menu."""

from argparse import Namespace

from ...dialogue.engine.question import Script
from ...dialogue.engine.stage import Stage
from ...dialogue.menus import start as menu
from ..storage.memory import Memory
from .launch import launch


def run(args: Namespace) -> int:
    return launch(args, _menu, first_start=True)


def _menu(stage: Stage, memory: Memory) -> Script[None]:
    unfinished, problems = memory.saves.latest_unfinished()
    stage.say(*problems)
    if unfinished:
        memory.saves.go_on_with(unfinished)
    yield from menu.menu(stage, unfinished.match if unfinished else None)
