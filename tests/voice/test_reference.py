import numpy as np

from playbyear.voice.ear.reference import Reference
from playbyear.voice.samples import BLOCK, FRAME, RATE, Tape


def step(playback, level, blocks=1):
    """Plays that many 20 ms blocks, takes one, and returns its last sample."""
    playback.add(np.full((960 * blocks, 2), level, np.float32), 48_000)
    return playback.take(BLOCK)[-1, 0]


def blocks_until_heard(playback):
    return next(count for count in range(100) if step(playback, 0.5) > 0.25)


def test_what_played_before_the_microphone_opened_is_dropped():
    playback = Reference()
    step(playback, 0, blocks=30)
    assert blocks_until_heard(playback) <= 2


def test_a_backlog_from_lost_microphone_samples_is_dropped():
    playback = Reference()
    step(playback, 0)
    step(playback, 0, blocks=20)
    for _ in range(60):
        step(playback, 0)
    assert blocks_until_heard(playback) <= 2


def test_a_tape_keeps_its_latest_frames_at_their_places():
    tape = Tape(seconds=1)
    for frame in range(1, 501):
        tape.add(np.full(FRAME, frame, np.float32))
    assert tape.cut(498, 502)[::FRAME].tolist() == [499, 500, 0, 0]
    assert tape.cut(400, 500).all()
    assert not tape.cut(-50, 50).any()
    assert len(tape.cut(-50, 50)) == RATE
