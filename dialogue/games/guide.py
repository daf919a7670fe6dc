"""Guides one device's players through a match: it takes their answers, and has each event told."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from typing import Any

from ...core.errors import GameError, IllegalMoveError
from ...core.referee import Referee, TakenBack
from .. import music
from ..engine.context import Context
from ..engine.naming import renamed
from ..engine.question import OR_SAY, Question, Script, Suggestion, about, yes_or_no
from ..grid import Grid
from ..language.commands import Command, Correction
from ..language.people import Rename
from ..language.sentences import Sayings
from ..language.words import listed
from ..line import Line
from ..settings import SHARED
from .catalogue import GAMES
from .choosing import or_a_game
from .presenter import Presenter

_AGAIN = Sayings(
    {
        "again, [play] once more, (thing|one) more [game|time|go|round], another (game|go|round|thing), "
        "more, rematch, "
        "[the] same [again|game|thing], best (of|two out of) three": "yes",
        "no more, that is (enough|plenty|all), (i am|we are) (good|done|finished|tired), enough, "
        "not again": "no",
    },
    fillers="we won, [for] (today|tonight|now), then bed",
    requests={
        "new game": r"""
            (?:other|different) (?:game|thing)
            something (?:else|different)
        """,
    },
)
_SOFTENERS = ("", "Whoops! ", "Oh! ", "Hold on. ")
_GOING_BACK = frozenset({Command.UNDO, Command.CANCEL, Command.OOPS})


@dataclass(frozen=True)
class _Instead:
    """Take the last move back, and act on `meaning`."""

    meaning: Hashable


class Guide:
    """With `from_start`, the first telling goes back to the deal."""

    def __init__(self, context: Context, referee: Referee, *, from_start: bool = False) -> None:
        self.referee = referee
        self.entry = GAMES[referee.match.rules.name]
        self._context = context
        self._narrator = context.narrator
        self._place = referee.sit(from_start=from_start)
        self._just_played = ""
        self._in_opening = False
        narrator = replace(context.narrator, chance=self._place.wording_chance)
        self.presenter: Presenter[Any, Any, Any] = self.entry.presenter(narrator, self._place)

    @property
    def in_play(self) -> bool:
        return not self._place.over

    @property
    def has_people(self) -> bool:
        return bool(self._place.seats)

    @property
    def junior(self) -> bool:
        options = self._place.options
        return options.is_junior(self._place.mover) if self.entry.junior_seats else options.junior

    @property
    def robot_to_move(self) -> bool:
        return self.in_play and self._place.players[self._place.mover].robot

    def grid(self) -> Grid:
        return self.presenter.grid()

    def is_query(self, meaning: Hashable) -> bool:
        return meaning in self.presenter.queries.names

    def accepts(self, meaning: Hashable) -> bool:
        try:
            self.presenter.check(meaning)
        except GameError:
            return False
        return True

    def reply(self, query: Hashable) -> bool:
        lines = self._last_moves() if query is Command.LAST_MOVE else self.presenter.answer(query)
        self._narrator.say(*lines)
        return bool(lines)

    def start_music(self) -> None:
        self._narrator.say(Line(music=self.entry.music))

    def begin(self) -> None:
        self._narrator.start_a_story()
        self.start_music()
        if self._narrator.story:
            self._in_opening = True
            again = not self._narrator.first_time(f"the story of {self.entry.rules.name}")
            self._narrator.say("" if again else f"Here is the story. To skip it, {OR_SAY} skip.")
            self.presenter.opening(again=again)
        self.presenter.welcome()
        self.tell()

    def replay(self) -> None:
        self.presenter.rewind()
        self.start_music()
        self._narrator.say(f"{self.entry.rules.title}, with {listed(p.name for p in self._place.players)}.")
        if self._narrator.story:
            self.presenter.opening(again=False)
        self.tell()

    def run(self) -> Script[bool | str]:
        """Plays to the end, where the last move can still be taken back.

        Returns whether to play again, or the name of a game to play next.
        """
        while not isinstance(meaning := (yield self.question()), bool | str):
            if isinstance(meaning, Rename):
                yield from about(self._rename(meaning.name), self.entry.rules.name, self)
            else:
                self.answer(meaning)
        return meaning

    def answer(self, meaning: Hashable | None) -> None:
        """Acts on `meaning`, or says why not and what would work."""
        try:
            self.take(meaning)
        except GameError as error:
            self._narrator.refuse(self._narrator.vary("refusal", *(f"{oh}{error}" for oh in _SOFTENERS)))
            if instead := self.presenter.alternative(error):
                self._narrator.suggest(instead)

    def question(self) -> Question:
        """What is to be answered now, with all that can be asked about the game."""
        presenter = self.presenter
        explanations = self.entry.junior_explanations if self.junior else self.entry.explanations
        if not self.in_play:
            question = or_a_game(yes_or_no("Play again?", _AGAIN, yes="play again||again"))
        elif self.robot_to_move or presenter.automatic() is not None:
            question = Question("")
        else:
            question = replace(presenter.question(), hint=lambda: presenter.hint(self._place.hint_chance()))
        return replace(
            question,
            others=(*question.others, presenter.queries, explanations),
            sayings=(*question.sayings, self.entry.sayings),
            corrections=presenter.corrections() if self._just_played else None,
            commands=_GOING_BACK | {Command.SKIP} if self._in_opening else _GOING_BACK,
            renames=self.has_people,
            game=self.entry.rules.name,
            board=self,
        )

    def take(self, meaning: Hashable | None) -> None:
        """Acts on an answer, or with None plays the move that needs none. Raises GameError."""
        self._in_opening = False
        if meaning is Command.SKIP:
            self.presenter.welcome()
        elif meaning is Command.UNDO:
            self._undo()
        elif meaning is Command.CANCEL and (self.presenter.half_given or not self._just_played):
            self._narrator.say("Cancelled." if self.presenter.half_given else "There is nothing to cancel.")
            self.presenter.cancel()
        elif meaning in (Command.OOPS, Command.CANCEL) or isinstance(meaning, Correction):
            self._offer_to_take_back(meaning.meaning if isinstance(meaning, Correction) else None)
        elif isinstance(meaning, _Instead):
            self.take(Command.UNDO)
            self.take(meaning.meaning)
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
        self._just_played = str(move)
        self.tell()

    def tell(self) -> None:
        news = self._place.news()
        for number, event in enumerate(news, 1):
            # The last event of a game is its ending, which has a tune of its own.
            if number == len(news) and not self.in_play:
                self._narrator.say(Line(music=music.SILENCE))
            if isinstance(event, TakenBack):
                self.presenter.forget()
                name = self._place.players[event.seat].name
                # A young child never heard the move's own words.
                spelt = "" if self.junior else f"It was: {event.move}."
                self._narrator.say(self._narrator.vary("undone", f"{name}'s move is undone."), spelt)
                self.start_music()
            else:
                self.presenter.tell(event)

    def _undo(self) -> None:
        if self.presenter.half_given:
            self.presenter.cancel()
            self._narrator.say("Back to the start of this move.")
        else:
            self._check_undo()
            self.referee.undo()
            self._just_played = ""

    def _check_undo(self) -> None:
        if not self._context.settings.undo:
            raise IllegalMoveError("Undo is switched off in settings.")

    def _offer_to_take_back(self, instead: Hashable) -> None:
        if self.presenter.half_given:
            self._narrator.suggest(Suggestion("Start this move again?", Command.UNDO))
        elif not self._just_played:
            self._narrator.say("Never mind. Nothing has just been played.")
        else:
            self._check_undo()
            text = self.presenter.take_back_question(self._just_played, instead)
            self._narrator.suggest(Suggestion(text, Command.UNDO if instead is None else _Instead(instead)))

    def _last_moves(self) -> list[str]:
        turns = [
            f"{self._place.players[seat].name}: {listed(moves)}." for seat, moves in self._place.last_turns()
        ]
        return ["The last moves:", *turns] if turns else ["Nobody has moved yet."]

    def _rename(self, name: str) -> Script[None]:
        players, seats, mover = self._place.players, sorted(self._place.seats), self._place.mover
        likely = seats.index(mover) if mover in seats and self.in_play else None
        who, name = yield from renamed([players[seat].name for seat in seats], name, likely)
        old = players[seats[who]].name
        try:
            self.referee.rename(seats[who], name)
        except GameError as error:
            self._narrator.refuse(str(error))
            return
        for setting in (SHARED["players"], SHARED["junior_players"]):
            if old in (remembered := self._context.settings.value(setting)):
                self._context.change(setting, tuple(name if each == old else each for each in remembered))
        self._narrator.say(f"Hello, {players[seats[who]].name}!")
