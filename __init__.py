"""Play by Ear: board games that need no eyes and no hands.

>>> import playbyear
>>> game = playbyear.new_game("snowstorm", ["Ana", "Ben"], seed=1)
>>> game.legal_moves()
['roll']
"""

from typing import TYPE_CHECKING

from .core.errors import AmbiguousMoveError, GameError, IllegalMoveError, SaveError, UnknownMoveError

if TYPE_CHECKING:
    from .app.api import Game, load_game, new_game

__all__ = [
    "AmbiguousMoveError",
    "Game",
    "GameError",
    "IllegalMoveError",
    "SaveError",
    "UnknownMoveError",
    "load_game",
    "new_game",
]


def __getattr__(name: str) -> object:
    """The games load on first use: the speech worker imports this package too, and must start quickly."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from .app import api

    return getattr(api, name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
