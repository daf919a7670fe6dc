"""From samples to utterances, with no device, clock or thread: the path that live play and `hear` share."""

import re
from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product

import numpy as np

from .bursts import Burst, BurstFinder
from .echo import RINGING, EchoControl
from .events import Heard, Hearing, Reading, Readings
from .recogniser import ALTERNATIVES, Recogniser
from .samples import FRAME, Samples, silence

BLOCK = 2 * FRAME
"""The samples that `Ear.add` takes at a time."""

# Lengths are in frames, levels in decibels.
PATIENCE = 70
"""How long to wait for more after anything but a clear, whole answer."""
HESITATION = 180
"""How long a slow speaker may pause in the middle of a sentence."""
LONGEST_UTTERANCE = 1500
STANDS_OUT = 10.0
"""A burst this much louder than the one before is a nearer voice, not more of the same."""
AFTERTHOUGHT = 18.0
"""A burst this much quieter than the one before is a breath or the room."""
SLOWEST_WORD = 0.9
"""Seconds."""


@dataclass(frozen=True)
class _Question:
    since: int
    number: int
    phrases: tuple[str, ...]


@dataclass(frozen=True)
class _Utterance:
    question: _Question
    span: Burst
    hearing: Hearing


class Ear:
    def __init__(self, recogniser: Recogniser) -> None:
        self._recogniser = recogniser
        self.echo = EchoControl()
        self._bursts = BurstFinder()
        self._questions = deque([_Question(0, 0, ())], maxlen=64)
        self._lines: deque[tuple[int, frozenset[str]]] = deque(maxlen=16)
        self._held: _Utterance | None = None
        self._previous: Burst | None = None
        self._talk: Burst | None = None

    def listen(self, question: int, phrases: Sequence[str]) -> None:
        """Sets the grammar for whatever begins to be said from now on. With no phrases the ear is deaf."""
        self._questions.append(_Question(self._bursts.now, question, tuple(phrases)))

    def narrating(self, text: str) -> None:
        """Takes each line as it starts, and "" when the narration ends."""
        if text:
            self._talk = None  # What follows the game's own words is likely an answer to them.
        self._lines.append((self._bursts.now, frozenset(re.findall(r"[a-z']+", text.lower()))))

    def add(self, heard: Samples, played: Samples) -> list[Heard]:
        """Takes one block from the microphone and the stereo block played meanwhile."""
        burst = self._bursts.add(self.echo.add(heard, played))
        finished = self._take(burst) if burst else []
        if self._held and not self._may_go_on(self._held.span):
            finished += self._release()
        return finished

    def _take(self, burst: Burst) -> list[Heard]:
        previous = self._previous
        if previous and burst.start - previous.end < PATIENCE and burst.peak < previous.peak - AFTERTHOUGHT:
            return []
        held = self._held
        goes_on = held and burst.start - held.span.end < PATIENCE and burst.peak < held.span.peak + STANDS_OUT
        question = held.question if held and goes_on else self._question_at(burst.start)
        speech = self.echo.speech(burst) if question.phrases else None
        if speech is None:
            return []
        answers, talk = self._recogniser.read(speech.samples, question.phrases)
        hearing = Hearing(answers, talk, (burst.end - burst.start) / 100)
        if not hearing.talk or not any(best.words for best in (*hearing.answers[:1], hearing.talk[0])):
            return []
        whole = _is_whole_answer(hearing, question.phrases)
        if speech.faint and (not whole or self._narrated(burst).intersection(hearing.answers[0].words)):
            return []
        self._previous = burst
        if held and goes_on:
            span = Burst(held.span.start, burst.end, max(held.span.peak, burst.peak))
            self._held = _Utterance(question, span, _joined(held.hearing, hearing))
            return []
        finished = self._release()
        self._held = _Utterance(question, burst, replace(hearing, amid_talk=self._follows_talk(burst)))
        return finished + self._release() if whole else finished

    def _question_at(self, frame: int) -> _Question:
        return next((each for each in reversed(self._questions) if each.since <= frame), self._questions[0])

    def _narrated(self, burst: Burst) -> set[str]:
        """The words of every line whose echo could be part of the burst."""
        words: set[str] = set()
        for since, line in reversed(self._lines):
            words |= line
            if since < burst.start - RINGING:
                break
        return words

    def _may_go_on(self, span: Burst) -> bool:
        rising = self._bursts.rising
        resumes = rising.start if rising else self._bursts.now
        return resumes - span.end < PATIENCE and span.end - span.start < LONGEST_UTTERANCE

    def _release(self) -> list[Heard]:
        held, self._held = self._held, None
        if held is None:
            return []
        self._talk = held.span if _is_talk(held.hearing) else None
        return [Heard(held.question.number, replace(held.hearing, ended=self._bursts.now / 100))]

    def _follows_talk(self, burst: Burst) -> bool:
        talk = self._talk
        return (
            talk is not None
            and burst.start - talk.end < HESITATION
            and burst.peak < talk.peak + STANDS_OUT / 2
        )


def hear_recording(recogniser: Recogniser, samples: Samples, phrases: Sequence[str]) -> list[Hearing]:
    """Every utterance of a recording, heard by a fresh ear while the game is silent."""
    ear = Ear(recogniser)
    ear.listen(0, phrases)
    stream = np.concatenate([silence(0.1), samples, silence(PATIENCE / 100 + 0.5)])
    nothing = np.zeros((BLOCK, 2), np.float32)
    blocks = (stream[start : start + BLOCK] for start in range(0, len(stream) - BLOCK, BLOCK))
    return [heard.hearing for block in blocks for heard in ear.add(block, nothing)]


def _is_whole_answer(hearing: Hearing, phrases: tuple[str, ...]) -> bool:
    return not _is_talk(hearing) and " ".join(hearing.answers[0].words) in phrases


def _is_talk(hearing: Hearing) -> bool:
    if hearing.amid_talk or not hearing.answers:
        return True
    best = hearing.answers[0]
    return best.score < hearing.talk[0].score or hearing.seconds > SLOWEST_WORD * len(best.words)


def _joined(first: Hearing, second: Hearing) -> Hearing:
    def join(before: Readings, after: Readings) -> Readings:
        pairs = (Reading(a.words + b.words, a.score + b.score) for a, b in product(before, after))
        return tuple(sorted(pairs, key=lambda reading: -reading.score)[:ALTERNATIVES])

    answers, talk = join(first.answers, second.answers), join(first.talk, second.talk)
    return Hearing(answers, talk, first.seconds + second.seconds, first.amid_talk)
