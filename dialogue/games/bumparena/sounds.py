"""Bumparena's sounds."""

from ...instruments import BELL, BRASSY, MARIMBA, PURE, REEDY, ROUND, STEEL, WOOD
from ...line import Sound
from ...tones import Glide, Rolling, Strike, mix, puff, struck

RELEASE_CARD = Sound("The Release Now card", struck(STEEL, [79] * 6, 0.05, 0.16))
BUMPER_CARD = Sound("The Bumper card", struck(WOOD, [64, 64], 0.13, 0.16))
BUMPER_AND_BALL_CARD = Sound(
    "The Bumper and Ball card", mix(struck(WOOD, [64, 64], 0.1, 0.13), Strike(BELL, 88, 0.25).at(0.21))
)
NUDGE_CARD = Sound("The Nudge card", Glide(REEDY, (64, 64, 66, 66), 0.16))
JUMP_CARD = Sound("The Jump card", Glide(PURE, (60, 76, 84, 79, 67), 0.34))
PIVOT_CARD = Sound("The Pivot card", Glide(BRASSY, (62, 69, 62, 69), 0.38, flutter=(32, 0.8)))

CLICK = Sound("A bumper going in", mix(Strike(WOOD, 91, 0.04, gain=0.6), Strike(WOOD, 79, 0.1).at(0.045)))
BALL = Sound("A ball in its chute", Glide(PURE, (67, 74, 86), 0.13, dying=True))
_RATCHET = struck(WOOD, [62, 65, 68, 71, 74], 0.035, 0.05)
GATE = Sound("The gate", mix(_RATCHET, Strike(STEEL, 60, 0.26).at(0.2), puff(700, 0.08).at(0.2, 0.6)))
_NOTES = (64, 76, 55, 69, 60, 72, 52, 81)
_TIMBRES = (ROUND, PURE, REEDY, REEDY, PURE, ROUND, ROUND, PURE)
_RATTLES = (13, 21, 8, 29, 17, 6, 25, 11)
ROLL = Sound("A ball rolling", Rolling(tuple(zip(_NOTES, _TIMBRES, _RATTLES, strict=True))))
BUMP = Sound("A bump", mix(Strike(WOOD, 69, 0.15), puff(2200, 0.02).at(0, 0.5)))
BOUNCE = Sound("A bounce", Glide(ROUND, (55, 67, 70, 72), 0.36, 1.6, dying=True))
GOAL = Sound(
    "A goal", mix(Glide(ROUND, (76, 62, 55), 0.14, dying=True), struck(MARIMBA, [60, 67], 0, 0.3).at(0.11))
)
SCORE = Sound("A point", struck(BELL, [84, 88, 91], 0.06, 0.34))

_CARDS = (RELEASE_CARD, BUMPER_CARD, BUMPER_AND_BALL_CARD, NUDGE_CARD, JUMP_CARD, PIVOT_CARD)
TAUGHT = (*_CARDS, CLICK, BALL, GATE, ROLL, BUMP, BOUNCE, GOAL, SCORE)
