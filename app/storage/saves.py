"""Saves on disk: one JSON file a game."""

import json
import os
import re
import time
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from pathlib import Path

from ...core.errors import SaveError
from ...core.match import Match
from ...core.save_format import NewerSaveError, read_match, write_match
from ...dialogue.games.catalogue import RULES
from ..errors import Problem
from ..text import plain
from .files import read_text, saves_folder, write_whole

SIZE_LIMIT = 4_000_000
_MOST_PROBLEMS = 3
_LOCK_SECONDS = 1
_FINISHED = re.compile(rb'\{\s*"format":\s*\d+,\s*"game":\s*"\w+",\s*"finished":\s*true')


@dataclass(frozen=True)
class SavedGame:
    path: Path
    match: Match
    text: str = field(repr=False)
    """The file as it was read, to tell later whether another window has written it since."""


def write_save(path: Path, match: Match) -> str:
    """Returns what was written. Raises SaveError."""
    try:
        return write_whole(path, json.dumps(write_match(match), ensure_ascii=False) + "\n")
    except Problem as problem:
        raise SaveError(str(problem)) from problem


def read_save(path: Path) -> Match:
    """Raises SaveError, and leaves the file as it is."""
    return _read(path).match


def is_save(path: Path) -> bool:
    """Whether a file has a save's two first fields, even if it is damaged or from a newer release."""
    try:
        text = read_text(path, SIZE_LIMIT)
    except Problem:
        return False
    return all(re.search(rf'"{name}"\s*:', text, re.IGNORECASE) for name in ("format", "game"))


def _read(path: Path) -> SavedGame:
    try:
        text = read_text(path, SIZE_LIMIT)
    except Problem as problem:
        raise SaveError(str(problem)) from problem
    name = plain(path.name)
    try:
        return SavedGame(path, read_match(_parsed(text), RULES), text)
    except NewerSaveError as error:
        raise SaveError(f"The save {name} is from a newer Play by Ear: update to open it.") from error
    except SaveError as error:
        raise SaveError(f"The save {name} is damaged or is not a save: {error}.") from error


def _parsed(text: str) -> object:
    if not text.strip():
        raise SaveError("it is empty")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        cut = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
        cause = "is cut short" if cut else "is not valid JSON"
        raise SaveError(f"it {cause} at line {error.lineno}, column {error.colno}") from error
    except RecursionError as error:
        raise SaveError("it is nested too deep") from error
    except ValueError as error:
        raise SaveError("it holds a number that is too long") from error


class Saves:
    """The saves folder, which several windows may share.

    `game` is the one in play. Its file is written only under the lock, and only while it is as this window
    last saw it. With no game, `keep` starts a new file.
    """

    def __init__(self) -> None:
        self.game: SavedGame | None = None
        self._folder = saves_folder()

    def latest_unfinished(self) -> tuple[SavedGame | None, list[str]]:
        """Also a sentence for each unreadable save that is newer than every readable one."""
        problems: list[str] = []
        newest = True
        for path in self._newest_first():
            try:
                saved = None if _marked_finished(path) else _read(path)
            except SaveError as error:
                if newest and len(problems) < _MOST_PROBLEMS:
                    problems.append(str(error))
                continue
            if saved and not saved.match.over:
                return saved, problems
            newest = False
        return None, problems

    def keep(self, match: Match) -> bool:
        """Saves the game in play. Raises SaveError.

        Returns True if it has just moved to a new file, because another window has played the old one.
        """
        game = self.game
        name = f"{match.rules.name}-{time.strftime('%Y-%m-%d-%H%M%S')}-{os.urandom(3).hex()}.json"
        with ExitStack() as held:
            path = game.path if game and self._lock(held) and _unchanged(game) else self._folder / name
            self.game = SavedGame(path, match, write_save(path, match))
        return game is not None and game.path != path

    def _lock(self, held: ExitStack) -> bool:
        """False only if another window keeps the lock: a disk that cannot lock must not stop the saving."""
        from filelock import FileLock, Timeout

        try:
            held.enter_context(FileLock(self._folder.with_name("saves.lock"), timeout=_LOCK_SECONDS))
        except (OSError, NotImplementedError) as error:
            return not isinstance(error, Timeout)
        return True

    def _newest_first(self) -> list[Path]:
        found: list[tuple[int, str]] = []
        with suppress(OSError), os.scandir(self._folder) as entries:
            for entry in entries:
                with suppress(OSError):
                    if entry.name.lower().endswith(".json") and entry.name[0] != "." and entry.is_file():
                        found.append((entry.stat().st_mtime_ns, entry.name))
        return [self._folder / name for _, name in sorted(found, reverse=True)]


def _unchanged(saved: SavedGame) -> bool:
    """A file that has gone counts as unchanged, since it has no moves to lose."""
    try:
        return read_text(saved.path, SIZE_LIMIT) == saved.text
    except Problem:
        return not os.path.lexists(saved.path)


def _marked_finished(path: Path) -> bool:
    """Reads only the first bytes, so that thousands of old games do not slow the start."""
    try:
        with path.open("rb", buffering=0) as file:
            return bool(_FINISHED.match(file.read(128)))
    except OSError:
        return False
