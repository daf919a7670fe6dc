"""What outlives a run: the game in play and the settings. A failed write warns once, and play goes on."""

from collections.abc import Callable

from ...core.errors import SaveError
from ...core.match import Match
from ...dialogue.games.catalogue import SETTINGS
from ..errors import Problem
from .saves import Saves
from .settings_file import SettingsFile


class Memory:
    """`settings` are the remembered ones, without this run's flags; `problems` were found in reading them."""

    def __init__(self) -> None:
        self.saves = Saves()
        self.warn: Callable[[str], None] = lambda _sentence: None
        self.saved = True
        self._file = SettingsFile()
        self.settings, self.problems = self._file.load()
        self._settings_failed = False

    def keep(self, match: Match) -> None:
        try:
            self.saves.keep(match)
            self.saved = True
        except SaveError as error:
            if self.saved:
                self.warn(f"{error} Play goes on, but is not saved.")
            self.saved = False

    def remember(self, name: str, value: object) -> None:
        self.settings = self.settings.changed(SETTINGS[name], value)
        try:
            self._file.save(self.settings)
        except Problem as problem:
            if not self._settings_failed:
                self.warn(f"{problem} Settings last only until you quit.")
            self._settings_failed = True
