"""Snowstorm Scramble's events, told plainly."""

from collections.abc import Sequence

from ....core.players import Player
from ....core.snowstorm.events import BumbleMoved, Ended, Event, Flipped, LaidOut, Mixed, Rolled, Walk, Walked
from ....core.snowstorm.setup import Setup
from ... import sounds as shared_sounds
from ...engine.narrator import Narrator
from ...language.words import counted, listed
from ...line import Cue, Line, cued
from . import sounds
from .names import at_token, name, thing


def tell(narrator: Narrator, players: Sequence[Player], setup: Setup, event: Event) -> None:
    mixed = f"{thing(setup).capitalize()}s mixed." if narrator.brief else f"The {thing(setup)}s are mixed."
    match event:
        case Rolled():
            _roll(narrator, players[event.seat], event, mixed)
        case Flipped():
            # The narrator pauses at a colon for a third of a second.
            colon = "" if narrator.brief else ":"
            narrator.say(
                at_token(setup, event.token, event.face, f"{event.token}{colon} {name(event.face)}.")
            )
        case Walked():
            _walks(narrator, event.walks)
        case BumbleMoved(left=0):
            narrator.say(stomping("Bumble takes his last step.", event))
        case BumbleMoved():
            left = f"{event.left}" if narrator.brief else f"moves: {counted(event.left, 'step')}"
            narrator.say(stomping(f"Bumble {left} left.", event))
        case Mixed():
            narrator.say(mixing(mixed if narrator.brief else f"Over the Snowstorm line! {mixed}"))
        case Ended(won=True):
            narrator.say(winning(players))
        case Ended():
            text = f"Bumble gets round first. {_team(players, 'lose')} this time."
            narrator.say(Line(text, (Cue(shared_sounds.LOSE),), lead=0.8))
        case LaidOut():
            pass


def mixing(text: str) -> Line:
    return Line(text, (Cue(sounds.MIX),), lead=0.4)


def stepping(text: str, steps: int) -> Line:
    return Line(text, tuple(Cue(sounds.STEP, at=0.2 * n, pitch=2 * n) for n in range(steps)), lead=0.2)


def stomping(text: str, event: BumbleMoved) -> Line:
    stomps = tuple(
        Cue(sounds.STOMP, at=0.3 * n, distance=min(1, (event.left + event.steps - 1 - n) / event.track))
        for n in range(event.steps)
    )
    return Line(text, stomps, lead=0.3 * event.steps)


def winning(players: Sequence[Player]) -> Line:
    return Line(
        f"All 3 friends are in the cave. {_team(players, 'win')}!", (Cue(shared_sounds.WIN),), lead=0.8
    )


def _team(players: Sequence[Player], verb: str) -> str:
    return f"{listed(player.name for player in players)} {verb}{'s' if len(players) == 1 else ''}"


def _roll(narrator: Narrator, player: Player, event: Rolled, mixed: str) -> None:
    if player.robot:
        narrator.say(cued(shared_sounds.PLAYERS[event.seat]))
    if event.storms:
        narrator.say(cued(sounds.DIE), mixing(f"Snowstorm! {mixed}"))
    who = f"{player.name} rolls" if player.robot or not narrator.brief else "Rolled"
    narrator.say(cued(sounds.DIE, f"{who} {event.count}."))


def _walks(narrator: Narrator, walks: Sequence[Walk]) -> None:
    if not walks:
        narrator.say("No move." if narrator.brief else "Nobody moves.")
    on_the_way = [walk for walk in walks if walk.left]
    for steps in sorted({walk.steps for walk in on_the_way}):
        friends = [name(walk.friend) for walk in on_the_way if walk.steps == steps]
        verb = "moves" if len(friends) == 1 else "move"
        how_far = "" if steps == 1 else f" {steps}" if narrator.brief else f" {steps} spaces"
        narrator.say(stepping(f"{listed(friends)} {verb}{how_far}.", steps))
    for walk in walks:
        if not walk.left:
            narrator.say(cued(sounds.CAVE, f"{name(walk.friend)} reaches the cave!"))
