"""`playbyear` alone: the spoken menu."""

from argparse import Namespace

from ...dialogue import menu
from ...dialogue.question import Script
from ...dialogue.stage import Stage
from ..launch import launch
from ..memory import Memory


def run(args: Namespace) -> int:
    return launch(args, _menu, first_start=True)


def _menu(stage: Stage, memory: Memory) -> Script[None]:
    unfinished, problems = memory.saves.latest_unfinished()
    stage.say(*problems)
    if unfinished:
        memory.saves.go_on_with(unfinished.path)
    yield from menu.menu(stage, unfinished.match if unfinished else None)
