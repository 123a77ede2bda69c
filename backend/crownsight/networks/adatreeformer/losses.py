"""Sections 3.3.1 and 3.3.2: tree distribution matching, and the alignment of attention across domains."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import torch
import torch.nn.functional as F
from torch import Tensor

from crownsight.networks.density import count_loss
from crownsight.networks.layers import poisson_loss

_SOURCE_ALIGNMENT, _TARGET_ALIGNMENT = 0.3, 0.7
_TRANSPORT_CELL_PX = 8
_TRANSPORT_BLUR_PX2 = 128.0
# Capping the cost of a move along each axis, in units of the blur, keeps Sinkhorn's scalings within float32.
_LONGEST_MOVE = 15.0


@dataclass(frozen=True)
class DistributionMatching:
    """Equation 5, per crop. The default weights are the paper's."""

    count_weight: float = 1.0
    transport_weight: float = 0.1
    variation_weight: float = 0.01
    poisson_weight: float = 0.0
    sinkhorn_steps: int = 100

    def __call__(self, density: Tensor, target: Tensor, known: Tensor, stride: int) -> Tensor:
        with torch.autocast(density.device.type, enabled=False):
            predicted, labelled = _shares(density * known), _shares(target * known)
            # Where a crop has no trees there is no distribution to match.
            has_trees = (target * known).sum(dim=(1, 2, 3)) > 0.5
            coarsen = partial(F.avg_pool2d, kernel_size=_TRANSPORT_CELL_PX // stride, divisor_override=1)
            transport = transport_cost(coarsen(predicted), coarsen(labelled), self.sinkhorn_steps)
            variation = (predicted - labelled).abs().sum(dim=(1, 2, 3)) / 2  # equation 4
            return (
                self.count_weight * count_loss(density, target, known)  # equation 2
                + (has_trees * (self.transport_weight * transport + self.variation_weight * variation)).mean()
                + self.poisson_weight * poisson_loss(density, target, known)
            )


def transport_cost(predicted: Tensor, labelled: Tensor, steps: int) -> Tensor:
    """Equation 3: (B,) the mean squared move in pixels between (B, 1, s, s) maps that each sum to 1.

    It is the Sinkhorn divergence, which subtracts what the blur alone costs, so equal maps have no cost or gradient.
    """
    with torch.no_grad():
        position_px = torch.arange(predicted.shape[-1], device=predicted.device) * _TRANSPORT_CELL_PX
        kernel = (-((position_px[:, None] - position_px) ** 2 / _TRANSPORT_BLUR_PX2).clamp(max=_LONGEST_MOVE)).exp()
        # Three problems at once: from one map to the other, and from each to itself.
        start = _positive_shares(torch.cat([predicted, predicted, labelled], dim=1))
        end = _positive_shares(torch.cat([labelled, predicted, labelled], dim=1))
        reaching_end = torch.ones_like(end)
        for _ in range(steps):
            reaching_start = kernel @ (end / reaching_end) @ kernel
            reaching_end = kernel @ (start / reaching_start) @ kernel
        f, g = (-_TRANSPORT_BLUR_PX2 * reaching.log() for reaching in (reaching_start, reaching_end))
    # At the optimum, the dual potentials are the cost's gradient.
    return (predicted[:, 0] * (f[:, 0] - f[:, 1]) + labelled[:, 0] * (g[:, 0] - g[:, 2])).sum(dim=(1, 2))


def alignment_loss(cross: Sequence[Tensor], source: Sequence[Tensor], target: Sequence[Tensor]) -> Tensor:
    """Equations 6 to 8 (HCDFA), from the three subnets' score maps: summed over scales and keys, mean over the rest."""

    def distance(own: Sequence[Tensor]) -> Tensor:
        scales = [(a.float() - b.float()).square().sum(dim=-1).mean() for a, b in zip(cross, own, strict=True)]
        return torch.stack(scales).sum()

    return _SOURCE_ALIGNMENT * distance(source) + _TARGET_ALIGNMENT * distance(target)


def _shares(maps: Tensor) -> Tensor:
    return maps / (maps.sum(dim=(1, 2, 3), keepdim=True) + 1e-6)


def _positive_shares(maps: Tensor) -> Tensor:
    """Sinkhorn's steps diverge unless both maps have one sum, so an empty map becomes an even one."""
    maps = maps.clamp(min=1e-12)
    return maps / maps.sum(dim=(2, 3), keepdim=True)
