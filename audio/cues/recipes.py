"""How each cue is made. The tunes keep to C major, so cues that overlap still agree."""

from collections.abc import Callable, Mapping

from ...dialogue.line import Sound
from ..samples import Samples, faded
from .instruments import (
    BRASSY,
    PURE,
    REEDY,
    ROUND,
    THROATY,
    bell,
    blown,
    dying,
    fluttering,
    glide,
    harp,
    hiss,
    marimba,
    music_box,
    puff,
    steel,
    together,
    tune,
    wood,
)


def _sleigh_bells() -> Samples:
    shake = tune(bell, [96, 100, 98, 103], 0.012, 0.2)
    return together((0, shake), (0.09, 0.6 * shake), (0.18, shake))


def _pickaxe() -> Samples:
    blow = together((0, steel(86, 0.22)), (0, puff(3000, 0.03)), (0, 0.7 * wood(57, 0.07)))
    return together((0, blow), (0.2, 0.8 * blow))


def _growl() -> Samples:
    """Curls upwards like a question, to be more funny than fierce."""
    return fluttering(glide([47, 45, 44, 46, 52], 0.46, THROATY), 27, 0.65)


def _squeaky_toy() -> Samples:
    return together((0, glide([84, 93, 91], 0.12, REEDY)), (0.15, glide([88, 91, 81], 0.16, REEDY)))


def _die() -> Samples:
    tumbles = [
        (0, 79, 1),
        (0.1, 83, 0.9),
        (0.18, 77, 0.8),
        (0.245, 84, 0.7),
        (0.295, 80, 0.55),
        (0.33, 82, 0.4),
    ]
    return together(*((at, strength * wood(note, 0.08)) for at, note, strength in tumbles))


def _snowstorm() -> Samples:
    gusts = [(0, 600), (0.15, 1100), (0.3, 1700), (0.45, 900)]
    wind = together(*((at, faded(hiss(centre, 0.4, 0.3), 0.12, 0.25)) for at, centre in gusts))
    return together((0, wind), (0.1, 0.2 * tune(wood, [84, 79, 88, 81, 86, 77], 0.09, 0.05)))


def _stomp() -> Samples:
    # The overtones carry it on a laptop, which cannot play the fundamental.
    return together((0, dying(glide([50, 40, 36], 0.34, BRASSY))), (0, 0.7 * puff(450, 0.16)))


def _gate() -> Samples:
    ratchet = tune(wood, [62, 65, 68, 71, 74], 0.035, 0.05)
    return together((0, ratchet), (0.2, steel(60, 0.26)), (0.2, 0.6 * puff(700, 0.08)))


def _fanfare() -> Samples:
    horn = blown(BRASSY)
    chord = tune(horn, [64, 67, 72], 0, 0.6)
    sparkle = tune(music_box, [84, 88, 91, 96], 0.07, 0.45)
    return together((0, tune(horn, [60, 64, 67], 0.13, 0.13)), (0.4, 0.6 * chord), (0.45, 0.4 * sparkle))


def _sigh() -> Samples:
    return together(
        (0, tune(blown(ROUND), [67, 65, 64], 0.2, 0.2)), (0.6, glide([62, 60, 60], 0.45, ROUND, 0.3))
    )


RECIPES: Mapping[Sound, Callable[[], Samples]] = {
    Sound.HEARD: lambda: marimba(84, 0.11),
    Sound.REFUSED: lambda: tune(blown(REEDY), [57, 53], 0.12, 0.11),
    Sound.LISTENING: lambda: tune(blown(PURE), [79, 86], 0.07, 0.07),
    Sound.EDGE: lambda: together((0, wood(52, 0.14)), (0, 0.5 * puff(350, 0.08))),
    Sound.EMPTY: lambda: together((0, puff(1100, 0.09)), (0, 0.25 * marimba(74, 0.09))),
    Sound.TURN: lambda: tune(bell, [76, 81], 0.11, 0.3),
    Sound.WIN: _fanfare,
    Sound.LOSE: _sigh,
    # Players differ in instrument, tune and rhythm, so any one of those tells them apart.
    Sound.PLAYER_1: lambda: tune(marimba, [67, 72], 0.13, 0.26),
    Sound.PLAYER_2: lambda: tune(harp, [69, 65, 62], 0.08, 0.26),
    Sound.PLAYER_3: lambda: glide([79, 79, 84, 79], 0.3, PURE, 0.35),
    Sound.PLAYER_4: lambda: together((0, glide([55], 0.08, BRASSY)), (0.11, glide([59, 60], 0.2, BRASSY))),
    Sound.PLAYER_5: lambda: tune(music_box, [91, 88, 91, 84], 0.065, 0.2),
    Sound.DIE: _die,
    Sound.MIX: _snowstorm,
    Sound.RUDOLPH: _sleigh_bells,
    Sound.HERMEY: lambda: tune(blown(PURE), [84, 88, 84, 88, 91], 0.06, 0.075),
    Sound.YUKON: _pickaxe,
    Sound.TOYS: _squeaky_toy,
    Sound.BUMBLE: _growl,
    Sound.STEP: lambda: together((0, fluttering(puff(1500, 0.12), 70, 0.6)), (0.12, puff(2100, 0.12))),
    Sound.CAVE: lambda: tune(harp, [60, 64, 67, 72, 76, 79, 84], 0.05, 0.45),
    Sound.STOMP: _stomp,
    Sound.RELEASE_CARD: lambda: tune(steel, [79] * 6, 0.05, 0.16),
    Sound.BUMPER_CARD: lambda: tune(wood, [64, 64], 0.13, 0.16),
    Sound.BUMPER_AND_BALL_CARD: lambda: together(
        (0, tune(wood, [64, 64], 0.1, 0.13)), (0.21, bell(88, 0.25))
    ),
    Sound.NUDGE_CARD: lambda: glide([64, 64, 66, 66], 0.16, REEDY),
    Sound.JUMP_CARD: lambda: glide([60, 76, 84, 79, 67], 0.34, PURE),
    Sound.PIVOT_CARD: lambda: fluttering(glide([62, 69, 62, 69], 0.38, BRASSY), 32, 0.8),
    Sound.CLICK: lambda: together((0, 0.6 * wood(91, 0.04)), (0.045, wood(79, 0.1))),
    Sound.BALL: lambda: dying(glide([67, 74, 86], 0.13, PURE)),
    Sound.GATE: _gate,
    Sound.BUMP: lambda: together((0, wood(69, 0.15)), (0, 0.5 * puff(2200, 0.02))),
    Sound.BOUNCE: lambda: dying(glide([55, 67, 70, 72], 0.36, ROUND, 1.6)),
    Sound.GOAL: lambda: together(
        (0, dying(glide([76, 62, 55], 0.14, ROUND))), (0.11, tune(marimba, [60, 67], 0, 0.3))
    ),
    Sound.SCORE: lambda: tune(bell, [84, 88, 91], 0.06, 0.34),
}
"""Every sound but `ROLL`, which follows a path."""
