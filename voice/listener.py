"""The live microphone: posts what is heard, and what goes wrong, as events."""

import queue
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, closing
from pathlib import Path
from typing import TYPE_CHECKING

from .device.capture import Capture
from .device.health import FaultDetector
from .events import Event, IsAnswer, MicrophoneFailed, MicrophoneNotice
from .faults import MicrophoneFault
from .samples import Samples

if TYPE_CHECKING:
    from .ear.intake import Intake

IDLE_SECONDS = 0.12
"""Blocks cost much less several at a time, and no word is so short that this delays its end."""


class Listener:
    """Methods may be called from any thread; `post` is called from the listener's own.

    Commands and samples share one queue, so each command takes effect at its own moment in the sound.
    `played` gives the speakers' stereo since it was last called, with its rate.
    """

    def __init__(
        self,
        model: Path,
        post: Callable[[Event], None],
        device: str = "",
        played: Callable[[], list[tuple[Samples, int]]] = list,
    ) -> None:
        self._model = model
        self._post = post
        self._faults = FaultDetector(post)
        self._jobs: queue.SimpleQueue[Callable[[Intake], None]] = queue.SimpleQueue()
        self._capture = Capture(device, self._captured, self._reported)
        self._thread = threading.Thread(target=self._run, name="listener", daemon=True)
        self._ended = False
        self._played = played
        self.busy = False
        """Whether somebody is being heard."""

    def start(self) -> None:
        self._thread.start()

    def listen(self, question: int, phrases: Sequence[str], is_answer: IsAnswer | None = None) -> None:
        """Sets the grammar for what begins to be said from now on. An utterance in progress keeps its own.

        `is_answer` lets an answer that is not among the phrases end sooner. The listener's thread calls it.
        """
        fixed = tuple(phrases)
        self._do(lambda intake: intake.ear.listen(question, fixed, is_answer))

    def deafen(self) -> None:
        """Whatever begins to be said from now on is not heard, until the next `listen`."""
        self.listen(0, ())

    def narrating(self, text: str) -> None:
        """Takes each line as it starts, and "" when the narration ends."""
        self._do(lambda intake: intake.ear.narrating(text))

    def released(self) -> AbstractContextManager[bool]:
        """Closes the microphone for a `with` block. Gives whether PortAudio may safely be started afresh."""
        return self._capture.released()

    def close(self) -> None:
        self._ended = True
        self._jobs.put(lambda _: None)
        self._capture.close()
        if self._thread.is_alive() and self._thread is not threading.current_thread():
            self._thread.join(1.0)

    def _do(self, job: Callable[["Intake"], None]) -> None:
        if not self._ended:
            self._jobs.put(job)

    def _captured(self, samples: Samples, rate: int) -> None:
        played = self._played()
        self._do(lambda intake: intake.add(samples, rate, played))

    def _reported(self, event: MicrophoneFailed | MicrophoneNotice) -> None:
        self._do(lambda _: self._post(event) if isinstance(event, MicrophoneNotice) else self._fault(event))

    def _fault(self, fault: MicrophoneFailed) -> None:
        self._faults.failed(fault)
        if fault.lasting:
            self.close()

    def _run(self) -> None:
        try:
            self._listen_until_closed()
        except Exception:  # Whatever went wrong, the player must be told rather than left unheard.
            self._fault(MicrophoneFailed(MicrophoneFault.RECOGNITION_FAILED, lasting=True))

    def _listen_until_closed(self) -> None:
        # Imported here, on this thread, so that loading them never delays the first narration.
        from .ear.intake import Intake
        from .ear.recogniser import ModelError, Recogniser

        try:
            with closing(Recogniser(self._model)) as recogniser:
                intake = Intake(recogniser, self._faults, self._post)
                self._capture.start()
                while not self._ended:
                    self._jobs.get()(intake)
                    self.busy = not intake.ear.idle
                    if not self.busy and self._jobs.empty():
                        time.sleep(IDLE_SECONDS)
        except ModelError as error:
            self._fault(MicrophoneFailed(MicrophoneFault.BAD_MODEL, lasting=True, detail=str(error)))
