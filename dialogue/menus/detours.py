"""The commands that interrupt whatever is being asked, and afterwards come back to it."""

from collections.abc import Callable, Hashable, Mapping

from ..engine.context import Context
from ..engine.question import SAY, Answer, Flow, Instead, Question, yes_or_no
from ..language.commands import Command
from ..language.requests import GOING_ON
from ..language.sentences import Sayings
from . import learning, settings_menu, start

_GO_ON = "resume||continue"
_STAYING = {
    "(keep|carry on|go on|continue) [playing|going|with it], "
    "[i|we] [still] (want|like) to (keep playing|play|stay), stay [on], "
    "back to the game, do not (go|quit|stop|close it|leave), i did not mean to [quit|say that], "
    "not (finished|done)": "no"
}
_QUITTING = Sayings(
    {
        **_STAYING,
        "quit, exit, (close|end|stop|shut) [it] [down], off to bed, (turn|switch) it off, "
        "bye [bye] [for now], goodbye, good night, "
        "(i am|we are) [all] (done|finished), see you [later|tomorrow|soon]": "yes",
    },
    fillers="the game",
)
_STARTING_ANEW = Sayings({**_STAYING, "new (game|thing), start (again|over)": "yes"})


def _pause(_context: Context, interrupted: Question) -> Flow:
    text = f"Paused. {SAY} resume to go on."
    yield Question(text, (Answer("resume"),), others=interrupted.books, sayings=(GOING_ON,), paused=True)


def _quit(context: Context, interrupted: Question) -> Flow:
    if (
        yield yes_or_no(
            f"{_saved(context, interrupted)}Quit now?", _QUITTING, yes="quit", no=_GO_ON, default=False
        )
    ):
        context.narrator.say("Goodbye!")
        return Instead(None)
    return None


def _new_game(context: Context, interrupted: Question) -> Flow:
    saved = _saved(context, interrupted)
    if not saved or (
        yield yes_or_no(f"{saved}Start a new one?", _STARTING_ANEW, yes="new game", no=_GO_ON, default=False)
    ):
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

RETURNS: Mapping[Hashable, str] = {
    Command.TUTORIAL: "Back to the tutorial.",
    Command.RULES: "Back to the rules.",
    Command.SETTINGS: "Back to the settings.",
}
