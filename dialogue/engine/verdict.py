"""Whether to act on an utterance, ask it back, or let it pass.

The two recognisers' readings become one probability for each meaning. A wrong move is worse than a question,
and a question is worse than silence on table talk. `bench/listening/tune.py` shows what each number buys.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import Protocol

from ..language.commands import Command

Meaning = Callable[[Sequence[str]], Hashable | None]
Odds = dict[Hashable | None, float]
"""The probability of each meaning. None stands for all that has no meaning here."""
UNKNOWN = "[unk]"


class Reading(Protocol):
    @property
    def words(self) -> tuple[str, ...]: ...
    @property
    def score(self) -> float: ...


class Hearing(Protocol):
    """Vosk's readings with the question's words alone and as any talk, and Whisper's. The best come first."""

    @property
    def answers(self) -> Sequence[Reading]: ...
    @property
    def talk(self) -> Sequence[Reading]: ...
    @property
    def transcripts(self) -> Sequence[Reading]: ...
    @property
    def vocabulary(self) -> Collection[str]: ...
    @property
    def seconds(self) -> float: ...
    @property
    def amid_talk(self) -> bool: ...
    @property
    def cut_off(self) -> bool: ...


class Verdict(StrEnum):
    ACT = "act"
    ASK = "ask"
    IGNORE = "ignore"


@dataclass(frozen=True)
class Judgement:
    """On act or ask, `words` has a meaning, and `confidence` is its probability.

    On ignore, they are the best transcript and its probability, which is 0 while Vosk listens alone. `missed`
    marks an ignored attempt at an answer.
    """

    verdict: Verdict
    words: tuple[str, ...]
    missed: bool = False
    amid_talk: bool = False
    confidence: float = 0.0


@dataclass(frozen=True)
class Tuning:
    """How far each recogniser is believed, and the least probability for each verdict."""

    vosk_weight: float = 1.0
    answer_doubt: float = 0.2
    """Added to Vosk's probability of each answer, since it is sometimes sure and wrong."""
    talk_doubt: float = 0.4
    """Added to its probability of talk, since it takes a rhyme that it has no word for as an answer."""
    stray_word_odds: float = 0.15
    """A lone word that is no answer is this much rarer at a question than in Whisper's training."""
    act: float = 0.85
    act_if_harmless: float = 0.6
    act_if_cut_off: float = 0.97
    """Of Whisper's best transcript alone: Vosk has never heard a word without its beginning."""
    ask: float = 0.35
    miss: float = 0.03
    stop: float = 0.08
    """Of one transcript of Whisper's."""


TUNED = Tuning()
SHORT_SECONDS = 1.2
_REMARKS = (("no",), ("yes",), ("oh",), ("wow",), ("what",), ("wait",))
"""People say these at any question, so they are no rarer there than in training."""

# Vosk's scores are log likelihoods, and these make up for its knowing nothing of language.
TALK_HANDICAP = 4.0
MORE_WORDS = 2.5
"""Asked each time the words double, since a row of numbers can be bent to fit almost any sentence."""
EXTRA_SECOND = 8.0
"""Asked for each second of speech that the words are too few to fill."""
WORD_SECONDS = 0.85
"""The slowest children take about this long over a word."""


