"""Chance that is the same on every machine and Python version."""

import random
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import Literal, TypeVar

T = TypeVar("T")


class Chance:
    """Draws fixed by (seed, stream, counter). Only `random()` is used: Python promises nothing else."""

    def __init__(
        self, seed: int, stream: Literal["rules", "robot", "wording", "rematch"], counter: int
    ) -> None:
        self._next = random.Random(f"{seed}/{stream}/{counter}").random

    def happens(self, odds: float | Fraction) -> bool:
        return self._next() < float(odds)

    def below(self, limit: int) -> int:
        return int(self._next() * limit)

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def weighted(self, odds: Sequence[Fraction]) -> int:
        """An index into `odds`, which sum to one."""
        left = self._next()
        for index, share in enumerate(odds[:-1]):
            left -= float(share)
            if left < 0:
                return index
        return len(odds) - 1

    def shuffled(self, items: Iterable[T]) -> tuple[T, ...]:
        return tuple(sorted(items, key=lambda _: self._next()))
