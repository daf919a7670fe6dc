"""The question that brings a half-given Bumparena move one step nearer to whole."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import cast

from ....core.bumparena.board import Size, Way
from ....core.bumparena.moves import AddBall, AddBumper, Discard, Move, MoveBall, Pivot
from ....core.bumparena.play import steered
from ....core.bumparena.robot import best_move
from ....core.bumparena.setup import LANES, Card
from ....core.bumparena.state import View
from ....core.chance import Chance
from ...engine.question import SAY, Answer, Question
from ...language.commands import Explanation
from ...language.phrasebook import Phrasebook
from ...language.words import NUMBERS, listed, numbered
from . import queries, sayings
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
_PIVOTS_TOLD = 3
_ANY_LANE = f"{SAY} a lane from 1 to {len(LANES)}."
_HELP = (
    "A move can be given whole, like this:",
    "Large bumper lane 4 row 2 left.",
    "You can also ask:",
    "My cards. Where are the balls?",
    "Check lane 4. Check row 2.",
    "Preview, and a move.",
)


def _question(
    context: str, text: str, answers: Sequence[Answer], coaching: str = "", help: Sequence[str] = ()
) -> Question:
    return Question(text, tuple(answers), (PARTS,), coaching, context, (*help, *_HELP))


def _numbers(noun: str, numbers: Sequence[int]) -> list[Answer]:
    return [Answer(NUMBERS[number], f"{noun} {number}") for number in numbers]


def question(view: View, draft: Draft, sides: Sides, mover: str, brief: bool) -> Question:
    found = candidates(view, draft.said)
    slot = open_slot(found) or Slot.CARD
    values, move = list(grouped(found, slot)), found[0].move
    if slot is Slot.CARD:
        asked = _card_question([card for card in Card if card in values], discard=isinstance(move, Discard))
        return replace(asked, sayings=(sayings.CARDS, sayings.lanes(view, (), asked=False)))
    own = queries.lanes_by_goal(view).get(view.side, ())
    named = (
        (sayings.lanes(view, own, asked=True, for_a_ball=isinstance(move, AddBall)),)
        if slot is Slot.LANE
        else ()
    )
    if isinstance(move, AddBall):
        return replace(_ball_question(view, sides, mover, brief), on_board=True, sayings=named)
    if slot is Slot.WAY:
        asked = _way_question(view, draft, found[0], sides, brief)
    elif slot is Slot.OPTION:
        asked = _pivot_question(view, found, sides)
    elif slot is Slot.ROW:
        rows = sorted(cast(list[int], values))
        asked = _question("", f"Row {listed(rows, 'or')}?", _numbers("Row", rows), "Row 1 is at the top.")
    else:
        asked = _lane_question(view, draft, move, sorted(cast(list[int], values)), sides, brief)
    # A card that is forced has not been named by anyone yet.
    forced = "" if draft.said else f"Only {card_name(move.card)} can be played."
    return replace(
        asked, context=f"{forced} {asked.context}".strip(), on_board=slot is Slot.LANE, sayings=named
    )


def _card_question(cards: Sequence[Card], *, discard: bool) -> Question:
    return _question(
        "No card can be played." if discard else "",
        f"{'Discard ' if discard else ''}{card_list(cards, 'or')}?",
        [Answer(card.value, card_name(card)) for card in cards],
        f"{SAY} a card.",
        [CARD_HELP[card] for card in cards],
    )


def _lane_question(
    view: View, draft: Draft, move: Move, lanes: Sequence[int], sides: Sides, brief: bool
) -> Question:
    answers = _numbers("Lane", lanes)
    if isinstance(move, Pivot):
        return _question(f"Bumpers are in {numbered('lane', lanes)}.", "Which lane?", answers)
    balls = (
        f"Balls in {listed(dict.fromkeys(view.balls))}." if brief else " ".join(queries.balls(view, sides))
    )
    if not isinstance(move, AddBumper):
        return _question(balls, "From which lane?", answers)
    if Slot.SIZE not in draft.said and candidates(view, {**draft.said, Slot.SIZE: Size.LARGE}):
        answers.append(Answer("large", "A large bumper instead"))
    context = "Large bumper." if draft.said.get(Slot.SIZE) is Size.LARGE else balls
    return _question(context, "Which lane?", answers, _ANY_LANE, ["Large gives a bumper 2 lanes wide."])


def _way_question(view: View, draft: Draft, first: Candidate, sides: Sides, brief: bool) -> Question:
    unnamed = isinstance(first.move, MoveBall) and Slot.LANE not in draft.said
    return _question(
        f"The ball is in lane {first.facts[Slot.LANE]}." if unnamed else "",
        "Left or right?" if brief else "Send it left or right?",
        [Answer(way.value) for way in Way],
        f"{sides.name(view.side)} has the {sides.goal(view.side)} goal.",
        ["Toward me works too."],
    )


def _ball_question(view: View, sides: Sides, mover: str, brief: bool) -> Question:
    answers = _numbers("Lane", LANES)
    if brief:
        return _question("", "Which lane for the ball?", answers, _ANY_LANE)
    own = queries.lanes_by_goal(view).get(view.side)
    context = (
        queries.lanes_lead(own, view.side, sides) if own else f"No lane leads to {sides.name(view.side)}."
    )
    return _question(context, f"{mover}, which lane gets the new ball?", answers, _ANY_LANE)


def _pivot_question(view: View, found: Sequence[Candidate], sides: Sides) -> Question:
    """The best pivot for each outcome is told, or with one outcome a few places. The rest wait for "more"."""
    outcomes = {pivot: _outcome(view, pivot, sides) for pivot in (cast(Pivot, each.move) for each in found)}
    ranked: list[Move] = []
    for _ in outcomes:
        ranked.append(
            best_move(view, Chance(0, "robot", 0), [each for each in outcomes if each not in ranked])
        )
    best_first = sorted(outcomes, key=ranked.index)
    unlike = {outcomes[pivot]: pivot for pivot in reversed(best_first)}
    if len(unlike) > 1:
        told = sorted(unlike.values(), key=ranked.index)[:_PIVOTS_TOLD]
        lines = [f"Option {pivot.option} {outcomes[pivot]}." for pivot in told]
    else:
        told = [pivot for pivot in outcomes if pivot in best_first[:_PIVOTS_TOLD]]
        lines = [f"Each option {outcomes[told[0]]}.", *(f"Option {p.option}: {_place(p)}." for p in told)]
    answers = [
        Answer(NUMBERS[pivot.option], f"{pivot.option}: {outcome}, {_place(pivot)}")
        for pivot, outcome in outcomes.items()
    ]
    every = [f"{answer}." for answer in answers]
    if len(outcomes) > len(told) or len(unlike) > 1:
        lines.append(
            f"{SAY} more for {f'all {len(outcomes)}' if len(outcomes) > len(told) else 'the places'}."
        )
    asked = _question(" ".join(lines), "Which number?", answers, help=every)
    return replace(
        asked, others=(Phrasebook({"more||the others|tell me more": Explanation(" ".join(every))}),)
    )


def _place(pivot: Pivot) -> str:
    return f"{pivot.to.way} from lane {pivot.to.lane}, row {pivot.to.row}"


def _outcome(view: View, pivot: Pivot, sides: Sides) -> str:
    balls = Counter[int | None]()
    for course in steered(view, pivot).courses:
        balls[course.goal] += course.balls
    ways = [
        f"{'a ball' if count == 1 else f'{count} balls'} "
        f"{'either way' if goal is None else f'to {sides.name(goal)}'}"
        for goal, count in balls.items()
    ]
    return f"sends {listed(ways)}" if ways else "changes no goal"
