"""All that can be asked about a game of Bumparena."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum
from fractions import Fraction

from ....core.bumparena.board import Size, by_cell
from ....core.bumparena.events import Course
from ....core.bumparena.falling import goal_chances, heading, path
from ....core.bumparena.setup import LANES, ROWS, Card
from ....core.bumparena.state import View
from ....core.players import Player
from ...engine.question import SAY
from ...language.commands import Command
from ...language.phrasebook import Phrasebook
from ...language.words import NUMBERS, counted, listed, numbered, sentence
from ...line import Line, cued
from . import scene, sounds
from .names import Sides, at_cell, bumper_line, card_list, card_name
from .narration import course_sentences


class Ask(Enum):
    MY_CARDS = "my cards||cards|hand|my hand"
    ALL_CARDS = "all cards||hands"
    BALLS = "where are the balls|where is the ball||balls"
    BUMPERS = "where are the bumpers||bumpers"
    GOALS = "where is my goal||goals"
    SUPPLY = "check supply||supply|what is left"
    DISCARDS = "check discards||discards"


@dataclass(frozen=True)
class Follow:
    """The path of a ball that enters this cell."""

    lane: int
    row: int = 1


@dataclass(frozen=True)
class CheckRow:
    row: int


QUERIES = Phrasebook(
    {
        **{ask.value: ask for ask in Ask},
        **{
            "check lane {0}|check chute {0}||follow lane {0}".format(NUMBERS[lane]): Follow(lane)
            for lane in LANES
        },
        **{f"check row {NUMBERS[row]}": CheckRow(row) for row in ROWS},
        **{
            f"||follow lane {NUMBERS[lane]} row {NUMBERS[row]}": Follow(lane, row)
            for lane in LANES
            for row in ROWS
        },
    },
    openers=("check", "check lane", "check row", "where are"),
)


def answer(
    look: Callable[[int | None], View], players: Sequence[Player], query: Hashable
) -> list[str | Line]:
    """The reply to `query`; empty if it is no query."""
    view, sides = look(None), Sides(players)
    turn, score = _turn(view, players), _score(view, sides)
    match query:
        case Ask.MY_CARDS | Ask.ALL_CARDS:
            # A computer player's hand is never spoken, so on its turn "my" means the next person's.
            seats = [(view.seat + n) % len(players) for n in range(len(players))]
            hands = [
                f"{players[n].name} holds {card_list(look(n).hand, 'and')}." for n in seats if look(n).hand
            ]
            return [*(hands[:1] if query is Ask.MY_CARDS else hands)] or [
                "Computer players keep their cards hidden."
            ]
        case Ask.BALLS:
            return [*balls(view, sides), *_shared_chutes(view)]
        case Ask.BUMPERS:
            return [bumper_line(bumper) for bumper in view.bumpers] or ["There are no bumpers yet."]
        case Ask.GOALS:
            return [*goals(sides)]
        case Ask.SUPPLY:
            spare = [counted(view.spare_bumpers(size), f"{size} bumper") for size in Size]
            return [
                *(f"{what} left." for what in (*spare, counted(view.spare_balls, "ball"))),
                f"{counted(view.deck_size, 'card')} in the deck.",
            ]
        case Ask.DISCARDS:
            pile = [
                f"{view.discards.count(card)} {card_name(card)}." for card in Card if card in view.discards
            ]
            return (
                [f"Last played: {card_name(view.discards[-1])}.", "The pile holds:", *pile]
                if pile
                else ["The discard pile is empty."]
            )
        case Follow():
            return list(_follow(view, sides, query))
        case CheckRow():
            return [bumper_line(b) for b in view.bumpers if b.row == query.row] or [
                f"Row {query.row} is empty."
            ]
        case Command.WHOSE_TURN:
            return [turn]
        case Command.SCORE:
            return [*score]
        case Command.STATUS:
            return [*score, *goals(sides), *balls(view, sides), turn]
        case Command.BOARD:
            outcomes = [lanes_lead(lanes, goal, sides) for goal, lanes in lanes_by_goal(view).items()]
            more = f"{SAY} where are the bumpers for more." if view.bumpers else ""
            return [
                *outcomes,
                *balls(view, sides),
                f"{counted(len(view.bumpers), 'bumper')} on the board.",
                more,
            ]
        case _:
            return []


def junior_status(view: View, players: Sequence[Player]) -> list[str]:
    sides = Sides(players)
    heads = Counter(heading(view.setup, view.bumpers, lane) for lane in view.balls)
    told = (
        f"{counted(count, 'ball')} {sides.heads(goal, plural=count > 1)}." for goal, count in heads.items()
    )
    return [*_score(view, sides), *told, _turn(view, players)]


def _turn(view: View, players: Sequence[Player]) -> str:
    return f"It is {players[view.seat].name}'s turn." if view.winners is None else "The game is over."


def _score(view: View, sides: Sides) -> list[str]:
    return [sides.score(view.scores), f"First to {view.setup.target} wins."]


def goals(sides: Sides) -> Iterator[Line]:
    for side in sides.all:
        yield cued(
            sounds.GOAL,
            f"{sides.goal(side).capitalize()} goal: {listed(sides.members(side))}.",
            sides.azimuth(side),
        )


def balls(view: View, sides: Sides) -> list[str]:
    courses = [
        Course(lane, view.balls.count(lane), heading(view.setup, view.bumpers, lane))
        for lane in dict.fromkeys(view.balls)
    ]
    return list(course_sentences(courses, sides)) or ["No ball is on the board."]


def lanes_by_goal(view: View) -> dict[int | None, list[int]]:
    lanes: dict[int | None, list[int]] = {}
    for lane in LANES:
        lanes.setdefault(heading(view.setup, view.bumpers, lane), []).append(lane)
    return lanes


def lanes_lead(lanes: Sequence[int], goal: int | None, sides: Sides) -> str:
    to = "either way" if goal is None else f"to {sides.name(goal)}"
    return sentence(f"{numbered('lane', lanes)} {'goes' if len(lanes) == 1 else 'go'} {to}")


def _shared_chutes(view: View) -> Iterator[str]:
    if len(lanes := dict.fromkeys(view.balls)) > 1:
        yield from (f"Lane {lane} holds {count}." for lane in lanes if (count := view.balls.count(lane)) > 1)


def _follow(view: View, sides: Sides, start: Follow) -> Iterator[str | Line]:
    lanes, cells = path(view.bumpers, start.lane, start.row), by_cell(view.bumpers)
    yield scene.trial(lanes)
    yield f"Lane {start.lane} {sides.heads(heading(view.setup, view.bumpers, start.lane, start.row))}."
    met = [bumper for cell in zip(lanes, ROWS[start.row - 1 :], strict=False) if (bumper := cells.get(cell))]
    for bumper in met:
        yield at_cell(
            sounds.BUMP,
            bumper.lane,
            bumper.row,
            f"Row {bumper.row}: {bumper.size} bumper, {bumper.way} to lane {bumper.exit}.",
        )
    if not met:
        yield "No bumper is in the way."
    chances = goal_chances(view.setup, view.bumpers, start.lane, start.row)
    yield from (f"{sides.name(side)}: {percent(odds)}." for side, odds in enumerate(chances) if odds)


def percent(odds: Fraction) -> str:
    """Rounding never turns a small chance into none, or a large one into a certainty."""
    return f"{round(100 * odds) if odds in (0, 1) else min(99, max(1, round(100 * odds)))} percent"
