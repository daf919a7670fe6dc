"""Speakers and workers that fail, for real through PulseAudio where it can be done."""

import os
import signal

import numpy as np
import psutil
import pytest

from playbyear.audio.events import (
    LineEnded,
    LineStarted,
    SoundNotice,
    SpeakersBack,
    SpeakersFailed,
    VoiceFailed,
)
from playbyear.audio.faults import SoundFault
from playbyear.audio.samples import RATE
from playbyear.dialogue.games.bumparena import sounds as bumparena_sounds
from playbyear.dialogue.games.snowstorm import sounds as snowstorm_sounds
from playbyear.dialogue.line import Cue, Line, cued
from rigs.pulse import ALSA, MONO_DEVICE, Pulse, wait_until
from rigs.speaker_process import SpeakerProcess
from support.ears import decibels, level_difference, strongest_hertz

pytestmark = pytest.mark.device

LONG = Line("This line goes on and on. " * 40)
LEFT = Line(cues=(Cue(bumparena_sounds.ROLL, azimuth=-60),), lead=0.7)
BALL_HERTZ = 330

WITHOUT_PORTAUDIO = """
import ctypes.util
find = ctypes.util.find_library
ctypes.util.find_library = lambda name: None if "portaudio" in name else find(name)
"""


def taking_only(**wanted):
    """Forces a refusal: ALSA's virtual devices take every rate, and its one-channel device plays nothing."""
    return f"""
import rtmixer, sounddevice
real = rtmixer.Mixer
def fussy(**options):
    if options | {wanted} != options:
        raise sounddevice.PortAudioError("refused")
    return real(**options)
rtmixer.Mixer = fussy
"""


