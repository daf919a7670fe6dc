"""The commands that interrupt whatever is being asked, and afterwards come back to it."""

from collections.abc import Callable, Mapping

from ..engine.context import Context
from ..engine.question import SAY, Answer, Flow, Instead, Question, yes_or_no
from ..language.commands import Command
from . import learning, settings_menu, start

_GO_ON = "resume||continue|go on|keep playing"


def _pause(_context: Context, _interrupted: Question) -> Flow:
    yield Question(f"Paused. {SAY} resume to go on.", (Answer("resume"),), paused=True)


def _quit(context: Context, interrupted: Question) -> Flow:
    if (yield yes_or_no(f"{_saved(context, interrupted)}Quit now?", "quit", _GO_ON, default=False)):
        context.narrator.say("Goodbye!")
        return Instead(None)
    return None


def _new_game(context: Context, interrupted: Question) -> Flow:
    saved = _saved(context, interrupted)
    if not saved or (yield yes_or_no(f"{saved}Start a new one?", "new game", _GO_ON, default=False)):
        return Instead(start.menu(context))
    return None


def _saved(context: Context, interrupted: Question) -> str:
    """Whether the game in play is safe to leave; nothing if there is none."""
    if not (interrupted.board and interrupted.board.in_play):
        return ""
    return "The game is saved. " if context.machine.saved() else "The game is not saved. "


DETOURS: Mapping[Command, Callable[[Context, Question], Flow]] = {
    Command.PAUSE: _pause,
    Command.QUIT: _quit,
    Command.NEW_GAME: _new_game,
    Command.RULES: learning.rules,
    Command.TUTORIAL: learning.tutorial,
    Command.SOUNDS: learning.learn_sounds,
    Command.EARS: lambda context, _interrupted: learning.ears(context),
    Command.SETTINGS: lambda context, _interrupted: settings_menu.settings_menu(context),
}
"""Each is given the question that all detours will come back to."""

RETURNS: Mapping[Command | None, str] = {
    Command.TUTORIAL: "Back to the tutorial.",
    Command.RULES: "Back to the rules.",
    Command.SETTINGS: "Back to the settings.",
}
