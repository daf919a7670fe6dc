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

WORKSHOP = "downloads"
"""Where unfinished work lies within the data folder. A move from it to a shelf is atomic."""


def install_model(
    name: str, download: Download, folder: Path, report: Report, try_out: Callable[[Path], None]
) -> None:
    """`try_out` is given the unpacked model, and raises if it should not be kept."""
    with _workbench(folder) as bench:
        fetch(download, bench / "model.zip", report)
        report("Unpacking.")
        unpack(bench / "model.zip", bench / "unpacked")
        model = _model_in(bench / "unpacked")
        try_out(model)
        _shelve(model, folder / speech.SHELF / name, bench)


def install_voice(name: str, downloads: Sequence[Download], folder: Path, report: Report) -> None:
    with _workbench(folder) as bench:
        (bench / "voice").mkdir()
        for download in downloads:
            fetch(download, bench / "voice" / download.name, report)
        _shelve(bench / "voice", folder / voices.SHELF / name, bench)


def remove(installed: Path, folder: Path) -> None:
    """Takes a model's or a voice's folder off its shelf in one step, then deletes it."""
    with _workbench(folder) as bench:
        installed.rename(bench / "removed")


def _model_in(unpacked: Path) -> Path:
    """Published archives hold one folder, but some are packed from inside it."""
    inner = [path for path in unpacked.glob("*") if path.is_dir() and path.name != "__MACOSX"]
    model = inner[0] if len(inner) == 1 and speech.fault_of(unpacked) else unpacked
    if not model.exists():
        raise ModelProblem("The archive is empty.")
    if fault := speech.fault_of(model):
        raise ModelProblem(f"The archive {fault}.")
    return model


def _shelve(new: Path, place: Path, bench: Path) -> None:
    """Any earlier copy makes way, and is put back if the new one cannot take its place."""
    place.parent.mkdir(exist_ok=True)
    earlier = place.rename(bench / "earlier") if place.exists() else None
    try:
        new.rename(place)
    except BaseException:
        if earlier:
            earlier.rename(place)
        raise


@contextmanager
def _workbench(folder: Path) -> Generator[Path]:
    workshop = folder / WORKSHOP
    workshop.mkdir(parents=True, exist_ok=True)
    # A killed install leaves its bench behind. One this old cannot belong to a running install.
    for left in workshop.glob("bench-*"):
        with suppress(OSError):
            if time.time() - left.stat().st_mtime > 3 * TOTAL_SECONDS:
                shutil.rmtree(left)
    with TemporaryDirectory(prefix="bench-", dir=workshop, ignore_cleanup_errors=True) as bench:
        yield Path(bench)
