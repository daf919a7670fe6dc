"""One run of the game. It is given its clock and devices, and is stepped by events and timers alone."""

import math
import random
from collections.abc import Callable, Sequence
from itertools import takewhile

from ...audio import events as sound
from ...core.referee import Began, Change, Played, Renamed, Undone
from ...dialogue import sounds
from ...dialogue.engine.context import Context, Machine
from ...dialogue.engine.conversation import Conversation
from ...dialogue.engine.outbox import Asked, Changed, Effect, PushedToTalk
from ...dialogue.engine.question import Flow
from ...dialogue.engine.speech_input import Response, SpeechInput
from ...dialogue.language.commands import Command
from ...dialogue.line import Line, cued
from ...dialogue.settings import Settings
from ...voice import events as voice
from ..storage.log import Log
from ..storage.storage import Storage
from ..terminal import events as keys
from .devices import CHIME, Devices
from .display import Display
from .health import Condition, DeviceHealth
from .microphone import Microphone
from .narration import Narration

SILENCE_SECONDS = 20.0
TYPING_SECONDS = 2.0
"""How long a game of computer players alone waits after a key, so that "pause" can be typed whole."""

Event = keys.Event | sound.Event | voice.Event


class Session:
    def __init__(
        self,
        settings: Settings,
        storage: Storage,
        log: Log,
        devices: Devices,
        display: Display,
        clock: Callable[[], float],
        speech: SpeechInput | None = None,
        new_seed: Callable[[], int] = lambda: random.SystemRandom().randrange(2**31),
    ) -> None:
        self.health = health = DeviceHealth()
        machine = Machine(
            lambda: health.microphone_usable,
            lambda: storage.saved,
            devices.installed,
            new_seed,
            display.piped,
        )
        self.context = Context(settings, machine)
        self.conversation = Conversation(self.context)
        self._storage, self._log, self._devices, self._display = storage, log, devices, display
        self._clock = clock
        self._speech = speech or SpeechInput()
        self._narration = Narration(devices, self._show)
        self._microphone = Microphone(devices, health, settings)
        # A write can fail in the middle of a line, so its warning waits for the end of that effect.
        self._warnings: list[str] = []
        log.failed = self._warnings.append
        self._scanned = clock()
        self._quiet_since = math.inf
        self._held_until = -math.inf
        self._owes_ready = True
        self._sounded = self._nudged = self._input_ended = False

    @property
    def running(self) -> bool:
        if not self._narration.idle or self.conversation.waiting:
            return True
        hands_free = self.context.settings.hands_free and self.health.microphone_expected
        opening = self.health.microphone is Condition.OPENING
        return not self.conversation.over and (hands_free or opening or not self._input_ended)

    @property
    def next_timer(self) -> float:
        """When `wake` is next needed."""
        return self._timer()[0]

    def start(self, opening: Callable[[Context], Flow]) -> None:
        flow = opening(self.context)
        self._follow_settings()
        self._carry_out(self.conversation.start(flow))
        self._settle()

    def wake(self) -> None:
        """Does what the timer that is due stands for."""
        self._timer()[1]()
        self._settle()

    def handle(self, event: Event) -> None:
        match event:
            case sound.LineStarted():
                self._sounded |= event.number != CHIME
                self._narration.started(event.number)
            case sound.LineEnded():
                self._narration.ended(event.number)
            case keys.Interrupted():
                raise KeyboardInterrupt
            case keys.InputEnded():
                self._input_ended = True
            case keys.KeyDown():
                self._narration.cut()
                self._quiet_since = math.inf
                if (board := self.conversation.board) and not board.has_people:
                    self._held_until = self._clock() + TYPING_SECONDS
            case keys.Typed() | keys.Pressed() | keys.TooLong() | voice.Heard() if self.conversation.over:
                pass
            case keys.Typed() | keys.Pressed() | keys.TooLong():
                self._typed(event)
            case voice.Heard():
                self._heard(event)
            case _:
                self._sounded = True
                self._tell_of(event)
        self._settle()

    def _typed(self, event: keys.Typed | keys.Pressed | keys.TooLong) -> None:
        conversation = self.conversation
        if isinstance(event, keys.Typed):
            self._carry_out(conversation.catch_up(event.text))
        self._narration.cut()
        self._got_input()
        if isinstance(event, keys.TooLong):
            self._carry_out(
                conversation.refuse(f"That line is over the limit of {keys.LINE_LIMIT} characters.")
            )
        else:
            text = event.text if isinstance(event, keys.Typed) else event.phrase
            self._log.write("typed", words=text)
            self._carry_out(conversation.typed(text, pressed=isinstance(event, keys.Pressed)))

    def _heard(self, event: voice.Heard) -> None:
        conversation, now = self.conversation, self._clock()
        decision = self._speech.decide(
            event.hearing,
            conversation.question,
            now,
            needs_waking=self.context.settings.listen == "wake",
            narrating=not self._narration.idle,
            waited=max(0.0, now - self._quiet_since),
            late=event.question != conversation.question_id,
        )
        self._log.write("heard", words=" ".join(decision.words), verdict=decision.verdict)
        if decision.response is not Response.NOTHING:
            self._narration.cut(keep_vital=decision.meaning is not Command.STOP)
            self._microphone.release()
            self._got_input()
            effects = conversation.heard(decision, now)
            # In "seven... two", the two must not cut off what the seven showed.
            self._carry_out(effects, vital=event.question == conversation.question_id)

    def _got_input(self) -> None:
        self._owes_ready, self._nudged, self._quiet_since, self._held_until = True, False, math.inf, -math.inf

    def _tell_of(self, event: sound.Event | voice.Event) -> None:
        if not self.health.note(event):
            return
        match event:
            case sound.SpeakersBack() | sound.VoiceBack():
                if (
                    self._narration.idle
                    and self.health.speakers is Condition.WORKING
                    and not self.conversation.over
                ):
                    self._narration.say(Line("Sound is back."))
                    self._carry_out(self.conversation.ask_again(repeat=True))
            case voice.MicrophoneWorks():
                self._interject(cued(sounds.LISTENING, "The microphone is back."))
            case sound.LineStarted() | sound.LineEnded() | voice.Heard():
                pass
            case _:
                self._interject(cued(sounds.REFUSED, event.sentence))

    def _interject(self, line: Line) -> None:
        """Says `line` at once, and sees that the question still comes last."""
        idle = self._narration.idle
        self._narration.interject(line)
        if idle and not self.conversation.over:
            self._carry_out(self.conversation.ask_again())

    def _settle(self) -> None:
        """Does all that was waiting for the narration to end."""
        conversation = self.conversation
        while self._narration.idle and conversation.waiting and self._held_until == -math.inf:
            self._carry_out(conversation.proceed())
        if conversation.over:
            return
        if conversation.question.typed_only and self._input_ended:
            self._time_out()
        # PortAudio cannot open two streams at once, and the first words matter most.
        if not conversation.over and (self._sounded or self.health.speakers is Condition.SHUT):
            problem = self._microphone.aim(
                self.context.settings, conversation.question, conversation.question_id
            )
            if problem:
                self._interject(cued(sounds.REFUSED, problem))
        if not self._narration.idle or conversation.waiting or self.health.microphone is Condition.OPENING:
            self._quiet_since = math.inf
            return
        self._quiet_since = min(self._quiet_since, self._clock())
        if self._owes_ready:
            self._owes_ready = False
            self._log.write("ready")

    def _timer(self) -> tuple[float, Callable[[], None]]:
        question = self.conversation.question
        timers = [(self._microphone.push_ends, self._microphone.release)]
        if self._held_until > -math.inf:
            timers.append((self._held_until, self._let_go))
        if self._narration.idle and (seconds := self.health.rescan_seconds):
            timers.append((self._scanned + seconds, self._rescan))
        if self.conversation.over:
            pass
        elif question.patience:
            timers.append((self._quiet_since + question.patience, self._time_out))
        elif self.context.narrator.listening and not (self._nudged or question.paused):
            timers.append((self._quiet_since + SILENCE_SECONDS, self._nudge))
        return min(timers, key=lambda timer: timer[0])

    def _let_go(self) -> None:
        self._held_until = -math.inf

    def _rescan(self) -> None:
        self._scanned = self._clock()
        self._devices.rescan()

    def _time_out(self) -> None:
        self._got_input()
        self._carry_out(self.conversation.time_out())

    def _nudge(self) -> None:
        self._nudged = True
        self._carry_out(self.conversation.nudge())

    def _carry_out(self, effects: Sequence[Effect], *, vital: bool = False) -> None:
        """With `vital`, the lines that have a place outlast a spoken interruption."""
        self._narration.paused = not self.conversation.over and self.conversation.question.paused
        # A line is printed and logged only once its sound starts, and by then the move has been saved.
        for effect in _line_first(effects) if self.health.speakers is Condition.WORKING else effects:
            match effect:
                case Line():
                    self._narration.say(effect, vital=vital and effect.azimuth is not None)
                case Began() | Played() | Undone() | Renamed():
                    self._keep(effect)
                case Changed():
                    if not effect.on_trial:
                        self._warnings += self._storage.remember(effect.setting, effect.value)
                    self._follow_settings()
                case Asked(question=question):
                    self._log.write(
                        "question", text=question.text, answers=[a.words for a in question.answers]
                    )
                case PushedToTalk():
                    self._microphone.push(self._clock())
            while self._warnings:
                self._narration.say(cued(sounds.REFUSED, self._warnings.pop(0)))
        if effects:
            self._display.show(self.context.settings, self.conversation.board, self.conversation.cursor)

    def _follow_settings(self) -> None:
        settings = self.context.settings
        if self._devices.changes_speaker(settings):
            self._narration.cut()
            self.health.speakers_opened(wanted=settings.mode != "text")
        self._devices.set_speaker(settings)
        self._microphone.follow(settings)

    def _keep(self, change: Change) -> None:
        match = change.match
        self._warnings += self._storage.keep(match, new=isinstance(change, Began))
        if isinstance(change, Played):
            step = match.steps[-1]
            self._log.write("move", player=match.players[step.seat].name, move=step.move)
        if match.over and not isinstance(change, Renamed):
            self._log.write("end", winners=list(match.winners))

    def _show(self, line: Line) -> None:
        settings = self.context.settings
        # Where there is no narrator, the text itself begins with the character's name.
        speaker = f"{line.character.name}: " if line.character and settings.narrated else ""
        self._display.print(settings, speaker + line.text)
        self._log.write("said", text=line.text, **({} if line.azimuth is None else {"azimuth": line.azimuth}))


def _line_first(effects: Sequence[Effect]) -> Sequence[Effect]:
    """The first line moves ahead of the moves before it, so that its sound need not wait for the disk."""
    moves = list(takewhile(lambda effect: isinstance(effect, Played), effects))
    line, rest = effects[len(moves) : len(moves) + 1], effects[len(moves) + 1 :]
    return [*line, *moves, *rest] if line and isinstance(line[0], Line) else effects
