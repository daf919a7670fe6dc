"""One device's conversation: each input gets one whole reply, which ends with one question."""

from collections.abc import Hashable
from dataclasses import replace
from enum import Enum, auto

from ...core.errors import GameError
from .. import sounds
from ..language.commands import Choose, Command
from ..language.grammar import WAKE_WORD
from ..language.spelling import Typo, read_typed
from ..language.words import typed_words
from ..line import Cue, Line, cued
from ..menus import preferences
from ..menus.detours import DETOURS, RETURNS
from ..settings import SHARED
from . import help
from .asking import Asker, one_at_a_time
from .browsing import BROWSING, Browser
from .context import Context
from .history import History
from .outbox import Effect, PushedToTalk
from .question import OR_SAY, SAY, Board, Flow, Question, Reply, Suggestion
from .speech_input import Decision, Response
from .stack import ScriptStack

MISSES = 2
QUICK_UNDO_SECONDS = 60.0

_URGENT = frozenset({Command.PAUSE, Command.STOP, Command.QUIT})
_KEEP_THE_PAUSE = frozenset(
    {*_URGENT, *BROWSING, *preferences.ADJUSTING, Command.RESUME, Command.TALK, Command.HELP, Command.REPEAT}
)


class _Manner(Enum):
    """How a reply is remembered, and how the question follows it."""

    NARRATION = auto()
    """It is what "repeat" will say, unless it is a refusal."""
    MORE_NARRATION = auto()
    ASIDE = auto()
    COACHING = auto()
    """An aside for a player who seems lost."""
    REMINDER = auto()
    """An aside, after which the question comes with its context."""
    NO_QUESTION = auto()


