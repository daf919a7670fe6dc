import numpy as np

from playbyear.audio.events import LineEnded, LineStarted
from playbyear.audio.mixing.playback import Format, Playback


def blocks_of(*levels):
    return np.repeat(np.array(levels, np.float32), Format().block * 2).reshape(-1, 2)


def drained(playback):
    return [float(np.frombuffer(block, np.float32)[0]) for block in iter(playback.next_block, None)]


def playing_a_line():
    events = []
    playback = Playback(events.append)
    playback.switch(Format())
    playback.mark(0, LineStarted(1))
    playback.append(0, playback.format, blocks_of(1, 2))
    playback.mark(0, LineEnded(1))
    playback.ring(0, playback.format, blocks_of(*range(3, 13)))
    return playback, events


def test_events_are_posted_as_the_device_reaches_them():
    playback, events = playing_a_line()
    seen = [len(events)]
    for _ in range(3):
        playback.next_block()
        seen.append(len(events))
    assert seen == [0, 1, 1, 2]


def test_the_tail_is_taken_back_without_a_gap():
    playback, _ = playing_a_line()
    for _ in range(4):
        playback.next_block()
    used = playback.reclaim()
    assert drained(playback) == list(range(5, 3 + used))
    assert 2 < used < 10


def test_nothing_made_before_a_clear_gets_in_after_it():
    playback, events = playing_a_line()
    playback.next_block()
    playback.clear()
    playback.append(0, playback.format, blocks_of(7))
    playback.mark(0, LineEnded(1))
    playback.ring(0, playback.format, blocks_of(8))

    fade = np.frombuffer(playback.next_block(), np.float32)
    assert (fade[0], fade[-1]) == (2, 0)
    assert playback.next_block() is None
    assert events == [LineStarted(1)]


def test_losing_the_device_ends_every_line_at_once_and_in_order():
    playback, events = playing_a_line()
    old = playback.format
    playback.switch(None)
    playback.append(0, old, blocks_of(7))
    playback.mark(0, LineStarted(2))
    assert events == [LineStarted(1), LineEnded(1), LineStarted(2)]
    assert playback.next_block() is None


def test_reopening_the_same_kind_of_device_keeps_the_queue():
    playback, _ = playing_a_line()
    playback.switch(Format())
    assert drained(playback) == list(range(1, 13))
