"""Finds speech models: the bundled one, installed ones, and any Vosk model folder."""

import os
from pathlib import Path

from .problem import ModelProblem

BUNDLED = Path(__file__).parent / "bundled"
WHISPER = Path(__file__).parent / "whisper"
"""The second recogniser, which works beside any Vosk model."""
FOLDER = "models"
"""Where installed models lie within the data folder."""

# Each part that Vosk needs, where today's models keep it and where older ones did.
_PARTS = (
    ("am/final.mdl", "final.mdl"),
    ("conf/mfcc.conf", "conf/fbank.conf", "mfcc.conf"),
    ("graph/HCLr.fst", "HCLr.fst"),
    ("graph/Gr.fst", "Gr.fst"),
    ("graph/disambig_tid.int", "disambig_tid.int"),
)
_FIXED_GRAPHS = ("graph/HCLG.fst", "HCLG.fst")


def installed(folder: Path) -> dict[str, Path]:
    """The bundled model, then each whole model in the data folder, by name."""
    try:
        others = sorted((folder / FOLDER).iterdir())
    except OSError:
        others = []
    return {"bundled": BUNDLED} | {path.name: path for path in others if not fault_of(path)}


def find(choice: str, folder: Path) -> Path:
    """The folder to give Vosk for a model's name or path. An empty choice is the bundled model."""
    named = {name.casefold(): path for name, path in installed(folder).items()}
    path = named.get(choice.casefold() or "bundled", Path(choice))
    if not os.path.lexists(path):
        raise ModelProblem(
            f"There is no speech model or folder called {choice}: playbyear models lists them."
        )
    if fault := fault_of(path):
        raise ModelProblem(f"{path} {fault}.")
    return path.absolute()


def fault_of(model: Path) -> str:
    """Why the game cannot use this folder, in words that follow its name. Empty if it can."""
    try:
        if not model.is_dir():
            return "is not a folder: unpack it, and give the folder that holds am, conf and graph"
        if any((model / name).exists() for name in _FIXED_GRAPHS):
            return "cannot listen for the game's words alone: use a Vosk model named small or lgraph"
        for names in _PARTS:
            if not any((model / name).is_file() for name in names):
                return f"is not a whole Vosk model: it lacks {names[0]}"
    except OSError as error:
        return f"cannot be read: {error.strerror}"
    return ""
