"""Installs a speech model or a voice, whole or not at all."""

import shutil
import time
from collections.abc import Callable, Generator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from . import speech, voices
from .archive import unpack
from .download import TOTAL_SECONDS, Download, Report, fetch
from .problem import ModelProblem

UNFINISHED = "downloads"
"""Where unfinished work lies within the data folder. A move from it into place is atomic."""


def install_model(
    name: str, download: Download, folder: Path, report: Report, try_out: Callable[[Path], None]
) -> None:
    """`try_out` is given the unpacked model, and raises if it should not be kept."""
    with _scratch_folder(folder) as scratch:
        fetch(download, scratch / "model.zip", report)
        report("Unpacking.")
        unpack(scratch / "model.zip", scratch / "unpacked")
        model = _model_in(scratch / "unpacked")
        try_out(model)
        _move_into_place(model, folder / speech.FOLDER / name, scratch)


def install_voice(name: str, downloads: Sequence[Download], folder: Path, report: Report) -> None:
    with _scratch_folder(folder) as scratch:
        (scratch / "voice").mkdir()
        for download in downloads:
            fetch(download, scratch / "voice" / download.name, report)
        _move_into_place(scratch / "voice", folder / voices.FOLDER / name, scratch)


def is_whole(voice: Path, downloads: Sequence[Download]) -> bool:
    """Whether a voice's folder holds just what was downloaded."""
    return all((voice / each.name).is_file() and each.matches(voice / each.name) for each in downloads)


def remove(installed: Path, folder: Path) -> None:
    """Moves a model's or a voice's folder away in one step, then deletes it."""
    with _scratch_folder(folder) as scratch:
        installed.rename(scratch / "removed")


def _model_in(unpacked: Path) -> Path:
    """Published archives hold one folder, but some are packed from inside it."""
    inner = [path for path in unpacked.glob("*") if path.is_dir() and path.name != "__MACOSX"]
    model = inner[0] if len(inner) == 1 and speech.fault_of(unpacked) else unpacked
    if not model.exists():
        raise ModelProblem("The archive is empty.")
    if fault := speech.fault_of(model):
        raise ModelProblem(f"The archive {fault}.")
    return model


def _move_into_place(new: Path, place: Path, scratch: Path) -> None:
    """Any earlier copy makes way, and is put back if the new one cannot take its place."""
    place.parent.mkdir(exist_ok=True)
    earlier = place.rename(scratch / "earlier") if place.exists() else None
    try:
        new.rename(place)
    except BaseException:
        if earlier:
            earlier.rename(place)
        raise


@contextmanager
def _scratch_folder(folder: Path) -> Generator[Path]:
    unfinished = folder / UNFINISHED
    unfinished.mkdir(parents=True, exist_ok=True)
    # A killed install leaves its folder behind. One this old cannot belong to a running install.
    for left in unfinished.glob("*-*"):
        with suppress(OSError):
            if time.time() - left.stat().st_mtime > 3 * TOTAL_SECONDS:
                shutil.rmtree(left)
    with TemporaryDirectory(prefix="install-", dir=unfinished, ignore_cleanup_errors=True) as scratch:
        yield Path(scratch)
