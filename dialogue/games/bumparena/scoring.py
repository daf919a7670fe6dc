"""Falling balls, goals and the end of the game, told."""

from collections.abc import Sequence

from ....core.bumparena.events import Released, Tiebreak
from ....core.bumparena.falling import Drop
from ....core.players import Player
from ... import sounds as shared_sounds
from ...engine.narrator import Narrator
from ...language.words import counted, listed, numbered
from ...line import Cue, Line, cued
from . import scene, sounds
from .names import Sides
from .story import Button, Story

_CHEERS = ("", "Goal! ", "Rattle and roll! ", "Down the hole! ", "Plop! ")
_MISSES = (
    "A ball was rolling to {}, but it bounced away!",
    "Nearly! A ball for {} hopped right over a bumper.",
    "Oh! A ball skipped a bumper, and just missed {}.",
)


class Scoring:
    """With `lanes`, the words say where each ball fell from."""

    def __init__(
        self, narrator: Narrator, players: Sequence[Player], story: Story, target: int, *, lanes: bool
    ) -> None:
        self._narrator = narrator
        self._players = players
        self._sides = Sides(players)
        self._story = story
        self._target = target
        self._lanes = lanes

    def release(self, event: Released) -> None:
        narrator, sides = self._narrator, self._sides
        self._story.button_says(Button.OPENS_THE_GATE)
        narrator.say(scene.release(event.drops, sides, hurried=narrator.brief))
        self._bounces(event)
        goals = {side: [drop for drop in event.drops if drop.goal == side] for side in sides.all}
        for side, drops in goals.items():
            if drops:
                narrator.say(cued(sounds.SCORE, self._goal(side, drops), sides.azimuth(side)))
        goes_on = max(event.scores) < self._target
        if goes_on and not event.missed:
            self._story.after_goals(max(reversed(goals), key=lambda side: len(goals[side])))
        narrator.say(sides.score(event.scores))
        close = [
            sides.name(side) for side in sides.all if goals[side] and event.scores[side] == self._target - 1
        ]
        if goes_on and close and narrator.story:
            narrator.say(f"Just one more for {listed(close, 'or')} to win!")

    def tiebreak(self, event: Tiebreak, *, again: bool) -> None:
        sides = self._sides
        goals = (
            f"{sides.name(side)} {sum(drop.goal == side for drop in event.drops)}" for side in event.sides
        )
        first = (
            "Tiebreak! One ball in every lane." if self._lanes else "A tie! The most balls this time wins."
        )
        self._narrator.say("Still level. Again!" if again else first)
        self._story.button_says(Button.SEES_A_TIE)
        self._narrator.say(
            scene.release(event.drops, sides, hurried=True),
            f"{'Tiebreak goals' if self._lanes else 'This time'}: {', '.join(goals)}.",
        )

    def win(self, won: Sequence[int]) -> None:
        names = [name for side in won for name in self._sides.members(side)]
        verb = "share the win" if len(won) > 1 else "wins" if len(names) == 1 else "win"
        people = [player.name for player in self._players if not player.robot]
        beaten = [name for name in people if name not in names]
        all_lost = bool(people) and beaten == people
        ending = " this time." if all_lost and self._narrator.story else "!"
        praise = f" Well played, {listed(beaten)}!" if beaten and self._narrator.story else ""
        cue = Cue(shared_sounds.LOSE if all_lost else shared_sounds.WIN)
        self._narrator.say(Line(f"{listed(names)} {verb}{ending}{praise}", (cue,), lead=0.8))
        self._story.ending(won)

    def _bounces(self, event: Released) -> None:
        narrator = self._narrator
        bounced = [drop.lanes[0] for drop in event.drops if drop.bounces]
        if bounced and self._lanes:
            balls = "The ball from {} bounces." if len(bounced) == 1 else "Balls from {} bounce."
            told = balls.format(numbered("lane", bounced))
            narrator.say("A bounce." if narrator.brief else narrator.vary("bounce", told, f"Look! {told}"))
        if event.missed and (narrator.story or not self._lanes):
            who = self._sides.name(event.missed[0])
            narrator.say(narrator.vary("miss", *(miss.format(who) for miss in _MISSES)))
            self._story.after_miss(event.missed[0])

    def _goal(self, side: int, drops: Sequence[Drop]) -> str:
        name = self._sides.name(side)
        if self._lanes:
            count = f" {len(drops)}" if len(drops) > 1 else ""
            told = f"{name} scores{count} from {numbered('lane', [drop.lanes[0] for drop in drops])}."
        else:
            told = f"{name} gets {counted(len(drops), 'ball') if len(drops) > 1 else 'a ball'}!"
        cheers = _CHEERS if self._lanes else _CHEERS[1:]
        return self._narrator.vary("goal", *(cheer + told for cheer in cheers))
