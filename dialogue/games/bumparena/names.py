"""What the pieces and sides of Bumparena are called, and how and where they sound."""

from collections.abc import Sequence

from ....core.bumparena.board import Bumper
from ....core.bumparena.setup import LANES, ROWS, Card, sides
from ....core.players import Player
from ...line import Line, Sound, cued, place, row_pitch
from . import sounds

SOUNDS = {
    Card.RELEASE: sounds.RELEASE_CARD,
    Card.BUMPER: sounds.BUMPER_CARD,
    Card.BUMPER_AND_BALL: sounds.BUMPER_AND_BALL_CARD,
    Card.NUDGE: sounds.NUDGE_CARD,
    Card.JUMP: sounds.JUMP_CARD,
    Card.PIVOT: sounds.PIVOT_CARD,
}
_CARD_NAMES = {Card.RELEASE: "Release Now", Card.BUMPER_AND_BALL: "Bumper and Ball"}


class Sides:
    """Who owns each goal."""

    def __init__(self, players: Sequence[Player]) -> None:
        self.all = range(sides(len(players)))
        self._players = players
        self.teams = len(players) > len(self.all)

    def name(self, side: int) -> str:
        return self._players[side].name + ("'s team" if self.teams else "")

    def members(self, side: int) -> list[str]:
        return [player.name for player in self._players[side :: len(self.all)]]

    def azimuth(self, side: int) -> float:
        return place(side + 1, len(self.all))

    def goal(self, side: int) -> str:
        return "left" if side == 0 else "right" if side == self.all[-1] else "middle"

    def heads(self, goal: int | None, *, plural: bool = False, adverb: str = "") -> str:
        if goal is None:
            return f"could {adverb}go either way"
        return f"{adverb}{'head' if plural else 'heads'} for {self.name(goal)}"

    def score(self, scores: Sequence[int]) -> str:
        return ", ".join(f"{self.name(side)} {scores[side]}" for side in self.all) + "."


def card_name(card: Card) -> str:
    return _CARD_NAMES.get(card) or card.value.capitalize()


def card_list(cards: Sequence[Card], joiner: str) -> str:
    """The comma before the last card keeps "Bumper and Ball" in one piece."""
    *rest, last = map(card_name, cards)
    comma = "," if Card.BUMPER_AND_BALL in cards else ""
    return f"{', '.join(rest)}{comma} {joiner} {last}" if rest else last


def some_balls(count: int, out_of: int) -> str:
    """With no number, which a child would take for the number of a choice."""
    if count < out_of:
        return "a ball" if count == 1 else "some balls"
    return {1: "the ball", 2: "both balls"}.get(count, "all the balls")


def lane_place(lane: float) -> float:
    return place(lane, len(LANES))


def at_cell(sound: Sound, lane: int, row: int, text: str) -> Line:
    """`text` from a cell's place. Row 0 is the chutes."""
    return cued(sound, text, lane_place(lane), row_pitch(row, len(ROWS)))


def bumper_line(bumper: Bumper, *, brief: bool = False) -> Line:
    size, lane, row = bumper.size.capitalize(), f"lane {bumper.lane}", f"row {bumper.row}"
    # The narrator pauses at each comma for a third of a second.
    text = f"{size} {lane} {row} {bumper.way}." if brief else f"{size} bumper, {lane}, {row}, {bumper.way}."
    return at_cell(sounds.CLICK, bumper.lane, bumper.row, text)
