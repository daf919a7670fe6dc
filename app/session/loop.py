"""The one loop that owns the game. Keyboard, microphone and speakers only post to its queue."""

import math
import queue
import time
from collections.abc import Callable
from contextlib import suppress

from ...audio import events as sound
from ...dialogue.engine.conversation import Conversation
from ...dialogue.engine.question import Script
from ...dialogue.engine.speech_input import Listening
from ...dialogue.engine.stage import Stage
from ...dialogue.engine.verdict import Verdict, judge
from ...dialogue.language.commands import Command
from ...voice import events as voice
from ..storage.log import Log
from ..storage.memory import Memory
from ..terminal import events as keys
from .device_news import tell_news
from .devices import Devices
from .microphone import Health
from .performer import Performer
from .screen import Screen

SILENCE_SECONDS = 20.0
_BACKLOG = 1000
# Windows delivers Ctrl-C only between waits.
_LONGEST_WAIT = 0.5

Event = keys.Event | sound.Event | voice.Event


class Loop:
    def __init__(self, stage: Stage, memory: Memory, log: Log) -> None:
        self._stage = stage
        self._log = log
        self._events: queue.SimpleQueue[Event] = queue.SimpleQueue()
        self._devices = Devices(self._events.put)
        self._screen = Screen(stage, self._post_key)
        self._performer = Performer(stage, memory, log, self._devices, self._screen)
        self._narration, self._microphone = self._performer.narration, self._performer.microphone
        self._owes_ready = True
        self._sounded = False
        self._input_ended = False
        self._running = True
        self._quiet_since = math.inf
        self._nudged = False
        stage.voices = self._devices.voices

    def run(self, script: Script[None]) -> None:
        """Plays `script` until it ends or the player leaves."""
        try:
            self._performer.set_speaker()
            self._conversation = Conversation(self._stage, script)
            self._listening = Listening(self._conversation)
            self._carry_out()
            while self._settle():
                self._wait()
        finally:
            self._running = False
            self._screen.close()
            self._devices.close_microphone()
            self._devices.close_speaker()

    def _post_key(self, event: keys.Event) -> None:
        # An endless pipe must wait its turn, or it would fill the memory.
        while self._running and self._events.qsize() > _BACKLOG:
            time.sleep(0.01)
        self._events.put(event)

    def _settle(self) -> bool:
        """Does all that was waiting for the narration to end. Returns whether the game goes on."""
        conversation, stage = self._conversation, self._stage
        while self._narration.idle and conversation.waiting:
            conversation.proceed()
            self._carry_out()
        if conversation.question.patience and self._input_ended:
            self._take_default()
            self._carry_out()
        # PortAudio cannot open two streams at once, and the first words matter most.
        if (self._sounded or not self._devices.speaker) and not self._performer.leaving:
            problem = self._microphone.follow(stage.settings, conversation.question, conversation.question_id)
            if problem:
                self._performer.warn(conversation, problem)
        if not self._narration.idle:
            self._quiet_since = math.inf
            return True
        if self._microphone.health is Health.OPENING:
            return not self._performer.leaving
        self._quiet_since = min(self._quiet_since, time.monotonic())
        if self._owes_ready and not self._performer.leaving:
            self._owes_ready = False
            self._log.write("ready")
        hands_free = (
            stage.settings.listen in ("always", "wake") and self._microphone.health is not Health.ABSENT
        )
        return not self._performer.leaving and (hands_free or not self._input_ended)

    def _wait(self) -> None:
        """Handles the next event, or else the next timer that is due."""
        due, action = min(self._timers(), key=lambda timer: timer[0])
        if due <= time.monotonic():
            action()
        else:
            with suppress(queue.Empty):
                self._handle(self._events.get(timeout=min(_LONGEST_WAIT, max(0, due - time.monotonic()))))
        self._carry_out()

    def _timers(self) -> list[tuple[float, Callable[[], None]]]:
        conversation = self._conversation
        timers = [(self._microphone.push_ends, self._microphone.release)]
        if self._narration.idle:
            timers.append((self._devices.next_scan, self._devices.look_again))
        if patience := conversation.question.patience:
            timers.append((self._quiet_since + patience, self._take_default))
        elif self._stage.listening and not (self._nudged or conversation.paused):
            timers.append((self._quiet_since + SILENCE_SECONDS, self._nudge))
        return timers

    def _take_default(self) -> None:
        self._owes_ready = True
        self._conversation.typed(self._conversation.question.answers[0].words)

    def _nudge(self) -> None:
        self._nudged = True
        self._listening.nudge()

    def _handle(self, event: Event) -> None:
        match event:
            case sound.LineStarted():
                self._sounded = True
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
            case keys.Typed() | keys.Pressed() | keys.TooLong() | voice.Heard() if self._performer.leaving:
                pass
            case keys.Typed() | keys.Pressed() | keys.TooLong():
                self._typed(event)
            case voice.Heard():
                self._heard(event)
            case _:
                self._sounded = True
                tell_news(event, self._conversation, self._performer, self._devices)

    def _typed(self, event: keys.Typed | keys.Pressed | keys.TooLong) -> None:
        conversation = self._conversation
        # A typed line is meant for the next question, so the computer players finish their turns first.
        while isinstance(event, keys.Typed) and conversation.waiting:
            conversation.proceed()
            self._carry_out()
        self._narration.cut()
        self._got_input()
        self._listening.reset()
        if isinstance(event, keys.TooLong):
            conversation.refuse(f"That line is over the limit of {keys.LINE_LIMIT} characters.")
        else:
            text = event.text if isinstance(event, keys.Typed) else event.phrase
            self._log.write("typed", words=text)
            conversation.typed(text)

    def _heard(self, event: voice.Heard) -> None:
        conversation, listening, now = self._conversation, self._listening, time.monotonic()
        judgement = judge(event.hearing, lambda words: listening.meaning(words, now))
        late = event.question != conversation.question_id
        fits = not late or listening.meaning(judgement.words, now) in (Command.STOP, Command.PAUSE)
        answered = fits and listening.answers(judgement, now, narrating=not self._narration.idle)
        self._log.write(
            "heard",
            words=" ".join(judgement.words),
            verdict=judgement.verdict if answered else Verdict.IGNORE,
        )
        if answered:
            self._narration.cut(keep_vital=listening.meaning(judgement.words, now) is not Command.STOP)
            self._microphone.release()
            self._got_input()
            listening.reply(judgement, now)
            # In "seven... two", the two must not cut off what the seven showed.
            self._carry_out(vital=event.question == conversation.question_id)

    def _got_input(self) -> None:
        self._owes_ready, self._nudged, self._quiet_since = True, False, math.inf

    def _carry_out(self, *, vital: bool = False) -> None:
        self._performer.carry_out(self._conversation, vital=vital)
