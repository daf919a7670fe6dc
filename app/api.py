"""Playing from Python. Nothing here loads an audio library."""

import operator
import os
import secrets
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from enum import Enum
from fractions import Fraction
from pathlib import Path
from typing import Any, SupportsIndex, cast

from ..core.errors import AmbiguousMoveError, GameError, IllegalMoveError, UnknownMoveError
from ..core.match import Match
from ..core.players import split_names
from ..core.referee import Referee
from ..core.rules import Level, Options
from ..dialogue.engine.context import Context
from ..dialogue.engine.typed_input import read_typed
from ..dialogue.games.catalogue import GAMES
from ..dialogue.games.guide import Guide
from ..dialogue.language.commands import Choose, Command, Explanation
from ..dialogue.language.grammar import Guess
from ..dialogue.language.people import Rename
from ..dialogue.language.words import listed
from ..dialogue.line import Line
from .storage.saves import read_save, write_save
from .terminal.events import LINE_LIMIT

_SEED_DIGITS = 4300
"""The longest number that Python will write or read."""


class Game:
    """A game in play, from `new_game` or `load_game`. Computer players move by themselves."""

    def __init__(self, match: Match) -> None:
        self._context = Context()
        self._referee = Referee(match)
        self._guide = Guide(self._context, self._referee)
        self._play_robots()

    @property
    def name(self) -> str:
        """Either "snowstorm" or "bumparena"."""
        return self._referee.match.rules.name

    @property
    def players(self) -> list[str]:
        return [player.name for player in self._referee.match.players]

    @property
    def player(self) -> str | None:
        """Who is to move; None once the game is over."""
        return None if self.over else self._referee.match.player.name

    @property
    def over(self) -> bool:
        return self._referee.match.over

    @property
    def winners(self) -> list[str]:
        """Empty until the game is over, and then only if the team lost."""
        return list(self._referee.match.winners)

    @property
    def moves(self) -> list[tuple[str, str]]:
        """Each move so far as (player, move), in the words of `--log`."""
        return [(self.players[step.seat], step.move) for step in self._referee.match.steps]

    def legal_moves(self) -> list[str]:
        """For a junior seat of Bumparena, the two or three that are on offer."""
        return [str(move) for move in self._referee.match.offered_moves()]

    def play(self, move: str) -> list[str]:
        """Plays a whole move, in any words that could be typed, and returns the narration.

        Raises UnknownMoveError, IllegalMoveError or AmbiguousMoveError, and then nothing has changed.
        """
        presenter = self._guide.presenter
        if self.over:
            raise IllegalMoveError("The game is over.")
        if len(_text(move, "A move", UnknownMoveError)) > LINE_LIMIT:
            raise UnknownMoveError(f"A move has at most {LINE_LIMIT} characters.")
        question = replace(presenter.question(), board=self._guide)
        meaning = read_typed(move, question)
        if isinstance(meaning, Guess):
            raise UnknownMoveError(f"Did you mean {question.name_of(meaning.meaning)}?")
        if isinstance(meaning, Command | Choose | Explanation | Rename):
            raise UnknownMoveError("That is a command, not a move.")
        try:
            moves = presenter.moves(meaning)
            if not moves:
                raise AmbiguousMoveError(f"That is not a whole move. {presenter.question().text}")
        finally:
            presenter.cancel()
            self._context.outbox.take()
        for each in moves:
            self._guide.play(each)
        return self._play_robots()

    def undo(self) -> None:
        """Goes back to a person's last decision. Raises IllegalMoveError if there has been none."""
        self._referee.undo()
        self._guide.tell()

    def view(self, player: str | None = None) -> dict[str, Any]:
        """What `player` can see, as plain data; by default, the player who is to move."""
        if player is not None and player not in self.players:
            raise GameError(f"{player} is not playing: the players are {listed(self.players)}.")
        seat = None if player is None else self.players.index(player)
        return _plain(asdict(self._referee.match.view(seat)))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the file that `load_game`, `replay` and `resume` read. Raises SaveError."""
        write_save(Path(path), self._referee.match)

    def _play_robots(self) -> list[str]:
        guide = self._guide
        while guide.robot_to_move or (guide.in_play and guide.junior and guide.presenter.automatic()):
            guide.take(None)
        return [line.text for line in self._context.outbox.take() if isinstance(line, Line) and line.text]


class _Unchosen(str):
    """A default that can be told from the same word given by the caller."""


_CLASSIC = _Unchosen("classic")


def new_game(
    game: str,
    players: Sequence[str],
    *,
    level: str = _CLASSIC,
    seed: int | None = None,
    junior: bool = False,
    children: Sequence[str] = (),
) -> Game:
    """Starts "snowstorm" or "bumparena". The first player starts; "robot" is a computer player.

    `junior` gives the game for small children, and `children` names its only junior players. With either,
    the level is gentle unless one is given. Raises GameError if an argument will not do.
    """
    if _text(game, "A game's name") not in GAMES:
        raise GameError(f"There is no game called {game}: choose {listed(GAMES, 'or')}.")
    if level not in list(Level):
        raise GameError(f"There is no level called {level}: choose {listed(Level, 'or')}.")
    if junior not in (True, False):
        raise GameError("Junior must be True or False. To name the junior players, use children.")
    young = _names(children, "children")
    chosen = Level.GENTLE if level is _CLASSIC and (junior or young) else Level(level)
    options = Options(chosen, junior=bool(junior))
    return Game(Match.begin(GAMES[game].rules, _names(players, "players"), options, _seed(seed), young))


def load_game(path: str | os.PathLike[str]) -> Game:
    """Raises SaveError."""
    return Game(read_save(Path(path)))


def _text(value: object, what: str, error: type[GameError] = GameError) -> str:
    if not isinstance(value, str):
        raise error(f"{what} must be text, not {type(value).__name__}.")
    return value


def _names(players: object, what: str) -> list[str]:
    if not isinstance(players, Iterable):
        raise GameError(f"The {what} must be a list of names.")
    names = split_names(players) if isinstance(players, str) else cast(Iterable[object], players)
    return [_text(name, "A name") for name in names]


def _seed(seed: object) -> int:
    """Any kind of integer, such as numpy's, as the plain one that a save can hold."""
    if seed is None:
        return secrets.randbelow(2**31)
    with suppress(TypeError):
        whole = operator.index(cast(SupportsIndex, seed))
        if not isinstance(seed, bool) and abs(whole) < 10**_SEED_DIGITS:
            return int(whole)
    raise GameError(f"The seed must be a whole number of at most {_SEED_DIGITS:,} digits.")


def _plain(value: Any) -> Any:  # noqa: ANN401
    match value:
        case dict():
            return {key: _plain(each) for key, each in cast(dict[object, object], value).items()}
        case tuple():
            return [_plain(each) for each in cast(tuple[object, ...], value)]
        case Enum():
            return value.value
        case Fraction():
            return str(value)
        case _:
            return value
