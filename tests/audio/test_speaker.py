"""Real streams to a real PulseAudio server, heard at its speakers."""

import time
from dataclasses import replace

import numpy as np
import psutil
import pytest

from playbyear.audio.events import LineEnded, LineStarted
from playbyear.audio.mixing.wav import rendered
from playbyear.audio.samples import RATE
from playbyear.dialogue import music, sounds
from playbyear.dialogue.games.bumparena import sounds as bumparena_sounds
from playbyear.dialogue.games.snowstorm import sounds as snowstorm_sounds
from playbyear.dialogue.line import Cue, Line, Waypoint, cued
from rigs.pulse import Pulse, wait_until
from rigs.speaker_process import STYLE, SpeakerProcess
from support.ears import decibels, level_difference

pytestmark = pytest.mark.device

LONG = Line("This line goes on and on. " * 40)


@pytest.fixture(scope="module")
def pulse():
    with Pulse() as pulse:
        yield pulse


def whole(*numbers):
    return [event for number in numbers for event in (LineStarted(number), LineEnded(number))]


def quiet(recording):
    """Waits for half a second of silence."""
    start = recording.frames
    wait_until(lambda: recording.frames > start + RATE // 2)
    wait_until(lambda: not recording.samples(recording.frames - RATE // 2).any(), "silence")


def test_lines_reach_the_speakers_in_order_from_their_places(pulse):
    recording = pulse.record()
    with SpeakerProcess(pulse.env) as speaker:
        for number, line in enumerate(
            [cued(snowstorm_sounds.YUKON, "Yukon.", -60), Line(), Line("Bumble.", azimuth=60)]
        ):
            speaker.call("say", number, line)
        wait_until(lambda: LineEnded(2) in speaker.events)
        quiet(recording)
        assert speaker.events == whole(0, 1, 2)
        assert "British man" in speaker.call("voices")
        assert speaker.finish() == b""
    heard = recording.stop()
    heard = heard[heard.any(axis=1)]
    assert level_difference(heard[: RATE // 2]) < -15
    assert level_difference(heard[-RATE // 5 :]) > 15


def test_the_tap_gets_what_was_played_and_that_is_what_a_file_would_hold(pulse):
    lines = [
        Line(cues=(Cue(snowstorm_sounds.CAVE, azimuth=-30),), lead=0.3),
        Line(cues=(Cue(snowstorm_sounds.DIE),), lead=0.5),
    ]
    recording = pulse.record()
    with SpeakerProcess(pulse.env, narrate=False) as speaker:
        for number, line in enumerate(lines):
            speaker.call("say", number, line)
        wait_until(lambda: LineEnded(1) in speaker.events)
        quiet(recording)
        blocks, rates = zip(*speaker.call("tapped"), strict=True)

    def energy(stereo):
        return np.square(stereo).sum(axis=0)

    assert set(rates) == {RATE}
    tapped = energy(np.concatenate(blocks))
    assert tapped == pytest.approx(energy(np.concatenate(list(rendered(lines, STYLE)))), rel=0.01)
    assert tapped == pytest.approx(energy(recording.stop()), rel=0.25)


def test_sound_goes_on_while_python_is_held_up(pulse):
    """Loading a library or collecting garbage keeps the GIL for longer than the device's buffer lasts."""
    roll = Cue(bumparena_sounds.ROLL, path=(Waypoint(2.5, 0, 0),))
    recording = pulse.record()
    with SpeakerProcess(pulse.env, narrate=False) as speaker:
        speaker.call("say", 1, Line(cues=(roll,)))
        wait_until(lambda: LineEnded(1) in speaker.events and recording.samples().any())
        speaker.call("hold_gil", 1_500_000)
        quiet(recording)
    sounding = np.flatnonzero(recording.stop().any(axis=1))
    assert np.diff(sounding).max() < RATE // 2


def test_stop_silences_for_good_and_the_next_line_plays(pulse):
    recording = pulse.record()
    with SpeakerProcess(pulse.env) as speaker:
        for number in range(50):
            speaker.call("say", number, LONG)
        wait_until(lambda: recording.samples().any(), "sound")
        speaker.call("stop")
        quiet(recording)
        speaker.call("say", 50, Line("Yes?"))
        wait_until(lambda: LineEnded(50) in speaker.events)
        assert speaker.events == [LineStarted(0), *whole(50)]


def test_no_event_of_a_stopped_line_comes_late(pulse):
    with SpeakerProcess(pulse.env) as speaker:
        for number in range(60):
            speaker.call("say", number, cued(sounds.HEARD, f"Number {number}."))
            time.sleep(number % 6 * 0.005)
            speaker.call("stop")
            posted = len(speaker.events)
            time.sleep(0.01)
            assert len(speaker.events) == posted


def test_a_cue_does_not_wait_for_slow_words(pulse):
    recording = pulse.record()
    with SpeakerProcess(pulse.env) as speaker:
        wait_until(lambda: speaker.call("voices"))
        psutil.Process(speaker.process.pid).children()[0].suspend()
        speaker.call("say", 1, cued(snowstorm_sounds.DIE, LONG.text * 4))
        wait_until(lambda: recording.samples().any(), "the cue")
        assert speaker.events == [LineStarted(1)]


def test_for_a_screen_reader_only_cues_play_and_no_worker_starts(pulse):
    with SpeakerProcess(pulse.env, narrate=False) as speaker:
        speaker.call("say", 1, LONG)
        speaker.call("say", 2, replace(LONG, cues=(Cue(sounds.HEARD),), lead=0.6))
        wait_until(lambda: speaker.events == whole(1, 2))
        assert speaker.times[3] - speaker.times[2] > 0.4
        sounding = sum(block.any(axis=1).sum() for block, _ in speaker.call("tapped"))
        assert 0.05 < sounding / RATE < 0.15
        assert psutil.Process(speaker.process.pid).children() == []
        assert speaker.call("voices") == []


def test_a_new_style_holds_from_the_next_line(pulse):
    with SpeakerProcess(pulse.env, narrate=False) as speaker:
        speaker.call("restyle", replace(STYLE, output="mono", cue_volume=100))
        speaker.call("say", 1, Line(cues=(Cue(bumparena_sounds.NUDGE_CARD, azimuth=-60),), lead=0.2))
        wait_until(lambda: LineEnded(1) in speaker.events)
        played = np.concatenate([block for block, _ in speaker.call("tapped") if block.any()])
    assert level_difference(played) == 0
    assert decibels(played) > -26


def test_a_rescan_loses_no_line(pulse):
    with SpeakerProcess(pulse.env) as speaker:
        speaker.call("say", 1, Line("Rudolph and Yukon move."))
        speaker.call("say", 2, Line("Ben."))
        wait_until(lambda: speaker.events)
        wait_until(lambda: speaker.call("rescan"))
        wait_until(lambda: speaker.events == whole(1, 2))
        assert speaker.times[-1] - speaker.times[0] > 1.3
        assert speaker.finish() == b""


def test_music_reaches_the_echo_canceller_unbroken_and_rests_after_the_last_line(pulse):
    recording = pulse.record()
    with SpeakerProcess(pulse.env, replace(STYLE, music_volume=100), narrate=False) as speaker:
        speaker.call("say", 1, Line(music=music.SNOWSTORM, lead=0.8))
        speaker.call("say", 2, Line(lead=0.8))
        wait_until(lambda: LineEnded(2) in speaker.events)
        quiet(recording)
        played = np.trim_zeros(np.concatenate([block for block, _ in speaker.call("tapped")])[:, 0])
    assert len(played) / RATE == pytest.approx(2.05, abs=0.1)
    assert decibels(played[:, None]) > -36
    assert np.abs(np.diff(played, 2)).max() < 0.003
