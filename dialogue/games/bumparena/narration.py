"""Bumparena's events, told."""

from collections.abc import Iterator, Sequence

from ....core.bumparena.events import (
    BallAdded,
    BallMoved,
    BumperAdded,
    Course,
    Discarded,
    Drew,
    Event,
    Pivoted,
    Released,
    Reshuffled,
    Steered,
    Tiebreak,
    Won,
)
from ....core.bumparena.setup import Card
from ....core.players import Player
from ... import sounds as shared_sounds
from ...engine.narrator import Narrator
from ...language.words import listed, numbered, sentence
from ...line import Cue, Line, cued
from . import scene, sounds
from .names import SOUNDS, Sides, at_cell, bumper_line, card_name

SAME_GOALS = "No ball changes goal."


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

    def __init__(self, narrator: Narrator, players: Sequence[Player]) -> None:
        self._narrator = narrator
        self._players = players
        self._sides = Sides(players)
        self._last: Event | None = None

    def tell(self, event: Event) -> None:
        say = self._narrator.say
        match event:
            case Reshuffled():
                say("" if self._narrator.brief else "The cards are shuffled.")
            case Drew():
                self._draw(event)
            case Discarded():
                name = self._players[event.seat].name
                say(f"No card can be played. {name} discards {card_name(event.card)}.")
            case BumperAdded():
                say(
                    self._robot_plays(event.seat, event.card),
                    bumper_line(event.bumper, brief=self._narrator.brief),
                )
            case Pivoted():
                self._pivot(event)
            case BallAdded():
                player = self._players[event.seat]
                who = f"{player.name} adds a ball" if player.robot else "New ball"
                say(at_cell(sounds.BALL, event.lane, 0, f"{who} in lane {event.lane}."))
            case BallMoved():
                say(self._robot_plays(event.seat, event.card))
                say(at_cell(sounds.BALL, event.to, 0, f"Ball from lane {event.lane} to lane {event.to}."))
            case Steered():
                self._steer(event)
            case Released():
                self._release(event)
            case Tiebreak():
                self._tiebreak(event)
            case Won():
                self._win(event.sides)
        self._last = event

    def _draw(self, event: Drew) -> None:
        player, narrator = self._players[event.seat], self._narrator
        turn = Cue(shared_sounds.PLAYERS[event.seat])
        if event.card is Card.RELEASE:
            cheer = narrator.vary(
                "gate", "", " Here they come!", " Ready, steady, go!", " Listen to them roll!"
            )
            text = f"{player.name} draws Release Now!{cheer}"
        elif event.card is None:
            narrator.say(Line(cues=(turn,), lead=0.3))
            return
        else:
            text = f"{player.name} draws {card_name(event.card)}."
        narrator.say(Line(text, (turn, Cue(SOUNDS[event.card], at=0.3)), lead=0.5))

    def _robot_plays(self, seat: int, card: Card) -> str | Line:
        player = self._players[seat]
        if not player.robot:
            return ""
        verb = self._narrator.vary("robot", "plays", "thinks hard, and plays", "beeps, and plays", "picks")
        return cued(SOUNDS[card], f"{player.name} {verb} {card_name(card)}.")

    def _pivot(self, event: Pivoted) -> None:
        old, new = event.bumper, event.to
        if self._narrator.brief:
            before, after = (
                f"From lane {old.lane} row {old.row}.",
                f"To lane {new.lane} row {new.row} {new.way}.",
            )
        else:
            before = f"The bumper in lane {old.lane}, row {old.row} turns."
            after = f"Now lane {new.lane}, row {new.row}, {new.way}."
        self._narrator.say(
            self._robot_plays(event.seat, Card.PIVOT), before, at_cell(sounds.CLICK, new.lane, new.row, after)
        )

    def _steer(self, event: Steered) -> None:
        narrator = self._narrator
        if not event.courses:
            # People want to know that their own move did nothing; of a computer's it is only chatter.
            own = isinstance(self._last, BumperAdded | Pivoted) and not self._players[self._last.seat].robot
            if own and not narrator.brief:
                same = narrator.vary("unchanged", SAME_GOALS, "No new goal yet.", "That one is for later!")
                narrator.say(same, new_paths(event))
        elif isinstance(self._last, BallAdded | BallMoved):
            narrator.say(f"It {self._sides.heads(event.courses[0].goal)}.")
        elif event.balls == 1:
            narrator.say(f"The ball {self._sides.heads(event.courses[0].goal)}.")
        else:
            narrator.say(*course_sentences(event.courses, self._sides, "now "))

    def _release(self, event: Released) -> None:
        narrator, sides = self._narrator, self._sides
        narrator.say(scene.release(event.drops, sides, hurried=narrator.brief))
        if bounced := [drop.lanes[0] for drop in event.drops if drop.bounces]:
            boing = "Boing! " if narrator.story else ""
            balls = "The ball from {} bounces." if len(bounced) == 1 else "Balls from {} bounce."
            narrator.say("A bounce." if narrator.brief else boing + balls.format(numbered("lane", bounced)))
        for side in sides.all:
            if chutes := [drop.lanes[0] for drop in event.drops if drop.goal == side]:
                cheer = narrator.vary("goal", "", "Goal! ", "Hooray! ", "In it goes! ", "Plop! ")
                count = f" {len(chutes)}" if len(chutes) > 1 else ""
                text = f"{cheer}{sides.name(side)} scores{count} from {numbered('lane', chutes)}."
                narrator.say(cued(sounds.SCORE, text, sides.azimuth(side)))
        narrator.say(sides.score(event.scores))

    def _tiebreak(self, event: Tiebreak) -> None:
        sides = self._sides
        goals = (
            f"{sides.name(side)} {sum(drop.goal == side for drop in event.drops)}" for side in event.sides
        )
        self._narrator.say(
            "Still level. Again!"
            if isinstance(self._last, Tiebreak)
            else "Tiebreak! One ball in every lane.",
            scene.release(event.drops, sides, hurried=True),
            f"Tiebreak goals: {', '.join(goals)}.",
        )

    def _win(self, won: Sequence[int]) -> None:
        names = [name for side in won for name in self._sides.members(side)]
        verb = "share the win" if len(won) > 1 else "wins" if len(names) == 1 else "win"
        people = {player.name for player in self._players if not player.robot}
        sound = shared_sounds.LOSE if people and people.isdisjoint(names) else shared_sounds.WIN
        praise = " Well played, everyone!" if self._narrator.story else ""
        self._narrator.say(Line(f"{listed(names)} {verb}!{praise}", (Cue(sound),), lead=0.8))
