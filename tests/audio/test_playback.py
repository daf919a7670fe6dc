"""The real ring buffer, with the test in the device's place."""

import numpy as np
import pytest

from playbyear.audio.device.buffer import OutputBuffer
from playbyear.audio.events import LineEnded, LineStarted
from playbyear.audio.mixing.playback import Playback
from playbyear.audio.samples import RATE

BLOCK = RATE // 100


def blocks_of(*levels):
    return np.repeat(np.array(levels, np.float32), BLOCK * 2).reshape(-1, 2)


class Device(OutputBuffer):
    """A buffer that is its own stream, and moves on only when the test says."""

    def __init__(self, channels):
        super().__init__(RATE, channels)
        self.done_frames = 0
        self.play_on(self)

    def play_ringbuffer(self, ring):
        self.ring = ring
        return self

    def play(self, blocks):
        self.done_frames += blocks * BLOCK
        return np.frombuffer(self.ring.read(blocks * BLOCK), np.float32)[:: self.channels]


def play(buffer, blocks):
    """The first sample of each block that the device gets."""
    return buffer.play(blocks)[::BLOCK].tolist()


def playing_a_line(channels=2):
    events = []
    playback, buffer = Playback(events.append), Device(channels)
    playback.switch(buffer)
    playback.mark(0, LineStarted(1))
    playback.append(0, buffer, blocks_of(1, 2))
    playback.mark(0, LineEnded(1))
    playback.offer_tail(0, buffer, blocks_of(*range(3, 13)))
    return playback, buffer, events


def test_events_are_posted_as_the_device_reaches_them():
    playback, buffer, events = playing_a_line()
    seen = []
    for _ in range(4):
        playback.post_reached()
        seen.append(len(events))
        play(buffer, 1)
    assert seen == [0, 1, 1, 2]


def test_the_tail_is_taken_back_without_a_gap():
    playback, buffer, _ = playing_a_line()
    play(buffer, 4)
    assert playback.reclaim_tail() == 6 * BLOCK
    playback.append(0, buffer, blocks_of(20, 21, 22, 23))
    assert play(buffer, 9) == [5, 6, 7, 8, 20, 21, 22, 23, 0]


def test_the_tail_covers_for_a_mixer_that_is_late():
    playback, buffer, _ = playing_a_line()
    playback.reclaim_tail()
    assert play(buffer, 7) == [1, 2, 3, 4, 5, 6, 7]
    playback.append(0, buffer, blocks_of(20))
    assert play(buffer, 1) == [20]


def test_nothing_made_before_a_clear_gets_in_after_it():
    playback, buffer, events = playing_a_line()
    play(buffer, 1)
    playback.post_reached()
    playback.clear()
    playback.append(0, buffer, blocks_of(7))
    playback.mark(0, LineEnded(1))
    playback.offer_tail(0, buffer, blocks_of(8))

    fade = buffer.play(20)
    assert fade[0] == 2
    assert -0.01 < np.diff(fade).min() <= np.diff(fade).max() <= 0
    assert not fade[BLOCK:].any()
    assert playback.post_reached() is None
    assert events == [LineStarted(1)]


def test_losing_the_device_ends_every_line_at_once_and_in_order():
    playback, buffer, events = playing_a_line()
    playback.switch(None)
    playback.append(0, buffer, blocks_of(7))
    playback.mark(0, LineStarted(2))
    assert events == [LineStarted(1), LineEnded(1), LineStarted(2)]
    assert not any(play(buffer, 20))


def test_reopening_the_same_kind_of_device_keeps_the_queue():
    playback, buffer, _ = playing_a_line()
    playback.switch(buffer)
    assert play(buffer, 13) == [*range(1, 13), 0]


@pytest.mark.parametrize("channels", [1, 2])
def test_sound_is_played_and_reported_once_however_often_the_ring_goes_round(channels):
    playback, buffer, _ = playing_a_line(channels)
    play(buffer, 12)
    playback.played()
    for second in range(1, 40):
        levels = [second] * 100 if second < 15 else [0] * 100
        if second < 15:
            playback.append(0, buffer, blocks_of(*levels))
        assert play(buffer, 100) == levels
        playback.recycle()
        [(reported, rate)] = playback.played()
        assert (rate, reported.tobytes()) == (RATE, blocks_of(*levels).tobytes())
    assert playback.played() == []
