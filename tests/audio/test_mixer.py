import subprocess
import sys
from dataclasses import replace

import numpy as np
import pytest

from playbyear.audio.cues import rendering as cues
from playbyear.audio.mixing.mixer import Mixer
from playbyear.audio.samples import RATE, frames
from playbyear.audio.style import Style
from playbyear.dialogue import sounds
from playbyear.dialogue.games.bumparena import sounds as bumparena_sounds
from playbyear.dialogue.games.snowstorm import sounds as snowstorm_sounds
from playbyear.dialogue.line import Cue, Waypoint
from support.ears import decibels, rising, sounding, strongest_hertz

STYLE = Style("headphones", "", 180, 70, 60)
LONG_ROLL = Cue(bumparena_sounds.ROLL, path=(Waypoint(0, -60, 6), Waypoint(3, 60, -6)))
HUM = (0.1 * np.sin(np.arange(RATE) * 0.05)).astype(np.float32)


def mixer_with(*struck, style=STYLE, rate=RATE):
    mixer = Mixer(rate)
    mixer.strike(struck, style)
    return mixer


def test_cues_duck_under_words_and_come_back():
    alone = mixer_with(LONG_ROLL).tail()
    mixer = mixer_with(LONG_ROLL)
    before = mixer.read(RATE)
    mixer.speak(np.zeros((RATE, 2), np.float32), STYLE)
    ducked = np.concatenate([before, mixer.tail()])

    def lowered(start, end):
        return decibels(alone[frames(start) : frames(end)]) - decibels(ducked[frames(start) : frames(end)])

    assert lowered(0, 1) == pytest.approx(0, abs=0.01)
    assert lowered(1.03, 2) > 13.5
    assert lowered(2.25, 3) == pytest.approx(0, abs=0.01)


def test_the_mix_is_the_same_however_it_is_cut_up():
    def scene():
        mixer = mixer_with(LONG_ROLL, Cue(bumparena_sounds.BUMP, at=0.7), Cue(sounds.WIN, at=2.9))
        mixer.speak(mixer.voiced(HUM, 20, STYLE), STYLE)
        return mixer

    mixer = scene()
    parts = [mixer.read(count) for count in (1, 479, 0, 30_000, 12_000, 50_001)]
    assert np.array_equal(mixer.tail(), mixer.tail())
    assert np.allclose(np.concatenate([*parts, mixer.tail()]), scene().tail(), atol=1e-6)


def test_eight_balls_are_rendered_only_as_they_are_needed(monkeypatch):
    rendered = []
    placed = cues.placed
    monkeypatch.setattr(cues, "placed", lambda mono, *rest: rendered.append(len(mono)) or placed(mono, *rest))
    mixer_with(*(replace(LONG_ROLL, voice=voice) for voice in range(8))).read(frames(0.1))
    assert rendered == [frames(cues.PIECE)] * 8


def test_lines_are_a_breath_apart_unless_time_has_passed():
    mixer = Mixer()
    words = mixer.voiced(HUM, None, STYLE)
    mixer.read(mixer.speak(words, STYLE))
    until_end = mixer.speak(words, STYLE)
    assert until_end - len(words) == frames(0.5 * 60 / STYLE.rate)
    mixer.read(until_end + RATE)
    assert mixer.speak(words, STYLE) == len(words)


def test_the_two_volumes_are_separate():
    def cue(**volumes):
        return decibels(mixer_with(Cue(snowstorm_sounds.DIE), style=replace(STYLE, **volumes)).tail())

    def words(**volumes):
        return decibels(Mixer().voiced(HUM, None, replace(STYLE, **volumes)))

    assert rising([cue(cue_volume=volume) for volume in range(0, 101, 10)])
    assert rising([words(speech_volume=volume) for volume in range(0, 101, 10)])
    assert cue(cue_volume=0) < -150
    assert cue(speech_volume=10) == cue()
    assert words(cue_volume=0) == words()


@pytest.mark.parametrize("rate", [16_000, 22_050, 44_100, 96_000])
def test_another_rate_keeps_time_and_pitch(rate):
    roll = Cue(bumparena_sounds.ROLL, at=0.5, path=(Waypoint(1, 0, 0),))
    usual, other = mixer_with(roll).tail(), mixer_with(roll, rate=rate).tail()
    assert np.array(sounding(other)) * RATE / rate == pytest.approx(sounding(usual), abs=0.005)
    assert strongest_hertz(other) * rate / RATE == pytest.approx(strongest_hertz(usual), abs=2)


def test_a_speaker_can_start_its_voice_before_numpy_has_loaded():
    script = "import sys, playbyear.audio.speaker; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-P", "-c", script], text=True).strip() == "False"
