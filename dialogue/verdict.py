"""Whether to act on an utterance, ask it back, or let it pass.

A wrong move is worse than a question, and a question is worse than silence on table talk. The thresholds are
differences of log likelihood, chosen with `bench/listening_tune.py`; docs/listening.md shows what each buys.
"""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

Meaning = Callable[[Sequence[str]], Hashable | None]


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
    act_over_talk: float = 0.0
    act_over_rival: float = 2.0
    ask_over_talk: float = -5.0
    miss_over_talk: float = -25.0


TUNED = Thresholds()
SHORT_SECONDS = 1.5


def judge(hearing: Hearing, meaning: Meaning, thresholds: Thresholds = TUNED) -> Judgement:
    """Weighs the best reading that parses whole against other talk, and against the next legal meaning."""
    talk = hearing.talk[0].words if hearing.talk else ()
    legal = [
        (answer, meant)
        for answer in hearing.answers
        if answer.words and (meant := meaning(answer.words)) is not None
    ]
    if not legal:
        return Judgement(Verdict.IGNORE, talk)
    best, meant = legal[0]
    over_rival = best.score - max((each.score for each, other in legal if other != meant), default=-math.inf)
    over_talk = best.score - max(
        (each.score for each in hearing.talk if meaning(each.words) is None), default=-math.inf
    )
    over_talk /= len(best.words)  # Each word gives the decoys another chance.
    if (
        over_talk >= thresholds.act_over_talk
        and over_rival >= thresholds.act_over_rival
        and not hearing.amid_talk
    ):
        return Judgement(Verdict.ACT, best.words)
    if over_talk >= thresholds.ask_over_talk:
        return Judgement(Verdict.ASK, best.words)
    return Judgement(
        Verdict.IGNORE, talk, hearing.seconds < SHORT_SECONDS and over_talk >= thresholds.miss_over_talk
    )
