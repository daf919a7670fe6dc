"""Short clips from the microphone, held in memory only, and what they say about its level."""

import queue
from contextlib import closing

import numpy as np
import soxr

from ..ear.bursts import FAINTEST, Burst, BurstFinder
from ..ear.utterances import PATIENCE
from ..events import MicrophoneFailed, MicrophoneNotice
from ..faults import MicrophoneFault
from ..samples import BLOCK, RATE, Samples, blocks, decibels, mono
from .capture import Capture

WAIT_SECONDS = 5.0
MOST_AT_FULL_SCALE = RATE // 1000
FLAT_TOPPED = 0.2
"""In clean speech, at most 0.15 of the loud samples lie near the highest."""
QUIETEST_PEAK = -45.0
"""Decibels. Quieter speech is still understood, but is close to a laptop microphone's own noise."""


class MicrophoneError(Exception):
    """The microphone gave nothing. The message is a sentence for the player."""


def record_clip(device: str) -> Samples:
    """From now until something has been said, or for `WAIT_SECONDS`. Raises `MicrophoneError`."""
    arrivals = queue.SimpleQueue[tuple[Samples, int] | MicrophoneFailed | MicrophoneNotice]()
    parts: list[Samples] = []
    finder, said, rate = BurstFinder(), None, RATE
    with closing(
        Capture(device, lambda samples, rate: arrivals.put((samples, rate)), arrivals.put)
    ) as capture:
        capture.start()
        while finder.now < WAIT_SECONDS * 100:
            # The capture's watchdog reports a stall, so this never waits for long.
            if not isinstance(arrival := arrivals.get(), tuple):
                raise MicrophoneError(arrival.sentence)
            block, rate = mono(arrival[0]), arrival[1]
            parts.append(block)
            said = finder.add(np.resize(soxr.resample(block, rate, RATE), BLOCK)) or said
            if said and not finder.rising and finder.now - said.end > PATIENCE:
                break
    return soxr.resample(np.concatenate(parts), rate, RATE)


def bursts_in(clip: Samples) -> list[Burst]:
    finder = BurstFinder()
    return [burst for block in blocks(np.pad(clip, (0, RATE))) if (burst := finder.add(block))]


def level_fault(clip: Samples) -> MicrophoneFault | None:
    """Whether it is silent, clipping or too quiet. A quiet room with nobody in it is no fault."""
    sizes = np.abs(clip)
    top = float(sizes.max())
    if top == 0:
        return MicrophoneFault.ONLY_ZEROS
    # A volume control after the clipping leaves the flat tops below full scale.
    flat_topped = top > 0.25 and np.mean(sizes[sizes > top / 4] > 0.8 * top) > FLAT_TOPPED
    if flat_topped or np.count_nonzero(sizes > 0.98) > MOST_AT_FULL_SCALE:
        return MicrophoneFault.CLIPPING
    peaks = [burst.peak for burst in bursts_in(clip)]
    too_quiet = max(peaks) < QUIETEST_PEAK if peaks else decibels(clip) < FAINTEST
    return MicrophoneFault.TOO_QUIET if too_quiet else None
