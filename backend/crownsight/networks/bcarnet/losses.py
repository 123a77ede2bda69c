"""Sections 2.2.4 and 2.2.5: the loss terms, in float32, and their weights in the two stages."""

from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor

from crownsight.networks.density import count_loss
from crownsight.networks.layers import poisson_loss
from crownsight.networks.targets import Spread

_RGB_WEIGHT, _HEIGHT_WEIGHT, _CONSISTENCY_WEIGHT = 0.2, 0.3, 0.02
_FIRST_STAGE_COUNTING = 0.1
_SSIM_SHARE, _GRADIENT_WEIGHT = 0.5, 0.05
_SSIM_CELLS = 7
_DECAY_START, _DECAY_FLOOR = 0.75, 0.1


@dataclass(frozen=True)
class Objective:
    """The defaults are the paper's."""

    spread: Spread = "gaussian"
    map_weight: float = 2.0
    count_weight: float = 1.0
    poisson_weight: float = 0.0
    first_stage: float = 50 / 400

    def counting(self, density: Tensor, target: Tensor, known: Tensor) -> Tensor:
        """Equation 20, per crop."""
        map_loss = (known * (density - target).abs()).sum() / len(density)
        return (
            self.map_weight * map_loss
            + self.count_weight * count_loss(density, target, known)
            + self.poisson_weight * poisson_loss(density, target, known)
        )

    def total(self, counting: Tensor, rgb: Tensor, height: Tensor, consistency: Tensor, progress: float) -> Tensor:
        """Equations 18 and 19."""
        auxiliary = _RGB_WEIGHT * rgb + _HEIGHT_WEIGHT * height + _CONSISTENCY_WEIGHT * consistency
        if progress < self.first_stage:
            return auxiliary + _FIRST_STAGE_COUNTING * counting
        decayed = min(max((progress - _DECAY_START) / (1 - _DECAY_START), 0), 1)
        return counting + (1 - (1 - _DECAY_FLOOR) * decayed) * auxiliary


def height_loss(rebuilt: Tensor, height: Tensor, measured: Tensor) -> Tensor:
    """Equations 22 and 28, for heights from 0 to 1. Cells that are not `measured` count as right."""
    rebuilt, height = rebuilt * measured, height * measured
    error = rebuilt - height
    gradient = error.diff(dim=2).abs().mean() + error.diff(dim=3).abs().mean()
    dissimilarity = 1 - structural_similarity(rebuilt, height)
    return (1 - _SSIM_SHARE) * error.abs().mean() + _SSIM_SHARE * dissimilarity + _GRADIENT_WEIGHT * gradient


def structural_similarity(a: Tensor, b: Tensor) -> Tensor:
    """The mean SSIM of two one-band images from 0 to 1."""
    moments = F.avg_pool2d(torch.cat([a, b, a * a + b * b, a * b], dim=1), _SSIM_CELLS, 1)
    mean_a, mean_b, squares, product = moments.unbind(1)
    squared_means = mean_a**2 + mean_b**2
    luminance = (2 * mean_a * mean_b + 0.01**2) / (squared_means + 0.01**2)
    structure = (2 * (product - mean_a * mean_b) + 0.03**2) / (squares - squared_means + 0.03**2)
    return (luminance * structure).mean()


def consistency_loss(rgb: Tensor, height: Tensor, fused: Tensor, measured: Tensor) -> Tensor:
    """Equation 23, where heights were `measured`."""
    return (measured * ((rgb - height).abs() + (fused - (rgb + height) / 2).abs())).mean()
