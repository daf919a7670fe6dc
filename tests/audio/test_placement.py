import numpy as np
import pytest

from playbyear.audio.mixing.mixer import Mixer
from playbyear.audio.mixing.wav import rendered
from playbyear.audio.samples import frames
from playbyear.audio.style import Style
from playbyear.dialogue.games.bumparena import sounds as bumparena_sounds
from playbyear.dialogue.line import Cue, Line, Waypoint, place, row_pitch
from support.cues import EVERY_SOUND
from support.ears import decibels, level_difference, rising, sounding, strongest_hertz, time_difference

LANES = [place(k, 7) for k in range(1, 8)]
COLUMNS = [place(k, 4) for k in range(1, 5)]
GOALS = [place(k, 3) for k in range(1, 4)]


def heard(cue, output):
    mixer = Mixer()
    mixer.strike([cue], Style(output, "", 180, 70, 60))
    return mixer.tail()


def around(stereo, second):
    return stereo[frames(second - 0.1) : frames(second + 0.1)] * np.hanning(frames(0.2))[:, None]


@pytest.mark.parametrize("sound", EVERY_SOUND, ids=lambda sound: sound.name)
def test_headphones_order_every_place_by_level_and_by_time_at_any_pitch(sound):
    for places, pitch in [(LANES, -6), (LANES, 0), (LANES, 6), (COLUMNS, -2), (COLUMNS, 2), (GOALS, 0)]:
        bumps = [heard(Cue(sound, azimuth=azimuth, pitch=pitch), "headphones") for azimuth in places]
        levels = [level_difference(bump) for bump in bumps]
        times = [time_difference(bump) for bump in bumps]
        assert np.diff(levels).min() > 1
        assert np.diff(times).min() > 80
        assert levels[0] < 0 < levels[-1]
        assert -800 < times[0] < 0 < times[-1] < 800


@pytest.mark.parametrize("places", [LANES, COLUMNS])
def test_loudspeakers_order_every_place_at_constant_power(places):
    bumps = [heard(Cue(bumparena_sounds.BUMP, azimuth=azimuth), "loudspeakers") for azimuth in places]
    assert np.diff([level_difference(bump) for bump in bumps]).min() > 3
    assert np.ptp([decibels(bump) for bump in bumps]) < 0.01
    assert {time_difference(bump) for bump in bumps} == {0}


@pytest.mark.parametrize("sound", EVERY_SOUND, ids=lambda sound: sound.name)
def test_mono_loses_no_cue(sound):
    ahead = heard(Cue(sound), "loudspeakers")
    for azimuth in (LANES[0], LANES[-1]):
        mono = heard(Cue(sound, azimuth=azimuth), "mono")
        assert np.array_equal(mono[:, 0], mono[:, 1])
        assert decibels(mono) == pytest.approx(decibels(ahead), abs=0.01)
        assert decibels(mono) > -45


def test_words_come_from_their_column():
    style = Style("headphones", "", 180, 70, 60)
    stretches = rendered([Line("Seven: Rudolph.", azimuth=azimuth) for azimuth in COLUMNS], style)
    bumps = [stretch for stretch in stretches if stretch.any()]
    assert len(bumps) == 4
    assert rising([level_difference(bump) for bump in bumps])
    assert rising([time_difference(bump) for bump in bumps])


@pytest.mark.parametrize("output", ["headphones", "loudspeakers"])
@pytest.mark.parametrize("voice", range(8))
def test_a_ball_follows_its_path(output, voice):
    lanes = [4, 5, 7, 6, 3, 1]
    path = tuple(
        Waypoint(0.4 * row + offset, place(lane, 7), row_pitch(row + 1, 6))
        for row, lane in enumerate(lanes)
        for offset in (0, 0.3)
    )
    roll = heard(Cue(bumparena_sounds.ROLL, at=0.5, voice=voice, path=path), output)
    rows = [around(roll, 0.65 + 0.4 * row) for row in range(6)]

    assert sounding(roll) == pytest.approx((0.5, 0.5 + path[-1].at), abs=0.03)
    assert list(np.argsort([level_difference(row) for row in rows])) == list(np.argsort(lanes))
    if output == "headphones":
        assert list(np.argsort([time_difference(row) for row in rows])) == list(np.argsort(lanes))
    assert rising([-strongest_hertz(row) for row in rows])


def test_a_moving_ball_has_no_clicks_where_its_pieces_join():
    path = (Waypoint(0, -60, 6), Waypoint(2, 60, -6))
    roll = heard(Cue(bumparena_sounds.ROLL, voice=6, path=path), "headphones")
    jerks = np.abs(np.diff(roll, 2, axis=0)).max(axis=1)
    for join in range(frames(0.25), frames(2), frames(0.25)):
        assert jerks[join - 200 : join + 200].max() < 2 * jerks[join - 3000 : join - 200].max()
