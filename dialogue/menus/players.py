"""Asking who plays, and who starts."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from typing import Any

from ...core.errors import GameError
from ...core.match import check_count
from ...core.players import ROBOT, Player, seat
from ..engine.context import Context
from ..engine.naming import ANIMALS, name_or_animal, renamed, say_back
from ..engine.question import SAY, Answer, Question, Script, choice, numbered_choice, yes_or_no
from ..games.catalogue import GAMES
from ..games.presenter import GameEntry
from ..language.commands import Explanation
from ..language.people import People, Rename, nicknames, people_in
from ..language.phrasebook import Phrasebook
from ..language.words import NUMBERS, listed
from ..settings import SHARED
from . import sayings

_WHICH_ARE_YOU = Phrasebook(
    {"||which am i": Explanation("I cannot tell who is speaking. Which one are you?")}
)


def names_of(players: Sequence[Player]) -> str:
    return listed(player.name for player in players)


def can_sit(game: GameEntry, names: Sequence[str]) -> bool:
    try:
        check_count(game.rules, len(names))
        seat(names)
    except GameError:
        return False
    return True


def too_many(game: GameEntry) -> str:
    return f"{game.rules.title} takes {game.rules.players[0]} to {game.rules.players[-1]} players."


def same_players(game: GameEntry, names: Sequence[str]) -> Script[bool]:
    if not can_sit(game, names):
        return False
    return (yield yes_or_no(f"Last time: {names_of(seat(names))}. Same players?", sayings.SAME_PLAYERS))


def ask_players(context: Context, game: GameEntry) -> Script[list[str]]:
    allowed = game.rules.players
    names = yield from ask_names(context, allowed[-1], too_many(game))
    if len(names) < allowed[0]:
        context.narrator.say("Robot will play against you.")
        names.append(ROBOT)
    elif (
        len(names) < allowed[-1]
        and not any(player.robot for player in seat(names))
        and (yield from ask_seated(context, names, lambda: yes_or_no("Shall Robot play too?", sayings.ROBOT)))
    ):
        names.append(ROBOT)
    context.change(SHARED["players"], tuple(names))
    return names


def ask_names(
    context: Context, most: int, refusal: str = "No game takes that many.", *, of_a_child: bool = False
) -> Script[list[str]]:
    counts: dict[str, Hashable] = {
        f"{NUMBERS[n]}|{NUMBERS[n]} {'player|just me' if n == 1 else f'players|{NUMBERS[n]} people'}": n
        for n in range(1, most + 1)
    }
    question = replace(
        choice("How many people are playing?", counts, f"{SAY} a number, or your names.", sayings.HOW_MANY),
        others=(Phrasebook(number=lambda count: min(count, most + 1) or None),),
        people=people_in,
        renames=True,
    )
    if of_a_child:
        labels = ("Just you", *(f"{count} of you" for count in range(2, most + 1)))
        answers = tuple(Answer(a.words, label) for a, label in zip(question.answers, labels, strict=True))
        question = replace(question, text="Who is playing? Tell me your name.", answers=answers, coaching="")
    while True:
        given = yield question
        # A child may well answer with an age.
        many = of_a_child and isinstance(given, int) and 1 < given <= most
        if many and not (yield yes_or_no(f"Are {given} people playing?", default=False)):
            continue
        people = People(("",) * given) if isinstance(given, int) else given
        people = People((given.name,), sure=False) if isinstance(given, Rename) else people
        try:
            if len(people.names) > most:
                raise GameError(refusal)
            names = yield from _named(people)
            players = seat(names)
        except GameError as error:
            context.narrator.refuse(str(error))
            continue
        context.narrator.say("" if names == list(people.names) else f"You are {names_of(players)}.")
        return names


def _named(people: People) -> Script[list[str]]:
    names = list(people.names) if people.sure else (yield from say_back(people.names))
    for at in range(len(names), len(people.names)):
        names.append(
            (yield from name_or_animal(names, f"Player {at + 1}: " if len(people.names) > 1 else ""))
        )
    animals = (animal for animal in ANIMALS if animal not in names)
    return [name or next(animals) for name in names]


def change_players(context: Context) -> Script[None]:
    most = max(game.rules.players[-1] for game in GAMES.values())
    context.change(SHARED["players"], tuple((yield from ask_names(context, most))))


def ask_seated(context: Context, names: list[str], question: Callable[[], Question]) -> Script[Any]:
    """A set-up question, at which anyone may change their name in `names`."""
    while isinstance(answer := (yield replace(question(), renames=True)), Rename | People):
        seats = [at for at, player in enumerate(seat(names)) if not player.robot]
        name = answer.name if isinstance(answer, Rename) else answer.names[0]
        if seats and name:
            who, name = yield from renamed([names[at] for at in seats], name, None)
            names[seats[who]] = name
            context.change(SHARED["players"], tuple(names))
    return answer


def remember_name(context: Context, name: str) -> Script[None]:
    """For a name that is given before anyone has sat down."""
    names = yield from say_back([name])
    if name := names[0] if names else (yield from name_or_animal(())):
        context.change(SHARED["players"], (name,))
        context.narrator.say(f"Hello, {name}!")


def ask_who_starts(context: Context, game: GameEntry, names: list[str]) -> Script[int]:
    people = [number for number, player in enumerate(seat(names)) if not player.robot]
    if len(people) < 2:
        return people[0] if people else 0
    first: int = yield from ask_seated(
        context, names, lambda: _who_starts(game, [seat(names)[n].name for n in people])
    )
    return people[first]


def _who_starts(game: GameEntry, names: Sequence[str]) -> Question:
    question = numbered_choice(names)
    # Vosk is sure to know the animals, but not other names.
    if set(names) <= set(ANIMALS):
        by_name = choice(f"{listed(names, 'or')}?", {name.lower(): n for n, name in enumerate(names)})
        question = replace(by_name, books=(*by_name.books, *question.books), people=people_in)
    called = {f"{nicknames(name)} [first|can|does|'s turn]": NUMBERS[n] for n, name in enumerate(names, 1)}
    return replace(
        question,
        text=f"{game.who_starts} {question.text}",
        others=(_WHICH_ARE_YOU,),
        sayings=(replace(sayings.WHO_STARTS, names=called),),
    )
