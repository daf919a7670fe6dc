"""From the first word to the last: the menu, setting a game up, and playing again."""

from dataclasses import replace

from ...core.match import Match
from ...core.referee import Began, Referee
from ...core.rules import Level, Options
from .. import music
from ..engine.context import Context
from ..engine.question import SAY, Flow, Instead, Script, about, choice, yes_or_no
from ..games.catalogue import GAMES, SETTINGS
from ..games.choosing import ask_which_game, or_a_game
from ..games.guide import Guide
from ..games.presenter import GameEntry
from ..language.commands import Command
from ..language.words import sentence
from ..line import Line
from ..settings import SHARED, Settings
from . import sayings
from .family import ask_family, youngest
from .players import ask_players, ask_seated, ask_who_starts, names_of, same_players
from .preferences import choose_for_a_child

READER_PATIENCE = 5.0


def options_of(settings: Settings, level: str = "", first: int = 0) -> Options:
    house = {each.house_rule: settings.value(each) for each in SETTINGS.values() if each.house_rule}
    return Options(Level(level or settings.level), first, house)


def first_start(context: Context, *, ask_reader: bool) -> Script[None]:
    """The questions that are asked once and remembered."""
    context.narrator.say("Welcome to Play by Ear.")
    if ask_reader:
        question = choice(
            "Do you use a screen reader? If so, type yes. If not, just wait.",
            {"no||n": False, "yes||y": True},
        )
        # The game cannot tell a screen reader's voice from a player's.
        reader = yield replace(question, patience=READER_PATIENCE, typed_only=True)
        context.change(SHARED["mode"], "reader" if reader else "voice")
    if not context.settings.output and context.settings.mode != "text":
        context.change(SHARED["output"], (yield from _ask_output(context)))


def _ask_output(context: Context) -> Script[str]:
    """A young child is not asked: what suits loudspeakers does no harm on headphones."""
    outputs = choice("Headphones or speakers?", SHARED["output"].named, "", sayings.OUTPUTS)
    if context.scripted or context.settings.junior or not context.settings.narrated:
        return (yield outputs)
    child = yes_or_no("Is a young child playing?", sayings.YOUNG_CHILD)
    # Whoever knows the next question may answer it here, as a program that pipes its answers in does.
    answer = yield replace(child, others=outputs.books, asked_once=True)
    if answer is not True:
        return answer or (yield outputs)
    choose_for_a_child(context)
    context.change(SHARED["voice"], "")
    context.narrator.say("Hello there! I have two games for you.")
    return "loudspeakers"


def menu(
    context: Context,
    unfinished: Match | None = None,
    game: GameEntry | None = None,
    level: str = "",
    seed: int | None = None,
) -> Flow:
    """Offers `unfinished`, or else sets up `game` or whichever is asked for."""
    context.narrator.say(Line(music=music.MENU))
    if unfinished:
        players = names_of(unfinished.players)
        context.narrator.say(sentence(f"{_title(unfinished)} is not finished"), f"Players: {players}.")
        question = yes_or_no("Go on with it?", sayings.GO_ON, yes="go on|resume|continue", no="new game")
        answer = yield or_a_game(question)
        if answer in (True, unfinished.rules.name):
            return (yield from resume(context, unfinished))
        game = GAMES.get(answer, game)
    game = game or (yield from ask_which_game(context))
    match = yield from about(_set_up(context, game, level, seed), game.rules.name)
    return (yield from play(context, match))


def play(context: Context, match: Match) -> Flow:
    return (yield from _games(context, _begin(context, match)))


def resume(context: Context, match: Match) -> Flow:
    guide = Guide(context, Referee(match, context.outbox.put))
    guide.start_music()
    context.narrator.say(f"Back to {_title(match)}.")
    guide.reply(Command.SCORE if guide.junior else Command.STATUS)
    return (yield from _games(context, guide))


def _title(match: Match) -> str:
    return GAMES[match.rules.name].nickname if match.options.junior else match.rules.title


def _set_up(context: Context, game: GameEntry, level: str, seed: int | None) -> Script[Match]:
    names = list(context.settings.players)
    for_a_child = context.settings.junior and not context.scripted
    if for_a_child:
        names = yield from ask_family(context, game)
    elif not (yield from same_players(game, names)):
        names = yield from ask_players(context, game)
        if not level:
            levels = SHARED["level"].named
            question = choice(
                "Gentle, classic or tough?", levels, "Gentle is best for a first game.", sayings.LEVELS
            )
            question = replace(question, explained=("Gentle is the easiest, and tough is the hardest.",))
            context.change(SHARED["level"], (yield from ask_seated(context, names, lambda: question)))
    first = youngest(context, names) if for_a_child else (yield from ask_who_starts(context, game, names))
    seed = context.machine.new_seed() if seed is None else seed
    match = Match.begin(game.rules, names, options_of(context.settings, level, first), seed)
    return _junior_as_set(match, context.settings)


def _junior_as_set(match: Match, settings: Settings) -> Match:
    """A match that has not begun, dealt again for whoever is junior."""
    named = (seat for seat, player in enumerate(match.players) if player.name in settings.junior_players)
    options = replace(match.options, junior=settings.junior, children=tuple(named) if settings.junior else ())
    return Match.deal(match.rules, match.players, options, match.state.seed)


def _games(context: Context, guide: Guide) -> Flow:
    before = context.settings
    while (again := (yield from guide.run())) is True:
        # The game keeps its own level and its juniors unless those settings have been changed meanwhile.
        now = context.settings
        kept = guide.referee.match.options.level if now.level == before.level else ""
        match = guide.referee.rematch(options_of(now, kept))
        if (now.junior, now.junior_players) != (before.junior, before.junior_players):
            match = _junior_as_set(match, now)
        guide, before = _begin(context, match), now
    if isinstance(again, str):
        return Instead(menu(context, game=GAMES[again]))
    # A program that pipes its answers in expects the end. A child could not start the game again.
    if context.machine.piped and not context.by_voice:
        context.narrator.say("Thanks for playing. Goodbye!")
        return None
    context.narrator.say("Thanks for playing.", f"{SAY} quit to leave, or choose a game.")
    return Instead(menu(context))


def _begin(context: Context, match: Match) -> Guide:
    context.outbox.put(Began(match))
    guide = Guide(context, Referee(match, context.outbox.put), from_start=True)
    guide.begin()
    return guide
