"""The one holder of a match in play. Each device sits at it, and learns only what its own seats may see."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Any

from .chance import Chance
from .errors import GameError, IllegalMoveError
from .match import Match
from .players import seat as seated
from .rules import Options


@dataclass(frozen=True)
class Began:
    """A new game, which needs a save of its own."""

    match: Match


@dataclass(frozen=True)
class Played:
    """A move, which is the last step of `match`."""

    match: Match


@dataclass(frozen=True)
class Undone:
    match: Match


@dataclass(frozen=True)
class Renamed:
    match: Match


Change = Began | Played | Undone | Renamed


@dataclass(frozen=True)
class TakenBack:
    """The event for an undo, in any game."""

    seat: int
    move: str


class Referee:
    """`record` is given each change before any seat hears of it, so a move is saved before it is told."""

    def __init__(self, match: Match, record: Callable[[Change], None] = lambda _change: None) -> None:
        self.match = match
        self._record = record
        self._places: list[Place] = []

    def sit(self, seats: Iterable[int] | None = None, *, from_start: bool = False) -> "Place":
        """A place for a device with these seats; by default, every person's."""
        people = (seat for seat, player in enumerate(self.match.players) if not player.robot)
        place = Place(self, frozenset(people if seats is None else seats))
        self._places.append(place)
        if from_start:
            place.give((*self.match.opening, *(event for step in self.match.steps for event in step.events)))
        return place

    def play(self, seat: int, move: object, *, forced: bool = False) -> None:
        """Raises IllegalMoveError, and then nothing has changed."""
        if seat != self.match.state.seat:
            raise IllegalMoveError(f"It is {self.match.player.name}'s turn.")
        self.match = self.match.play(move, forced=forced)
        self._announce(Played(self.match), self.match.steps[-1].events)

    def play_robot(self) -> None:
        self.play(self.match.state.seat, self.match.robot_move())

    def undo(self) -> None:
        """Goes back to a person's last decision. Raises IllegalMoveError if there has been none."""
        steps, self.match = self.match.steps, self.match.undo()
        step = steps[len(self.match.steps)]
        self._announce(Undone(self.match), (TakenBack(step.seat, step.move),))

    def rename(self, seat: int, name: str) -> None:
        """Raises GameError if the name will not do, or is taken."""
        players, (player,) = list(self.match.players), seated([name])
        others = {each.name.casefold() for at, each in enumerate(players) if at != seat}
        if player.robot or player.name.casefold() in others:
            raise GameError(f"The name {player.name} is taken.")
        players[seat] = player
        self.match = replace(self.match, players=tuple(players))
        for place in self._places:
            place.players[:] = players
        self._record(Renamed(self.match))

    def rematch(self, options: Options) -> Match:
        """Everyone moves along one seat, since no goal is quite as good as another. A child stays junior."""
        match = self.match
        seed = Chance(match.state.seed, "rematch", 0).below(2**31)
        players = (*match.players[1:], match.players[0])
        children = tuple((seat - 1) % len(players) for seat in match.options.children)
        options = replace(options, first=match.options.first, junior=match.options.junior, children=children)
        return Match.deal(match.rules, players, options, seed)

    def _announce(self, change: Change, events: tuple[object, ...]) -> None:
        self._record(change)
        for place in self._places:
            place.give(events)


class Place:
    """All that one device knows of a match. It holds no face-down token, other seat's card or seed."""

    def __init__(self, referee: Referee, seats: frozenset[int]) -> None:
        self.seats = seats
        self.players = list(referee.match.players)
        """One list for the whole match, so that whoever holds it sees a change of name."""
        self.options = referee.match.options
        self._referee = referee
        self._news: list[object] = []

    @property
    def over(self) -> bool:
        return self._referee.match.over

    @property
    def mover(self) -> int:
        return self._referee.match.state.seat

    def view(self, seat: int | None = None) -> Any:  # noqa: ANN401
        """What `seat` sees, by default the mover. For a seat that is elsewhere, what an onlooker sees."""
        match, seat = self._referee.match, self.mover if seat is None else seat
        return match.rules.view(match.state, seat if seat in self.seats else None)

    def play(self, move: object, *, forced: bool = False) -> None:
        """Raises IllegalMoveError unless the move is legal and the mover sits here."""
        self._referee.play(self.mover if self.mover in self.seats else -1, move, forced=forced)

    def last_turns(self) -> list[tuple[int, list[str]]]:
        """The seat and moves of the last turn, and of this one if it has begun. Moves are public."""
        steps = groupby(self._referee.match.steps[-40:], lambda step: step.seat)
        turns = [(seat, [step.move for step in turn][-5:]) for seat, turn in steps]
        return turns[-2:] if turns and turns[-1][0] == self.mover else turns[-1:]

    def news(self) -> list[object]:
        """The events since the last call."""
        news, self._news = self._news, []
        return news

    def give(self, events: Iterable[object]) -> None:
        self._news += (self._referee.match.rules.seen_by(event, self.seats) for event in events)

    def hint_chance(self) -> Chance:
        return self._referee.match.chance()

    def wording_chance(self, counter: int) -> Chance:
        return Chance(self._referee.match.state.seed, "wording", counter)
