"""Keeping one question open: running scripts, making offers, and asking after every reply."""

from collections.abc import Generator, Hashable
from contextlib import contextmanager
from dataclasses import dataclass, replace

from ..language.commands import NO, YES
from ..language.grammar import Phrasebook
from ..line import Line, cued
from .browsing import Browser
from .history import History
from .question import SAY, Answer, Question, Script, Suggestion
from .stage import Asked, Quit, Stage


@dataclass(frozen=True)
class Reply:
    """A yes or a no to a suggestion."""

    agreed: bool


@dataclass
class _Open:
    script: Script[None]
    question: Question


class Asking:
    """Runs `script`, and on top of it at most one detour such as the settings. Replies go to the stage.

    `question_id` changes whenever an answer to the last question would no longer fit.
    """

    def __init__(self, stage: Stage, script: Script[None]) -> None:
        self.stage = stage
        self.browser = Browser(stage)
        self._history = History()
        self._open: list[_Open] = []
        self._offered: Suggestion | None = None
        self._offers: list[Suggestion] = []
        self._asked_at = 0
        self.question = Question("")
        self.question_id = 0
        with self._replying():
            self._enter(script)

    @property
    def over(self) -> bool:
        return not self._open

    @property
    def waiting(self) -> bool:
        """Whether the game goes on by itself, through `proceed`, once the narration has ended."""
        return not self.over and not self.question.answers

    @property
    def can_step_down(self) -> bool:
        """Whether the open question is harder than yes or no, and not yet being offered that way."""
        answers = {answer.words for answer in self._open[-1].question.answers} if self._open else set[str]()
        return bool(answers) and "yes" not in answers and not self._offers

    def withdraw_question(self) -> None:
        """Takes back the question that has just been put on the stage, so that another can be asked."""
        del self.stage.effects[self._asked_at :]

    def proceed(self) -> None:
        with self._replying(continuing=True):
            self._send(None)

    @contextmanager
    def aside(self, *, coach: bool = False, keep_offer: bool = False) -> Generator[None]:
        """For a remark that leaves the last narration as it is. The question is asked again after it."""
        start = len(self.stage.effects)
        if keep_offer:
            self.stage.offer = self._offered
        yield
        self._history.note(self._lines_since(start))
        self._ask(coach=coach)

    def ask_again(self) -> None:
        self.stage.offer = self._offered
        self._ask(in_full=True)

    def refuse(self, reason: str) -> None:
        """Says why, and what would work."""
        with self.aside(coach=True, keep_offer=bool(self._offers)):
            self.stage.refuse(reason)

    def offer_one_by_one(self) -> None:
        """Turns the open question into a row of yes-or-no questions, the hint first, and then back again."""
        question = self._open[-1].question
        offers = [Suggestion(f"{answer}?", question.meaning_of(answer)) for answer in question.answers]
        self._offers = [question.hint(), *offers] if question.hint and len(offers) > 1 else offers
        with self.aside():
            self.stage.say(self.stage.instruct(f"{SAY} yes or no. Or say: you pick."))
            self._next_offer()

    @contextmanager
    def _replying(self, *, continuing: bool = False) -> Generator[None]:
        """For a reply that becomes the last narration, unless it is a refusal."""
        start, refusals = len(self.stage.effects), self.stage.refusals
        yield
        lines, refused = self._lines_since(start), self.stage.refusals > refusals
        self._history.note(lines)
        if not refused:
            if not continuing:
                self._history.narration.clear()
            self._history.narration.extend(lines)
        self._ask(coach=refused)

    def _lines_since(self, start: int) -> list[Line]:
        return [effect for effect in self.stage.effects[start:] if isinstance(effect, Line)]

    def _ask(self, *, coach: bool = False, in_full: bool = False) -> None:
        stage, last = self.stage, self.question
        self._offered, stage.offer = stage.offer, None
        if not self._offered:
            self._offers = []
        self._asked_at = len(stage.effects)
        if self.over:
            stage.effects.append(Quit())
            return
        question = self._open[-1].question
        self.question = question = _with_offer(question, self._offered) if self._offered else question
        new = any(
            getattr(question, part) != getattr(last, part) for part in ("text", "context", "answers", "turn")
        )
        if new and (question.turn is None or question.turn != last.turn):
            self.question_id += 1
        self.browser.reset(question, new=new)
        if not question.answers:
            return
        context = question.context if new or coach or in_full else ""
        coached = coach or (new and question.coaching and stage.still_new(question.coaching))
        coaching = question.coaching if coached else ""
        # A braille display is left showing the last line, so there the question itself comes last.
        order = (coaching, question.text) if stage.settings.mode == "reader" else (question.text, coaching)
        told = stage.instruct(" ".join(filter(None, (context, *order))))
        stage.say(cued(question.cue, told) if question.cue else told)
        stage.effects.append(Asked(replace(question, text=stage.instruct(question.text))))
        self._history.note(self._lines_since(self._asked_at))

    def _enter(self, script: Script[None]) -> None:
        self._open.append(_Open(script, Question("")))
        self._send(None)

    def _send(self, meaning: Hashable | None) -> None:
        top = self._open[-1]
        try:
            top.question = top.script.send(meaning)
        except StopIteration:
            self._open.remove(top)

    def _switch_to(self, script: Script[None] | None) -> None:
        """For a detour that is about to end: what it leaves behind is `script`, or nothing."""
        self._open[:-1] = [_Open(script, next(script))] if script else []

    def _next_offer(self) -> None:
        if self._offers:
            self.stage.suggest(self._offers[0])

    def _detour(self, script: Script[None]) -> None:
        with self._replying():
            del self._open[1:]
            self._enter(script)


_REPLIES = Phrasebook({YES: Reply(True), NO: Reply(False)})


def _with_offer(question: Question, offer: Suggestion) -> Question:
    """Yes and no answer the offer, and all else that the question takes still works."""
    answers = (Answer("yes"), Answer("no"))
    return replace(
        question,
        text=offer.text,
        answers=answers,
        books=(_REPLIES, *question.books),
        coaching="",
        context="",
        cue=None,
        turn=None,
        on_board=False,
    )
