"""Reading and writing the player's files, with one plain sentence for whatever goes wrong."""

import errno
import os
import stat
import sys
import threading
import time
from collections.abc import Generator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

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


def write_whole(path: Path, text: str) -> str:
    """Writes UTF-8, making folders as needed. Returns the text as it will be read back."""
    with replacing(path, make_folder=True) as file:
        file.write(data := text.encode(errors="replace"))
    return data.decode()


@contextmanager
def replacing(path: Path, *, make_folder: bool = False) -> Generator[BinaryIO]:
    """A file to write, so that `path` holds all of the old or all of the new, even after a power cut."""
    # Replacing a link itself would cut the file off from where its owner keeps it.
    target = Path(os.path.realpath(path))
    temporary = target.parent / f".{os.getpid()}-{threading.get_ident()}.tmp"
    try:
        if make_folder:
            target.parent.mkdir(parents=True, exist_ok=True)
        mode = _mode_of_ordinary(target) if target.exists() else None
        if mode and not os.access(target, os.W_OK):
            raise PermissionError
        with temporary.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if mode:
            with suppress(OSError):  # Memory sticks have no permissions to keep.
                temporary.chmod(stat.S_IMODE(mode))
        _replace(temporary, target)
    except OSError as error:
        cause = "it or its folder is read-only" if isinstance(error, PermissionError) else cause_of(error)
        raise Problem(f"Cannot write {plain(str(path))}: {cause}.") from error
    finally:
        with suppress(OSError):
            temporary.unlink()


def _mode_of_ordinary(path: Path) -> int:
    """Raises OSError for anything else: opening a pipe would wait for ever, and a device must stay one."""
    if not stat.S_ISREG(mode := path.stat().st_mode):
        raise OSError(errno.EISDIR if stat.S_ISDIR(mode) else 0, "it is not an ordinary file")
    return mode


def _replace(temporary: Path, path: Path) -> None:
    # Windows refuses while anything has either file open, and virus scanners open every new file.
    for _ in range(10 if sys.platform == "win32" else 0):
        with suppress(PermissionError):
            temporary.replace(path)
            return
        time.sleep(0.02)
    temporary.replace(path)


def read_text(path: Path, limit: int) -> str:
    """An ordinary file of at most `limit` bytes, however an editor saved it, with "\\n" line ends."""
    refusal = f"Cannot read {plain(str(path))}"
    try:
        _mode_of_ordinary(path)
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise Problem(f"{refusal}: {cause_of(error)}.") from error
    if len(data) > limit:
        raise Problem(f"{refusal}: it is larger than the limit of {limit:,} bytes.")
    if (text := decoded(data)) is None or "\0" in text:
        raise Problem(f"{refusal}: it is not text, or is cut short.")
    return text.lstrip("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
