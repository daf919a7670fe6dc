"""One game as it is played: its players, its state and every move so far."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from .chance import Chance
from .errors import GameError, IllegalMoveError
from .players import Player, seat, seats_of
from .rules import AnyRules, Options


@dataclass(frozen=True)
class Step:
    """A move and what came of it. A forced move was nobody's decision, so undo passes over it."""

    seat: int
    move: str
    events: tuple[Any, ...]
    forced: bool = False


@dataclass(frozen=True)
class Match:
    """Immutable: playing and undoing give a new match."""

    rules: AnyRules
    players: tuple[Player, ...]
    options: Options
    start: Any
    opening: tuple[Any, ...]
    state: Any
    steps: tuple[Step, ...] = ()

    @classmethod
    def begin(
        cls, rules: AnyRules, names: Sequence[str], options: Options, seed: int, children: Sequence[str] = ()
    ) -> Self:
        """Naming `children` makes the game junior for them alone. Raises GameError."""
        check_count(rules, len(names))
        players = seat(names)
        options = replace(options, children=(*options.children, *seats_of(children, players)))
        return cls.deal(rules, players, options, seed)

    @classmethod
    def deal(cls, rules: AnyRules, players: tuple[Player, ...], options: Options, seed: int) -> Self:
        """Like `begin`, for players who are already seated."""
        people = {seat for seat, player in enumerate(players) if not player.robot}
        children = people.intersection(options.children)
        options = replace(
            options,
            house={rule.name: options.of(rule) for rule in rules.house_rules},
            junior=options.junior or bool(children),
            children=() if children == people else tuple(sorted(children)),
        )
        state, opening = rules.start(len(players), options, seed)
        return cls(rules, players, options, state, opening, state)

    @property
    def player(self) -> Player:
        """Who is to move."""
        return self.players[int(self.state.seat)]

    @property
    def over(self) -> bool:
        return self.state.winners is not None

    @property
    def winners(self) -> tuple[str, ...]:
        sides = self.rules.sides(len(self.players))
        won: tuple[int, ...] = self.state.winners or ()
        return tuple(player.name for number, player in enumerate(self.players) if number % sides in won)

    def view(self, seat: int | None = None) -> Any:  # noqa: ANN401
        """What the player in `seat` can see; by default, the one who is to move."""
        return self.rules.view(self.state, self.state.seat if seat is None else seat)

    def legal_moves(self) -> Sequence[object]:
        return self.rules.legal_moves(self.view())

    def offered_moves(self) -> Sequence[object]:
        """The legal moves that the mover is asked to choose from."""
        if self.rules.junior_moves and self.options.is_junior(self.state.seat):
            return self.rules.junior_moves(self.view(), self.chance())
        return self.legal_moves()

    def chance(self) -> Chance:
        """The chance that a computer player, a hint or a junior seat's choices may use now."""
        return Chance(self.state.seed, "robot", len(self.steps))

    def robot_move(self) -> object:
        return self.rules.robot(self.view(), self.options.level, self.chance())

    def play(self, move: object, *, forced: bool = False) -> Self:
        state, events = self.rules.apply(self.state, move)
        return replace(
            self, state=state, steps=(*self.steps, Step(self.state.seat, str(move), events, forced))
        )

    def undo(self) -> Self:
        """The match before a person's last decision. Its chance is unchanged, so nothing is rolled anew."""
        decided = [
            n for n, step in enumerate(self.steps) if not (step.forced or self.players[step.seat].robot)
        ]
        if not decided:
            raise IllegalMoveError("There is nothing to undo.")
        kept = self.steps[: decided[-1]]
        state = self.start
        for step in kept:
            moves = {str(move): move for move in self.rules.legal_moves(self.rules.view(state, state.seat))}
            if step.move not in moves:
                raise IllegalMoveError("This game's saved moves do not add up, so undo cannot work.")
            state, _ = self.rules.apply(state, moves[step.move])
        return replace(self, state=self.rules.rewind(self.state, state), steps=kept)


def check_count(rules: AnyRules, count: int) -> None:
    if count not in rules.players:
        raise GameError(
            f"{rules.title} takes {rules.players[0]} to {rules.players[-1]} players, not {count}."
        )
