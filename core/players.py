"""Who is at the table."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from .errors import GameError

ROBOT = "robot"
NAME_LIMIT = 40
_ORDINALS = ("second", "third", "fourth", "fifth")
# Some scripts and emoji cannot be spelled without the two joiners.
_JOINERS = "\u200c\u200d"


@dataclass(frozen=True)
class Player:
    name: str
    robot: bool = False


def tidy_name(name: str) -> str:
    """`name` on one line, without the characters that steer terminals and speech engines."""
    spaced = " ".join(unicodedata.normalize("NFC", name).split())
    kept = (c for c in spaced if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return " ".join("".join(kept).strip(_JOINERS).split())


def split_names(text: str, *, joiners: bool = True) -> list[str]:
    """The names in a typed list, whichever script's commas it uses. `joiners` are "and" and its like."""
    text = re.sub(r"\s(?:and|&|plus)\s", ",", text, flags=re.IGNORECASE) if joiners else text
    for comma in ";\uff0c\u3001\u060c":
        text = text.replace(comma, ",")
    return [name for name in text.split(",") if tidy_name(name)]


def seat(names: Iterable[str]) -> tuple[Player, ...]:
    """Players with names that differ. "robot" is a computer player."""
    players: list[Player] = []
    for given in names:
        name = tidy_name(given)
        if not 0 < len(name) <= NAME_LIMIT:
            raise GameError(f"A name needs 1 to {NAME_LIMIT} characters.")
        robot = name.casefold() == ROBOT
        if robot:
            name = ROBOT.capitalize()
        taken = {player.name.casefold() for player in players}
        forms = (name, *(f"{name} the {ordinal}" for ordinal in _ORDINALS))
        players.append(Player(next((form for form in forms if form.casefold() not in taken), name), robot))
    return tuple(players)


def seats_of(names: Iterable[str], players: Sequence[Player]) -> tuple[int, ...]:
    """Where the people with these names sit. Raises GameError if one of them is not there."""
    people = {player.name.casefold(): at for at, player in enumerate(players) if not player.robot}
    wanted = [tidy_name(name) for name in names]
    if missing := [name for name in wanted if name.casefold() not in people]:
        raise GameError(f"Nobody called {missing[0][:NAME_LIMIT]} is among the people who play.")
    return tuple(people[name.casefold()] for name in wanted)
