"""Putting the question that ends a reply."""

from dataclasses import replace

from ..language.commands import NO, YES
from ..language.phrasebook import Phrasebook
from ..language.requests import YES_AND_NO
from ..line import cued
from .narrator import Narrator
from .outbox import Asked
from .question import Answer, Question, Reply, Suggestion

_REPLIES = Phrasebook({YES: Reply(True), NO: Reply(False)})


class Asker:
    """Owns the open question and any offer that lies over it.

    `question_id` changes whenever an answer to the last question would no longer fit.
    """

    def __init__(self, narrator: Narrator) -> None:
        self.question = Question("")
        self.question_id = 0
        self.offer: Suggestion | None = None
        self._narrator = narrator

    @property
    def one_at_a_time(self) -> bool:
        return self.offer is not None and self.offer.rest is not None

    def ask(self, question: Question, offer: Suggestion | None, *, coach: bool, in_full: bool) -> bool:
        """Returns whether the question is a new one."""
        narrator, last = self._narrator, self.question
        self.offer = offer
        self.question = question = _with_offer(question, offer) if offer else question
        new = _gist(question) != _gist(last)
        if new and (question.turn is None or question.turn != last.turn):
            self.question_id += 1
        if question.answers:
            context = question.context if new or coach or in_full else ""
            coached = coach or (new and question.coaching and narrator.still_new(question.coaching))
            order = (question.text, question.coaching if coached else "")
            # A braille display is left showing the last line, so there the question itself comes last.
            told = " ".join(
                filter(None, (context, *order[:: -1 if narrator.settings().mode == "reader" else 1]))
            )
            narrator.say(cued(question.cue, told) if question.cue else told)
            narrator.outbox.put(Asked(replace(question, text=narrator.worded(question.text))))
        return new

    def withdraw_offer(self, question: Question) -> None:
        self.offer, self.question = None, question


def step_down(question: Question) -> Suggestion:
    """`question` as a row of yes-or-no questions, with the hint first."""
    offers = [
        Suggestion(f"{a}?", meaning) for a, meaning in zip(question.answers, question.meanings, strict=True)
    ]
    first, *rest = [question.hint(), *offers] if question.hint and len(offers) > 1 else offers
    return replace(first, rest=tuple(rest))


def _gist(question: Question) -> object:
    return question.text, question.context, question.answers, question.turn


def _with_offer(question: Question, offer: Suggestion) -> Question:
    """Yes and no answer the offer, and all else that the question takes still works."""
    return replace(
        question,
        text=offer.text,
        answers=(Answer("yes"), Answer("no")),
        books=(_REPLIES, *question.books),
        sayings=(YES_AND_NO, *question.sayings),
        corrections=None,
        coaching="",
        context="",
        cue=None,
        turn=None,
        on_board=False,
    )