class Conversation:
    """Each method that takes an input returns the effects of its reply."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._narrator = context.narrator
        self._outbox = context.outbox
        self._stack = ScriptStack()
        self._asker = Asker(context.narrator)
        self._browser = Browser(context.narrator)
        self._history = History()
        self._depth = 0
        self._misses = 0
        self._last_undo = -QUICK_UNDO_SECONDS
        self._wake_offered = False

    @property
    def question(self) -> Question:
        return self._asker.question

    @property
    def question_id(self) -> int:
        return self._asker.question_id

    @property
    def board(self) -> Board | None:
        return self._stack.board

    @property
    def cursor(self) -> tuple[int, int] | None:
        """The explorer's row and column, while it is open."""
        return self._browser.cursor

    @property
    def over(self) -> bool:
        return not self._stack

    @property
    def waiting(self) -> bool:
        """Whether the game goes on by itself, through `proceed`, once the narration has ended."""
        return not self.over and not self.question.answers

    def start(self, script: Flow) -> list[Effect]:
        self._stack.open(script)
        return self._reply(_Manner.NARRATION)

    def proceed(self) -> list[Effect]:
        self._stack.send(None)
        return self._reply(_Manner.MORE_NARRATION)

    def catch_up(self, text: str) -> list[Effect]:
        """A typed line is meant for the next question, so before it a pause ends and the robots move."""
        meaning, effects = self.question.grammar.meaning(typed_words(text)), list[Effect]()
        if self.question.paused and meaning not in _KEEP_THE_PAUSE:
            effects += self._reply(self._act(Command.RESUME))
        while self.waiting and meaning not in _URGENT and (board := self.board) and board.has_people:
            effects += self.proceed()
        return effects

    def typed(self, text: str) -> list[Effect]:
        """A line, or the phrase that a key stands for."""
        self._context.by_voice, self._misses = False, 0
        return self._reply(self._read(text))

    def heard(self, decision: Decision, now: float) -> list[Effect]:
        """For any decision but to do nothing."""
        self._context.by_voice = True
        if decision.response is Response.ATTEND:
            self._narrator.say(cued(sounds.LISTENING))
            return self._reply(_Manner.NO_QUESTION)
        if decision.response is Response.ACT:
            return self._reply(self._obey(decision.meaning, now))
        # Asking "No?" would make either answer mean both.
        if decision.response is Response.PROMPT or self.question.is_yes_or_no:
            return self._reply(self._miss())
        said = " ".join(word for word in decision.words if word != WAKE_WORD)
        self._narrator.suggest(Suggestion(f"{said.capitalize()}?", decision.meaning))
        return self._reply(_Manner.ASIDE)

    def time_out(self) -> list[Effect]:
        """Takes the script's own default, whatever has been offered meanwhile."""
        question = self._stack.question
        return self._reply(self._act(question.meanings[question.default]))

    def nudge(self) -> list[Effect]:
        """The one further prompt after a silence."""
        self._narrator.say(cued(sounds.TURN, f"Take your time. If you like, {OR_SAY} you pick."))
        return self._reply(self._keeping_offer(_Manner.COACHING))

    def ask_again(self, *, repeat: bool = False) -> list[Effect]:
        """With `repeat`, the last narration comes first."""
        return self._reply(self._command(Command.REPEAT) if repeat else self._keeping_offer(_Manner.REMINDER))

    def refuse(self, reason: str) -> list[Effect]:
        return self._reply(self._refusal(reason))

    def _reply(self, manner: _Manner) -> list[Effect]:
        outbox, stack = self._outbox, self._stack
        if manner is _Manner.NO_QUESTION:
            return outbox.take()
        if manner in (_Manner.NARRATION, _Manner.MORE_NARRATION) and not outbox.refused:
            self._history.narrated(outbox.lines, afresh=manner is _Manner.NARRATION)
        if self.over:
            return outbox.take()
        if len(stack) < self._depth:
            self._narrator.say(RETURNS.get(stack.opened_by, ""))
        self._depth = len(stack)
        # A reminder says nothing new, so the history gets only its question.
        old = len(outbox.lines) if manner is _Manner.REMINDER else 0
        coach = outbox.refused or manner is _Manner.COACHING
        new = self._asker.ask(stack.question, outbox.offer, coach=coach, in_full=manner is _Manner.REMINDER)
        self._browser.reset(self.question, new=new)
        self._history.note(outbox.lines[old:])
        return outbox.take()

    def _read(self, text: str) -> _Manner:
        question = self.question
        free = question.free_text(text) if question.free_text else None
        if free is not None and question.grammar.meaning(typed_words(text)) is None:
            return self._act(free)
        try:
            meaning = read_typed(text, question.grammar, [answer.words for answer in question.answers])
        except GameError as error:
            return self._refusal(
                str(error) if question.coaching else f"{error} {SAY} help to hear the answers."
            )
        if not isinstance(meaning, Typo):
            return self._act(meaning)
        if isinstance(meaning.meaning, Reply):
            self._narrator.refuse("Was that yes or no?")
            return self._keeping_offer(_Manner.ASIDE)
        self._narrator.suggest(Suggestion(f"Did you mean {meaning.phrase}?", meaning.meaning))
        return _Manner.ASIDE

    def _obey(self, meaning: Hashable, now: float) -> _Manner:
        """Acts on speech, and helps a player who is not getting through."""
        misheard = meaning == Reply(False) and self._can_step_down
        if meaning is not Command.STOP:
            self._narrator.say(Line(cues=(Cue(sounds.HEARD),)))
        manner = self._act(meaning)
        if misheard or self._outbox.refused:
            self._misses += 1
            return self._step_down() if self._misses >= MISSES and self._can_step_down else manner
        self._misses = 0
        if meaning is Command.UNDO:
            quick, self._last_undo = now - self._last_undo < QUICK_UNDO_SECONDS, now
            if quick and not self._wake_offered and self._context.settings.listen == "always":
                self._wake_offered = True
                reasons = ("Is it noisy?", "I can wait to hear the word narrator.")
                self._narrator.suggest(
                    Suggestion("Shall I do that?", Choose(SHARED["listen"], "wake"), reasons)
                )
        return manner

    def _miss(self) -> _Manner:
        self._misses += 1
        if self._misses >= MISSES and self._can_step_down:
            return self._step_down()
        self._narrator.refuse(
            "I missed that." if self._misses < MISSES else "I missed that. You can say: you pick."
        )
        return self._keeping_offer(_Manner.COACHING)

    @property
    def _one_at_a_time(self) -> bool:
        return self._asker.offer is not None and self._asker.offer.rest is not None

    @property
    def _can_step_down(self) -> bool:
        """Whether the script's question is harder than yes or no, and not yet being offered that way."""
        if self.over or self._one_at_a_time:
            return False
        return bool(self._stack.question.answers) and not self._stack.question.is_yes_or_no

    def _step_down(self) -> _Manner:
        self._narrator.say(f"{SAY} yes or no. Or say: you pick.")
        self._narrator.suggest(one_at_a_time(self._stack.question))
        return _Manner.ASIDE

    def _keeping_offer(self, manner: _Manner) -> _Manner:
        self._outbox.offer = self._asker.offer
        return manner

    def _refusal(self, reason: str) -> _Manner:
        self._narrator.refuse(reason)
        return self._keeping_offer(_Manner.COACHING) if self._one_at_a_time else _Manner.COACHING

    def _act(self, meaning: Hashable) -> _Manner:
        if isinstance(meaning, Reply):
            return self._answer_offer(meaning.agreed)
        if isinstance(meaning, Choose):
            preferences.choose(self._context, meaning.setting, meaning.value)
            return _Manner.ASIDE
        board = self._stack.board
        # A tutorial asks for queries on purpose, and must learn that they were said.
        if meaning not in self._stack.question.meanings and board and board.reply(meaning):
            return _Manner.NARRATION
        if isinstance(meaning, Command):
            return self._command(meaning)
        self._stack.send(meaning)
        return _Manner.NARRATION

    def _answer_offer(self, agreed: bool) -> _Manner:
        offer = self._asker.offer
        if offer and agreed:
            return self._take_up(offer.meaning)
        if offer and offer.rest:
            self._narrator.suggest(replace(offer.rest[0], rest=offer.rest[1:]))
        return _Manner.ASIDE

    def _take_up(self, meaning: Hashable) -> _Manner:
        """The offer is over before its meaning is acted on, so an offered key cannot pick the offer."""
        self._asker.withdraw_offer(self._stack.question)
        self._browser.reset(self.question, new=False)
        manner = self._act(meaning)
        return _Manner.ASIDE if manner is _Manner.NO_QUESTION else manner

    def _command(self, command: Command) -> _Manner:
        context, narrator, stack = self._context, self._narrator, self._stack
        match command:
            case Command.CANCEL | Command.UNDO if self._asker.offer and (
                command is Command.CANCEL or command not in stack.question.commands
            ):
                return _Manner.ASIDE
            case _ if command in stack.question.commands:
                stack.send(command)
            case _ if command in DETOURS:
                stack.open(DETOURS[command](context, stack.first_question), command)
                return _Manner.ASIDE if command is Command.PAUSE else _Manner.NARRATION
            case Command.CLOSE if not self.cursor:
                return self._command(Command.CANCEL)
            case _ if command in BROWSING:
                picked = self._browser.press(command, self.question)
                return _Manner.NO_QUESTION if picked is None else self._act(picked)
            case _ if command in preferences.ADJUSTING:
                preferences.adjust(context, command)
                return self._keeping_offer(_Manner.ASIDE)
            case Command.HELP:
                narrator.say(*help.help_lines(self.question, typing=not narrator.listening))
                return self._keeping_offer(_Manner.NARRATION)
            case Command.COMMANDS:
                narrator.say(*help.COMMAND_LIST)
            case Command.KEYS:
                narrator.say(*help.key_lines(context.settings))
            case Command.REPEAT:
                narrator.say(*self._history.narration)
                return self._keeping_offer(_Manner.REMINDER)
            case Command.EARLIER | Command.LATER:
                narrator.say(self._history.step(1 if command is Command.EARLIER else -1))
                return _Manner.NO_QUESTION
            case Command.STOP:
                return _Manner.NO_QUESTION
            case Command.TALK if context.settings.listen == "push" and narrator.listening:
                self._outbox.put(PushedToTalk())
                narrator.say(cued(sounds.LISTENING))
                return _Manner.NO_QUESTION
            case Command.TALK:
                off = context.settings.listen != "push"
                return self._refusal("Push to talk is off. See settings." if off else "No microphone works.")
            case Command.HINT | Command.YOU_PICK if stack.question.answers:
                return self._suggest(stack.question, play=command is Command.YOU_PICK)
            case Command.RESUME:
                if stack.opened_by not in (None, Command.TUTORIAL):
                    stack.close()
                narrator.say(cued(sounds.LISTENING, "I'm listening." if narrator.listening else "Going on."))
                return _Manner.REMINDER
            case Command.CANCEL | Command.UNDO if len(stack) > 1:
                stack.close()
            case Command.CANCEL | Command.UNDO:
                return self._refusal(f"To start over, {OR_SAY} new game.")
            case _:
                return self._refusal("That needs a game, and your turn in it.")
        return _Manner.NARRATION

    def _suggest(self, question: Question, *, play: bool) -> _Manner:
        default = question.answers[question.default]
        hint = (
            question.hint()
            if question.hint
            else Suggestion(f"{default}?", question.meanings[question.default])
        )
        if play:
            self._narrator.say("" if question.hint else f"{default}.")
            return self._act(hint.meaning)
        self._narrator.suggest(hint)
        return _Manner.NARRATION
