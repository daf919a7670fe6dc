"""Whether to act on an utterance, ask it back, or let it pass.

A wrong move is worse than a question, and a question is worse than silence on table talk. The thresholds are
differences of log likelihood, chosen with `bench/listening/tune.py`, which shows what each buys.
"""

import math
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

Meaning = Callable[[Sequence[str]], Hashable | None]
UNKNOWN = "[unk]"


class Reading(Protocol):
    @property
    def words(self) -> tuple[str, ...]: ...
    @property
    def score(self) -> float: ...


class Hearing(Protocol):
    """An utterance read with the question's words alone, and as any talk. Best readings come first."""

    @property
    def answers(self) -> Sequence[Reading]: ...
    @property
    def talk(self) -> Sequence[Reading]: ...
    @property
    def seconds(self) -> float: ...
    @property
    def amid_talk(self) -> bool: ...


class Verdict(StrEnum):
    ACT = "act"
    ASK = "ask"
    IGNORE = "ignore"


@dataclass(frozen=True)
class Judgement:
    """On act or ask, `words` has a meaning. `missed` marks an ignored attempt at an answer."""

    verdict: Verdict
    words: tuple[str, ...]
    missed: bool = False


@dataclass(frozen=True)
class Thresholds:
    """Log odds of the best legal meaning: against all other talk, and against all other legal meanings."""

    act_over_talk: float = -3.0
    act_over_rivals: float = 2.0
    ask_over_talk: float = -5.0
    miss_over_talk: float = -9.0
    more_words: float = 2.5
    """Asked each time the words double, since a row of numbers can be bent to fit almost any sentence."""
    extra_second: float = 8.0
    """Asked for each second of speech that the words are too few to fill."""


TUNED = Thresholds()
WORD_SECONDS = 0.85
"""The slowest children take about this long over a word."""
SHORT_SECONDS = 1.2


def judge(hearing: Hearing, meaning: Meaning, thresholds: Thresholds = TUNED) -> Judgement:
    """Weighs the best reading that parses whole against other talk, and against the other legal meanings."""
    legal = [
        (each, meant) for each in hearing.answers if each.words and (meant := meaning(each.words)) is not None
    ]
    if not legal:
        return Judgement(Verdict.IGNORE, _likeliest_words(hearing))
    best, meant = legal[0]
    support = _total(each.score for each, other in legal if other == meant)
    over_rivals = support - _total(each.score for each, other in legal if other != meant)
    # `[unk]` pays nothing for each word, so it needs no allowance against a long reading.
    allowance = thresholds.more_words * math.log2(len(best.words))
    over_talk = support - _total(
        each.score + (0 if UNKNOWN in each.words else allowance)
        for each in hearing.talk
        if meaning(each.words) != meant
    )
    over_talk -= thresholds.extra_second * max(0.0, hearing.seconds - WORD_SECONDS * len(best.words))
    clear = over_talk >= thresholds.act_over_talk and over_rivals >= thresholds.act_over_rivals
    if clear:
        return Judgement(Verdict.ASK if hearing.amid_talk else Verdict.ACT, best.words)
    if over_talk >= thresholds.ask_over_talk and not hearing.amid_talk:
        return Judgement(Verdict.ASK, best.words)
    missed = (
        over_talk >= thresholds.miss_over_talk and hearing.seconds < SHORT_SECONDS and not hearing.amid_talk
    )
    return Judgement(Verdict.IGNORE, _likeliest_words(hearing), missed)


def _total(several: Iterable[float]) -> float:
    """The score of several readings together."""
    scores = list(several)
    top = max(scores, default=-math.inf)
    return top + math.log(sum(math.exp(score - top) for score in scores)) if scores else top


def _likeliest_words(hearing: Hearing) -> tuple[str, ...]:
    spelt = [each for each in (*hearing.talk[:1], *hearing.answers[:1]) if UNKNOWN not in each.words]
    return max(spelt, key=lambda each: each.score).words if spelt else ()
