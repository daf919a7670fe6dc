import numpy as np

from playbyear.voice.device.health import FaultDetector
from playbyear.voice.events import MicrophoneFailed, MicrophoneNotice, MicrophoneWorks
from playbyear.voice.faults import MicrophoneFault
from playbyear.voice.samples import RATE


def run(*stretches):
    """Each stretch is (seconds, microphone's level, speakers' level)."""
    events = []
    health = FaultDetector(events.append)
    for seconds, heard, played in stretches:
        for _ in range(round(seconds * 10)):
            health.note(
                np.full(RATE // 10, heard), np.full((RATE // 10, 2), played), wired=heard == played > 0
            )
    return events


def test_a_noise_gate_is_no_fault():
    assert run((1, 0, 0), *[(2, 0.1, 0), (60, 0, 0)] * 10) == [MicrophoneWorks()]


def test_nothing_but_zeros_is_mentioned_once():
    assert run((60, 0, 0), (1, 0.1, 0), (60, 0, 0)) == [
        MicrophoneWorks(),
        MicrophoneNotice(MicrophoneFault.SILENT),
    ]


def test_a_hissing_microphone_that_goes_silent_is_muted_until_it_sounds_again():
    muted = MicrophoneFailed(MicrophoneFault.MUTED, lasting=False)
    assert run((20, 0.001, 0), (2.5, 0, 0)) == [MicrophoneWorks(), muted]
    assert run((20, 0.001, 0), (60, 0, 0), (1, 0.001, 0)) == [MicrophoneWorks(), muted, MicrophoneWorks()]


def test_the_speakers_in_the_microphones_place_do_not_count_as_its_return():
    events = run((20, 0.001, 0), (3, 0, 0), (3, 0.1, 0.1), (5, 0, 0))
    assert events == [MicrophoneWorks(), MicrophoneFailed(MicrophoneFault.MUTED, lasting=False)]


def test_a_microphone_that_was_always_the_speakers_is_left_alone():
    assert run((1, 0, 0), (30, 0.1, 0.1), (30, 0, 0)) == [MicrophoneWorks()]


def test_a_fault_is_told_once_however_often_the_retry_fails():
    events = []
    health = FaultDetector(events.append)
    for fault in (MicrophoneFault.STOPPED, MicrophoneFault.NO_MICROPHONE, MicrophoneFault.NO_MICROPHONE):
        health.failed(MicrophoneFailed(fault, lasting=False))
    assert events == [MicrophoneFailed(MicrophoneFault.STOPPED, lasting=False)]
