"""Carrying out what the conversation asks for: lines, saves, settings and the log."""

from ...dialogue import sounds
from ...dialogue.engine.conversation import Conversation
from ...dialogue.engine.stage import Asked, Began, Changed, Played, PushedToTalk, Quit, Stage, Undone
from ...dialogue.line import Line, Sound, cued
from ..storage.log import Log
from ..storage.memory import Memory
from .devices import Devices
from .microphone import Microphone
from .narration import Narration
from .screen import Screen


class Performer:
    """`leaving` is set once the conversation is over."""

    def __init__(self, stage: Stage, memory: Memory, log: Log, devices: Devices, screen: Screen) -> None:
        self.narration = Narration(devices, self._show)
        self.microphone = Microphone(devices)
        self.leaving = False
        self._stage = stage
        self._memory = memory
        self._log = log
        self._devices = devices
        self._screen = screen
        # A write can fail in the middle of a line, so its warning waits for the end of that effect.
        self._warnings: list[str] = []
        memory.warn = log.failed = self._warnings.append

    def carry_out(self, conversation: Conversation, *, vital: bool = False) -> None:
        """With `vital`, the lines that have a place outlast a spoken interruption."""
        effects = self._stage.take()
        for effect in effects:
            match effect:
                case Line():
                    self.narration.say(effect, vital=vital and effect.azimuth is not None)
                case Began() | Played() | Undone():
                    self._keep(effect)
                case Changed():
                    self._memory.remember(effect.name, effect.value)
                    self.set_speaker()
                case Asked(question=question):
                    self._log.write(
                        "question", text=question.text, answers=[a.words for a in question.answers]
                    )
                case PushedToTalk():
                    self.microphone.push()
                case Quit():
                    self.leaving = True
            while self._warnings:
                self.narration.say(cued(sounds.REFUSED, self._warnings.pop(0)))
        if effects:
            self._screen.show(conversation.question, conversation.browser.cursor)

    def set_speaker(self) -> None:
        settings = self._stage.settings
        if self._devices.changes_speaker(settings):
            self.narration.cut()
        self._devices.set_speaker(settings)

    def warn(self, conversation: Conversation, sentence: str, cue: Sound = sounds.REFUSED) -> None:
        """Tells of a device at once, and sees that the question still comes last."""
        self._stage.microphone_works = self.microphone.usable
        idle = self.narration.idle
        self.narration.interject(cued(cue, sentence))
        if idle and not self.leaving:
            conversation.ask_again()
            self.carry_out(conversation)

    def _show(self, line: Line) -> None:
        self._screen.print(line.text)
        self._log.write("said", text=line.text, **({} if line.azimuth is None else {"azimuth": line.azimuth}))

    def _keep(self, effect: Began | Played | Undone) -> None:
        match = effect.match
        if isinstance(effect, Began):
            self._memory.saves.close()
        self._memory.keep(match)
        self._stage.saved = self._memory.saved
        if isinstance(effect, Played):
            step = match.steps[-1]
            self._log.write("move", player=match.players[step.seat].name, move=step.move)
        if match.over:
            self._log.write("end", winners=list(match.winners))
