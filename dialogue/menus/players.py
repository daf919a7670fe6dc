"""Asking who plays, and who starts."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from ...core.errors import GameError
from ...core.match import check_count
from ...core.players import ROBOT, Player, seat, split_names
from ..engine.context import Context
from ..engine.question import SAY, Script, choice, numbered_choice, yes_or_no
from ..games.presenter import GameEntry
from ..language.grammar import Phrasebook
from ..language.words import NUMBERS, listed, typed_words
from ..settings import SHARED

ANIMALS = ("Panda", "Tiger", "Rabbit", "Penguin", "Monkey")


def names_of(players: Sequence[Player]) -> str:
    return listed(player.name for player in players)


def same_players(game: GameEntry, names: Sequence[str]) -> Script[bool]:
    try:
        check_count(game.rules, len(names))
        players = seat(names)
    except GameError:
        return False
    return (yield yes_or_no(f"Last time: {names_of(players)}. Same players?"))


def ask_players(context: Context, game: GameEntry) -> Script[list[str]]:
    allowed = game.rules.players
    too_many = f"{game.rules.title} takes {allowed[0]} to {allowed[-1]} players."
    names = yield from ask_names(context, allowed[-1], too_many)
    if len(names) < allowed[0]:
        context.narrator.say("Robot will play against you.")
        names.append(ROBOT)
    elif (
        len(names) < allowed[-1]
        and not any(player.robot for player in seat(names))
        and (yield yes_or_no("Shall Robot play too?"))
    ):
        names.append(ROBOT)
    context.change(SHARED["players"], tuple(names))
    return names


def ask_names(context: Context, most: int, too_many: str = "No game takes that many.") -> Script[list[str]]:
    counts: dict[str, Hashable] = {
        f"{NUMBERS[n]}|{NUMBERS[n]} {'player|just me' if n == 1 else f'players|{NUMBERS[n]} people'}": n
        for n in range(1, most + 1)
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
            if len(names) > most:
                raise GameError(too_many)
            players = seat(names)
        except GameError as error:
            context.narrator.refuse(str(error))
            continue
        context.narrator.say(f"You are {names_of(players)}." if isinstance(given, int) else "")
        return names


def _typed_names(text: str) -> tuple[str, ...] | None:
    """A comma or the word "name" is needed, so that a typo does not become somebody's name."""
    lead, _, rest = text.strip().partition(" ")
    if typed_words(lead) in (("name",), ("names",)):
        return tuple(split_names(rest)) or None
    names = tuple(split_names(text))
    return names if names and names != (text,) else None


def ask_who_starts(game: GameEntry, players: Sequence[Player]) -> Script[int]:
    people = [number for number, player in enumerate(players) if not player.robot]
    if len(people) < 2:
        return people[0] if people else 0
    names = [players[number].name for number in people]
    question = numbered_choice(names)
    by_name = {" ".join(typed_words(name)): number for number, name in enumerate(names)}
    books = (*question.books, Phrasebook(by_name))
    # The recogniser is sure to know the animals, but not other names.
    if set(names) <= set(ANIMALS):
        question, books = choice(f"{listed(names, 'or')}?", by_name), books[::-1]
    first: int = yield replace(question, text=f"{game.who_starts} {question.text}", books=books)
    return people[first]
