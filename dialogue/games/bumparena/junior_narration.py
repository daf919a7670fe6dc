"""A junior seat's moves, told by what comes of them, with no card, lane or row."""

from collections.abc import Sequence
from dataclasses import replace

from ....core.bumparena.events import BallAdded, BallMoved, BumperAdded, Course, Pivoted, Steered
from ....core.bumparena.setup import Card, Setup
from ....core.players import Player
from ...engine.narrator import Narrator
from ...line import Line
from . import sounds
from .names import Sides, at_cell, some_balls

Placing = BumperAdded | Pivoted | BallAdded | BallMoved

_BUILDS = (
    "{name} builds a bumper.",
    "{name} pops in a bumper.",
    "Tap, tap! {name} makes a bumper.",
    "{name} puts a bumper on the slide.",
    "In goes a shiny bumper from {name}.",
    "{name} finds room for a bumper.",
)
_SPINS = (
    "{name} spins a bumper.",
    "{name} gives a bumper a twirl.",
    "Round and round! {name} turns a bumper.",
    "{name} makes a bumper dizzy.",
    "{name} swings a bumper round.",
)
_JUMPS = (
    "{name} makes a ball jump.",
    "{name} tickles a ball, and it jumps.",
    "Up and over! {name} hops a ball along.",
    "{name} gives a ball a little push.",
    "{name} makes a ball dance.",
)
_OWN = (
    "Now {balls} {head} for {side}!",
    "Good steering! That sends {balls} to {side}.",
    "That lines up {balls} for {side}!",
    "Well done! Now {balls} {are} heading for {side}.",
    "That points {balls} straight at {side}!",
    "Clever! Now {balls} {are} aiming for {side}.",
    "That turns {balls} toward {side}!",
)
_ROBOTS_OWN = (
    "{name} steers {balls} to its own goal.",
    "{name} sneaks {balls} over to its side.",
    "{name} lines up {balls} for itself.",
    "Watch out! {name} turns {balls} its way.",
    "{name} points {balls} at its own goal.",
)
_GIVEN = (
    "{name} sends {balls} to {side}.",
    "{name} steers {balls} over to {side}.",
    "A present! {name} gives {balls} to {side}.",
    "{name} points {balls} at {side}.",
    "{name} turns {balls} toward {side}.",
)
_SURPRISES = (
    "{name} makes a surprise! Now {balls} could go either way.",
    "{name} wobbles {balls}. Who will get {them}?",
    "A surprise from {name}! Anyone could get {balls}.",
    "{name} leaves {balls} to luck.",
    "{name} mixes things up. Now {balls} could go anywhere.",
)
_NEW_OWN = (
    "Here is a new ball for {side}!",
    "A shiny new ball heads for {side}.",
    "In pops a new ball for {side}!",
    "A new ball lines up for {side}.",
    "{side} has a new ball waiting.",
)
_NEW_GIVEN = (
    "{name} adds a ball for {side}.",
    "{name} adds a ball, and it heads for {side}.",
    "{name} lines up a new ball for {side}.",
)
_NEW_SURPRISES = (
    "{name} adds a surprise ball. It could go either way!",
    "A surprise ball from {name}! Who will get it?",
    "{name} drops in a ball that anyone could get.",
)


class JuniorMoves:
    """A move is one line, or one for each goal to which it sends balls."""

    def __init__(self, narrator: Narrator, players: Sequence[Player], setup: Setup) -> None:
        self._narrator = narrator
        self._players = players
        self._sides = Sides(players)
        self._setup = setup

    def tell(self, move: Placing, result: Steered) -> None:
        sound = _sound(move)
        turned = [course for course in result.courses if course not in result.rerouted]
        if not turned:
            ball_follows = (
                isinstance(move, BumperAdded)
                and move.card is Card.BUMPER_AND_BALL
                and result.balls < self._setup.balls
            )
            idle = _JUMPS if isinstance(move, BallMoved) else _SPINS if isinstance(move, Pivoted) else _BUILDS
            name = self._players[move.seat].name
            self._narrator.say(sound if ball_follows else replace(sound, text=self._worded(idle, name=name)))
        for goal in dict.fromkeys(course.goal for course in turned):
            group = [course for course in turned if course.goal == goal]
            self._narrator.say(replace(sound, text=self._outcome(move, group, result.balls)))
            sound = Line()

    def _outcome(self, move: Placing, courses: Sequence[Course], out_of: int) -> str:
        player, goal = self._players[move.seat], courses[0].goal
        count, own = sum(course.balls for course in courses), goal == move.seat % len(self._sides.all)
        if isinstance(move, BallAdded):
            wordings = _NEW_SURPRISES if goal is None else _NEW_OWN if own else _NEW_GIVEN
        else:
            wordings = (
                _SURPRISES if goal is None else _GIVEN if not own else _ROBOTS_OWN if player.robot else _OWN
            )
        return self._worded(
            wordings,
            name=player.name,
            side="" if goal is None else self._sides.name(goal),
            balls=some_balls(count, out_of),
            head="head" if count > 1 else "heads",
            are="are" if count > 1 else "is",
            them="them" if count > 1 else "it",
        )

    def _worded(self, wordings: Sequence[str], **facts: str) -> str:
        return self._narrator.vary(wordings[0], *(wording.format(**facts) for wording in wordings))


def _sound(move: Placing) -> Line:
    match move:
        case BumperAdded(bumper=bumper) | Pivoted(to=bumper):
            return at_cell(sounds.CLICK, bumper.lane, bumper.row, "")
        case BallAdded(lane=lane) | BallMoved(to=lane):
            return at_cell(sounds.BALL, lane, 0, "")
