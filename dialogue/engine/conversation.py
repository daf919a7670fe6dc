"""One device's conversation: each input gets one whole reply, which ends with one question."""

from collections.abc import Callable, Hashable

from ...core.errors import GameError, UnknownMoveError
from .. import sounds
from ..language.commands import BROWSING, Choose, Command, Correction
from ..language.grammar import Guess
from ..language.people import People, Rename
from ..language.words import typed_words
from ..line import Cue, Line, cued
from ..menus import preferences
from ..menus.detours import RETURNS
from ..settings import SHARED
from .acting import Actor, Manner
from .asking import Asker, step_down
from .browsing import Browser
from .context import Context
from .history import History
from .outbox import Effect
from .question import OR_SAY, SAY, Board, Flow, Question, Reply, Suggestion
from .speech_input import Decision, Response
from .stack import ScriptStack
from .typed_input import read_typed

MISSES = 2
QUICK_UNDO_SECONDS = 60.0

_URGENT = frozenset({Command.PAUSE, Command.STOP, Command.SKIP, Command.QUIT})
_KEEP_THE_PAUSE = frozenset(
    {*_URGENT, *BROWSING, *preferences.ADJUSTING, Command.RESUME, Command.TALK, Command.HELP, Command.REPEAT}
)
_NO_HURRY = ("Take your time.", "There is no hurry.", "I'm still here.", "Have a good think.")
_MISSED = (
    "I missed that.",
    "Sorry, I didn't catch that.",
    "Once more, please.",
    "My ears missed that.",
    "I didn't quite get that.",
    "Oh, I missed it.",
    "Try me again.",
    "Sorry, once more for me.",
)
_STEPPING_DOWN = (
    f"{SAY} yes or no. Or {OR_SAY}: you pick.",
    f"Let me help. Just {OR_SAY} yes or no.",
    f"Let's do it together. {SAY} yes or no.",
    f"Here is an idea. {SAY} yes or no.",
)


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
        self._actor = Actor(context, self._stack, self._asker, self._browser, self._history)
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
    def offering(self) -> bool:
        return self._asker.offer is not None

    @property
    def in_detour(self) -> bool:
        return len(self._stack) > 1

    @property
    def over(self) -> bool:
        return not self._stack

    @property
    def waiting(self) -> bool:
        """Whether the game goes on by itself, through `proceed`, once the narration has ended."""
        return not self.over and not self.question.answers

    def start(self, script: Flow) -> list[Effect]:
        self._stack.open(script)
        return self._reply(Manner.NARRATION)

    def proceed(self) -> list[Effect]:
        self._stack.send(None)
        return self._reply(Manner.MORE_NARRATION)

    def catch_up(self, text: str) -> list[Effect]:
        """A typed line is meant for the next question, so before it a pause ends and the robots move."""
        grammar, words, effects = self.question.grammar, typed_words(text), list[Effect]()
        meaning = grammar.exact(words) or grammar.meaning(words)
        if self.question.paused and meaning not in _KEEP_THE_PAUSE:
            effects += self._reply(self._actor.act(Command.RESUME))
        while self.waiting and meaning not in _URGENT and (board := self.board) and board.has_people:
            effects += self.proceed()
        return effects

    def typed(self, text: str, *, pressed: bool = False) -> list[Effect]:
        """A line, or the phrase that a key that was `pressed` stands for."""
        self._context.by_voice, self._context.has_typed = False, True
        return self._reply(self._read(text, keys_first=pressed or self.cursor is not None))

    def heard(self, decision: Decision, now: float) -> list[Effect]:
        """For any decision but to do nothing."""
        self._context.by_voice = True
        if decision.response is Response.ATTEND:
            self._narrator.say(cued(sounds.LISTENING))
            return self._reply(Manner.NO_QUESTION)
        if decision.response is Response.ACT:
            return self._reply(self._obey(decision.meaning, now))
        # A yes to an illegal move could only be refused.
        if decision.response is Response.PROMPT or not self.question.accepts(decision.meaning):
            return self._reply(self._prompt())
        return self._reply(self._ask_back(decision.meaning, lambda name: f"{name[:1].upper()}{name[1:]}?"))

    def time_out(self) -> list[Effect]:
        """Takes the script's own default, whatever has been offered meanwhile."""
        question = self._stack.question
        return self._reply(self._actor.act(question.meanings[question.default]))

    def nudge(self) -> list[Effect]:
        """The one further prompt after a silence."""
        text = self._narrator.vary(
            "nudge", *(f"{each} If you like, {OR_SAY} you pick." for each in _NO_HURRY)
        )
        self._narrator.say(cued(sounds.TURN, text))
        return self._reply(self._actor.keeping_offer(Manner.COACHING))

    def ask_again(self, *, repeat: bool = False) -> list[Effect]:
        """With `repeat`, the last narration comes first."""
        return self._reply(
            self._actor.act(Command.REPEAT) if repeat else self._actor.keeping_offer(Manner.REMINDER)
        )

    def refuse(self, reason: str) -> list[Effect]:
        return self._reply(self._actor.refusal(reason))

    def _reply(self, manner: Manner) -> list[Effect]:
        outbox, stack = self._outbox, self._stack
        if manner is Manner.NO_QUESTION:
            return outbox.take()
        if manner in (Manner.NARRATION, Manner.MORE_NARRATION) and not outbox.refused:
            self._history.narrated(outbox.lines, afresh=manner is Manner.NARRATION)
        if self.over:
            return outbox.take()
        if len(stack) < self._depth:
            self._narrator.say(RETURNS.get(stack.opened_by, ""))
        self._depth = len(stack)
        # A reminder says nothing new, so the history gets only its question.
        old = len(outbox.lines) if manner is Manner.REMINDER else 0
        coach = outbox.refused or manner is Manner.COACHING
        new = self._asker.ask(stack.question, outbox.offer, coach=coach, in_full=manner is Manner.REMINDER)
        self._browser.reset(self.question, new=new)
        self._history.note(outbox.lines[old:])
        return outbox.take()

    def _read(self, text: str, *, keys_first: bool) -> Manner:
        question = self.question
        try:
            meaning = read_typed(text, question, keys_first=keys_first)
        except UnknownMoveError as error:
            if self._missed_again():
                self._narrator.refuse(str(error))
                return self._step_down()
            advice = "" if question.coaching else f" {SAY} help to hear the answers."
            return self._actor.refusal(f"{error}{advice}")
        except GameError as error:
            return self._actor.refusal(str(error))
        self._misses = 0
        if isinstance(meaning, Guess):
            return self._ask_back(meaning.meaning, "Did you mean {}?".format)
        return self._actor.act(meaning)

    def _ask_back(self, meaning: Hashable, worded: Callable[[str], str]) -> Manner:
        question = self.question
        # These ask for a yes themselves.
        if isinstance(meaning, Correction | Rename | People):
            return self._actor.act(meaning)
        # Asking "No?" would make either answer mean both.
        if isinstance(meaning, bool | Reply) and question.is_yes_or_no:
            self._narrator.refuse("Was that yes or no?")
            return self._actor.keeping_offer(Manner.ASIDE)
        self._narrator.suggest(Suggestion(worded(self._stack.question.name_of(meaning)), meaning))
        return Manner.ASIDE

    def _obey(self, meaning: Hashable, now: float) -> Manner:
        """Acts on speech, and helps a player who is not getting through."""
        misheard = meaning == Reply(False) and self._can_step_down
        if meaning is not Command.STOP:
            self._narrator.say(Line(cues=(Cue(sounds.HEARD),)))
        manner = self._actor.act(meaning)
        if misheard or self._outbox.refused:
            return self._step_down() if self._missed_again() else manner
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

    def _prompt(self) -> Manner:
        if self.question.paused:
            return Manner.ASIDE
        if self._missed_again():
            return self._step_down()
        advice = "" if self._misses < MISSES else " You can say: you pick."
        self._narrator.refuse(self._narrator.vary("missed", *(f"{each}{advice}" for each in _MISSED)))
        return self._actor.keeping_offer(Manner.COACHING)

    def _missed_again(self) -> bool:
        """Counts a miss, and tells whether it is time to offer the answers one by one."""
        self._misses += 1
        return self._misses >= MISSES and self._can_step_down

    @property
    def _can_step_down(self) -> bool:
        """Whether the script's question is harder than yes or no, and not yet being offered that way."""
        if self.over or self._asker.one_at_a_time:
            return False
        question = self._stack.question
        return bool(question.answers) and not (question.is_yes_or_no or question.paused)

    def _step_down(self) -> Manner:
        self._narrator.say(self._narrator.vary("yes or no", *_STEPPING_DOWN))
        self._narrator.suggest(step_down(self._stack.question))
        return Manner.ASIDE
