"""A match of Snowstorm Scramble in words."""

from collections.abc import Hashable, Sequence

from ....core.chance import Chance
from ....core.referee import Place
from ....core.rules import Level
from ....core.snowstorm import robot
from ....core.snowstorm.events import Event, Flipped, Mixed, Rolled
from ....core.snowstorm.setup import COLUMNS, FRIENDS, TOKENS, Face
from ....core.snowstorm.state import Flip, Move, Roll, View
from ... import sounds as shared_sounds
from ...engine.narrator import Narrator
from ...engine.question import Question, Suggestion
from ...grid import Cell, Grid
from ...language.phrasebook import Parts, Phrasebook
from ...language.words import listed
from ...line import Line
from ...settings import ON_OR_OFF, Setting
from ..presenter import Presenter
from . import narration, queries, questions
from .names import name, price

AUTOMATIC_ROLL = Setting(
    "automatic_roll", False, "Whether Snowstorm's die rolls by itself", "automatic roll", ON_OR_OFF
)


class SnowstormPresenter(Presenter[View, Move, Event]):
    queries = queries.QUERIES

    def __init__(self, narrator: Narrator, place: Place) -> None:
        super().__init__(narrator, place)
        # Tokens stay on the display until a person rolls, or a turn's last one would never be seen.
        self._on_show: dict[int, Face] = {}
        self._latest: Flipped | None = None
        self._last_flip = 0
        """The token of this device's last move, if that was a flip."""

    def welcome(self) -> None:
        narrator = self.narrator
        narrator.say("Snowstorm Scramble.")
        if narrator.still_new("snowstorm", times=1):
            narrator.say("Flip tokens to find our 3 friends.", "Get them to the cave before Bumble!")
        narrator.say(f"Bumble has {self.view.setup.track} steps to go.")

    def tell(self, event: Event) -> None:
        if isinstance(event, Flipped):
            self._on_show[event.token], self._latest = event.face, event
        elif isinstance(event, Mixed) or (
            isinstance(event, Rolled) and (event.storms or not self.players[event.seat].robot)
        ):
            self._on_show = {}
        narration.tell(self.narrator, self.players, event)

    def forget(self) -> None:
        self._on_show, self._latest = {}, None

    def question(self) -> Question:
        view = self.view
        if view.roll:
            return questions.token_question(view, self.narrator.brief)
        return questions.roll_question(
            self.players[view.seat].name, shared_sounds.PLAYERS[view.seat], self.narrator.brief
        )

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
        return queries.answer(self.view, self.players[self.place.mover].name, query)

    def hint(self, chance: Chance) -> Suggestion:
        view = self.view
        move = robot.choose(view, Level.TOUGH, chance)
        if isinstance(move, Roll):
            return Suggestion("Roll the die?", move, ("Every turn starts with a roll.",))
        if not (face := view.seen.get(move.token)):
            reason = f"{move.token} has not been seen yet."
        elif robot.helpful_tokens(view):
            reason = f"{move.token} was {name(face)}, and we need that."
        else:
            reason = f"Nothing we know helps. {move.token} was {name(face)}."
        return Suggestion(f"Flip {move.token}?", move, (reason,))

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
            for token in TOKENS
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
        return Grid(rows, notes=tuple(notes), longest_text=len(f"{TOKENS[-1]}T"))
