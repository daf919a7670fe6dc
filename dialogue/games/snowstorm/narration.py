"""Snowstorm Scramble's events, told."""

from collections.abc import Sequence

from ....core.players import Player
from ....core.snowstorm.events import BumbleMoved, Ended, Event, Flipped, Mixed, Rolled, Walk, Walked
from ....core.snowstorm.setup import Face
from ... import sounds as shared_sounds
from ...engine.narrator import Narrator
from ...language.words import counted, listed
from ...line import Cue, Line, cued
from . import sounds
from .names import at_token, name

_STRIDES = {
    Face.RUDOLPH: ("Rudolph trots ahead", "Rudolph's nose lights the way", "Rudolph leaps through the snow"),
    Face.HERMEY: ("Hermey skips along", "Hermey slides down the ice", "Hermey hops over a snowdrift"),
    Face.YUKON: ("Yukon marches on", "Yukon's sled races ahead", "Yukon climbs the hill"),
}


def tell(narrator: Narrator, players: Sequence[Player], event: Event) -> None:
    match event:
        case Rolled():
            _roll(narrator, players[event.seat], event)
        case Flipped():
            end = "!" if narrator.story and event.face is Face.BUMBLE else "."
            # The narrator pauses at a colon for a third of a second.
            colon = "" if narrator.brief else ":"
            narrator.say(at_token(event.token, event.face, f"{event.token}{colon} {name(event.face)}{end}"))
        case Walked():
            _walks(narrator, event.walks)
        case BumbleMoved():
            _bumble(narrator, event)
        case Mixed():
            told = narrator.vary(
                "line", "Over the Snowstorm line!", "Whoosh! The Snowstorm line!", "Into the storm we go!"
            )
            narrator.say(_mixing("Tokens mixed." if narrator.brief else f"{told} The tokens are mixed."))
        case Ended():
            _ending(narrator, players, event.won)


def _mixing(text: str) -> Line:
    return Line(text, (Cue(sounds.MIX),), lead=0.4)


def _roll(narrator: Narrator, player: Player, event: Rolled) -> None:
    if player.robot:
        narrator.say(cued(shared_sounds.PLAYERS[event.seat]))
    if event.storms:
        storm = narrator.vary("storm", "Snowstorm!", "Brrr, a snowstorm!", "Hold your hats, a snowstorm!")
        narrator.say(
            cued(sounds.DIE), _mixing(f"{storm} {'Tokens' if narrator.brief else 'The tokens are'} mixed.")
        )
    who = f"{player.name} rolls" if player.robot or not narrator.brief else "Rolled"
    narrator.say(cued(sounds.DIE, f"{who} {event.count}."))


def _walks(narrator: Narrator, walks: Sequence[Walk]) -> None:
    if not walks:
        narrator.say(
            narrator.vary(
                "stuck",
                "No move." if narrator.brief else "Nobody moves.",
                "Slip, slide, nobody moves!",
                "Stuck in the snow!",
                "Brrr! Frozen toes. Nobody moves.",
                "No steps, but now we know more!",
                "Everyone stops for cocoa.",
            )
        )
        return
    on_the_way = [walk for walk in walks if walk.left]
    if narrator.story:
        for walk in on_the_way:
            stride = narrator.vary(walk.friend, *_STRIDES[walk.friend])
            narrator.say(_steps(f"{stride}{f', {walk.steps} spaces' if walk.steps > 1 else ''}!", walk.steps))
    else:
        for steps in sorted({walk.steps for walk in on_the_way}):
            friends = [name(walk.friend) for walk in on_the_way if walk.steps == steps]
            verb = "moves" if len(friends) == 1 else "move"
            how_far = "" if steps == 1 else f" {steps}" if narrator.brief else f" {steps} spaces"
            narrator.say(_steps(f"{listed(friends)} {verb}{how_far}.", steps))
    for walk in walks:
        if not walk.left:
            narrator.say(cued(sounds.CAVE, f"{name(walk.friend)} reaches the cave!"))


def _steps(text: str, steps: int) -> Line:
    return Line(text, tuple(Cue(sounds.STEP, at=0.2 * n, pitch=2 * n) for n in range(steps)), lead=0.2)


def _bumble(narrator: Narrator, event: BumbleMoved) -> None:
    stomps = tuple(
        Cue(sounds.STOMP, at=0.3 * n, distance=min(1, (event.left + event.steps - 1 - n) / event.track))
        for n in range(event.steps)
    )
    left = counted(event.left, "step")
    if not event.left:
        text = "Bumble takes his last step."
    elif narrator.brief:
        text = f"Bumble {event.left} left."
    else:
        text = narrator.vary(
            "stomp",
            f"Bumble moves: {left} left.",
            f"Stomp, stomp! Bumble has {left} left.",
            f"Uh oh! Bumble has {left} left.",
            f"Here comes Bumble! {left} left.",
        )
    narrator.say(Line(text, stomps, lead=0.3 * event.steps))


def _ending(narrator: Narrator, players: Sequence[Player], won: bool) -> None:
    team = listed(player.name for player in players)
    one = len(players) == 1
    if won:
        cheer = " What a team!" if narrator.story else ""
        text = f"All 3 friends are in the cave. {team} {'wins' if one else 'win'}!{cheer}"
    else:
        comfort = " He only wanted a hug!" if narrator.story else ""
        text = f"Bumble gets round first.{comfort} {team} {'loses' if one else 'lose'} this time."
    narrator.say(Line(text, (Cue(shared_sounds.WIN if won else shared_sounds.LOSE),), lead=0.8))
