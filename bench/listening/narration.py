"""The real narration of games played by chance, rendered by the real mixer."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

import numpy as np
import soxr

from playbyear.audio import samples as mixer
from playbyear.audio.mixing.wav import rendered
from playbyear.audio.style import Style
from playbyear.core.chance import Chance
from playbyear.dialogue.engine.context import Context, Machine
from playbyear.dialogue.engine.conversation import Conversation
from playbyear.dialogue.engine.question import Question
from playbyear.dialogue.games.catalogue import GAMES
from playbyear.dialogue.line import Line
from playbyear.dialogue.menus import start
from playbyear.dialogue.settings import Settings
from playbyear.voice.samples import RATE, Samples


@dataclass(frozen=True)
class Mark:
    """A line, the sample at which it starts, and the question that is open during it."""

    at: int
    text: str
    question: Question


@dataclass(frozen=True)
class Narration:
    stereo: Samples
    marks: list[Mark]

    def mark_at(self, sample: int) -> Mark:
        return self.marks[bisect_right(self.marks, sample, key=lambda mark: mark.at) - 1]


def narration(seed: int, seconds: float, pause: float) -> Narration:
    """From the menu on, with `pause` seconds of silence in place of each answer."""
    stretches: list[Samples] = []
    marks: list[Mark] = []

    def lines() -> Iterator[Line]:
        for line, question in _lines(seed, pause):
            elapsed = sum(map(len, stretches)) / mixer.RATE
            if elapsed > seconds:
                return
            marks.append(Mark(round(elapsed * RATE), line.text, question))
            yield line

    usual = Settings()
    for stretch in rendered(
        lines(), Style("loudspeakers", "", usual.rate, usual.speech_volume, usual.cue_volume)
    ):
        stretches.append(stretch)  # `lines` reads the list as it grows.
    return Narration(
        soxr.resample(np.concatenate(stretches), mixer.RATE, RATE)[: round(seconds * RATE)], marks
    )


def _lines(seed: int, pause: float) -> Iterator[tuple[Line, Question]]:
    context = Context(machine=Machine(new_seed=lambda: seed))
    conversation = Conversation(context)
    effects = conversation.start(start.menu(context))
    chance = Chance(seed, "robot", 0)
    for turn in count():
        question = conversation.question
        yield from ((each, question) for each in effects if isinstance(each, Line))
        if conversation.waiting:
            effects = conversation.proceed()
            continue
        yield Line(lead=pause), question
        effects = conversation.typed(
            chance.pick(question.answers).words if turn else list(GAMES)[seed % len(GAMES)]
        )
