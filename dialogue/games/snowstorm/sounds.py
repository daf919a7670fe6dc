"""Snowstorm Scramble's sounds."""

from ...instruments import BRASSY, HARP, PURE, REEDY, STEEL, THROATY, WOOD
from ...line import Sound
from ...sounds import BELLS
from ...tones import Glide, Hiss, Strike, blown, mix, puff, struck

_TUMBLES = ((0, 79, 1), (0.1, 83, 0.9), (0.18, 77, 0.8), (0.245, 84, 0.7), (0.295, 80, 0.55), (0.33, 82, 0.4))
DIE = Sound("The die", mix(*(Strike(WOOD, note, 0.08).at(start, gain) for start, note, gain in _TUMBLES)))

_GUSTS = ((0, 600), (0.15, 1100), (0.3, 1700), (0.45, 900))
_WIND = mix(*(Hiss(centre, 0.4, 0.3, fade=(0.12, 0.25)).at(start) for start, centre in _GUSTS))
MIX = Sound("The tokens mixing", mix(_WIND, struck(WOOD, [84, 79, 88, 81, 86, 77], 0.09, 0.05).at(0.1, 0.2)))

_PICKAXE = mix(Strike(STEEL, 86, 0.22), puff(3000, 0.03), Strike(WOOD, 57, 0.07, gain=0.7))
RUDOLPH = Sound("Rudolph", BELLS.tone)
HERMEY = Sound("Hermey", blown(PURE, [84, 88, 84, 88, 91], 0.06, 0.075))
YUKON = Sound("Yukon", mix(_PICKAXE, _PICKAXE.at(0.2, 0.8)))
TOYS = Sound("Toys", mix(Glide(REEDY, (84, 93, 91), 0.12), Glide(REEDY, (88, 91, 81), 0.16).at(0.15)))
# The growl curls upwards like a question, to be more funny than fierce.
BUMBLE = Sound("Bumble", Glide(THROATY, (47, 45, 44, 46, 52), 0.46, flutter=(27, 0.65)))

_CRUNCH = Hiss(1500, 0.12, fade=(0.004, 0.01), dying=True, flutter=(70, 0.6))
STEP = Sound("A friend's step", mix(_CRUNCH, puff(2100, 0.12).at(0.12)))
CAVE = Sound("Reaching the cave", struck(HARP, [60, 64, 67, 72, 76, 79, 84], 0.05, 0.45))
# The overtones carry it on a laptop, which cannot play the fundamental.
STOMP = Sound("Bumble's step", mix(Glide(BRASSY, (50, 40, 36), 0.34, dying=True), puff(450, 0.16).at(0, 0.7)))

TAUGHT = (DIE, RUDOLPH, HERMEY, YUKON, TOYS, BUMBLE, STEP, CAVE, STOMP, MIX)
