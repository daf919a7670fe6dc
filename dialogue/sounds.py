"""The sounds that every game shares."""

from .instruments import BELL, BRASSY, HARP, MARIMBA, MUSIC_BOX, PURE, REEDY, ROUND, WOOD
from .line import Sound
from .tones import Glide, Strike, blown, mix, puff, struck

HEARD = Sound("Heard", Strike(MARIMBA, 84, 0.11))
REFUSED = Sound("Refused", blown(REEDY, [57, 53], 0.12, 0.11))
LISTENING = Sound("Listening", blown(PURE, [79, 86], 0.07, 0.07))
TURN = Sound("Waiting for an answer", struck(BELL, [76, 81], 0.11, 0.3))
EMPTY = Sound("An empty or face-down place", mix(puff(1100, 0.09), Strike(MARIMBA, 74, 0.09, gain=0.25)))
EDGE = Sound("The edge of the board", mix(Strike(WOOD, 52, 0.14), puff(350, 0.08).at(0, 0.5)))

_CHORD = blown(BRASSY, [64, 67, 72], 0, 0.6).at(0.4, 0.6)
_SPARKLE = struck(MUSIC_BOX, [84, 88, 91, 96], 0.07, 0.45).at(0.45, 0.4)
WIN = Sound("A win", mix(blown(BRASSY, [60, 64, 67], 0.13, 0.13), _CHORD, _SPARKLE))
LOSE = Sound(
    "A loss", mix(blown(ROUND, [67, 65, 64], 0.2, 0.2), Glide(ROUND, (62, 60, 60), 0.45, 0.3).at(0.6))
)

# Players differ in instrument, tune and rhythm, so any one of those tells them apart.
PLAYERS = (
    Sound("The first player", struck(MARIMBA, [67, 72], 0.13, 0.26)),
    Sound("The second player", struck(HARP, [69, 65, 62], 0.08, 0.26)),
    Sound("The third player", Glide(PURE, (79, 79, 84, 79), 0.3, 0.35)),
    Sound("The fourth player", mix(Glide(BRASSY, (55,), 0.08), Glide(BRASSY, (59, 60), 0.2).at(0.11))),
    Sound("The fifth player", struck(MUSIC_BOX, [91, 88, 91, 84], 0.065, 0.2)),
)

_SHAKE = struck(BELL, [96, 100, 98, 103], 0.012, 0.2)
BELLS = Sound("Bells", mix(_SHAKE, _SHAKE.at(0.09, 0.6), _SHAKE.at(0.18)))
"""For trying out the volume, and left and right."""

TAUGHT = (HEARD, REFUSED, LISTENING, TURN, EMPTY, EDGE, *PLAYERS, WIN, LOSE)
"""What "learn the sounds" plays after a game's own."""
