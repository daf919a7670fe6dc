"""A junior seat's question: two or three things that could happen, each with a word of its own."""

from collections.abc import Hashable, Sequence
from functools import cached_property

from ....core.bumparena.choices import Aim, Choice, Goal, best_of
from ....core.bumparena.moves import AddBall, AddBumper, Move, MoveBall
from ....core.bumparena.setup import MOST_CHOICES, Card
from ....core.bumparena.state import View
from ....core.chance import Chance
from ....core.errors import IllegalMoveError
from ....core.players import Player
from ... import sounds as shared_sounds
from ...engine.question import Answer, Question, Suggestion
from ...language.phrasebook import Phrasebook
from ...language.words import NUMBERS, first_phrase, sentence
from . import sayings
from .names import Sides, card_name, some_balls

MOST_WORDS = 20
_PHRASES = {
    Aim.STEER: "steer|steer the ball|steer the ball to me|steer it",
    Aim.ADD: "add|add a ball|another ball|add another ball",
    Aim.KEEP: "keep|keep it",
    Aim.GIVE: "give|give it|give the ball",
    Aim.SURPRISE: "surprise|a surprise",
    Aim.BUILD: "build|build a bumper",
    Aim.SPIN: "spin|spin a bumper",
    Aim.JUMP: "jump|make it jump|make the ball jump",
    Aim.LEFT: "left",
    Aim.RIGHT: "right",
    Aim.HIGH: "top",
    Aim.LOW: "bottom",
}
_BY_PLACE = {
    Aim.LEFT: "to the left",
    Aim.RIGHT: "to the right",
    Aim.HIGH: "at the top",
    Aim.LOW: "at the bottom",
}
_IDLE = "No ball changes goal."
_REASONS = {
    Aim.STEER: "A ball in your goal is a point.",
    Aim.KEEP: "Then it heads for your goal.",
    Aim.ADD: "The new ball will head for your goal.",
    Aim.GIVE: "Then it heads for another goal.",
    Aim.SURPRISE: "A surprise ball could go either way.",
    Aim.BUILD: f"{_IDLE} The bumper may help later.",
    Aim.SPIN: _IDLE,
    Aim.JUMP: _IDLE,
}
_PLACES = {NUMBERS[number]: number for number in range(1, MOST_CHOICES + 1)}
EVERY_ANSWER = Phrasebook({**{phrases: aim for aim, phrases in _PHRASES.items()}, **_PLACES}, number=int)
"""So that a choice which is not on offer is refused, and not mistaken for one that is."""


