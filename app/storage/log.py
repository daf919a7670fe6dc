"""The `--log` file: one JSON record a line."""

import json
import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ..errors import Problem, cause_of
from ..text import plain
from .files import saves_folder, settings_path
from .saves import is_save


class Log:
    """Writes nothing without a `path`. If a write fails, `failed` gets one sentence and the log stops."""

    def __init__(self, path: Path | None) -> None:
        self.failed: Callable[[str], None] = lambda _sentence: None
        if path and (clash := _clash(path)):
            raise Problem(f"Cannot write the log {plain(str(path))}: {clash}. Give the log another name.")
        try:
            self._file = path.open("ab", buffering=0) if path else None
        except OSError as error:
            raise Problem(f"Cannot write the log {plain(str(path))}: {cause_of(error)}.") from error

    def write(self, kind: str, **fields: object) -> None:
        if not self._file:
            return
        record = json.dumps({"t": time.time(), "kind": kind, **fields}, ensure_ascii=False)
        try:
            self._file.write(record.encode(errors="replace") + b"\n")
        except OSError as error:
            self.close()
            self.failed(f"The log has stopped: {cause_of(error)}.")

    def close(self) -> None:
        if self._file:
            with suppress(OSError):
                self._file.close()
        self._file = None


def _clash(path: Path) -> str:
    """Why a log there would spoil one of the game's own files, if it would."""
    if is_save(path):
        return "it is a saved game"
    if _same(path, settings_path()):
        return "it is the settings file"
    # A link counts both where it lies and where it leads.
    target, folder = Path(os.path.realpath(path)), Path(os.path.realpath(path.parent))
    if any(_same(place, saves_folder()) for place in (target, *target.parents, folder, *folder.parents)):
        return "the saves folder is only for saved games"
    return ""


def _same(one: Path, other: Path) -> bool:
    """Neither needs to exist yet."""
    try:
        return one.samefile(other)
    except OSError:
        return os.path.realpath(one) == os.path.realpath(other)
