"""What these benchmarks borrow from the tests, and a home folder of their own."""

import os
import sys
import tempfile
from collections.abc import Generator
from contextlib import contextmanager
from pathlib import Path

TESTS = Path(__file__).parents[2] / "tests"
sys.path.insert(0, str(TESTS))

from support.chat import Chat, sensible_answer  # noqa: E402
from support.fuzzing import damaged, exercise  # noqa: E402
from support.matches import begin, random_game  # noqa: E402
from support.player import Sitting  # noqa: E402
from support.pulse import Pulse  # noqa: E402
from support.voices import spoken  # noqa: E402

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


@contextmanager
def fresh_home() -> Generator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["PLAYBYEAR_HOME"] = folder
        yield Path(folder)
