"""Snowstorm Scramble's events as a story, in which the friends and Bumble answer back."""

from collections.abc import Sequence

from ....core.players import Player
from ....core.snowstorm.events import BumbleMoved, Ended, Event, Flipped, LaidOut, Mixed, Rolled, Walk, Walked
from ....core.snowstorm.setup import COLUMNS, FRIENDS, Face, Setup, Space
from ....core.snowstorm.state import View
from ....core.snowstorm.walking import wanted
from ... import sounds as shared_sounds
from ...engine.narrator import Narrator
from ...language.words import counted, listed
from ...line import Cue, Line, cued
from . import narration, script, sounds
from .following import helps, seen_and_needed
from .names import SOUNDS, aid_is_on, at_token, is_junior, name, thing


class Storyteller:
    def __init__(self, narrator: Narrator, players: Sequence[Player], setup: Setup) -> None:
        self._narrator, self._players, self._setup = narrator, players, setup
        self._things = f"{thing(setup, short=True)}s"
        self._teased_in_turn = 0

    def opening(self, *, again: bool) -> None:
        narrator = self._narrator
        if again:
            narrator.say(narration.mixing(self._vary("again", script.AGAIN)))
            return
        narrator.say(script.ONCE_UPON_A_TIME)
        for face, introduction, greeting in script.INTRODUCTIONS:
            narrator.say(Line(introduction, (Cue(SOUNDS[face]),), lead=0.4))
            narrator.speak(script.CAST[face], greeting.format(team=self._people))
        hidden = script.HIDDEN.format(count=self._setup.token_count, things=f"{thing(self._setup)}s")
        narrator.say(narration.mixing(hidden))

    def tell(self, event: Event, before: View) -> None:
        match event:
            case Rolled():
                self._roll(event, before)
            case Flipped():
                self._flip(event, before)
            case Walked(walks=()):
                # If Bumble is about to move, that is the news of the turn.
                if Face.BUMBLE not in before.showing:
                    self._narrator.say(self._vary("nobody moves", script.NOBODY_MOVES))
            case Walked():
                for walk in event.walks:
                    self._walk(walk, before.ahead(walk.friend))
            case BumbleMoved():
                self._bumble(event)
            case Mixed():
                wordings = script.DOOR_SHUT if is_junior(self._setup) else script.LINE_CROSSED
                self._narrator.say(narration.mixing(self._vary("mixed", wordings)))
            case Ended():
                self._ending(won=event.won)
            case LaidOut():
                pass

    @property
    def _people(self) -> str:
        return listed(player.name for player in self._players if not player.robot) or "everyone"

    def _vary(self, topic: str, wordings: Sequence[str], **facts: object) -> str:
        return self._narrator.vary(topic, *(each.format(things=self._things, **facts) for each in wordings))

    def _react(self, face: Face, topic: str, wordings: Sequence[str]) -> None:
        """The line before always names the speaker."""
        self._narrator.speak(script.CAST[face], self._narrator.colour(f"{face} {topic}", *wordings))

    def _roll(self, event: Rolled, before: View) -> None:
        narrator, player = self._narrator, self._players[event.seat]
        if player.robot:
            narrator.say(cued(shared_sounds.PLAYERS[event.seat]))
        if event.storms:
            narrator.say(cued(sounds.DIE), narration.mixing(self._vary("storm", script.STORMS)))
        wordings = (script.FIRST_ROLL,) if before.turn == 1 else script.ROLLS
        narrator.say(cued(sounds.DIE, self._vary("roll", wordings, name=player.name, count=event.count)))

    def _flip(self, event: Flipped, before: View) -> None:
        narrator, face = self._narrator, event.face
        needed = helps(before, face)
        gone = face in FRIENDS and not before.ahead(face)
        wordings = script.FOUND if needed else script.TRACKS if gone else script.FLIPPED
        called = "the toys" if face is Face.TOYS else name(face)
        text = self._vary("found" if needed else "flip", wordings, token=event.token, name=called)
        narrator.say(at_token(self._setup, event.token, face, text))
        if face is Face.BUMBLE:
            self._react(face, "found", script.BUMBLE_FOUND)
        elif self._players[before.seat].robot:
            pass  # The people are waiting for their own turn.
        elif needed and face is Face.TOYS:
            narrator.say(narrator.colour("toys", *script.TOYS_FOUND))
        elif needed:
            self._react(face, "found", script.GLAD[face])
        elif before.turn != self._teased_in_turn:
            self._teased_in_turn = before.turn
            self._near_miss(event, before)

    def _near_miss(self, event: Flipped, before: View) -> None:
        narrator, face = self._narrator, event.face
        wishes = {
            friend: space for space, friends in wanted(before, before.showing).items() for friend in friends
        }
        can_go_on = before.flips_left > 1
        close = can_go_on and any(_side_by_side(event.token, each) for each in seen_and_needed(before))
        if close and aid_is_on(before) and (text := narrator.colour("next door", *script.NEXT_DOOR)):
            narrator.say(text)
        elif face is Face.TOYS:
            later = any(space.face is face for friend in FRIENDS for space in before.ahead(friend))
            narrator.say(narrator.colour("spare toys", *(script.TOYS_LATER if later else script.TOYS_SPARE)))
        elif face in wishes and wishes[face].face is Face.TOYS:
            self._react(face, "wants toys", script.WANTS_TOYS[face])
        elif face in wishes and can_go_on:
            self._react(face, "wants a pair", script.WANTS_A_PAIR[face])

    def _walk(self, walk: Walk, ahead: Sequence[Space]) -> None:
        """`ahead` was the friend's path before the walk. A young child is told what he needs next."""
        friend, junior = walk.friend, is_junior(self._setup)
        takes_a_toy = junior and any(space.face is Face.TOYS for space in ahead[: walk.steps])
        picks = [f"{name(friend)} picks {toy}" for toy in script.PRESENTS[friend]] if takes_a_toy else []
        if not walk.left:
            who = [f"{pick}, and" for pick in picks] or [name(friend)]
            text = self._vary("cave", [f"{each} reaches the cave!" for each in who])
            self._narrator.say(cued(sounds.CAVE, text))
            self._react(friend, "home", script.HOME[friend])
            return
        if not junior:
            then = f", {walk.steps} spaces!" if walk.steps > 1 else "!"
        elif ahead[walk.steps].face is Face.TOYS:
            then = f". {script.NEEDS_A_TOY[friend]}"
        else:
            then = f". {script.ONCE_MORE[friend] if walk.left == 1 else script.FIND_AGAIN}"
        text = self._vary(f"{friend} walks", [f"{each}{then}" for each in picks or script.STRIDES[friend]])
        self._narrator.say(narration.stepping(text, walk.steps))

    def _bumble(self, event: BumbleMoved) -> None:
        wordings = script.BUMBLE_STEPS if event.left > 1 else (script.BUMBLE_NEARLY,)
        text = self._vary("stomp", wordings, left=counted(event.left, "step")) if event.left else ""
        self._narrator.say(narration.stomping(text, event))

    def _ending(self, *, won: bool) -> None:
        narrator = self._narrator
        endings = script.WON if won else script.LOST
        first = self._vary("ending", [ending[0] for ending in endings])
        _, bumble, last = next(ending for ending in endings if first.endswith(ending[0]))
        if won:
            narrator.say(narration.winning(self._players), first)
        else:
            narrator.say(Line(first, (Cue(sounds.CAVE),), lead=0.5))
        narrator.speak(script.CAST[Face.BUMBLE], bumble)
        narrator.say(last, "" if won else script.WELL_PLAYED.format(team=self._people))


def _side_by_side(token: int, other: int) -> bool:
    return abs(token - other) == 1 and (token - 1) // COLUMNS == (other - 1) // COLUMNS
