"""Playing from Python. Nothing here loads an audio library."""

import os
import secrets
from collections.abc import Sequence
from dataclasses import asdict
from enum import Enum
from fractions import Fraction
from pathlib import Path
from typing import Any, cast

from ..core.errors import AmbiguousMoveError, GameError, IllegalMoveError, UnknownMoveError
from ..core.match import Match
from ..core.players import split_names
from ..core.rules import Level, Options
from ..dialogue.engine.stage import Stage
from ..dialogue.games.catalogue import GAMES
from ..dialogue.games.table import Table
from ..dialogue.language.commands import Choose, Command
from ..dialogue.language.spelling import Typo, read_typed
from ..dialogue.language.words import listed
from ..dialogue.line import Line
from .storage.saves import read_save, write_save
from .terminal.events import LINE_LIMIT


class Game:
    """A game in play, from `new_game` or `load_game`. Computer players move by themselves."""

    def __init__(self, match: Match) -> None:
        self._stage = Stage()
        self._table = Table(self._stage, GAMES[match.rules.name], match)
        self._play_robots()

    @property
    def name(self) -> str:
        """Either "snowstorm" or "bumparena"."""
        return self._table.match.rules.name

    @property
    def players(self) -> list[str]:
        return [player.name for player in self._table.match.players]

    @property
    def player(self) -> str | None:
        """Who is to move; None once the game is over."""
        return None if self.over else self._table.match.player.name

    @property
    def over(self) -> bool:
        return self._table.match.over

    @property
    def winners(self) -> list[str]:
        """Empty until the game is over, and then only if the team lost."""
        return list(self._table.match.winners)

    @property
    def moves(self) -> list[tuple[str, str]]:
        """Each move so far as (player, move), in the words of `--log`."""
        return [(self.players[step.seat], step.move) for step in self._table.match.steps]

    def legal_moves(self) -> list[str]:
        return [str(move) for move in self._table.match.legal_moves()]

    def play(self, move: str) -> list[str]:
        """Plays a whole move, in any words that could be typed, and returns the narration.

        Raises UnknownMoveError, IllegalMoveError or AmbiguousMoveError, and then nothing has changed.
        """
        talk = self._table.talk
        if self.over:
            raise IllegalMoveError("The game is over.")
        if len(move) > LINE_LIMIT:
            raise UnknownMoveError(f"A move has at most {LINE_LIMIT} characters.")
        meaning = read_typed(move, talk.question())
        if isinstance(meaning, Typo):
            raise UnknownMoveError(f"Did you mean {meaning.phrase}?")
        if isinstance(meaning, Command | Choose):
            raise UnknownMoveError("That is a command, not a move.")
        try:
            moves = talk.moves(meaning)
            if not moves:
                raise AmbiguousMoveError(f"That is not a whole move. {talk.question().text}")
        finally:
            talk.cancel()
            self._stage.take()
        for each in moves:
            self._table.play(each)
        return self._play_robots()

    def undo(self) -> None:
        """Goes back to a person's last decision. Raises IllegalMoveError if there has been none."""
        self._table.match = self._table.match.undo()

    def view(self, player: str | None = None) -> dict[str, Any]:
        """What `player` can see, as plain data; by default, the player who is to move."""
        if player is not None and player not in self.players:
            raise GameError(f"{player} is not playing: the players are {listed(self.players)}.")
        return _plain(asdict(self._table.match.view(None if player is None else self.players.index(player))))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the file that `load_game`, `replay` and `resume` read. Raises SaveError."""
        write_save(Path(path), self._table.match)

    def _play_robots(self) -> list[str]:
        while not self.over and self._table.match.player.robot:
            self._table.play_unasked()
        return [line.text for line in self._stage.take() if isinstance(line, Line) and line.text]


def new_game(game: str, players: Sequence[str], *, level: str = "classic", seed: int | None = None) -> Game:
    """Starts "snowstorm" or "bumparena". The first player starts; "robot" is a computer player.

    Raises GameError if the game, the level or the players will not do.
    """
    if game not in GAMES:
        raise GameError(f"There is no game called {game}: choose {listed(GAMES, 'or')}.")
    if level not in list(Level):
        raise GameError(f"There is no level called {level}: choose {listed(Level, 'or')}.")
    names = split_names(players) if isinstance(players, str) else players
    seed = secrets.randbelow(2**31) if seed is None else seed
    return Game(Match.begin(GAMES[game].rules, names, Options(Level(level)), seed))


def load_game(path: str | os.PathLike[str]) -> Game:
    """Raises SaveError."""
    return Game(read_save(Path(path)))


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
