"""Saves on disk: one JSON file a game."""

import json
import os
import re
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, cast

from ...core.errors import SaveError
from ...core.match import Match
from ...core.save_format import NewerSaveError, read_match, write_match
from ...dialogue.games.catalogue import RULES
from .files import Problem, data_folder, plain, read_text, write_whole

if TYPE_CHECKING:
    from filelock import BaseFileLock

SIZE_LIMIT = 4_000_000
NESTING_LIMIT = 32
_MOST_PROBLEMS = 3
_FINISHED = re.compile(rb'\{\s*"format":\s*\d+,\s*"game":\s*"\w+",\s*"finished":\s*true')


def write_save(path: Path, match: Match) -> None:
    """Raises SaveError."""
    try:
        write_whole(path, json.dumps(write_match(match), ensure_ascii=False) + "\n")
    except Problem as problem:
        raise SaveError(str(problem)) from problem


def read_save(path: Path) -> Match:
    """Raises SaveError, and leaves the file as it is."""
    try:
        text = read_text(path, SIZE_LIMIT)
    except Problem as problem:
        raise SaveError(str(problem)) from problem
    name = plain(path.name)
    try:
        return read_match(_parsed(text), RULES)
    except NewerSaveError as error:
        raise SaveError(f"The save {name} is from a newer Play by Ear: update to open it.") from error
    except SaveError as error:
        raise SaveError(f"The save {name} is damaged or is not a save: {error}.") from error


def _parsed(text: str) -> object:
    if not text.strip():
        raise SaveError("it is empty")
    too_deep = SaveError(f"it is nested past the limit of {NESTING_LIMIT} levels")
    try:
        data: object = json.loads(text)
    except json.JSONDecodeError as error:
        cut = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
        cause = "is cut short" if cut else "is not valid JSON"
        raise SaveError(f"it {cause} at line {error.lineno}, column {error.colno}") from error
    except RecursionError as error:
        raise too_deep from error
    except ValueError as error:
        raise SaveError("it holds a number that is too long") from error
    level = [data]
    for _ in range(NESTING_LIMIT):
        level = [child for node in level for child in _children(node)]
    if level:
        raise too_deep
    return data


def _children(node: object) -> list[object]:
    if isinstance(node, dict):
        return list(cast(dict[str, object], node).values())
    return cast(list[object], node) if isinstance(node, list) else []


@dataclass(frozen=True)
class Unfinished:
    path: Path
    match: Match


class Saves:
    """The saves folder. A lock marks the file of the game in play, so that no other copy writes it."""

    def __init__(self) -> None:
        self._folder = data_folder() / "saves"
        self._path: Path | None = None
        self._lock: BaseFileLock | None = None

    def latest_unfinished(self) -> tuple[Unfinished | None, list[str]]:
        """Also a sentence for each unreadable save that is newer than every readable one."""
        problems: list[str] = []
        newest = True
        for path in self._newest_first():
            try:
                match = None if _marked_finished(path) else read_save(path)
            except SaveError as error:
                if newest and len(problems) < _MOST_PROBLEMS:
                    problems.append(str(error))
                continue
            if match and not match.over:
                return Unfinished(path, match), problems
            newest = False
        return None, problems

    def go_on_with(self, path: Path) -> None:
        """The next `keep` writes `path`, or a new file if another copy is playing that one."""
        self.close()
        self._path = path

    def keep(self, match: Match) -> None:
        """Raises SaveError."""
        if not (self._path and self._claim(self._path)):
            name = f"{match.rules.name}-{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(3)}.json"
            self._path = self._folder / name
            self._claim(self._path)
        write_save(self._path, match)

    def close(self) -> None:
        """Lets go of the game in play. The next `keep` starts a new file."""
        if self._lock:
            # Removing it first means that nobody can lock a file that is about to vanish.
            with suppress(OSError):
                Path(self._lock.lock_file).unlink()
            self._lock.release()
        self._path = self._lock = None

    def _claim(self, path: Path) -> bool:
        """False only if another copy holds the lock: a disk that cannot lock must not stop the saving."""
        from filelock import FileLock, Timeout

        if not self._lock:
            lock = FileLock(self._folder.with_name("locks") / f"{path.stem}.lock", timeout=0)
            try:
                lock.acquire()
            except Timeout:
                return False
            except (OSError, NotImplementedError):
                return True
            self._lock = lock
        return True

    def _newest_first(self) -> list[Path]:
        found: list[tuple[int, str]] = []
        with suppress(OSError), os.scandir(self._folder) as entries:
            for entry in entries:
                with suppress(OSError):
                    if entry.name.lower().endswith(".json") and entry.name[0] != "." and entry.is_file():
                        found.append((entry.stat().st_mtime_ns, entry.name))
        return [self._folder / name for _, name in sorted(found, reverse=True)]


def _marked_finished(path: Path) -> bool:
    """Reads only the first bytes, so that thousands of old games do not slow the start."""
    try:
        with path.open("rb", buffering=0) as file:
            return bool(_FINISHED.match(file.read(128)))
    except OSError:
        return False
