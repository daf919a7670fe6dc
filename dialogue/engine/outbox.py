"""What a reply is made of: the effects that the session carries out, in order."""

from dataclasses import dataclass

from ...core.referee import Change
from ..line import Line
from ..settings import Setting
from .question import Question, Suggestion


@dataclass(frozen=True)
class Changed:
    """A setting to use now. Unless it is only `on_trial`, it is remembered."""

    setting: Setting
    value: object
    on_trial: bool = False


@dataclass(frozen=True)
class Asked:
    question: Question


@dataclass(frozen=True)
class PushedToTalk:
    """Listen for one answer."""


Effect = Line | Change | Changed | Asked | PushedToTalk


class Outbox:
    """The reply so far. `offer` is to be asked at its end, and `refused` says that the input was."""

    def __init__(self) -> None:
        self.effects: list[Effect] = []
        self.offer: Suggestion | None = None
        self.refused = False

    @property
    def lines(self) -> list[Line]:
        return [effect for effect in self.effects if isinstance(effect, Line)]

    def put(self, effect: Effect) -> None:
        self.effects.append(effect)

    def take(self) -> list[Effect]:
        effects, self.effects, self.offer, self.refused = self.effects, [], None, False
        return effects
