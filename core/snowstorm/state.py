"""A game of Snowstorm Scramble at one moment, what players see of it, and its moves."""

from dataclasses import dataclass

from .setup import FRIENDS, Face, Setup, Space


@dataclass(frozen=True)
class Roll:
    def __str__(self) -> str:
        return "roll"


@dataclass(frozen=True)
class Flip:
    token: int

    def __str__(self) -> str:
        return f"flip {self.token}"


Move = Roll | Flip


@dataclass(frozen=True, kw_only=True)
class Table:
    """What is in plain sight. `roll` is 0 until the die is rolled; `flipped` are face up now."""

    setup: Setup
    seat: int = 0
    turn: int = 1
    positions: tuple[int, ...] = (0, 0, 0)
    bumble: int = 0
    roll: int = 0
    flipped: tuple[int, ...] = ()
    winners: tuple[int, ...] | None = None

    @property
    def flips_left(self) -> int:
        return self.roll - len(self.flipped)

    @property
    def bumble_left(self) -> int:
        return self.setup.track - self.bumble

    @property
    def face_down(self) -> list[int]:
        return [token for token in self.setup.tokens if token not in self.flipped]

    def ahead(self, friend: Face) -> tuple[Space, ...]:
        """The spaces between `friend` and the end of the path."""
        number = FRIENDS.index(friend)
        return self.setup.paths[number][self.positions[number] :]


@dataclass(frozen=True, kw_only=True)
class State(Table):
    """`seen` holds the tokens shown since the last mix, the latest last."""

    seed: int
    faces: tuple[Face, ...]
    seen: tuple[int, ...] = ()
    mixes: int = 0


@dataclass(frozen=True, kw_only=True)
class View(Table):
    """The table, and the faces of the tokens shown since the last mix."""

    seen: dict[int, Face]

    @property
    def showing(self) -> list[Face]:
        return [self.seen[token] for token in self.flipped]


def view(state: State, _seat: int | None = None) -> View:
    """The whole team sees the same."""
    return View(
        **{name: getattr(state, name) for name in Table.__dataclass_fields__},
        seen={token: state.faces[token - 1] for token in state.seen},
    )
