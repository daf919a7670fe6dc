"""The conversation: it keeps one question open, and gives every input its reply."""

from collections.abc import Callable, Generator, Hashable
from contextlib import contextmanager
from dataclasses import dataclass, replace

from ..core.errors import GameError
from . import helping, learning, menu, preferences
from .browsing import BROWSING, Browser
from .commands import NO, YES, Choose, Command
from .grammar import Phrasebook
from .history import History
from .line import Line, Sound, cued
from .question import SAY, Answer, Question, Script, Suggestion, yes_or_no
from .spelling import Typo, read_typed
from .stage import Asked, PushedToTalk, Quit, Stage
from .words import typed_words

_DETOURS: dict[Command, Callable[[Stage], Script[None]]] = {
    Command.RULES: learning.rules,
    Command.TUTORIAL: learning.tutorial,
    Command.SOUNDS: learning.sounds,
    Command.EARS: learning.ears,
    Command.SETTINGS: preferences.settings_menu,
}


@dataclass(frozen=True)
class Reply:
    """A yes or a no to a suggestion."""

    agreed: bool


@dataclass
class _Open:
    script: Script[None]
    question: Question


class Conversation:
    """Runs `script`, and on top of it at most one detour such as the settings. Replies go to the stage."""

    def __init__(self, stage: Stage, script: Script[None]) -> None:
        self.stage = stage
        self.browser = Browser(stage)
        self.paused = False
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

    def typed(self, text: str) -> None:
        if (meaning := self._read(text)) is not None:
            self.act(meaning)

    def act(self, meaning: Hashable) -> None:
        if isinstance(meaning, Command):
            self._command(meaning)
        elif isinstance(meaning, Reply):
            self._answer_offer(meaning.agreed)
        elif isinstance(meaning, Choose):
            with self.aside():
                preferences.choose(self.stage, meaning.name, meaning.value)
        else:
            with self._replying():
                self._send(meaning)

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
        with self.aside(coach=True):
            self.stage.refuse(reason)

    def offer_one_by_one(self) -> None:
        """Turns the open question into a row of yes-or-no questions, the hint first."""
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
            self._offers = []
            if not continuing:
                self._history.narration.clear()
            self._history.narration.extend(lines)
        self._ask(coach=refused)

    def _lines_since(self, start: int) -> list[Line]:
        return [effect for effect in self.stage.effects[start:] if isinstance(effect, Line)]

    def _ask(self, *, coach: bool = False, in_full: bool = False) -> None:
        stage, last = self.stage, self.question
        self._offered, stage.offer = stage.offer, None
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
        told = stage.instruct(f"{context} {question.text} {question.coaching if coached else ''}".strip())
        stage.say(cued(question.cue, told) if question.cue else told)
        stage.effects.append(Asked(replace(question, text=stage.instruct(question.text))))
        self._history.note(self._lines_since(self._asked_at))

    def _read(self, text: str) -> Hashable | None:
        question = self.question
        free = question.free_text(text) if question.free_text else None
        if free is not None and question.grammar.meaning(typed_words(text)) is None:
            return free
        try:
            meaning = read_typed(text, question)
        except GameError as error:
            self.refuse(f"{error} {SAY} help to hear the answers." if not question.coaching else str(error))
            return None
        if not isinstance(meaning, Typo):
            return meaning
        if isinstance(meaning.meaning, Reply):
            with self.aside(keep_offer=True):
                self.stage.refuse("Was that yes or no?")
        else:
            with self.aside():
                self.stage.suggest(Suggestion(f"Did you mean {meaning.phrase}?", meaning.meaning))
        return None

    def _enter(self, script: Script[None]) -> None:
        self._open.append(_Open(script, Question("")))
        self._send(None)

    def _send(self, meaning: Hashable | None) -> None:
        top = self._open[-1]
        try:
            top.question = top.script.send(meaning)
        except StopIteration:
            self._open.remove(top)

    def _answer_offer(self, agreed: bool) -> None:
        if agreed and self._offered:
            self.act(self._offered.meaning)
        else:
            with self.aside():
                self._next_offer()

    def _next_offer(self) -> None:
        if self._offers:
            self._offers.append(offer := self._offers.pop(0))
            self.stage.suggest(offer)

    def _command(self, command: Command) -> None:
        stage, question = self.stage, self._open[-1].question
        if command in question.commands:
            with self._replying():
                if not (command is Command.CANCEL and self._offered):
                    self._send(command)
        elif command is Command.CLOSE and not self.browser.cursor:
            self._command(Command.CANCEL)
        elif command in BROWSING:
            if phrase := self.browser.press(command, self.question):
                self.typed(phrase)
        elif command in preferences.ADJUSTING:
            with self.aside(keep_offer=True):
                preferences.adjust(stage, command)
        elif command in _DETOURS:
            self._detour(_DETOURS[command](stage))
        else:
            self._simple_command(command, question)

    def _simple_command(self, command: Command, question: Question) -> None:
        stage = self.stage
        match command:
            case Command.HELP:
                self._tell(*helping.help_lines(self.question, typing=not stage.listening), keep_offer=True)
            case Command.COMMANDS:
                self._tell(*helping.COMMAND_LIST)
            case Command.KEYS:
                self._tell(*helping.key_lines(stage.settings))
            case Command.REPEAT:
                stage.say(*self._history.narration)
                self.ask_again()
            case Command.EARLIER | Command.LATER:
                stage.say(self._history.step(1 if command is Command.EARLIER else -1))
            case Command.STOP:
                pass
            case Command.PAUSE:
                self.paused = True
                stage.say(stage.instruct(f"Paused. {SAY} resume to go on."))
            case Command.RESUME:
                self.paused = False
                with self.aside():
                    stage.say(cued(Sound.LISTENING, "I'm listening." if stage.listening else "Going on."))
            case Command.TALK if stage.settings.listen == "push" and stage.listening:
                stage.effects.append(PushedToTalk())
                stage.say(cued(Sound.LISTENING))
            case Command.TALK:
                self.refuse("Push to talk is off. See settings.")
            case Command.HINT | Command.YOU_PICK if question.answers:
                self._suggest(question, play=command is Command.YOU_PICK)
            case Command.QUIT | Command.NEW_GAME:
                self._leave(command)
            case Command.CANCEL | Command.UNDO if len(self._open) > 1 or self._offered:
                with self._replying():
                    del self._open[1:]
            case Command.CANCEL | Command.UNDO:
                self.refuse(f"To start over, {SAY} new game.")
            case _:
                self.refuse("That needs a game, and your turn in it.")

    def _tell(self, *texts: str, keep_offer: bool = False) -> None:
        self.stage.offer = self._offered if keep_offer else None
        with self._replying():
            self.stage.say(*map(self.stage.instruct, texts))

    def _suggest(self, question: Question, *, play: bool) -> None:
        first = question.answers[0]
        suggestion = question.hint() if question.hint else Suggestion(f"{first}?", question.meaning_of(first))
        if play:
            self.stage.say("" if question.hint else f"{first}.")
            self.act(suggestion.meaning)
        else:
            with self._replying():
                self.stage.suggest(suggestion)

    def _detour(self, script: Script[None]) -> None:
        with self._replying():
            del self._open[1:]
            self._enter(script)

    def _leave(self, command: Command) -> None:
        def confirm() -> Script[None]:
            saved = (
                f"The game is {'saved' if self.stage.saved else 'not saved'}. " if self.stage.in_play else ""
            )
            if command is Command.QUIT:
                if (yield yes_or_no(f"{saved}Quit now?", "quit")):
                    self.stage.say("Goodbye!")
                    del self._open[:-1]
            elif not self.stage.in_play or (yield yes_or_no(f"{saved}Start a new one?", "new game")):
                del self._open[:-1]
                script = menu.menu(self.stage)
                self._open.insert(0, _Open(script, next(script)))

        self._detour(confirm())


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