class JuniorTurn:
    """An answer means an aim or a place in the list, so that it can also correct the turn before."""

    def __init__(self, view: View, offered: Sequence[Choice], players: Sequence[Player]) -> None:
        self.offered = offered
        self._view = view
        self._players = players
        self._sides = Sides(players)

    @cached_property
    def words(self) -> list[str]:
        return [
            choice.move.card.value if choice.aim is Aim.DISCARD else first_phrase(_PHRASES[choice.aim])
            for choice in self.offered
        ]

    def question(self) -> Question:
        # Long names give way, since a child cannot hold a longer question in mind.
        mover = f"{self._players[self._view.seat].name}, "
        named = _fits(mover + self._asked(named=True))
        asked, labels = self._asked(named=named), self._labels(named=named)
        own: dict[str, Hashable] = {
            _PHRASES.get(choice.aim, word): choice.move if choice.aim is Aim.DISCARD else choice.aim
            for choice, word in zip(self.offered, self.words, strict=True)
        }
        places = dict(list(_PLACES.items())[: len(self.offered)])
        spellings = Phrasebook({f"||{choice.move}": choice.move for choice in self.offered})
        rivals = [
            player
            for seat, player in enumerate(self._players)
            if seat % len(self._sides.all) != self._view.side
        ]
        return Question(
            mover + asked if _fits(mover + asked) else _capital(asked),
            tuple(Answer(word, _capital(label)) for word, label in zip(self.words, labels, strict=True)),
            (Phrasebook(own | places),),
            help=tuple(
                f"{word.capitalize()}: {_REASONS[choice.aim]}"
                for choice, word in zip(self.offered, self.words, strict=True)
                if choice.aim in _REASONS
            ),
            others=(EVERY_ANSWER, spellings),
            sayings=(sayings.choices(dict(zip(self.words, labels, strict=True)), rivals), sayings.AIMS),
            cue=shared_sounds.PLAYERS[self._view.seat],
        )

    def chosen(self, meaning: Hashable) -> Choice | None:
        return next(
            (c for n, c in enumerate(self.offered, 1) if meaning in (n, c.aim, c.move)),
            None,
        )

    def move(self, meaning: Hashable) -> Move:
        """Raises IllegalMoveError."""
        if choice := self.chosen(meaning):
            return choice.move
        raise IllegalMoveError("That is not one of the choices this time.")

    def label(self, choice: Choice) -> str:
        return self._labels(named=False)[self.offered.index(choice)]

    def hint(self, chance: Chance) -> Suggestion:
        best = best_of(self._view, chance, self.offered)
        reasons = (_REASONS[best.aim],) if best.aim in _REASONS else ()
        return Suggestion(f"{_capital(self.label(best))}?", best.move, reasons)

    def _asked(self, *, named: bool) -> str:
        *rest, last = self._labels(named=named)
        if self.offered[0].aim in _BY_PLACE:
            last = _BY_PLACE[self.offered[-1].aim]
        asked = f"{', '.join(rest)}, or {last}?"
        return f"a new ball! {self._lanes_alike()}{_capital(asked)}" if self._view.ball_due else asked

    def _lanes_alike(self) -> str:
        if self.offered[0].aim not in _BY_PLACE:
            return ""
        own = self.offered[0].turned == ((None, self._view.side),)
        return f"{'Every' if own else 'No'} lane leads to you. "

    def _labels(self, *, named: bool) -> list[str]:
        return [self._label(choice, named=named) for choice in self.offered]

    def _label(self, choice: Choice, *, named: bool) -> str:
        new, move = self._view.ball_due, choice.move
        balls = some_balls(len(choice.turned), len(self._view.balls))
        match choice.aim:
            case Aim.STEER:
                return f"steer {balls} to you"
            case Aim.ADD:
                return "add another ball"
            case Aim.KEEP:
                return "keep it"
            case Aim.GIVE:
                what = "it" if new else "a new ball" if isinstance(move, AddBall) else balls
                rival = self._rival(choice.turned[0][1], named=named)
                return f"give {what} to {rival}" if rival else f"give {what} away"
            case Aim.SURPRISE if isinstance(move, AddBall):
                return "make it a surprise" if new else "drop in a surprise ball"
            case Aim.SURPRISE:
                return f"turn {self._whose(choice, named=named)} into a surprise"
            case Aim.DISCARD:
                return f"throw away {card_name(move.card)}"
            case _:
                return f"{self._doing(move)} {_BY_PLACE.get(choice.aim, '')}".strip()

    def _doing(self, move: Move) -> str:
        match move:
            case AddBall():
                return "drop it in" if self._view.ball_due else "drop in a ball"
            case MoveBall():
                return f"make {some_balls(1, len(self._view.balls))} jump"
            case AddBumper(card=Card.BUMPER_AND_BALL) if self._view.spare_balls:
                return "add a ball, with a bumper"
            case _:
                return "build a bumper" if isinstance(move, AddBumper) else "spin a bumper"

    def _rival(self, side: Goal, *, named: bool) -> str:
        return self._sides.name(side) if named and side is not None else ""

    def _whose(self, choice: Choice, *, named: bool) -> str:
        owners = {before for before, _ in choice.turned}
        one = len(choice.turned) == 1
        if len(owners) > 1:
            return "some balls"
        if owners == {self._view.side}:
            return "your ball" if one else "some of yours"
        rival = self._rival(owners.pop(), named=named and not self._sides.teams)
        if one:
            return f"{rival}'s ball" if rival else "their ball"
        return f"some of {rival}'s" if rival else "some of theirs"


def _fits(text: str) -> bool:
    return len(text.split()) <= MOST_WORDS


def _capital(text: str) -> str:
    return sentence(text).removesuffix(".")
