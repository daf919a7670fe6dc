"""A match of Snowstorm Scramble in words."""

from collections.abc import Hashable, Sequence

from ....core.chance import Chance
from ....core.referee import Place
from ....core.rules import Level
from ....core.snowstorm import robot
from ....core.snowstorm.events import Event, Flipped, Rolled, Walked
from ....core.snowstorm.setup import COLUMNS, FRIENDS, Face
from ....core.snowstorm.state import Flip, Move, Roll, View
from ...engine.narrator import Narrator
from ...engine.question import Question, Suggestion
from ...grid import Cell, Grid
from ...language.phrasebook import Parts, Phrasebook
from ...language.words import listed
from ...line import Line
from ...settings import ON_OR_OFF, Setting
from ..presenter import Presenter
from . import narration, queries, questions
from .following import after
from .names import aid_is_on, is_junior, name, price
from .reminding import reminder
from .story import Storyteller

AUTOMATIC_ROLL = Setting(
    "automatic_roll", False, "Whether Snowstorm's die rolls by itself", "automatic roll", ON_OR_OFF
)


class SnowstormPresenter(Presenter[View, Move, Event]):
    queries = queries.QUERIES

    def __init__(self, narrator: Narrator, place: Place) -> None:
        super().__init__(narrator, place)
        # Tokens stay on the display until a person rolls, or a turn's last one would never be seen.
        # After a mix they go at anyone's roll, so that old and new never lie side by side.
        self._on_show: dict[int, Face] = {}
        self._latest: Flipped | None = None
        self._last_flip = 0
        """The token of this device's last move, if that was a flip."""
        self._told = self.view
        self._stuck = False
        self._story = Storyteller(narrator, self.players, self._told.setup)

    def rewind(self) -> None:
        self._told = View(setup=self._told.setup, seen={})

    def opening(self, *, again: bool) -> None:
        self._story.opening(again=again)

    def welcome(self) -> None:
        narrator = self.narrator
        if narrator.story:
            narrator.say("Can you find our 3 friends, and get them to the cave first?")
        else:
            narrator.say("Snowstorm Scramble.")
        if not narrator.story and narrator.still_new("snowstorm", times=1):
            how = "Peek under snow piles" if is_junior(self.view.setup) else "Flip tokens"
            narrator.say(f"{how} to find our 3 friends.", "Get them to the cave before Bumble!")
        narrator.say(f"Bumble has {self.view.setup.track} steps to go.")

    def tell(self, event: Event) -> None:
        if isinstance(event, Flipped):
            self._on_show[event.token], self._latest = event.face, event
        elif isinstance(event, Rolled) and (
            event.storms or not self._told.seen or not self.players[event.seat].robot
        ):
            self._on_show = {}
        before, self._told = self._told, after(self._told, event)
        if self.narrator.story:
            self._story.tell(event, before)
        else:
            narration.tell(self.narrator, self.players, before.setup, event)
        if isinstance(event, Walked):
            self._stuck = not event.walks
        elif isinstance(event, Rolled) and self._needs_reminding(self._told):
            self.narrator.say(reminder(self.narrator, self._told))

    def _needs_reminding(self, view: View) -> bool:
        """A young child is reminded unasked, after a turn in which nobody moved."""
        is_a_child = is_junior(view.setup) and not self.players[view.seat].robot
        return self._stuck and is_a_child and aid_is_on(view) and bool(view.seen)

    def forget(self) -> None:
        self._on_show, self._latest, self._told = {}, None, self.view

    def question(self) -> Question:
        view = self.view
        if view.roll:
            return questions.token_question(view, self.narrator.brief)
        return questions.roll_question(view, self.players[view.seat].name, self.narrator.brief)

    def moves(self, meaning: Hashable) -> Sequence[Move]:
        moves = questions.moves_of(self.view, meaning)
        if moves:
            self._last_flip = moves[-1].token if isinstance(moves[-1], Flip) else 0
        return moves

    def check(self, meaning: Hashable) -> None:
        questions.moves_of(self.view, meaning)

    def corrections(self) -> Phrasebook | None:
        return questions.FLIPS if self._last_flip else None

    def take_back_question(self, move: str, instead: Hashable) -> str:
        if not self._last_flip:
            return "Take back the roll?"
        others = (
            [item.token for item in instead.items if isinstance(item, Flip)]
            if isinstance(instead, Parts)
            else []
        )
        return f"Take back {self._last_flip}{f', and flip {listed(others)}' if others else ''}?"

    def automatic(self) -> Move | None:
        return Roll() if self.narrator.settings().value(AUTOMATIC_ROLL) and not self.view.roll else None

    def answer(self, query: Hashable) -> Sequence[str | Line]:
        if isinstance(query, queries.Remind):
            return [reminder(self.narrator, self.view) if aid_is_on(self.view) else queries.NO_AID]
        return queries.answer(self.view, self.players[self.place.mover].name, query)

    def hint(self, chance: Chance) -> Suggestion:
        view = self.view
        move = robot.choose(view, Level.TOUGH, chance)
        if isinstance(move, Roll):
            return Suggestion("Roll the die?", move, ("Every turn starts with a roll.",))
        if not (face := view.seen.get(move.token)):
            wordings = ("{} has not been seen yet.", "We haven't tried {} yet.", "{} is still a mystery.")
            reason = self.narrator.vary("unseen", *(each.format(move.token) for each in wordings))
        elif robot.helpful_tokens(view):
            reason = f"{move.token} was {name(face)}, and we need that."
        else:
            reason = f"Nothing we know helps. {move.token} was {name(face)}."
        offer = f"Shall we peek under {move.token}?" if is_junior(view.setup) else f"Flip {move.token}?"
        return Suggestion(offer, move, (reason,))

    def grid(self) -> Grid:
        view = self.view
        showing = self._on_show | {token: view.seen[token] for token in view.flipped}
        cells = [
            Cell(
                showing[token][0].upper() if token in showing else str(token),
                queries.token_line(view, token),
                pick=f"flip {token}" if view.roll else "roll",
                changed=token in showing,
                caption=str(token) if token in showing else "",
            )
            for token in view.setup.tokens
        ]
        notes = [
            f"{name(friend)}: {len(ahead)} to go, next {price(ahead[0])}"
            if ahead
            else f"{name(friend)}: in the cave"
            for friend, ahead in ((friend, view.ahead(friend)) for friend in FRIENDS)
        ]
        notes.append(f"Bumble: {view.bumble_left} to go")
        if self._latest:
            mixed = "" if self._latest.token in view.seen else ", then mixed"
            notes.append(f"Last flip: {self._latest.token}, {name(self._latest.face)}{mixed}")
        if view.winners is None:
            notes.append(
                f"{self.players[view.seat].name}: {f'flip {view.flips_left}' if view.roll else 'roll'}"
            )
        rows = tuple(tuple(cells[n : n + COLUMNS]) for n in range(0, len(cells), COLUMNS))
        return Grid(rows, notes=tuple(notes), longest_text=len(f"{view.setup.token_count}T"))
