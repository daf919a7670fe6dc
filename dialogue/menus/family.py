"""Seating a young child, alone or with others, in as few questions as can be."""

from collections.abc import Sequence

from ...core.players import ROBOT, seat
from ..engine.context import Context
from ..engine.question import Question, Script, yes_or_no
from ..games.presenter import GameEntry
from ..language.people import is_a_grown_up
from ..language.words import listed
from ..settings import SHARED
from . import sayings
from .players import ask_names, can_sit, change_players, too_many
from .preferences import choose_for_a_child


def ask_family(context: Context, game: GameEntry) -> Script[list[str]]:
    """Robot joins only a game that needs another player."""
    allowed = game.rules.players
    names = [name for name in context.settings.players if name.casefold() != ROBOT]
    robots = [ROBOT] * (allowed[0] - len(names))
    if not (names and can_sit(game, names + robots) and (yield _again(names))):
        names = yield from ask_names(context, allowed[-1], too_many(game), of_a_child=True)
        context.change(SHARED["players"], tuple(names))
        context.change(SHARED["junior_players"], ())
    if game.junior_seats and not set(context.settings.junior_players).intersection(names):
        yield from _ask_juniors(context, names)
    if len(names) < allowed[0]:
        context.narrator.say("Robot will play with you.")
    return names + [ROBOT] * (allowed[0] - len(names))


def _again(names: Sequence[str]) -> Question:
    text = f"{'Is' if len(names) == 1 else 'Are'} {listed(names)} playing again?"
    return yes_or_no(text, sayings.SAME_PLAYERS, sayings.THAT_IS_ME)


def youngest(context: Context, names: Sequence[str]) -> int:
    """The seat of the first player who may be a child."""
    players, juniors = seat(names), context.settings.junior_players
    return min(
        range(len(players)),
        key=lambda at: (players[at].robot, players[at].name not in juniors, is_a_grown_up(players[at].name)),
    )


def _ask_juniors(context: Context, names: Sequence[str]) -> Script[None]:
    """Finds out who gets junior turns. At least one does, and Mum or Grandpa is not asked about."""
    people = [player.name for player in seat(names) if not player.robot]
    unknown = [name for name in people if not is_a_grown_up(name)] or people
    juniors: list[str] = []
    for name in unknown:
        last_left = name == unknown[-1] and not juniors
        if last_left or (yield yes_or_no(f"Is {name} a young child?", sayings.YOUNG_CHILD)):
            juniors.append(name)
    context.change(SHARED["junior_players"], tuple(juniors))


def choose_juniors(context: Context) -> Script[None]:
    """Turns junior on for some of the players, who are asked for first if fewer than two are known."""
    if sum(name.casefold() != ROBOT for name in context.settings.players) < 2:
        yield from change_players(context)
    yield from _ask_juniors(context, context.settings.players)
    choose_for_a_child(context)
    juniors = listed(context.settings.junior_players) or "everyone"
    context.narrator.say(f"Junior turns for {juniors}.", "That holds from the next game.")
