"""When the microphone is open, and what it listens for."""

import math

from ...dialogue.engine.question import Question
from ...dialogue.settings import Settings
from .devices import Devices
from .health import Condition, DeviceHealth

PUSH_SECONDS = 8.0


class Microphone:
    def __init__(self, devices: Devices, health: DeviceHealth, settings: Settings) -> None:
        self.push_ends = math.inf
        self._devices = devices
        self._health = health
        self._chosen = _choice(settings)
        self._aimed_at: object = None

    def follow(self, settings: Settings) -> None:
        """Shuts it if the settings now call for another, or for none."""
        if self._chosen != _choice(settings):
            self._chosen = _choice(settings)
            self._devices.close_microphone()
            self._health.microphone_opened(wanted=False)

    def aim(self, settings: Settings, question: Question, question_id: int) -> str:
        """Opens it if need be, and listens for `question`. Returns a sentence if there is a problem."""
        problem = ""
        if self._chosen and self._health.microphone is Condition.SHUT and not question.typed_only:
            self._health.microphone_opened(wanted=True)
            problem, self._aimed_at = self._devices.open_microphone(settings), None
        deaf = question.typed_only or (settings.listen == "push" and self.push_ends == math.inf)
        aim = () if deaf else (question_id, question.grammar.phrases)
        if aim != self._aimed_at:
            self._aimed_at = aim
            self._devices.listen(question_id, None if deaf else question)
        return problem

    def push(self, now: float) -> None:
        self.push_ends = now + PUSH_SECONDS

    def release(self) -> None:
        self.push_ends = math.inf


def _choice(settings: Settings) -> tuple[str, str] | None:
    return None if settings.listen == "off" else (settings.microphone, settings.model)
