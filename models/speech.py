"""Finds speech models: the bundled one, installed ones, and any Vosk model folder."""

from pathlib import Path

BUNDLED = Path(__file__).parent / "bundled"
