"""Reading and writing the player's files, with one plain sentence for whatever goes wrong."""

import errno
import os
import stat
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import platformdirs

from ..errors import Problem, cause_of
from ..text import decoded, plain

HOME_VARIABLE = "PLAYBYEAR_HOME"


def config_folder() -> Path:
    """Where the settings live. It may not exist yet."""
    return Path(os.environ.get(HOME_VARIABLE) or platformdirs.user_config_dir("playbyear", appauthor=False))


def data_folder() -> Path:
    """Where saves and installed models live. It may not exist yet."""
    return Path(os.environ.get(HOME_VARIABLE) or platformdirs.user_data_dir("playbyear", appauthor=False))


def settings_path() -> Path:
    return config_folder() / "settings.toml"


def saves_folder() -> Path:
    return data_folder() / "saves"


def write_whole(path: Path, text: str) -> bytes:
    """Writes UTF-8 so that `path` holds all of the old text or all of the new, even after a power cut."""
    data = text.encode(errors="replace")
    try:
        # Replacing a link itself would cut the file off from where its owner keeps it.
        _write_and_replace(Path(os.path.realpath(path)), data)
    except PermissionError as error:
        raise Problem(f"Cannot write {plain(str(path))}: it or its folder is read-only.") from error
    except OSError as error:
        raise Problem(f"Cannot write {plain(str(path))}: {cause_of(error)}.") from error
    return data


def _write_and_replace(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    old = path.stat() if path.exists() else None
    if old and not stat.S_ISREG(old.st_mode):
        raise OSError(errno.EISDIR if path.is_dir() else 0, "it is not an ordinary file")
    if old and not os.access(path, os.W_OK):
        raise PermissionError
    temporary = path.with_name(f".{os.getpid()}-{threading.get_ident()}.tmp")
    try:
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if old:
            with suppress(OSError):  # Memory sticks have no permissions to keep.
                temporary.chmod(stat.S_IMODE(old.st_mode))
        _replace(temporary, path)
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise


def _replace(temporary: Path, path: Path) -> None:
    # Windows refuses while anything has either file open, and virus scanners open every new file.
    for _ in range(10 if sys.platform == "win32" else 0):
        with suppress(PermissionError):
            temporary.replace(path)
            return
        time.sleep(0.02)
    temporary.replace(path)


def read_bytes(path: Path, limit: int) -> bytes:
    """All of an ordinary file of at most `limit` bytes."""
    refusal = f"Cannot read {plain(str(path))}"
    try:
        # Opening a pipe would wait for ever.
        if not stat.S_ISREG(path.stat().st_mode):
            raise Problem(f"{refusal}: it is {'a folder' if path.is_dir() else 'not an ordinary file'}.")
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise Problem(f"{refusal}: {cause_of(error)}.") from error
    if len(data) > limit:
        raise Problem(f"{refusal}: it is larger than the limit of {limit:,} bytes.")
    return data


def read_text(path: Path, limit: int) -> str:
    return text_of(path, read_bytes(path, limit))


def text_of(path: Path, data: bytes) -> str:
    """What was read from `path` as text, however an editor saved it, with "\\n" line ends."""
    if (text := decoded(data)) is None or "\0" in text:
        raise Problem(f"Cannot read {plain(str(path))}: it is not text, or is cut short.")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
