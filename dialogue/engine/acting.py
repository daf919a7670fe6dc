"""Carrying out a meaning, however it arrived: an answer goes to its script, and a command is obeyed here."""

from collections.abc import Hashable
from dataclasses import replace
from enum import Enum, auto

from .. import sounds
from ..language.commands import BROWSING, Choose, Command, Explanation
from ..language.people import Rename
from ..language.words import sentences
from ..line import cued
from ..menus import preferences
from ..menus.detours import DETOURS
from ..menus.players import remember_name
from . import help
from .asking import Asker
from .browsing import Browser
from .context import Context
from .history import History
from .outbox import PushedToTalk
from .question import OR_SAY, Question, Reply, Suggestion
from .stack import ScriptStack

_GOING_BACK = (Command.CANCEL, Command.UNDO, Command.OOPS)


class Manner(Enum):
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


class Actor:
    """It says things and moves scripts on, but never asks. Each method returns how the question follows."""

    def __init__(
        self, context: Context, stack: ScriptStack, asker: Asker, browser: Browser, history: History
    ) -> None:
        self._context, self._narrator, self._outbox = context, context.narrator, context.outbox
        self._stack, self._asker, self._browser, self._history = stack, asker, browser, history

    def keeping_offer(self, manner: Manner) -> Manner:
        self._outbox.offer = self._asker.offer
        return manner

    def refusal(self, reason: str) -> Manner:
        self._narrator.refuse(reason)
        return self.keeping_offer(Manner.COACHING) if self._asker.one_at_a_time else Manner.COACHING

    def act(self, meaning: Hashable) -> Manner:
        if isinstance(meaning, Reply):
            return self._answer_offer(meaning.agreed)
        if isinstance(meaning, Choose):
            preferences.choose(self._context, meaning.setting, meaning.value)
            return Manner.ASIDE
        if isinstance(meaning, Explanation):
            self._narrator.say(*sentences(meaning.text))
            return self.keeping_offer(Manner.NARRATION)
        if isinstance(meaning, Rename) and not self._stack.question.renames:
            if not self._stack.first_question.renames:
                self._stack.open(remember_name(self._context, meaning.name), Rename)
                return Manner.ASIDE
            self._stack.close_detours()
        board = self._stack.board
        # A tutorial asks for queries on purpose, and must learn that they were said.
        if meaning not in self._stack.question.meanings and board and board.reply(meaning):
            return Manner.NARRATION
        if isinstance(meaning, Command):
            return self._command(meaning)
        self._stack.send(meaning)
        return Manner.NARRATION

    def _answer_offer(self, agreed: bool) -> Manner:
        offer = self._asker.offer
        if offer and agreed:
            return self._take_up(offer.meaning)
        if offer and offer.rest:
            self._narrator.suggest(replace(offer.rest[0], rest=offer.rest[1:]))
        return Manner.ASIDE

    def _take_up(self, meaning: Hashable) -> Manner:
        """The offer is over before its meaning is acted on, so an offered key cannot pick the offer."""
        self._asker.withdraw_offer(self._stack.question)
        self._browser.reset(self._asker.question, new=False)
        manner = self.act(meaning)
        return Manner.ASIDE if manner is Manner.NO_QUESTION else manner

    def _command(self, command: Command) -> Manner:
        context, narrator, stack = self._context, self._narrator, self._stack
        match command:
            case _ if (
                command in _GOING_BACK
                and self._asker.offer
                and (command is not Command.UNDO or command not in stack.question.commands)
            ):
                return Manner.ASIDE
            case _ if command in stack.question.commands:
                stack.send(command)
            case _ if command in DETOURS:
                stack.open(DETOURS[command](context, stack.first_question), command)
                return Manner.ASIDE if command is Command.PAUSE else Manner.NARRATION
            case Command.CLOSE if not self._browser.cursor:
                return self._command(Command.CANCEL)
            case _ if command in BROWSING:
                picked = self._browser.press(command, self._asker.question)
                return Manner.NO_QUESTION if picked is None else self.act(picked)
            case _ if command in preferences.ADJUSTING:
                preferences.adjust(context, command)
                return self.keeping_offer(Manner.ASIDE)
            case Command.HELP:
                narrator.say(*help.help_lines(self._asker.question, typing=not narrator.listening))
                return self.keeping_offer(Manner.NARRATION)
            case Command.COMMANDS:
                narrator.say(*help.COMMAND_LIST)
            case Command.KEYS:
                narrator.say(*help.key_lines(context.settings))
            case Command.REPEAT:
                narrator.say(*self._history.narration)
                return self.keeping_offer(Manner.REMINDER)
            case Command.EARLIER | Command.LATER:
                narrator.say(self._history.step(1 if command is Command.EARLIER else -1))
                return Manner.NO_QUESTION
            case Command.STOP:
                return Manner.NO_QUESTION
            case Command.SKIP if stack.board and stack.board.in_play:
                narrator.say("A turn cannot be skipped. I can play it for you: ask for a hint.")
                return self.keeping_offer(Manner.NARRATION)
            case Command.SKIP:
                return self.keeping_offer(Manner.REMINDER)
            case Command.TALK if context.settings.listen == "push" and narrator.listening:
                self._outbox.put(PushedToTalk())
                narrator.say(cued(sounds.LISTENING))
                return Manner.NO_QUESTION
            case Command.TALK:
                off = context.settings.listen != "push"
                return self.refusal("Push to talk is off. See settings." if off else "No microphone works.")
            case Command.HINT | Command.YOU_PICK if stack.question.answers:
                return self._suggest(stack.question, play=command is Command.YOU_PICK)
            case Command.NOT_SURE if stack.question.answers:
                narrator.say(*stack.question.explained)
                return self._suggest(stack.question, play=False)
            case Command.HELLO | Command.NOT_THAT:
                narrator.say("Hello!" if command is Command.HELLO else "All right, I won't.")
                return self.keeping_offer(Manner.COACHING) if command is Command.HELLO else Manner.COACHING
            case Command.RESUME:
                if stack.opened_by not in (None, Command.TUTORIAL):
                    stack.close()
                narrator.say(cued(sounds.LISTENING, "I'm listening." if narrator.listening else "Going on."))
                return Manner.REMINDER
            case _ if command in _GOING_BACK and len(stack) > 1:
                stack.close()
            case _ if command in _GOING_BACK and stack.question.game and not stack.board:
                narrator.say("Back to the start.")
                return self._command(Command.NEW_GAME)
            case _ if command in _GOING_BACK:
                return self.refusal(f"To start over, {OR_SAY} new game.")
            case _:
                return self.refusal("That needs a game, and your turn in it.")
        return Manner.NARRATION

    def _suggest(self, question: Question, *, play: bool) -> Manner:
        default = question.answers[question.default]
        hint = (
            question.hint()
            if question.hint
            else Suggestion(f"{default}?", question.meanings[question.default])
        )
        if play:
            self._narrator.say("" if question.hint else f"{default}.")
            return self.act(hint.meaning)
        # An offer of "Yes?" would make either answer mean both.
        if isinstance(hint.meaning, bool):
            self._narrator.say(f"Either is fine. I would say {default.words}.")
            return Manner.COACHING
        self._narrator.suggest(hint)
        return Manner.NARRATION
