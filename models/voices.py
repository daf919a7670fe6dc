"""Finds the Piper voices that are installed."""

from pathlib import Path

FOLDER = "voices"
"""Where installed voices lie within the data folder, each in a folder of its own."""


def installed(folder: Path) -> dict[str, Path]:
    """Each voice's .onnx file, by the name of its folder. Piper needs the .onnx.json file beside it."""
    try:
        files = sorted((folder / FOLDER).glob("*/*.onnx"))
        return {file.parent.name: file for file in files if file.with_suffix(".onnx.json").is_file()}
    except OSError:
        return {}
