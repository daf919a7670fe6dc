"""Hears clips as `playbyear hear` does."""

import time
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from playbyear.app.cli.hear import sum_up
from playbyear.dialogue.engine.verdict import TUNED, Thresholds
from playbyear.dialogue.games.snowstorm.questions import four_tokens
from playbyear.voice.ear.ear import hear_recording
from playbyear.voice.ear.recogniser import Recogniser
from playbyear.voice.events import Hearing
from playbyear.voice.samples import RATE

from .corpus import Clip
from .rooms import Rooms
from .table import count

GRAMMAR = four_tokens().grammar


@dataclass(frozen=True)
class Trial:
    clip: Clip
    hearings: list[Hearing]
    seconds: float
    cpu_seconds: float


def hear(recogniser: Recogniser, clips: Iterable[Clip], rooms: Rooms, condition: str) -> list[Trial]:
    trials: list[Trial] = []
    for clip in clips:
        samples = rooms.apply(condition, clip)
        began = time.process_time()
        hearings = hear_recording(recogniser, samples, GRAMMAR.phrases)
        trials.append(Trial(clip, hearings, len(samples) / RATE, time.process_time() - began))
    return trials


def tally(trials: Iterable[Trial], group: str, thresholds: Thresholds = TUNED) -> Counter[str]:
    counts = Counter[str]()
    for trial in trials:
        if trial.clip.group == group:
            counts += count(trial.clip, sum_up(trial.hearings, thresholds))
    return counts
