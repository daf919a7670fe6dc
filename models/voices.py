"""Finds the Piper voices that are installed."""

import os
import sys
from pathlib import Path

FOLDER = "voices"
"""Where installed voices lie within a data folder, each in a folder of its own."""
NATURAL, SYSTEM = "natural", "system"
CAST = {"woman": "ljspeech", "man": "john"}
"""The voices that make up the natural one. The first that is installed narrates."""
SHARE_VARIABLE = "PLAYBYEAR_SHARE"


def share_folder() -> Path:
    """The data folder of the install itself, which the play command fills. It may not exist."""
    return Path(os.environ.get(SHARE_VARIABLE) or Path(sys.prefix) / "share" / "playbyear")


def installed(folder: Path) -> dict[str, Path]:
    """Each voice's .onnx file, by the name of its folder: the install's own, and then those in `folder`."""
    return _within(share_folder()) | _within(folder)


def cast_among(voices: dict[str, Path]) -> dict[str, Path]:
    return {kind: voices[name] for kind, name in CAST.items() if name in voices}


def _within(folder: Path) -> dict[str, Path]:
    """A voice needs its .onnx.json file beside it."""
    try:
        files = sorted((folder / FOLDER).glob("*/*.onnx"))
        return {file.parent.name: file for file in files if file.with_suffix(".onnx.json").is_file()}
    except OSError:
        return {}
