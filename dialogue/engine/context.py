"""What every script is given: a narrator, the settings, and a few facts about the machine."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ..settings import SHARED, Setting, Settings, default_listening
from .narrator import Narrator
from .outbox import Changed, Outbox


@dataclass(frozen=True)
class Machine:
    """What only the session knows. `installed` gives the names that a setting such as the voice can take."""

    microphone_works: Callable[[], bool] = lambda: True
    saved: Callable[[], bool] = lambda: True
    installed: Callable[[Setting], Sequence[str]] = lambda _setting: ()
    new_seed: Callable[[], int] = int
    piped: bool = False


class Context:
    """Owns this run's settings. The conversation keeps `by_voice` and `has_typed` up to date."""

    def __init__(self, settings: Settings | None = None, machine: Machine | None = None) -> None:
        self.machine = machine or Machine()
        self.outbox = Outbox()
        self.narrator = Narrator(self.outbox, lambda: self._settings, self.machine.microphone_works)
        self.by_voice = self.has_typed = False
        self._settings = settings or Settings()

    @property
    def settings(self) -> Settings:
        return self._settings

    @property
    def scripted(self) -> bool:
        """Whether a program may be piping its answers in, and so relies on the order of the questions."""
        return self.machine.piped and not self.by_voice and (self.has_typed or not self.narrator.listening)

    def with_change(self, setting: Setting, value: object) -> Settings:
        """What the settings would be. Each mode starts with its own way of listening."""
        settings = self._settings.changed(setting, value)
        if settings.mode != self._settings.mode:
            return settings.changed(SHARED["listen"], default_listening(settings.mode))
        return settings

    def change(self, setting: Setting, value: object, *, on_trial: bool = False) -> None:
        mode, self._settings = self._settings.mode, self.with_change(setting, value)
        if mode != self._settings.mode:
            self.outbox.put(Changed(SHARED["listen"], ""))
        self.outbox.put(Changed(setting, value, on_trial))
