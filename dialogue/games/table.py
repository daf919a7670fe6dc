"""A match in play: it takes answers, moves the computer players, and has each move told."""

from collections.abc import Hashable
from dataclasses import replace
from typing import Any

from ...core.errors import GameError, IllegalMoveError
from ...core.match import Match
from ..engine.question import Question, Script, yes_or_no
from ..engine.stage import Played, Stage, Undone
from ..language.commands import Command
from ..language.words import listed
from .presenter import TABLE_COMMANDS, Game, Talk


class Table:
    """A `practice` game is neither saved nor logged."""

    def __init__(self, stage: Stage, game: Game, match: Match, *, practice: bool = False) -> None:
        self.match = match
        self._stage = stage
        self._practice = practice
        self.talk: Talk[Any, Any, Any] = game.talk(stage, match.players, lambda seat: self.match.view(seat))
        stage.seed = match.state.seed

    def open(self) -> None:
        self.talk.welcome()
        self._tell(self.match.opening)

    def replay(self) -> None:
        self._stage.say(f"{self.match.rules.title}, with {listed(p.name for p in self.match.players)}.")
        self._tell(self.match.opening)
        for step in self.match.steps:
            self._tell(step.events)

    def run(self) -> Script[None]:
        """Plays to the end of the game."""
        while not self.match.over:
            unasked = self.match.player.robot or self.talk.automatic() is not None
            meaning = yield self.question(Question("") if unasked else self._movers_question())
            if meaning is None:
                self.play_unasked()
                continue
            try:
                self.take(meaning)
            except GameError as error:
                self._stage.refuse(str(error))

    def play_again(self) -> Script[bool]:
        """Asks for a rematch, while the final table can still be asked about."""
        while not isinstance(meaning := (yield self.question(yes_or_no("Play again?", "play again"))), bool):
            if not self.talk.reply(meaning):
                self._stage.refuse("The game is over.")
        return meaning

    def question(self, question: Question) -> Question:
        """`question`, with all that can be asked about the table."""
        return replace(
            question,
            books=(*question.books, self.talk.queries),
            commands=TABLE_COMMANDS | {Command.UNDO, Command.CANCEL},
            grid=self.talk.grid,
        )

    def take(self, meaning: Hashable) -> None:
        """Acts on an answer or a query. Raises GameError, and then nothing has changed."""
        if meaning is Command.UNDO:
            self._undo()
        elif meaning is Command.CANCEL:
            self._stage.say("Cancelled." if self.talk.cancel() else "There is nothing to cancel.")
        elif not self.talk.reply(meaning):
            for move in self.talk.moves(meaning):
                self.play(move)

    def play(self, move: object, *, forced: bool = False) -> None:
        self.match = self.match.play(move, forced=forced)
        if not self._practice:
            self._stage.effects.append(Played(self.match))
        self._tell(self.match.steps[-1].events)

    def play_unasked(self) -> None:
        if self.match.player.robot:
            self.play(self.match.robot_move())
        elif (move := self.talk.automatic()) is not None:
            self.play(move, forced=True)

    def _movers_question(self) -> Question:
        return replace(self.talk.question(), hint=lambda: self.talk.hint(self.match.chance()))

    def _tell(self, events: tuple[object, ...]) -> None:
        for event in events:
            self.talk.tell(event)

    def _undo(self) -> None:
        if self.talk.cancel():
            self._stage.say("Back to the start of this move.")
            return
        if not self._stage.settings.undo:
            raise IllegalMoveError("Undo is switched off in settings.")
        earlier = self.match.undo()
        step = self.match.steps[len(earlier.steps)]
        self.match = earlier
        self.talk.forget()
        self._stage.effects.append(Undone(earlier))
        self._stage.say(f"{earlier.player.name}'s move is undone.", f"It was: {step.move}.")
