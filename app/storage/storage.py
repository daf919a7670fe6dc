"""What outlives a run: the game in play and the settings. A failed write warns once, and play goes on."""

from ...core.errors import SaveError
from ...core.match import Match
from ...dialogue.settings import Setting
from ..errors import Problem
from .saves import Saves
from .settings_file import SettingsFile


class Storage:
    """`settings` are the remembered ones, without this run's flags; `problems` were found in reading them.

    Each write returns the sentences, if any, that the player should hear about it.
    """

    def __init__(self) -> None:
        self.saves = Saves()
        self.saved = True
        self._file = SettingsFile()
        self.settings, self.problems = self._file.load()
        self._settings_failed = False

    def keep(self, match: Match, *, new: bool) -> list[str]:
        if new:
            self.saves.game = None
        try:
            moved, self.saved = self.saves.keep(match), True
        except SaveError as error:
            first, self.saved = self.saved, False
            return [f"{error} Play goes on, but is not saved."] if first else []
        return ["Another window has played this game too. Both are saved."] if moved else []

    def remember(self, setting: Setting, value: object) -> list[str]:
        self.settings = self.settings.changed(setting, value)
        try:
            self._file.save(self.settings)
        except Problem as problem:
            first, self._settings_failed = not self._settings_failed, True
            return [f"{problem} Settings last only until you quit."] if first else []
        return []