def judge(
    hearing: Hearing,
    meaning: Meaning,
    tuning: Tuning = TUNED,
    *,
    costly: Callable[[Hashable], bool] = lambda _: True,
) -> Judgement:
    """`costly` tells the meanings that play a move or confirm something from those that do no harm."""

    @cache
    def meant(words: Sequence[str]) -> Hashable | None:
        return meaning(words) if words else None

    odds = _vosk_odds(hearing, meant)
    if hearing.transcripts:
        odds = _joint_odds(hearing, meant, odds, tuning)
    legal = {each: chance for each, chance in odds.items() if each is not None}
    amid_talk = hearing.amid_talk
    if legal:
        best = max(legal, key=legal.__getitem__)
        words = next(
            each.words for each in hearing.transcripts or hearing.answers if meant(each.words) == best
        )
        clear = odds[best] >= (tuning.act if costly(best) else tuning.act_if_harmless)
        if hearing.cut_off and costly(best):
            clear &= _transcript(hearing)[1] >= tuning.act_if_cut_off
        if clear or (odds[best] >= tuning.ask and not amid_talk):
            verdict = Verdict.ACT if clear and not amid_talk else Verdict.ASK
            return Judgement(verdict, words, False, amid_talk, odds[best])
    short = hearing.seconds < SHORT_SECONDS
    # Said over the narration, "stop" is hard to hear, and obeying it wrongly costs next to nothing.
    possible = (each for each in hearing.transcripts if math.exp(each.score) >= tuning.stop)
    for reading in (*hearing.transcripts[:1], *hearing.answers[:1], *possible):
        if short and meant(reading.words) is Command.STOP:
            return Judgement(Verdict.ASK, reading.words, False, amid_talk, odds.get(Command.STOP, 0))
    missed = sum(legal.values()) >= tuning.miss and short and not amid_talk
    words, confidence = _transcript(hearing)
    return Judgement(Verdict.IGNORE, words, missed, amid_talk, confidence)


def _vosk_odds(hearing: Hearing, meaning: Meaning) -> Odds:
    scores = [(meant, each.score) for each in hearing.answers if (meant := meaning(each.words)) is not None]
    if not scores:
        return {None: 1.0}
    best = scores[0][0]
    length = next(len(each.words) for each in hearing.answers if meaning(each.words) == best)
    lead = EXTRA_SECOND * max(0.0, hearing.seconds - WORD_SECONDS * length) - TALK_HANDICAP
    # `[unk]` pays nothing for each word, so it needs no allowance against a long reading.
    talk = [
        (None, each.score + lead + (0 if UNKNOWN in each.words else MORE_WORDS * math.log2(length)))
        for each in hearing.talk
        if meaning(each.words) != best
    ]
    return _shared_out([*scores, *talk])


def _joint_odds(hearing: Hearing, meaning: Meaning, vosk: Odds, tuning: Tuning) -> Odds:
    """Each of Whisper's transcripts, weighed by what Vosk thinks of its meaning."""

    def score(meant: Hashable | None, words: tuple[str, ...], whisper: float) -> float:
        second = vosk.get(meant, 0)
        if meant is not None and all(word in hearing.vocabulary for word in words):
            second += tuning.answer_doubt
        else:  # To Vosk, an answer in other words sounds like talk.
            second += tuning.talk_doubt + (0 if meant is None else vosk.get(None, 0))
        stray = meant is None and len(words) <= 1 and hearing.seconds < WORD_SECONDS and words not in _REMARKS
        return (
            whisper
            + tuning.vosk_weight * math.log(second)
            + (math.log(tuning.stray_word_odds) if stray else 0)
        )

    unlisted = math.log(max(1e-6, 1 - sum(math.exp(each.score) for each in hearing.transcripts)))
    scores = [
        (meant := meaning(each.words), score(meant, each.words, each.score)) for each in hearing.transcripts
    ]
    return _shared_out([*scores, (None, score(None, (), unlisted))])


def _shared_out(scores: Sequence[tuple[Hashable | None, float]]) -> Odds:
    """From log odds to probabilities, summed by meaning."""
    top = max(score for _, score in scores)
    total = sum(math.exp(score - top) for _, score in scores)
    odds: Odds = defaultdict(float)
    for meant, score in scores:
        odds[meant] += math.exp(score - top) / total
    return dict(odds)


def _transcript(hearing: Hearing) -> tuple[tuple[str, ...], float]:
    if hearing.transcripts:
        return hearing.transcripts[0].words, math.exp(hearing.transcripts[0].score)
    spelt = [each for each in (*hearing.talk[:1], *hearing.answers[:1]) if UNKNOWN not in each.words]
    return max(spelt, key=lambda each: each.score).words if spelt else (), 0.0
