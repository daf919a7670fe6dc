"""A reminder: the sound of a needed token from its column, and two numbers to choose between."""

from ....core.snowstorm.setup import COLUMNS, Face
from ....core.snowstorm.state import View
from ...engine.narrator import Narrator
from ...line import Cue, Line, place
from .following import seen_and_needed
from .names import SOUNDS

_NOISES = {Face.RUDOLPH: "bells", Face.HERMEY: "a whistle", Face.YUKON: "tapping", Face.TOYS: "a toy squeak"}
_PLACES = ("on the far left", "a little to the left", "a little to the right", "on the far right")


def reminder(narrator: Narrator, view: View) -> Line | str:
    if not (needed := seen_and_needed(view)):
        return _somewhere_new(narrator, view)
    token = needed[0]
    face, column = view.seen[token], (token - 1) % COLUMNS
    other = min(
        (each for each in view.face_down if each != token),
        key=lambda each: (abs((each - 1) % COLUMNS - column), abs(each - token)),
    )
    noise, where, (low, high) = _NOISES[face], _PLACES[column], sorted((token, other))
    text = narrator.vary(
        "reminder",
        f"I think I heard {noise} over here, {where}. Was it {low}, or {high}?",
        f"Listen! I hear {noise} over here, {where}. It could be {low}, or {high}.",
        f"Was that {noise}, {where}? Maybe {low}, or maybe {high}.",
    )
    # With no pitch, the sound does not give its row away.
    azimuth = place(column + 1, COLUMNS)
    return Line(text, (Cue(SOUNDS[face], azimuth=azimuth),), azimuth, lead=0.5)


def _somewhere_new(narrator: Narrator, view: View) -> str:
    unseen = [token for token in view.face_down if token not in view.seen]
    if not view.seen or len(unseen) < 2:
        return narrator.vary("anywhere", "Let's try somewhere new.", "Where haven't we looked yet?")
    first, last = sorted(unseen[(view.turn + n) % len(unseen)] for n in range(2))
    return narrator.vary(
        "somewhere new",
        f"We haven't tried {first} or {last} yet.",
        f"I wonder what's under {first}, or {last}.",
        f"Nobody has looked under {first} or {last}.",
    )
