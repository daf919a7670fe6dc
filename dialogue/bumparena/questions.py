"""The question that brings a half-given Bumparena move one step nearer to whole."""

from collections.abc import Sequence
from typing import cast

from ...core.bumparena.board import Size, Way
from ...core.bumparena.moves import AddBall, AddBumper, Discard, Pivot
from ...core.bumparena.play import steered
from ...core.bumparena.setup import LANES, Card
from ...core.bumparena.state import View
from ..question import Answer, Question
from ..words import NUMBERS, listed, numbered, sentence
from . import queries
from .candidates import Candidate, candidates, grouped, open_slot
from .draft import Draft
from .names import Sides, card_list, card_name
from .phrases import PARTS, Slot

CARD_HELP = {
    Card.BUMPER: "Bumper turns balls aside.",
    Card.BUMPER_AND_BALL: "Bumper and Ball adds one of each.",
    Card.NUDGE: "Nudge moves a ball 1 lane.",
    Card.JUMP: "Jump moves a ball 2 lanes.",
    Card.PIVOT: "Pivot turns a bumper on one leg.",
}
_HELP = (
    "A move can be given whole, like this:",
    "Large bumper lane 4 row 2 left.",
    "You can also ask:",
    "My cards. Where are the balls?",
    "Check lane 4. Check row 2.",
    "Preview, and a move.",
)


def _question(text: str, answers: Sequence[Answer], coaching: str = "", help: Sequence[str] = ()) -> Question:
    return Question(text, tuple(answers), (PARTS,), coaching, (*help, *_HELP))


def _numbers(noun: str, numbers: Sequence[int]) -> list[Answer]:
    return [Answer(NUMBERS[number], f"{noun} {number}") for number in numbers]


def question(view: View, draft: Draft, sides: Sides, mover: str, brief: bool) -> Question:
    found = candidates(view, draft.said)
    slot = open_slot(found) or Slot.CARD
    values = list(grouped(found, slot))
    move = found[0].move
    if slot is Slot.CARD:
        cards = [card for card in Card if card in values]
        discard = "No card can be played. Discard " if isinstance(move, Discard) else ""
        answers = [Answer(card.value, card_name(card)) for card in cards]
        return _question(
            f"{discard}{card_list(cards, 'or')}?", answers, "{say} a card.", [CARD_HELP[c] for c in cards]
        )
    if isinstance(move, AddBall):
        return _ball_question(view, sides, mover, brief)
    # A card that is forced has not been named by anyone yet.
    forced = "" if draft.said else f"Only {card_name(move.card)} can be played. "
    if slot is Slot.WAY:
        text = "Left or right?" if brief else "Send it left or right?"
        if not isinstance(move, AddBumper) and Slot.LANE not in draft.said:
            text = f"The ball is in lane {found[0].facts[Slot.LANE]}. {text}"
        goal = f"{sides.name(view.side)} has the {sides.goal(view.side)} goal."
        return _question(
            forced + text, [Answer(way.value) for way in Way], goal, ["{say} left, right, or toward me."]
        )
    numbers = sorted(cast(list[int], values))
    if slot is Slot.OPTION:
        return _pivot_question(view, found, sides, forced)
    if slot is Slot.ROW:
        return _question(f"Row {listed(numbers, 'or')}?", _numbers("Row", numbers), "Row 1 is at the top.")
    answers = _numbers("Lane", numbers)
    if isinstance(move, Pivot):
        return _question(f"{forced}Bumpers are in {numbered('lane', numbers)}. Which lane?", answers)
    balls = (
        sentence(f"balls in {numbered('lane', view.balls)}")
        if brief
        else " ".join(queries.balls(view, sides))
    )
    if not isinstance(move, AddBumper):
        return _question(f"{forced}{balls} Move from which lane?", answers)
    if Slot.SIZE not in draft.said and candidates(view, {**draft.said, Slot.SIZE: Size.LARGE}):
        answers.append(Answer("large", "A large bumper instead"))
    size = "Large bumper. " if draft.said.get(Slot.SIZE) is Size.LARGE else ""
    coaching = f"{{say}} a lane from 1 to {len(LANES)}."
    return _question(
        f"{forced}{size or balls + ' '}Which lane?", answers, coaching, ["{say} large for a large bumper."]
    )


def _ball_question(view: View, sides: Sides, mover: str, brief: bool) -> Question:
    if brief:
        text = "New ball: which lane?"
    else:
        own = queries.lanes_by_goal(view).get(view.side)
        lead = (
            queries.lanes_lead(own, view.side, sides) if own else f"No lane leads to {sides.name(view.side)}."
        )
        text = f"{lead} {mover}, which lane gets the new ball?"
    return _question(text, _numbers("Lane", LANES), help=[f"{{say}} a lane from 1 to {len(LANES)}."])


def _pivot_question(view: View, found: Sequence[Candidate], sides: Sides, forced: str) -> Question:
    pivots = list(dict.fromkeys(cast(Pivot, each.move) for each in found))
    answers: list[Answer] = []
    for pivot in pivots:
        goals = dict.fromkeys(course.goal for course in steered(view, pivot).courses)
        effect = "".join(f", {'even' if goal is None else 'to ' + sides.name(goal)}" for goal in goals)
        to = pivot.to
        answers.append(
            Answer(
                NUMBERS[pivot.option], f"{pivot.option}: {to.way} from lane {to.lane}, row {to.row}{effect}"
            )
        )
    options = " ".join(f"{answer}." for answer in answers)
    return _question(f"{forced}{options} Which number?", answers)
