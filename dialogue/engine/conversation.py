"""The conversation: every typed line, answer and command gets its reply."""

from collections.abc import Callable, Hashable

from ...core.errors import GameError
from .. import sounds
from ..language.commands import Choose, Command
from ..language.spelling import Typo, read_typed
from ..language.words import typed_words
from ..line import cued
from ..menus import learning, preferences
from ..menus import start as menu
from . import help as helping
from .asking import Asking, Reply
from .browsing import BROWSING
from .question import SAY, Question, Script, Suggestion, yes_or_no
from .stage import PushedToTalk, Stage

_DETOURS: dict[Command, Callable[[Stage], Script[None]]] = {
    Command.RULES: learning.rules,
    Command.TUTORIAL: learning.tutorial,
    Command.SOUNDS: learning.sounds,
    Command.EARS: learning.ears,
    Command.SETTINGS: preferences.settings_menu,
}


class Conversation(Asking):
    paused = False
    """Whether speech is ignored until "resume"."""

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

    def _answer_offer(self, agreed: bool) -> None:
        if agreed and self._offered:
            self.act(self._offered.meaning)
        else:
            with self.aside():
                del self._offers[:1]
                self._next_offer()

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
                    stage.say(cued(sounds.LISTENING, "I'm listening." if stage.listening else "Going on."))
            case Command.TALK if stage.settings.listen == "push" and stage.listening:
                stage.effects.append(PushedToTalk())
                stage.say(cued(sounds.LISTENING))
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

    def _leave(self, command: Command) -> None:
        def confirm() -> Script[None]:
            saved = (
                f"The game is {'saved' if self.stage.saved else 'not saved'}. " if self.stage.in_play else ""
            )
            if command is Command.QUIT:
                if (yield yes_or_no(f"{saved}Quit now?", "quit")):
                    self.stage.say("Goodbye!")
                    self._switch_to(None)
            elif not self.stage.in_play or (yield yes_or_no(f"{saved}Start a new one?", "new game")):
                self._switch_to(menu.menu(self.stage))

        self._detour(confirm())
