"""What these benchmarks borrow from the tests, and a home folder of their own."""

import os
import tempfile
from collections.abc import Generator
from contextlib import contextmanager
from pathlib import Path

from rigs.chat import Chat, sensible_answer
from rigs.fuzzing import damaged, exercise
from rigs.matches import begin, random_game
from rigs.player import Sitting
from rigs.pulse import Pulse
from rigs.voices import spoken

__all__ = [
    "TESTS",
    "Chat",
    "Pulse",
    "Sitting",
    "begin",
    "damaged",
    "exercise",
    "fresh_home",
    "random_game",
    "sensible_answer",
    "spoken",
]


TESTS = Path(__file__).parents[2] / "tests"


@contextmanager
def fresh_home() -> Generator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["PLAYBYEAR_HOME"] = folder
        yield Path(folder)
