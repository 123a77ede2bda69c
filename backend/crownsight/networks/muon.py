"""Muon: momentum that is orthogonalised for each weight matrix, so that weak directions learn as fast as strong ones.

PyTorch's own takes neither convolutions nor the vectors beside them.
"""

from typing import Any

import torch
from torch import Tensor
from torch.optim.optimizer import ParamsT

_MOMENTUM = 0.9
_NEWTON_SCHULZ = (3.4445, -4.775, 2.0315)
# The root mean square of a step, which is about AdamW's at the same learning rate.
_STEP_SIZE = 0.2
_NARROWEST = 8


class Muon(torch.optim.AdamW):
    """Vectors, depthwise filters and the heads' narrow matrices are left to AdamW."""

    def __init__(self, parameters: ParamsT, lr: float = 2e-3, weight_decay: float = 0.05) -> None:
        super().__init__(parameters, lr=lr, weight_decay=weight_decay, fused=True)

    @torch.no_grad()
    def step(self, closure: None = None) -> None:  # type: ignore[override]
        for group in self.param_groups:
            for weight in group["params"]:
                if weight.grad is not None and weight.ndim > 1 and min(weight.shape[:2]) >= _NARROWEST:
                    self._step_matrix(weight, group["lr"], group["weight_decay"])
        super().step()

    def _step_matrix(self, weight: Any, rate: float, decay: float) -> None:
        """It takes the gradient away, so that AdamW passes over this weight."""
        gradient, weight.grad = weight.grad, None
        momentum = self.state[weight].setdefault("momentum", torch.zeros_like(weight))
        direction = _orthogonalised(gradient.lerp(momentum.lerp_(gradient, 1 - _MOMENTUM), _MOMENTUM).flatten(1))
        weight.mul_(1 - rate * decay)
        weight.sub_(direction.reshape(weight.shape), alpha=rate * _STEP_SIZE * max(direction.shape) ** 0.5)


def _orthogonalised(matrix: Tensor) -> Tensor:
    """The same singular vectors, with every singular value near 1."""
    if len(matrix) > matrix.shape[1]:
        return _orthogonalised(matrix.T).T
    a, b, c = _NEWTON_SCHULZ
    matrix = matrix / (matrix.norm() + 1e-12)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = torch.addmm(matrix, torch.addmm(gram, gram, gram, beta=b, alpha=c), matrix, beta=a)
    return matrix
