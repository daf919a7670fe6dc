"""The `--log` file: one JSON record a line."""

import json
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from .files import Problem, cause_of, plain


class Log:
    """Writes nothing without a `path`. If a write fails, `failed` gets one sentence and the log stops."""

    def __init__(self, path: Path | None) -> None:
        self.failed: Callable[[str], None] = lambda _sentence: None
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
