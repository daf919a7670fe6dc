"""A match of Bumparena in words."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from ....core.bumparena import robot
from ....core.bumparena.board import Spot
from ....core.bumparena.choices import Aim, choices
from ....core.bumparena.events import Event, Released
from ....core.bumparena.moves import AddBall, AddBumper, Discard, Move, MoveBall, Pivot, legal_moves
from ....core.bumparena.play import steered
from ....core.bumparena.setup import Card
from ....core.bumparena.state import View
from ....core.chance import Chance
from ....core.errors import GameError
from ....core.referee import Place
from ...engine.narrator import Narrator
from ...engine.question import Question, Suggestion
from ...grid import Grid
from ...language.commands import Command
from ...language.phrasebook import Parts, Phrasebook
from ...language.words import listed
from ...line import Line
from ..presenter import Presenter
from . import board, queries, questions, sayings
from .candidates import candidates, open_slot
from .draft import Draft, NoRoomError
from .junior_questions import EVERY_ANSWER, JuniorTurn
from .names import Sides, bumper_line, card_name
from .narration import SAME_GOALS, Commentary, course_sentences, new_paths
from .phrases import Slot


class BumparenaPresenter(Presenter[View, Move, Event]):
    queries = queries.QUERIES

    def __init__(self, narrator: Narrator, place: Place) -> None:
        super().__init__(narrator, place)
        self._sides = Sides(self.players)
        self._commentary = Commentary(narrator, self.players, place.options, self.view.setup)
        self._draft = Draft()
        self._changed: frozenset[Spot] = frozenset()
        self._fallen: list[tuple[int, ...]] = []
        self._offer: tuple[View, JuniorTurn] | None = None
        self._answered: JuniorTurn | None = None
        """The turn of this device's last move, if that was a junior one."""

    def opening(self, *, again: bool) -> None:
        self._commentary.story.opening(again=again)

    def welcome(self) -> None:
        narrator, options, sides, target = (
            self.narrator,
            self.place.options,
            self._sides,
            self.view.setup.target,
        )
        if options.junior and not options.children:
            narrator.say(
                "" if narrator.story else "Bumparena.",
                f"Steer the balls to your goal. The first to get {target} wins!",
                *(f"{listed(sides.members(side))} are a team." for side in sides.all if sides.teams),
            )
        else:
            narrator.say(f"{'' if narrator.story else 'Bumparena. '}First to {target} wins.")
            if narrator.still_new("bumparena", times=1):
                narrator.say("Balls roll down 7 lanes.", "Steer them into your goal!")
            narrator.say(*queries.goals(sides), "A ball waits in lane 4.")

    @property
    def _junior(self) -> JuniorTurn | None:
        """The mover's choices, if the seat is junior. They are worked out once for each position."""
        if not self.place.options.is_junior(self.place.mover):
            return None
        view = self.view
        if not self._offer or self._offer[0] != view:
            self._offer = view, JuniorTurn(view, choices(view, self.place.hint_chance()), self.players)
        return self._offer[1]

    def tell(self, event: Event) -> None:
        self._draft = Draft()
        if (changed := board.changed_by(event)) is not None:
            self._changed = changed
        if isinstance(event, Released):
            self._fallen = [drop.lanes for drop in event.drops]
        self._commentary.tell(event)

    def forget(self) -> None:
        self._changed, self._fallen = frozenset(), []

    def question(self) -> Question:
        if junior := self._junior:
            return junior.question()
        view = self.view
        mover = self.players[view.seat].name
        question = questions.question(view, self._draft, self._sides, mover, self.narrator.brief)
        context = f"Previewing. {question.context}".strip() if self._draft.preview else question.context
        chosen = (sayings.CARD_CHOSEN,) if self._draft.said or view.ball_due else ()
        ways = () if view.ball_due else (sayings.directions(view, self.players),)
        named = (*question.sayings, *chosen, *ways, sayings.PLACES)
        return replace(question, context=context, sayings=named, turn=(view.turn, view.ball_due))

    def moves(self, meaning: Hashable) -> Sequence[Move]:
        if junior := self._junior:
            move, self._answered = junior.move(meaning), junior
            return [move]
        self._answered = None
        if not isinstance(meaning, Parts):
            return [meaning] if isinstance(meaning, Move) else []
        view = self.view
        draft = self._draft.extended(view, meaning.items)
        found = candidates(view, draft.said)
        if open_slot(found):
            self._draft = draft
        elif draft.preview:
            # After a no, the other answers to the same question are previews too.
            self._draft = Draft(self._draft.said, preview=self._draft.preview or bool(self._draft.said))
            self.narrator.suggest(self._proposal(found[0].move))
        else:
            move, chute = found[0].move, draft.said.get(Slot.LANE)
            if (
                isinstance(move, AddBumper)
                and chute not in (None, move.bumper.lane)
                and not self.narrator.brief
            ):
                self.narrator.say(
                    self.narrator.vary(
                        "path", f"On the path from lane {chute}.", f"It goes where lane {chute} leads."
                    )
                )
            return [move]
        return []

    def alternative(self, refusal: GameError) -> Suggestion | None:
        if not isinstance(refusal, NoRoomError):
            return None
        nearest = self._proposal(refusal.nearest)
        return replace(nearest, reasons=("This is the nearest that fits.", *nearest.reasons))

    def automatic(self) -> Move | None:
        moves = (
            [choice.move for choice in junior.offered] if (junior := self._junior) else legal_moves(self.view)
        )
        return moves[0] if len(moves) == 1 else None

    def check(self, meaning: Hashable) -> None:
        if isinstance(meaning, Aim | int) and (junior := self._junior):
            junior.move(meaning)
        elif isinstance(meaning, Parts):
            self._draft.extended(self.view, meaning.items)

    def corrections(self) -> Phrasebook | None:
        return EVERY_ANSWER if self._answered and self._junior and not self.place.over else None

    def take_back_question(self, move: str, instead: Hashable) -> str:
        if not self._answered:
            return super().take_back_question(move, instead)
        choice = self._answered.chosen(instead)
        return f"Go back, and {self._answered.label(choice)}?" if choice else "Go back, and choose again?"

    @property
    def half_given(self) -> bool:
        return self._draft != Draft()

    def cancel(self) -> None:
        self._draft = Draft()

    def answer(self, query: Hashable) -> Sequence[str | Line]:
        if query is Command.STATUS and self.place.options.is_junior(self.place.mover):
            return queries.junior_status(self.view, self.players)
        return queries.answer(self.place.view, self.players, query)

    def hint(self, chance: Chance) -> Suggestion:
        """The best move that fits what has been said so far."""
        if junior := self._junior:
            return junior.hint(chance)
        view = self.view
        fitting = list(dict.fromkeys(each.move for each in candidates(view, self._draft.said)))
        return self._proposal(robot.best_move(view, chance, fitting))

    def _proposal(self, move: Move) -> Suggestion:
        view = self.view
        if isinstance(move, Discard):
            return Suggestion(f"Discard {card_name(move.card)}?", move, ("No card can be played.",))
        effect = steered(view, move)
        reasons = list(course_sentences(effect.courses, self._sides, "then ")) or [
            SAME_GOALS,
            new_paths(effect),
        ]
        if move.card is Card.BUMPER_AND_BALL and isinstance(move, AddBumper) and view.spare_balls:
            reasons.append("A new ball comes with it.")
        return Suggestion("Play it?", move, (_described(move), *reasons))

    def grid(self) -> Grid:
        view = self.view
        notes = [f"First to {view.setup.target}"]
        if view.winners is None:
            player = self.players[view.seat]
            notes.append(f"{player.name}'s turn")
            if view.hand and (junior := self._junior) and len(junior.offered) > 1:
                notes += (f"{number} {word}" for number, word in enumerate(junior.words, 1))
            elif view.hand:
                notes += ("Cards:", *map(card_name, view.hand))
        return board.grid(view, self._sides, self._changed, self._fallen, notes)


def _described(move: AddBumper | AddBall | MoveBall | Pivot) -> str:
    match move:
        case AddBumper(bumper=bumper):
            return bumper_line(bumper).text
        case AddBall():
            return f"New ball in lane {move.lane}."
        case MoveBall():
            return f"{card_name(move.card)} from lane {move.lane} to lane {move.to}."
        case Pivot(bumper=old, to=new):
            return (
                f"Pivot lane {old.lane}, row {old.row}. It goes to lane {new.lane}, row {new.row}, {new.way}."
            )
