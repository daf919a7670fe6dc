"""The table as the narrator has told it so far. A replay has events, but no view of each moment."""

from dataclasses import replace

from ....core.snowstorm.events import BumbleMoved, Event, Flipped, Mixed, Rolled, Walked
from ....core.snowstorm.setup import FRIENDS, Face
from ....core.snowstorm.state import View
from ....core.snowstorm.walking import best_steps


def after(view: View, event: Event) -> View:
    match event:
        case Rolled():
            return replace(view, seat=event.seat, roll=event.count, seen={} if event.storms else view.seen)
        case Flipped():
            seen = view.seen | {event.token: event.face}
            return replace(view, flipped=(*view.flipped, event.token), seen=seen)
        case Walked():
            steps = {walk.friend: walk.steps for walk in event.walks}
            positions = (
                at + steps.get(friend, 0) for friend, at in zip(FRIENDS, view.positions, strict=True)
            )
            return replace(view, positions=tuple(positions), roll=0, flipped=(), turn=view.turn + 1)
        case BumbleMoved():
            return replace(view, bumble=view.bumble + event.steps)
        case Mixed():
            return replace(view, seen={})
        case _:
            return view


def helps(view: View, face: Face) -> bool:
    """Whether finding `face` now would give a friend another step."""
    return sum(best_steps(view, (*view.showing, face))) > sum(best_steps(view, view.showing))


def seen_and_needed(view: View) -> list[int]:
    return [token for token in view.face_down if token in view.seen and helps(view, view.seen[token])]
