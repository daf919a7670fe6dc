"""Guides one device's players through a match: it takes their answers, and has each event told."""

from collections.abc import Hashable
from dataclasses import replace
from typing import Any

from ...core.errors import GameError, IllegalMoveError
from ...core.referee import Referee, TakenBack
from ..engine.context import Context
from ..engine.question import Question, Script, yes_or_no
from ..grid import Grid
from ..language.commands import Command
from ..language.words import listed
from .catalogue import GAMES
from .presenter import Presenter


class Guide:
    """With `from_start`, the first telling goes back to the deal."""

    def __init__(self, context: Context, referee: Referee, *, from_start: bool = False) -> None:
        self.referee = referee
        self.entry = GAMES[referee.match.rules.name]
        self._context = context
        self._narrator = context.narrator
        self._place = referee.sit(from_start=from_start)
        narrator = replace(context.narrator, chance=self._place.wording_chance)
        self.presenter: Presenter[Any, Any, Any] = self.entry.presenter(narrator, self._place)

    @property
    def in_play(self) -> bool:
        return not self._place.over

    @property
    def has_people(self) -> bool:
        return bool(self._place.seats)

    @property
    def robot_to_move(self) -> bool:
        return self.in_play and self._place.players[self._place.mover].robot

    def grid(self) -> Grid:
        return self.presenter.grid()

    def reply(self, query: Hashable) -> bool:
        lines = self.presenter.answer(query)
        self._narrator.say(*lines)
        return bool(lines)

    def replay(self) -> None:
        self._narrator.say(f"{self.entry.rules.title}, with {listed(p.name for p in self._place.players)}.")
        self.tell()

    def run(self) -> Script[bool]:
        """Plays to the end, where the last move can still be taken back. Returns whether to play again."""
        while True:
            meaning = yield self.question()
            if isinstance(meaning, bool):
                return meaning
            try:
                self.take(meaning)
            except GameError as error:
                self._narrator.refuse(str(error))

    def question(self) -> Question:
        """What is to be answered now, with all that can be asked about the game."""
        presenter = self.presenter
        if not self.in_play:
            question = yes_or_no("Play again?", "play again||again|rematch|another game")
        elif self.robot_to_move or presenter.automatic() is not None:
            question = Question("")
        else:
            question = replace(presenter.question(), hint=lambda: presenter.hint(self._place.hint_chance()))
        return replace(
            question,
            books=(*question.books, presenter.queries),
            commands=frozenset({Command.UNDO, Command.CANCEL}),
            game=self.entry.rules.name,
            board=self,
        )

    def take(self, meaning: Hashable | None) -> None:
        """Acts on an answer, or with None plays the move that needs none. Raises GameError."""
        if meaning is Command.UNDO:
            self._undo()
        elif meaning is Command.CANCEL:
            self._narrator.say("Cancelled." if self.presenter.cancel() else "There is nothing to cancel.")
        elif meaning is not None:
            for move in self.presenter.moves(meaning):
                self.play(move)
        elif self.robot_to_move:
            self.referee.play_robot()
        elif (move := self.presenter.automatic()) is not None:
            self._place.play(move, forced=True)
        self.tell()

    def play(self, move: object) -> None:
        self._place.play(move)
        self.tell()

    def tell(self) -> None:
        for event in self._place.news():
            if isinstance(event, TakenBack):
                self.presenter.forget()
                name = self._place.players[event.seat].name
                self._narrator.say(f"{name}'s move is undone.", f"It was: {event.move}.")
            else:
                self.presenter.tell(event)

    def _undo(self) -> None:
        if self.presenter.cancel():
            self._narrator.say("Back to the start of this move.")
        elif self._context.settings.undo:
            self.referee.undo()
        else:
            raise IllegalMoveError("Undo is switched off in settings.")
