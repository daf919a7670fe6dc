"""The Muon optimiser, in a chosen precision. PyTorch's own always uses bfloat16, even where that is slow."""

from collections.abc import Sequence

import torch
from torch import Tensor

MOMENTUM = 0.9
WEIGHT_DECAY = 0.15
STEPS = 4
# Keller Jordan's coefficients for the Newton-Schulz iteration.
LINEAR, CUBIC, QUINTIC = 3.4445, -4.7750, 2.0315


class Muon:
    """For matrices with no more rows than columns. Its steps are as large as Adam's at the same rate."""

    def __init__(self, matrices: Sequence[Tensor], precision: torch.dtype) -> None:
        self._matrices = matrices
        self._precision = precision
        self._momenta = [torch.zeros_like(matrix) for matrix in matrices]

    @torch.no_grad()
    def step(self, rate: float) -> None:
        for matrix, momentum in zip(self._matrices, self._momenta, strict=True):
            assert matrix.grad is not None
            momentum.lerp_(matrix.grad, 1 - MOMENTUM)
            direction = _orthogonal(matrix.grad.lerp(momentum, MOMENTUM).to(self._precision))
            matrix.mul_(1 - rate * WEIGHT_DECAY).add_(direction, alpha=-rate * 0.2 * matrix.shape[1] ** 0.5)

    def state_dict(self) -> dict[str, list[Tensor]]:
        return {"momenta": self._momenta}

    def load_state_dict(self, state: dict[str, list[Tensor]]) -> None:
        self._momenta = state["momenta"]


def _orthogonal(matrix: Tensor) -> Tensor:
    matrix = matrix / matrix.square().sum().sqrt().clamp(min=1e-7)
    for _ in range(STEPS):
        gram = matrix @ matrix.T
        matrix = LINEAR * matrix + (CUBIC * gram + QUINTIC * gram @ gram) @ matrix
    return matrix
