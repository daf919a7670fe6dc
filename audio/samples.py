"""The form that all sound takes here. Importing this loads no audio library."""

from typing import TYPE_CHECKING, TypeAlias

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

RATE = 48_000

Samples: TypeAlias = "NDArray[np.float32]"
"""Mono, of shape (frames,), or stereo, of shape (frames, 2)."""


def frames(seconds: float, rate: int = RATE) -> int:
    return max(0, round(seconds * rate))
