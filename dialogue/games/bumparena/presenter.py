"""A match of Bumparena in words."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from ....core.bumparena import robot
from ....core.bumparena.board import Spot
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
from ...language.phrasebook import Parts
from ...line import Line
from ..presenter import Presenter
from . import board, queries, questions, sayings
from .candidates import candidates, open_slot
from .draft import Draft, NoRoomError
from .names import Sides, bumper_line, card_name
from .narration import SAME_GOALS, Commentary, course_sentences, new_paths
from .phrases import Slot, Word


class BumparenaPresenter(Presenter[View, Move, Event]):
    queries = queries.QUERIES

    def __init__(self, narrator: Narrator, place: Place) -> None:
        super().__init__(narrator, place)
        self._sides = Sides(self.players)
        self._commentary = Commentary(narrator, self.players)
        self._draft = Draft()
        self._changed: frozenset[Spot] = frozenset()
        self._fallen: list[tuple[int, ...]] = []

    def welcome(self) -> None:
        narrator = self.narrator
        narrator.say(f"Bumparena. First to {self.view.setup.target} wins.")
        if narrator.still_new("bumparena", times=1):
            narrator.say("Balls roll down 7 lanes.", "Steer them into your goal!")
        narrator.say(*queries.goals(self._sides), "A ball waits in lane 4.")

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
        view = self.view
        mover = self.players[view.seat].name
        question = questions.question(view, self._draft, self._sides, mover, self.narrator.brief)
        context = f"Previewing. {question.context}".strip() if self._draft.preview else question.context
        chosen = (sayings.CARD_CHOSEN,) if self._draft.said or view.ball_due else ()
        ways = () if view.ball_due else (sayings.directions(view, self.players),)
        named = (*question.sayings, *chosen, *ways, sayings.PLACES)
        return replace(question, context=context, sayings=named, turn=(view.turn, view.ball_due))

    def moves(self, meaning: Hashable) -> Sequence[Move]:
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
        elif Word.HERE in meaning.items:
            self.narrator.suggest(self._proposal(found[0].move))
        else:
            move, chute = found[0].move, draft.said.get(Slot.LANE)
            if (
                isinstance(move, AddBumper)
                and chute not in (None, move.bumper.lane)
                and not self.narrator.brief
            ):
                self.narrator.say(f"On the path from lane {chute}.")
            return [move]
        return []

    def alternative(self, refusal: GameError) -> Suggestion | None:
        if not isinstance(refusal, NoRoomError):
            return None
        nearest = self._proposal(refusal.nearest)
        return replace(nearest, reasons=("This is the nearest that fits.", *nearest.reasons))

    def automatic(self) -> Move | None:
        moves = legal_moves(self.view)
        return moves[0] if len(moves) == 1 else None

    def check(self, meaning: Hashable) -> None:
        if isinstance(meaning, Parts):
            self._draft.extended(self.view, meaning.items)

    @property
    def half_given(self) -> bool:
        return self._draft != Draft()

    def cancel(self) -> None:
        self._draft = Draft()

    def answer(self, query: Hashable) -> Sequence[str | Line]:
        return queries.answer(self.place.view, self.players, query)

    def hint(self, chance: Chance) -> Suggestion:
        """The best move that fits what has been said so far."""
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
            notes += [
                f"{player.name}'s turn",
                *(("Cards:", *map(card_name, view.hand)) if view.hand else ()),
            ]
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
