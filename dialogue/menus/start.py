"""From the first word to the last: the menu, setting a game up, and playing again."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from ...core.chance import Chance
from ...core.errors import GameError
from ...core.match import Match, check_count
from ...core.players import ROBOT, Player, seat, split_names
from ...core.rules import Level, Options
from ..engine.question import SAY, Answer, Question, Script, choice, yes_or_no
from ..engine.stage import Began, Stage
from ..games.catalogue import GAMES, SETTINGS
from ..games.presenter import Game
from ..games.table import Table
from ..language.commands import Command
from ..language.grammar import Phrasebook
from ..language.words import NUMBERS, listed, typed_words
from ..settings import Settings
from .learning import which_game
from .preferences import LEVELS, OUTPUTS

ANIMALS = ("Panda", "Tiger", "Rabbit", "Penguin", "Monkey")
READER_PATIENCE = 5.0


def house_rules(settings: Settings, level: str = "", first: int = 0) -> Options:
    house = {each.house_rule: settings.value(each) for each in SETTINGS.values() if each.house_rule}
    return Options(Level(level or settings.level), first, house)


def first_start(stage: Stage, *, ask_reader: bool) -> Script[None]:
    """The questions that are asked once and remembered."""
    stage.say("Welcome to Play by Ear.")
    if ask_reader:
        question = choice(
            "Do you use a screen reader? If so, type yes. If not, just wait.",
            {"no||n": "voice", "yes||y": "reader"},
        )
        stage.change("mode", (yield replace(question, patience=READER_PATIENCE)))
    if not stage.settings.output and stage.settings.mode != "text":
        stage.change("output", (yield choice("Headphones or speakers?", OUTPUTS)))


def menu(
    stage: Stage,
    unfinished: Match | None = None,
    game: Game | None = None,
    level: str = "",
    seed: int | None = None,
) -> Script[None]:
    """Offers `unfinished`, or else sets up `game` or whichever is asked for."""
    stage.game, stage.in_play = "", False
    if unfinished:
        stage.say(f"{unfinished.rules.title} is not finished.", f"Players: {_names(unfinished.players)}.")
        if (yield yes_or_no("Go on with it?", "go on")):
            yield from resume(stage, unfinished)
            return
    game = game or GAMES[(yield which_game(f"To learn a game, {SAY} tutorial."))]
    stage.game = game.rules.name
    names = list(stage.settings.players)
    if not (yield from _same_players(game, names)):
        names = yield from _ask_players(stage, game)
        if not level:
            stage.change(
                "level",
                (yield choice("Gentle, classic or tough?", LEVELS, "Gentle is best for a first game.")),
            )
    first = yield from _ask_who_starts(game, seat(names))
    yield from play(
        stage,
        Match.begin(
            game.rules,
            names,
            house_rules(stage.settings, level, first),
            stage.new_seed() if seed is None else seed,
        ),
    )


def play(stage: Stage, match: Match) -> Script[None]:
    yield from _games(stage, _begin(stage, match))


def resume(stage: Stage, match: Match) -> Script[None]:
    stage.game = match.rules.name
    table = Table(stage, GAMES[stage.game], match)
    stage.say(f"Back to {match.rules.title}.")
    table.talk.reply(Command.STATUS)
    yield from _games(stage, table)


def _games(stage: Stage, table: Table) -> Script[None]:
    while True:
        level = stage.settings.level
        stage.in_play = True
        yield from table.run()
        stage.in_play = False
        if not (yield from table.play_again()):
            stage.say("Thanks for playing. Goodbye!")
            return
        # The game keeps its own level unless the setting has been changed meanwhile.
        options = house_rules(
            stage.settings, table.match.options.level if stage.settings.level == level else ""
        )
        table = _begin(stage, _rematch(table.match, options))


def _begin(stage: Stage, match: Match) -> Table:
    stage.game = match.rules.name
    stage.effects.append(Began(match))
    table = Table(stage, GAMES[stage.game], match)
    table.open()
    return table


def _rematch(match: Match, options: Options) -> Match:
    """Everyone moves along one seat, since no goal is quite as good as another."""
    players = (*match.players[1:], match.players[0])
    seed = Chance(match.state.seed, "rematch", 0).below(2**31)
    return Match.deal(match.rules, players, replace(options, first=match.options.first), seed)


def _names(players: Sequence[Player]) -> str:
    return listed(player.name for player in players)


def _same_players(game: Game, names: Sequence[str]) -> Script[bool]:
    try:
        check_count(game.rules, len(names))
        players = seat(names)
    except GameError:
        return False
    return (yield yes_or_no(f"Last time: {_names(players)}. Same players?"))


def _ask_players(stage: Stage, game: Game) -> Script[list[str]]:
    allowed = game.rules.players
    counts: dict[str, Hashable] = {
        f"{NUMBERS[n]}|{NUMBERS[n]} {'player|just me' if n == 1 else f'players|{NUMBERS[n]} people'}": n
        for n in range(1, allowed[-1] + 1)
    }
    question = replace(
        choice("How many people are playing?", counts, f"{SAY} a number. Or type names, with commas."),
        help=("For a single name, type: name Ana.",),
        free_text=_typed_names,
    )
    while True:
        given = yield question
        names: list[str] = list(ANIMALS[:given] if isinstance(given, int) else given)
        try:
            check_count(game.rules, max(len(names), allowed[0]))
            players = seat(names)
            break
        except GameError as error:
            stage.refuse(str(error))
    if isinstance(given, int):
        stage.say(f"You are {_names(players)}.")
    if len(names) < allowed[0]:
        stage.say("Robot will play against you.")
        names.append(ROBOT)
    elif (
        len(names) < allowed[-1]
        and not any(p.robot for p in players)
        and (yield yes_or_no("Shall Robot play too?"))
    ):
        names.append(ROBOT)
    stage.change("players", tuple(names))
    return names


def _typed_names(text: str) -> tuple[str, ...] | None:
    """A comma or the word "name" is needed, so that a typo does not become somebody's name."""
    lead, _, rest = text.strip().partition(" ")
    if typed_words(lead) in (("name",), ("names",)):
        return tuple(split_names(rest)) or None
    names = tuple(split_names(text))
    return names if names and names != (text,) else None


def _ask_who_starts(game: Game, players: Sequence[Player]) -> Script[int]:
    people = [number for number, player in enumerate(players) if not player.robot]
    if len(people) < 2:
        return people[0] if people else 0
    names = [players[number].name for number in people]
    by_number = {NUMBERS[n]: number for n, number in enumerate(people, 1)}
    by_name = {" ".join(typed_words(name)): number for name, number in zip(names, people, strict=True)}
    # The recogniser is sure to know the animals, but not other names.
    if set(names) <= set(ANIMALS):
        text, answers = f"{listed(names, 'or')}?", [Answer(name.lower()) for name in names]
    else:
        answers = [Answer(NUMBERS[n], f"{n}: {name}") for n, name in enumerate(names, 1)]
        text = " ".join(f"{answer}." for answer in answers) + " Which number?"
    return (yield Question(f"{game.who_starts} {text}", tuple(answers), (Phrasebook(by_name | by_number),)))
