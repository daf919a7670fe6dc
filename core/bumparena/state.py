"""A game of Bumparena at one moment, and what a player sees of it."""

from dataclasses import dataclass

from .board import Bumper, Size
from .setup import FIRST_CHUTE, Card, Setup


@dataclass(frozen=True, kw_only=True)
class Table:
    """What is in plain sight. `balls` holds each ball's chute; with `ball_due`, one must be added."""

    setup: Setup
    scores: tuple[int, ...]
    seat: int = 0
    turn: int = 1
    balls: tuple[int, ...] = (FIRST_CHUTE,)
    bumpers: tuple[Bumper, ...] = ()
    discards: tuple[Card, ...] = ()
    ball_due: bool = False
    winners: tuple[int, ...] | None = None

    @property
    def side(self) -> int:
        return self.seat % self.setup.sides

    @property
    def spare_balls(self) -> int:
        return self.setup.balls - len(self.balls)

    def spare_bumpers(self, size: Size) -> int:
        return self.setup.bumpers - sum(bumper.size is size for bumper in self.bumpers)


@dataclass(frozen=True, kw_only=True)
class State(Table):
    """The top of the deck is its first card."""

    seed: int
    deck: tuple[Card, ...]
    hands: tuple[tuple[Card, ...], ...]


@dataclass(frozen=True, kw_only=True)
class View(Table):
    hand: tuple[Card, ...]
    deck_size: int


def view(state: State, seat: int | None) -> View:
    return View(
        **{name: getattr(state, name) for name in Table.__dataclass_fields__},
        hand=() if seat is None else state.hands[seat],
        deck_size=len(state.deck),
    )
