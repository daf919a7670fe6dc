"""Joins bursts of speech into utterances: quickly for a clear answer, patiently for anything else."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product

from ..events import Hearing, IsAnswer, Reading, Readings
from .bursts import PAUSE, Burst

# Lengths are in frames, levels in decibels.
QUICK_PAUSE = 20
"""The quiet that ends one of the question's phrases, when Whisper is sure of it."""
ANSWER_PAUSE = 46
"""The quiet that ends an answer in the player's own words, or one whose soft parts the noise may hide."""
PATIENCE = 70
"""How long to wait for more after anything else."""
HESITATION = 180
"""How long a slow speaker may pause in the middle of a sentence."""
LONGEST = 1500
NEARER = 6.0
"""A burst this much louder than the talk before it is a nearer voice, not more of the same."""
AFTERTHOUGHT = 18.0
"""A burst this much quieter than the one before is a breath or the room."""

SLOWEST_WORD_SECONDS = 0.9
SURE = 0.7
POSSIBLE = 0.08
DOUBT = 10.0
BEFORE_A_STOP = ("six", "eight")
"""The hush in the middle of "sixteen" or "eighteen" can be as long as a quick pause."""
ALTERNATIVES = 16


@dataclass(frozen=True)
class Prompt:
    """A question, and the frame from which it was listened for."""

    since: int
    question: int
    phrases: tuple[str, ...]
    is_answer: IsAnswer | None = None

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return frozenset(word for phrase in self.phrases for word in phrase.split())

    def takes(self, words: tuple[str, ...]) -> bool:
        if " ".join(words) in self.phrases:
            return True
        return bool(words) and (self.is_answer or self.vocabulary.issuperset)(words)


@dataclass(frozen=True)
class Utterance:
    prompt: Prompt
    span: Burst
    hearing: Hearing

    @property
    def words(self) -> tuple[str, ...]:
        return next((best.words for best in self.hearing.transcripts or self.hearing.answers), ())

    @property
    def possible(self) -> Readings:
        """Whisper's transcripts that are too likely to pass over."""
        return tuple(each for each in self.hearing.transcripts if each.score > math.log(POSSIBLE))

    @property
    def is_speech(self) -> bool:
        hearing = self.hearing
        if hearing.transcripts:
            return bool(self.words) or self.is_listed_by_either
        return any(best.words for best in (*hearing.answers[:1], *hearing.talk[:1]))

    @property
    def is_listed(self) -> bool:
        """Its best reading is one whole phrase of the question's."""
        return " ".join(self.words) in self.prompt.phrases

    @property
    def is_sure(self) -> bool:
        return self.is_listed and any(best.score > math.log(SURE) for best in self.hearing.transcripts[:1])

    @property
    def is_listed_by_either(self) -> bool:
        """Or Whisper finds one possible, or Vosk's is, and it sounds more like that than like talk."""
        answers, talk = self.hearing.answers[:1], self.hearing.talk[:1]
        return (
            self.is_listed
            or any(" ".join(each.words) in self.prompt.phrases for each in self.possible)
            or any(
                " ".join(best.words) in self.prompt.phrases
                and all(best.score > each.score - DOUBT for each in talk)
                for best in answers
            )
        )

    @property
    def is_talk(self) -> bool:
        answers, talk = self.hearing.answers, self.hearing.talk
        if self.hearing.transcripts:
            return not self.prompt.takes(self.words)
        if not answers or any(answers[0].score < best.score for best in talk[:1]):
            return True
        return self.hearing.seconds > SLOWEST_WORD_SECONDS * len(answers[0].words)

    @cached_property
    def pause(self) -> int:
        """The quiet that ends it."""
        transcripts = self.hearing.transcripts
        if self.is_talk:
            return PATIENCE
        if not self.is_listed:
            return ANSWER_PAUSE if transcripts and self.prompt.is_answer else PATIENCE
        if self.span.masked:
            return ANSWER_PAUSE
        return QUICK_PAUSE if self.is_sure and self.words[-1] not in BEFORE_A_STOP else PAUSE

    def followed_by(self, later: "Utterance") -> "Utterance":
        first, second = self.hearing, later.hearing
        hearing = replace(
            first,
            answers=_joined(first.answers, second.answers),
            talk=_joined(first.talk, second.talk),
            transcripts=_joined(first.transcripts, second.transcripts),
            seconds=first.seconds + second.seconds,
        )
        return Utterance(self.prompt, self.span.joined_to(later.span), hearing)


class Utterances:
    def __init__(self) -> None:
        self.held: Utterance | None = None
        self._previous: Burst | None = None
        self._talk: Burst | None = None

    def is_afterthought(self, burst: Burst) -> bool:
        previous = self._previous
        return (
            previous is not None
            and burst.start - previous.end < PATIENCE
            and burst.peak < previous.peak - AFTERTHOUGHT
        )

    def continued_by(self, burst: Burst) -> Utterance | None:
        """The held utterance, if `burst` is more of it."""
        held = self.held
        if held is None or burst.start - held.span.end >= PATIENCE:
            return None
        # Only talk gives way: the numbers of one answer may differ much in loudness.
        return None if held.is_talk and burst.peak > held.span.peak + NEARER else held

    def add(self, utterance: Utterance, *, urgent: bool) -> list[Utterance]:
        """Takes a new or longer utterance, and returns any that are over. If `urgent`, doubt cannot wait."""
        held, self._previous = self.held, utterance.span
        finished = [] if held and held.span.start == utterance.span.start else self._release()
        self.held = utterance
        over = utterance.pause <= PAUSE or (urgent and utterance.is_listed_by_either)
        return finished + self._release() if over else finished

    def wait(self, next_start: int) -> list[Utterance]:
        """Gives up the held utterance if nothing can begin before frame `next_start`."""
        if (held := self.held) is None:
            return []
        over = next_start - held.span.end >= held.pause or held.span.end - held.span.start >= LONGEST
        return self._release() if over else []

    def forget_talk(self) -> None:
        self._talk = None

    def _release(self) -> list[Utterance]:
        held, talk = self.held, self._talk
        if held is None:
            return []
        span = held.span
        amid_talk = talk is not None and span.start - talk.end < HESITATION and span.peak < talk.peak + NEARER
        if talk and amid_talk:
            span = replace(span, peak=max(span.peak, talk.peak))
        self.held, self._talk = None, span if amid_talk or held.is_talk else None
        return [replace(held, hearing=replace(held.hearing, amid_talk=amid_talk))]


def _joined(before: Readings, after: Readings) -> Readings:
    pairs = (Reading(a.words + b.words, a.score + b.score) for a, b in product(before, after))
    return tuple(sorted(pairs, key=lambda reading: -reading.score)[:ALTERNATIVES])
