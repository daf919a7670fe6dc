from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from playbyear.audio.mixing.mixer import Mixer
from playbyear.audio.samples import RATE, frames
from playbyear.audio.style import Style
from playbyear.dialogue.games.bumparena import sounds as bumparena_sounds
from playbyear.dialogue.games.snowstorm import sounds as snowstorm_sounds
from playbyear.dialogue.line import Cue, Waypoint, row_pitch
from support.cues import EVERY_SOUND
from support.ears import decibels, rising, strongest_hertz

LOUDEST = Style("mono", "", 180, 100, 100)


def heard(*cues, style=LOUDEST):
    mixer = Mixer()
    mixer.strike(cues, style)
    return mixer.tail()


def loudest_moment(stereo):
    power = np.convolve(stereo[::8, 0] ** 2, np.ones(frames(0.1) // 8) / (frames(0.1) // 8))
    return 10 * np.log10(power.max())


def picture(stereo):
    """A sound by half-octave band and twentieth of a second. Two that are the same multiply to 1."""
    slices = np.resize(np.pad(stereo[:, 0], (0, RATE)), (20, RATE // 20))
    power = np.abs(np.fft.rfft(slices * np.hanning(RATE // 20))) ** 2
    bands = np.sqrt(np.add.reduceat(power, np.rint(7 * 2 ** np.arange(0, 6.5, 0.5)).astype(int), axis=1))
    return bands.ravel() / np.linalg.norm(bands)


def test_cues_are_level_with_each_other():
    levels = [
        loudest_moment(heard(Cue(sound))) for sound in EVERY_SOUND if sound is not bumparena_sounds.ROLL
    ]
    assert np.ptp(levels) < 6


def test_cues_are_short():
    seconds = [len(heard(Cue(sound))) / RATE for sound in EVERY_SOUND]
    assert max(seconds) < 1.2
    assert np.mean(np.array(seconds) < 0.5) > 0.8


@pytest.mark.parametrize("sound", EVERY_SOUND, ids=lambda sound: sound.name)
def test_a_cue_starts_at_once_with_soft_edges_and_headroom(sound):
    cue = heard(Cue(sound))
    assert np.abs(cue[: frames(0.02)]).max() > 0.005
    assert np.abs(cue[[0, -1]]).max() < 0.005
    assert np.abs(cue).max() < 0.6


def test_no_two_cues_are_alike():
    cues = {sound: picture(heard(Cue(sound))) for sound in EVERY_SOUND}
    alike = [(a.name, b.name) for a, b in combinations(EVERY_SOUND, 2) if cues[a] @ cues[b] > 0.9]
    assert alike == []


def test_each_ball_has_a_voice_of_its_own():
    notes = sorted(strongest_hertz(heard(Cue(bumparena_sounds.ROLL, voice=voice))) for voice in range(8))
    semitones = 12 * np.diff(np.log2(notes))
    assert semitones.min() > 2.5


def test_rows_fall_by_an_octave():
    notes = [
        strongest_hertz(heard(Cue(bumparena_sounds.BUMP, pitch=row_pitch(row, 6)))) for row in range(1, 7)
    ]
    assert rising(notes[::-1])
    assert notes[0] / notes[-1] == pytest.approx(2, rel=0.02)


def test_bumble_grows_louder_and_brighter_as_he_nears():
    steps = [heard(Cue(snowstorm_sounds.STOMP, distance=left / 10)) for left in range(10, -1, -1)]
    assert rising([loudest_moment(step) for step in steps])
    brightness = [decibels(np.diff(step, axis=0)) - decibels(step) for step in steps]
    assert brightness[0] < brightness[5] < brightness[10]
    assert loudest_moment(steps[-1]) - loudest_moment(steps[0]) > 10


@pytest.mark.parametrize("output", ["headphones", "loudspeakers", "mono"])
def test_nothing_clips_when_everything_sounds_at_once(output):
    rolls = [Cue(bumparena_sounds.ROLL, voice=voice, path=(Waypoint(1, 60, 0),)) for voice in range(8)]
    din = heard(
        *rolls, *[Cue(sound, azimuth=60) for sound in EVERY_SOUND] * 2, style=replace(LOUDEST, output=output)
    )
    assert 0.9 < np.abs(din).max() < 0.98
