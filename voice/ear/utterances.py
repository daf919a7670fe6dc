"""Joins bursts of speech into utterances: quickly for a clear answer, patiently for anything else."""

from dataclasses import dataclass, replace
from itertools import product

from ..events import Hearing, Reading, Readings
from .bursts import Burst
from .recogniser import ALTERNATIVES

# Lengths are in frames, levels in decibels.
PATIENCE = 70
"""How long to wait for more after anything but a clear answer."""
HESITATION = 180
"""How long a slow speaker may pause in the middle of a sentence."""
LONGEST = 1500
NEARER = 6.0
"""A burst this much louder than the talk before it is a nearer voice, not more of the same."""
AFTERTHOUGHT = 18.0
"""A burst this much quieter than the one before is a breath or the room."""

SLOWEST_WORD_SECONDS = 0.9


@dataclass(frozen=True)
class Prompt:
    """A question, and the frame from which it was listened for."""

    since: int
    question: int
    phrases: tuple[str, ...]


@dataclass(frozen=True)
class Utterance:
    prompt: Prompt
    span: Burst
    hearing: Hearing

    @property
    def is_listed(self) -> bool:
        """Its best reading is one whole phrase of the question's."""
        return any(" ".join(best.words) in self.prompt.phrases for best in self.hearing.answers[:1])

    @property
    def is_talk(self) -> bool:
        answers, talk = self.hearing.answers, self.hearing.talk
        if not answers or answers[0].score < talk[0].score:
            return True
        return self.hearing.seconds > SLOWEST_WORD_SECONDS * len(answers[0].words)

    def followed_by(self, later: "Utterance") -> "Utterance":
        first, second = self.hearing, later.hearing
        answers, talk = _joined(first.answers, second.answers), _joined(first.talk, second.talk)
        span = Burst(self.span.start, later.span.end, max(self.span.peak, later.span.peak))
        return Utterance(self.prompt, span, Hearing(answers, talk, first.seconds + second.seconds))


class Utterances:
    def __init__(self) -> None:
        self._held: Utterance | None = None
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
        held = self._held
        if held is None or burst.start - held.span.end >= PATIENCE:
            return None
        # Only talk gives way: the numbers of one answer may differ much in loudness.
        return None if held.is_talk and burst.peak > held.span.peak + NEARER else held

    def add(self, piece: Utterance, *, urgent: bool) -> list[Utterance]:
        """Takes one burst and returns the utterances that it finishes. If `urgent`, doubt does not wait."""
        self._previous = piece.span
        if held := self.continued_by(piece.span):
            self._held = held.followed_by(piece)
            return []
        finished = self._release()
        self._held = piece
        return finished + self._release() if piece.is_listed and (urgent or not piece.is_talk) else finished

    def wait(self, next_start: int) -> list[Utterance]:
        """Gives up the held utterance if nothing can begin before frame `next_start`."""
        if self._held is None:
            return []
        span = self._held.span
        return (
            self._release() if next_start - span.end >= PATIENCE or span.end - span.start >= LONGEST else []
        )

    def forget_talk(self) -> None:
        self._talk = None

    def _release(self) -> list[Utterance]:
        held, talk = self._held, self._talk
        if held is None:
            return []
        span = held.span
        amid_talk = talk is not None and span.start - talk.end < HESITATION and span.peak < talk.peak + NEARER
        if talk and amid_talk:
            span = replace(span, peak=max(span.peak, talk.peak))
        self._held, self._talk = None, span if amid_talk or held.is_talk else None
        return [replace(held, hearing=replace(held.hearing, amid_talk=amid_talk))]


def _joined(before: Readings, after: Readings) -> Readings:
    pairs = (Reading(a.words + b.words, a.score + b.score) for a, b in product(before, after))
    return tuple(sorted(pairs, key=lambda reading: -reading.score)[:ALTERNATIVES])
