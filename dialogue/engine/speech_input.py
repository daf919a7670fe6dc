"""From a hearing to a decision. Live play, `hear`, the tests and the benchmarks all go through `decide`."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

from ..language.commands import Command
from ..language.grammar import WAKE_WORD, Opening
from ..language.words import Words
from .question import Question
from .verdict import Hearing, Judgement, Meaning, Verdict, judge

HOLD_SECONDS = 3.5
"""From one utterance's end to the next one's: a pause of two seconds, and the time to say the rest."""
WAKE_SECONDS = 8.0

_WOKEN = Opening((WAKE_WORD,))
_WHILE_PAUSED = (Command.RESUME, Command.STOP, Command.QUIT)
_NEVER_LATE = (Command.STOP, Command.PAUSE)

Judge = Callable[[Hearing, Meaning], Judgement]


class Response(Enum):
    NOTHING = auto()
    ACT = auto()
    ASK_BACK = auto()
    PROMPT = auto()
    """Somebody tried to answer, and was not understood."""
    ATTEND = auto()
    """The wake word came alone."""


@dataclass(frozen=True)
class Decision:
    response: Response
    words: Words
    meaning: Hashable = None

    @property
    def verdict(self) -> Verdict:
        """As the log and `hear` give it."""
        if self.response in (Response.ACT, Response.ATTEND):
            return Verdict.ACT
        return Verdict.ASK if self.response is Response.ASK_BACK else Verdict.IGNORE


class SpeechInput:
    """Holds the start of a phrase until the rest comes. Times are seconds on any clock that goes forward."""

    def __init__(self, judge: Judge = judge) -> None:
        self._judge = judge
        self._held: Opening | None = None
        self._held_until = 0.0

    def decide(
        self,
        hearing: Hearing,
        question: Question,
        now: float,
        *,
        needs_waking: bool = False,
        narrating: bool = False,
        late: bool = False,
    ) -> Decision:
        """A `late` utterance began while an earlier question was open."""
        held = self._held if now < self._held_until else None
        asleep = needs_waking and not held and not question.paused

        @cache
        def meaning_of(words: Words) -> Hashable | None:
            return _meaning(words, question, held, asleep=asleep)

        judgement = self._judge(hearing, lambda words: meaning_of(tuple(words)))
        words, sure = judgement.words, judgement.verdict is Verdict.ACT
        meaning = None if judgement.verdict is Verdict.IGNORE else meaning_of(words)
        # Only words that are recognised may cut the narration.
        attentive = bool(question.answers) and not (narrating or question.paused)
        if late and meaning not in _NEVER_LATE:
            response = Response.NOTHING
        elif meaning is None:
            prompt = judgement.missed and attentive and not needs_waking and not (held and held.negates)
            response = Response.PROMPT if prompt else Response.NOTHING
        elif isinstance(meaning, Opening):
            woken = meaning == _WOKEN
            self._held, self._held_until = meaning, now + (WAKE_SECONDS if woken else HOLD_SECONDS)
            return Decision(Response.ATTEND if woken and sure else Response.NOTHING, words)
        elif meaning is Command.STOP:
            # Stopping costs nothing, so a doubtful stop is obeyed.
            response = Response.ACT if sure or narrating else Response.NOTHING
        else:
            response = Response.ACT if sure else Response.ASK_BACK if attentive else Response.NOTHING
        if response is not Response.NOTHING:
            self._held = None
        return Decision(response, words, meaning)


def _meaning(
    words: Sequence[str], question: Question, held: Opening | None, *, asleep: bool
) -> Hashable | None:
    if words == _WOKEN.words:
        return None if question.paused else _WOKEN
    meaning = question.grammar.meaning((*held.words, *words)) if held else None
    if meaning is None and not (held and held.negates):
        meaning = question.grammar.meaning(words)
    if question.paused:
        return meaning if meaning in _WHILE_PAUSED else None
    return None if asleep and WAKE_WORD not in words[:1] and meaning is not Command.STOP else meaning
