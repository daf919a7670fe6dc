"""When the microphone is open, and what it listens for."""

import math
import time
from enum import Enum, auto

from ...dialogue.engine.question import Question
from ...dialogue.settings import Settings
from .devices import Devices

PUSH_SECONDS = 8.0


class Health(Enum):
    SHUT = auto()
    OPENING = auto()
    WORKING = auto()
    LOST = auto()
    """It has worked, and may again."""
    ABSENT = auto()
    """It has never worked."""


class Microphone:
    def __init__(self, devices: Devices) -> None:
        self.health = Health.SHUT
        self.push_ends = math.inf
        self._devices = devices
        self._told: tuple[int, tuple[str, ...]] | None = None

    @property
    def usable(self) -> bool:
        return self.health not in (Health.LOST, Health.ABSENT)

    def follow(self, settings: Settings, question: Question, question_id: int) -> str:
        """Opens, shuts or re-aims the microphone for `question`. Returns a sentence if there is a problem."""
        problem = ""
        if settings.listen == "off":
            self._devices.close_microphone()
            self.health, self._told = Health.SHUT, None
        elif self.health is Health.SHUT and not question.patience:
            self.health = Health.OPENING
            problem = self._devices.open_microphone(settings)
        deaf = settings.listen == "push" and self.push_ends == math.inf
        wanted = None if deaf else (question_id, question.grammar.phrases)
        if (listener := self._devices.listener) and wanted != self._told:
            self._told = wanted
            if wanted:
                listener.listen(*wanted)
            else:
                listener.deafen()
        return problem

    def push(self) -> None:
        self.push_ends = time.monotonic() + PUSH_SECONDS

    def release(self) -> None:
        self.push_ends = math.inf

    def works(self) -> bool:
        """Returns whether it is back after a fault."""
        back, self.health = not self.usable, Health.WORKING
        self._devices.microphone_lost = False
        return back

    def fails(self, *, lasting: bool) -> None:
        self.health = (
            Health.LOST if self.health in (Health.WORKING, Health.LOST) and not lasting else Health.ABSENT
        )
        self._devices.microphone_lost = True
        if lasting:
            self._devices.close_microphone()