def played(pulse, speaker, number=9, sink="speakers"):
    """What comes out when a ball rolls on the left."""
    recording = pulse.record(sink)
    speaker.call("say", number, LEFT)
    wait_until(lambda: LineEnded(number) in speaker.events)
    wait_until(lambda: recording.samples().any(axis=1).sum() > RATE // 3, "sound")
    heard = recording.stop()
    return heard[heard.any(axis=1)]


def gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.parametrize(
    ("fault", "repair"),
    [(Pulse.kill, Pulse.start), (Pulse.suspend, Pulse.resume), (Pulse.freeze, Pulse.thaw)],
)
def test_stopped_speakers_are_told_once_hold_nothing_up_and_are_taken_back(fault, repair):
    with Pulse() as pulse, SpeakerProcess(pulse.env) as speaker:
        speaker.call("say", 1, LONG)
        wait_until(lambda: speaker.events)
        fault(pulse)
        wait_until(lambda: LineEnded(1) in speaker.events)
        speaker.call("say", 2, LONG)
        wait_until(lambda: LineEnded(2) in speaker.events)
        repair(pulse)
        wait_until(lambda: SpeakersBack() in speaker.events)

        told = SpeakersFailed(SoundFault.SPEAKERS_STOPPED, lasting=False)
        assert speaker.events == [
            LineStarted(1),
            told,
            LineEnded(1),
            LineStarted(2),
            LineEnded(2),
            SpeakersBack(),
        ]
        assert level_difference(played(pulse, speaker)) < -15
        assert speaker.finish() == b""


def test_speakers_missing_at_the_start_are_found_by_a_rescan():
    with Pulse() as pulse:
        pulse.kill()
        with SpeakerProcess(pulse.env, narrate=False) as speaker:
            speaker.call("say", 1, LEFT)
            wait_until(lambda: LineEnded(1) in speaker.events)
            assert speaker.events == [
                SpeakersFailed(SoundFault.NO_SPEAKERS, False),
                LineStarted(1),
                LineEnded(1),
            ]
            pulse.start()
            wait_until(lambda: speaker.call("rescan"))
            wait_until(lambda: SpeakersBack() in speaker.events)
            assert level_difference(played(pulse, speaker)) < -15
            assert speaker.finish() == b""


def test_a_frozen_server_does_not_hold_up_the_exit():
    with Pulse() as pulse, SpeakerProcess(pulse.env) as speaker:
        speaker.call("say", 1, LONG)
        wait_until(lambda: speaker.events)
        pulse.freeze()
        assert speaker.finish() == b""


def test_a_device_that_refuses_stereo_is_told_without_noise():
    with Pulse(MONO_DEVICE) as pulse, SpeakerProcess(pulse.env, narrate=False) as speaker:
        wait_until(lambda: speaker.events == [SoundNotice(SoundFault.MONO_ONLY)])
        assert speaker.finish() == b""


def test_one_channel_gets_every_place():
    right = Line(cues=(Cue(bumparena_sounds.ROLL, azimuth=60),), lead=0.7)
    with (
        Pulse() as pulse,
        SpeakerProcess(pulse.env, narrate=False, prelude=taking_only(channels=1)) as speaker,
    ):
        speaker.call("say", 1, right)
        assert level_difference(played(pulse, speaker)) == 0
        tapped = np.concatenate([block for block, _ in speaker.call("tapped") if block.any()])
    assert decibels(tapped[: RATE // 2]) == pytest.approx(decibels(tapped[-RATE // 2 :]), abs=1)


def test_a_device_that_refuses_our_rate_plays_at_its_own_from_the_first_line():
    with (
        Pulse() as pulse,
        SpeakerProcess(pulse.env, narrate=False, prelude=taking_only(samplerate=44_100)) as speaker,
    ):
        assert strongest_hertz(played(pulse, speaker)) == pytest.approx(BALL_HERTZ, abs=8)
        assert speaker.events == [LineStarted(9), LineEnded(9)]
        assert {rate for _, rate in speaker.call("tapped")} == {44_100}


def test_speakers_are_chosen_by_name():
    with Pulse(ALSA + 'pcm.Headset { type pulse server "SERVER" device ears }') as pulse:
        pulse.pactl("load-module", "module-null-sink", "sink_name=ears", "rate=48000", "norewinds=1")
        with SpeakerProcess(pulse.env, narrate=False, device="heads") as speaker:
            assert level_difference(played(pulse, speaker, sink="ears")) < -15
            assert sorted(speaker.call("names")) == ["Headset", "default"]


def test_an_unknown_name_is_told_and_the_usual_speakers_play():
    with Pulse() as pulse, SpeakerProcess(pulse.env, narrate=False, device="Gramophone") as speaker:
        assert level_difference(played(pulse, speaker)) < -15
        assert speaker.events[0] == SoundNotice(SoundFault.UNKNOWN_SPEAKER, "Gramophone")


def test_without_portaudio_lines_end_at_once():
    with Pulse() as pulse, SpeakerProcess(pulse.env, prelude=WITHOUT_PORTAUDIO) as speaker:
        speaker.call("say", 1, LONG)
        wait_until(lambda: LineEnded(1) in speaker.events)
        assert speaker.events == [SpeakersFailed(SoundFault.NO_PORTAUDIO, True), LineStarted(1), LineEnded(1)]
        assert speaker.finish() == b""


def test_without_a_speech_engine_the_cues_still_play(tmp_path):
    (tmp_path / "pyttsx3.py").write_text("raise RuntimeError('no eSpeak')")
    with Pulse() as pulse, SpeakerProcess(pulse.env | {"PYTHONPATH": str(tmp_path)}) as speaker:
        speaker.call("say", 1, cued(snowstorm_sounds.DIE, LONG.text))
        assert played(pulse, speaker).any()
        faults = [event for event in speaker.events if isinstance(event, VoiceFailed)]
        assert faults == [VoiceFailed(SoundFault.NO_ENGINE)]
        assert speaker.finish() == b""


@pytest.mark.parametrize("hung", [False, True])
@pytest.mark.parametrize("death", [signal.SIGKILL, signal.SIGINT])
def test_no_worker_outlives_the_game(death, hung):
    with Pulse() as pulse, SpeakerProcess(pulse.env) as speaker:
        wait_until(lambda: speaker.call("voices"))
        [worker] = psutil.Process(speaker.process.pid).children()
        if hung:
            worker.suspend()
        # Python misses a signal that comes just before the rig's blocking read.
        wait_until(lambda: psutil.Process(speaker.process.pid).status() == psutil.STATUS_SLEEPING)
        os.killpg(speaker.process.pid, death)
        wait_until(lambda: gone(worker), "the worker to end")


def test_a_line_that_cannot_be_mixed_is_told_once_and_holds_nothing_up():
    impossible = Line(cues=(Cue(snowstorm_sounds.DIE, at=float("nan")),))
    with Pulse() as pulse, SpeakerProcess(pulse.env, narrate=False) as speaker:
        speaker.call("say", 1, impossible)
        speaker.call("say", 2, impossible)
        assert level_difference(played(pulse, speaker)) < -15
        assert speaker.events.count(SoundNotice(SoundFault.MIXER_FAILED)) == 1
        assert [event.number for event in speaker.events if isinstance(event, LineEnded)] == [1, 2, 9]
        assert speaker.finish() == b""
