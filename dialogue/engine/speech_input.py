"""From a hearing to a decision. Live play, `hear`, the tests and the benchmarks all go through `decide`."""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

from ..language.commands import Command
from ..language.english import HESITATIONS
from ..language.grammar import Guess, Opening
from ..language.phrasebook import WAKE_WORD
from ..language.reading import looks_like_an_answer
from ..language.sentences import Certainty
from ..language.words import Words, as_heard
from .question import Question
from .rereading import reread
from .verdict import Hearing, Judgement, Verdict, judge

HOLD_SECONDS = 3.5
"""From one utterance's end to the next one's: a pause of two seconds, and the time to say the rest."""
WAKE_SECONDS = 8.0
ANSWER_SECONDS = 15.0
"""For this long after a question, a few strange words are taken for a try at an answer."""
TALK_SECONDS = 3.0
"""But not this soon after table talk."""
LEAST_CONFIDENCE = 0.1
"""A transcript less likely than this is no ground for a guess."""

_MOST_STRAYS = 2
"""With more words that are not understood, speech is taken for table talk."""

_WOKEN = Opening((WAKE_WORD,))
_WHILE_PAUSED = (Command.RESUME, Command.STOP, Command.QUIT)
_NEVER_LATE = (Command.STOP, Command.PAUSE)

Judge = Callable[..., Judgement]
"""`verdict.judge`, or one like it."""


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
        self._talk_at = -math.inf
        self._reminded = False

    def decide(
        self,
        hearing: Hearing,
        question: Question,
        now: float,
        *,
        needs_waking: bool = False,
        narrating: bool = False,
        late: bool = False,
        waited: float = 0.0,
    ) -> Decision:
        """A `late` utterance began at an earlier question. `waited` is the time since this one ended."""
        held = self._held if now < self._held_until else None
        asleep = needs_waking and not held and not question.paused

        @cache
        def meaning_of(words: Words) -> Hashable | None:
            return _meaning(as_heard(words), question, held, asleep=asleep)

        def guess_of(words: Words) -> Guess | None:
            if (sure := meaning_of(words)) is not None:
                return Guess(sure, Certainty.SURE)
            guess = None if asleep or held else question.grammar.guess(as_heard(words))
            return guess if guess and _is_fair(guess, question) else None

        judgement = self._judge(hearing, meaning_of, costly=question.is_costly)
        judgement = reread(hearing, judgement, question, guess_of)
        words, sure = judgement.words, judgement.verdict is Verdict.ACT
        meaning = None if judgement.verdict is Verdict.IGNORE else meaning_of(words)
        # Only words that are recognised may cut the narration.
        attentive = bool(question.answers) and not (narrating or question.paused)
        if late and meaning not in _NEVER_LATE:
            response = Response.NOTHING
        elif meaning is None:
            if not attentive or (asleep and WAKE_WORD not in words[:1]) or (held and held.negates):
                return Decision(Response.NOTHING, words)
            response, meaning = self._unplaced(judgement, question, now, waited)
        elif question.paused and meaning not in _WHILE_PAUSED:
            # Somebody who answers may not know of the pause, but one reminder is enough.
            remind = (
                sure and not narrating and not isinstance(meaning, Command | Opening) and not self._reminded
            )
            self._reminded |= remind
            return Decision(Response.PROMPT if remind else Response.NOTHING, words)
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
            self._held, self._reminded = None, False
        return Decision(response, words, meaning)

    def _unplaced(
        self, judgement: Judgement, question: Question, now: float, waited: float
    ) -> tuple[Response, Hashable]:
        """For words with no sure meaning: a guess, a name, a prompt, or nothing if they are table talk."""
        words, grammar = as_heard(judgement.words), question.grammar
        # The answer is still to come, and a prompt would talk over it.
        if words and HESITATIONS.issuperset(words):
            return Response.NOTHING, None
        legible = judgement.confidence >= LEAST_CONFIDENCE and not judgement.amid_talk
        guess = grammar.guess(words) if legible else None
        people = question.people(" ".join(words), spoken=True) if legible and question.people else None
        if people and (people.sure or not guess):
            return Response.ACT, people
        if guess and _is_fair(guess, question):
            # Words that the judge had doubts about are asked back, however plain they are.
            if guess.certainty is not Certainty.SURE and question.may_assume(guess, typed=False):
                return Response.ACT, guess.meaning
            return Response.ASK_BACK, guess.meaning
        expected = waited < ANSWER_SECONDS and now - self._talk_at > TALK_SECONDS
        if judgement.missed or (legible and expected and looks_like_an_answer(grammar.pieces(words))):
            return Response.PROMPT, None
        self._talk_at = now if len(words) > 2 else self._talk_at
        return Response.NOTHING, None


def _is_fair(guess: Guess, question: Question) -> bool:
    """Whether a guess is too good to take for table talk. One that would move a piece has to be better."""
    if (
        isinstance(guess.meaning, Opening)
        or guess.meaning is Command.NOT_THAT
        or not question.accepts(guess.meaning)
    ):
        return False
    if guess.certainty is Certainty.POSSIBLE:
        return guess.strays <= _MOST_STRAYS and not question.is_costly(guess.meaning) and not question.board
    return guess.strays <= _MOST_STRAYS + (not question.board)


def _meaning(
    words: Sequence[str], question: Question, held: Opening | None, *, asleep: bool
) -> Hashable | None:
    if words == _WOKEN.words:
        return None if question.paused else _WOKEN
    meaning = question.grammar.meaning((*held.words, *words)) if held else None
    if meaning is None and not (held and held.negates):
        meaning = question.grammar.meaning(words)
    return None if asleep and WAKE_WORD not in words[:1] and meaning is not Command.STOP else meaning
