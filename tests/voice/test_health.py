import numpy as np

from playbyear.voice import faults as mends
from playbyear.voice.device.health import Health
from playbyear.voice.events import Listening, MicrophoneFault, MicrophoneSilent
from playbyear.voice.samples import RATE


def run(*stretches):
    """Each stretch is (seconds, microphone's level, speakers' level)."""
    events = []
    health = Health(events.append)
    for seconds, heard, played in stretches:
        for _ in range(round(seconds * 10)):
            health.note(
                np.full(RATE // 10, heard), np.full((RATE // 10, 2), played), wired=heard == played > 0
            )
    return events


def test_a_noise_gate_is_no_fault():
    assert run((1, 0, 0), *[(2, 0.1, 0), (60, 0, 0)] * 10) == [Listening()]


def test_nothing_but_zeros_is_mentioned_once():
    assert run((60, 0, 0), (1, 0.1, 0), (60, 0, 0)) == [Listening(), MicrophoneSilent(mends.SILENT)]


def test_a_hissing_microphone_that_goes_silent_is_muted_until_it_sounds_again():
    muted = MicrophoneFault(mends.MUTED, lasting=False)
    assert run((20, 0.001, 0), (2.5, 0, 0)) == [Listening(), muted]
    assert run((20, 0.001, 0), (60, 0, 0), (1, 0.001, 0)) == [Listening(), muted, Listening()]


def test_the_speakers_in_the_microphones_place_do_not_count_as_its_return():
    events = run((20, 0.001, 0), (3, 0, 0), (3, 0.1, 0.1), (5, 0, 0))
    assert events == [Listening(), MicrophoneFault(mends.MUTED, lasting=False)]


def test_a_microphone_that_was_always_the_speakers_is_left_alone():
    assert run((1, 0, 0), (30, 0.1, 0.1), (30, 0, 0)) == [Listening()]


def test_a_fault_is_told_once_however_often_the_retry_fails():
    events = []
    health = Health(events.append)
    for sentence in (mends.STOPPED, mends.NO_MICROPHONE, mends.NO_MICROPHONE):
        health.fault(MicrophoneFault(sentence, lasting=False))
    assert events == [MicrophoneFault(mends.STOPPED, lasting=False)]
