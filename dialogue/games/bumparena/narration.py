"""Bumparena's events, told."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from ....core.bumparena.events import (
    BallAdded,
    BallMoved,
    BumperAdded,
    Course,
    Discarded,
    Drew,
    Event,
    HeadStart,
    Pivoted,
    Released,
    Reshuffled,
    Steered,
    Tiebreak,
    Won,
)
from ....core.bumparena.setup import Card, Setup
from ....core.players import Player
from ....core.rules import Options
from ... import sounds as shared_sounds
from ...engine.narrator import Narrator
from ...language.words import counted, numbered, sentence
from ...line import Cue, Line, cued
from . import sounds
from .junior_narration import JuniorMoves, Placing
from .names import SOUNDS, Sides, at_cell, bumper_line, card_name
from .scoring import Scoring
from .story import Story

SAME_GOALS = "No ball changes goal."
_UNCHANGED = (SAME_GOALS, "No new goal yet.", "That one is for later!", "The goals stay as they were.")
_DRAWS = ("draws", "picks up", "turns up", "takes")
_ROLLING_TIME = (
    "It is time to roll!",
    "Ding, ding! Rolling time!",
    "The bell rings. It is rolling time!",
    "Listen! The gate is about to open.",
    "Here comes the big roll!",
)


def course_sentences(courses: Sequence[Course], sides: Sides, adverb: str = "") -> Iterator[str]:
    """Where balls head: one sentence for each goal."""
    for goal in dict.fromkeys(course.goal for course in courses):
        group = [course for course in courses if course.goal == goal]
        balls = sum(course.balls for course in group)
        subject = "the ball" if balls == 1 else f"{balls} balls"
        lanes = numbered("lane", [course.lane for course in group])
        yield sentence(f"{subject} in {lanes} {sides.heads(goal, plural=balls > 1, adverb=adverb)}")


def new_paths(event: Steered) -> str:
    lanes = numbered("lane", [course.lane for course in event.rerouted]) if event.rerouted else ""
    return lanes and f"The path from {lanes} is new."


class Commentary:
    """Tells events in turn, each in the light of the one before."""

    def __init__(self, narrator: Narrator, players: Sequence[Player], options: Options, setup: Setup) -> None:
        self.story = Story(narrator, players)
        self._narrator = narrator
        self._players = players
        self._options = options
        self._sides = Sides(players)
        self._in_full = not options.junior or bool(options.children)
        self._junior = JuniorMoves(narrator, players, setup)
        self._scoring = Scoring(narrator, players, self.story, setup.target, lanes=self._in_full)
        self._last: Event | None = None

    def tell(self, event: Event) -> None:
        narrator = self._narrator
        match event:
            case HeadStart():
                for side, points in enumerate(event.scores):
                    if points:
                        narrator.say(f"{self._sides.name(side)} starts with {counted(points, 'point')}.")
            case Reshuffled() if self._in_full and not narrator.brief:
                self._fact("The cards are shuffled.")
            case Drew():
                self._draw(event)
            case Discarded():
                self._discard(event)
            case Steered() if isinstance(self._last, Placing):
                self._move(self._last, event)
            case Released():
                self._scoring.release(event)
            case Tiebreak():
                self._scoring.tiebreak(event, again=isinstance(self._last, Tiebreak))
            case Won():
                self._scoring.win(event.sides)
            case _:
                pass
        self._last = event

    def _fact(self, line: str | Line, *others: str) -> None:
        """Says `line`, or in a story it or one of `others`, so that none is heard too often."""
        line = Line(line) if isinstance(line, str) else line
        if line.text:
            self._narrator.say(
                replace(line, text=self._narrator.vary(f"fact {len(others)}", line.text, *others))
            )

    def _draw(self, event: Drew) -> None:
        name, narrator = self._players[event.seat].name, self._narrator
        turn = Cue(shared_sounds.PLAYERS[event.seat])
        if event.card is None:
            narrator.say(Line(cues=(turn,), lead=0.3))
        elif event.card is Card.RELEASE and self._options.is_junior(event.seat):
            self._fact(cued(SOUNDS[event.card], _ROLLING_TIME[0]), *_ROLLING_TIME[1:])
        elif not self._options.is_junior(event.seat):
            mark = "!" if event.card is Card.RELEASE else "."
            text, *others = (f"{name} {verb} {card_name(event.card)}{mark}" for verb in _DRAWS)
            self._fact(Line(text, (turn, Cue(SOUNDS[event.card], at=0.3)), lead=0.5), *others)

    def _discard(self, event: Discarded) -> None:
        name = self._players[event.seat].name
        if self._options.is_junior(event.seat):
            self._fact(f"{name} has nothing to move this time.", f"{name} has a little rest.")
        else:
            told = f"{name} discards {card_name(event.card)}."
            self._fact(f"No card can be played. {told}", f"Nothing fits, so {told}")

    def _move(self, move: Placing, result: Steered) -> None:
        if self._options.is_junior(move.seat):
            self._junior.tell(move, result)
        else:
            self._place(move)
            self._steer(move, result)
        turned = [course.goal for course in result.courses if course not in result.rerouted]
        half_over = isinstance(move, BumperAdded) and move.card is Card.BUMPER_AND_BALL
        if not isinstance(move, BallAdded) and (turned or not half_over):
            self.story.after_move(move.seat, turned)

    def _place(self, move: Placing) -> None:
        player, brief = self._players[move.seat], self._narrator.brief
        if player.robot and not isinstance(move, BallAdded):
            card = Card.PIVOT if isinstance(move, Pivoted) else move.card
            verbs = ("plays", "thinks hard, and plays", "beeps, and plays", "picks")
            text, *others = (f"{player.name} {verb} {card_name(card)}." for verb in verbs)
            self._fact(cued(SOUNDS[card], text), *others)
        match move:
            case BumperAdded():
                self._fact(bumper_line(move.bumper, brief=brief))
            case Pivoted(bumper=old, to=new):
                before = f"lane {old.lane}{'' if brief else ','} row {old.row}"
                after = ("{} row {} {}" if brief else "{}, row {}, {}").format(new.lane, new.row, new.way)
                self._fact(f"From {before}." if brief else f"The bumper in {before} turns.")
                self._fact(
                    at_cell(sounds.CLICK, new.lane, new.row, f"{'To' if brief else 'Now'} lane {after}.")
                )
            case BallAdded(lane=lane):
                verbs = (f"{player.name} adds a ball", f"{player.name} pops a ball")
                text, *others = (
                    f"{who} in lane {lane}." for who in (verbs if player.robot else ("New ball", *verbs))
                )
                self._fact(at_cell(sounds.BALL, lane, 0, text), *others)
            case BallMoved():
                way = f"from lane {move.lane} to lane {move.to}."
                self._fact(at_cell(sounds.BALL, move.to, 0, f"Ball {way}"), f"A ball hops {way}")

    def _steer(self, move: Placing, result: Steered) -> None:
        narrator = self._narrator
        if not result.courses:
            # People want to know that their own move did nothing; of a computer's it is only chatter.
            if not (self._players[move.seat].robot or narrator.brief):
                self._fact(*_UNCHANGED)
                self._fact(new_paths(result))
        elif isinstance(move, BallAdded | BallMoved):
            self._one_course("It", result.courses[0].goal)
        elif result.balls == 1:
            self._one_course("The ball", result.courses[0].goal)
        else:
            for told in course_sentences(result.courses, self._sides, "now "):
                self._fact(told, f"Look! {told}")

    def _one_course(self, ball: str, goal: int | None) -> None:
        if goal is None:
            others = ("is anyone's guess", "might go left or right", "is a surprise for now")
        else:
            verbs = (
                "is on its way to",
                "is lined up for",
                "is aiming for",
                "points toward",
                "is set to roll to",
            )
            others = tuple(f"{verb} {self._sides.name(goal)}" for verb in verbs)
        self._fact(*(f"{ball} {told}." for told in (self._sides.heads(goal), *others)))
