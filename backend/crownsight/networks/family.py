"""What a family gives the shared sampler, loop and exporter, and what it gets from them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from math import cos, pi
from typing import Literal

import torch
from torch import Tensor, nn
from torch.optim.optimizer import ParamsT

from crownsight.engine.card import Card
from crownsight.networks.muon import Muon

IMAGE_SPREAD = 58.0
"""Networks see ``(byte - NO_DATA_GREY) / IMAGE_SPREAD``, so missing pixels are 0."""


@dataclass(frozen=True)
class Batch:
    """B crops of S x S pixels with up to N trees each. Masks hold cells of `LABEL_STRIDE` pixels."""

    image: Tensor
    """(B, 3, S, S), normalised."""
    height: Tensor
    """(B, 1, S/4, S/4) metres above ground or `NO_HEIGHT`, degraded and dropped at random."""
    boxes_px: Tensor
    """(B, N, 4) xmin, ymin, xmax, ymax of each tree that touches the crop. They are not clipped to it."""
    present: Tensor
    """(B, N) false for the padding, whose boxes are arbitrary but never empty."""
    sized: Tensor
    """(B, N) false where the label was a point, whose box has a nominal size."""
    classes: Tensor
    """(B, N) indices into the card's classes."""
    known: Tensor
    """(B, 1, S/2, S/2) from 0 to 1: how surely an unmarked pixel means no tree. Weigh the loss by it."""
    crowns: Tensor
    """(B, 1, S/2, S/2) index along N of the crown at each cell, -1 off every crown, -2 where not outlined."""
    canopy: Tensor
    """(B, 1, S/2, S/2) 1 for canopy, 0 for none, -1 where unknown."""

    def of_one_class(self) -> "Batch":
        return replace(self, classes=torch.zeros_like(self.classes))


class Network(nn.Module):
    """`forward` is what gets exported, for one tile. It takes `image` and `height` as in `Batch`, and returns by task:

    - count: ``density`` (B, 1, h, w), trees per cell over the tile's core, in cells of at most about a metre;
    - detect: ``boxes`` (B, M, 4) in the tile's pixels and ``scores`` (B, M, classes), before any threshold;
    - segment: maps over the whole tile, which ``engine.crowns`` decodes.

    Export runs every Conv2d in int8, with the ReLU, sum, pooling, resizing and concatenation that follow it, except
    inside `float_modules`. What only `loss` uses is left out of the file, and starts afresh in fine-tuning.
    """

    float_modules: tuple[str, ...] = ()

    def forward(self, image: Tensor, height: Tensor) -> dict[str, Tensor]:
        raise NotImplementedError

    def loss(self, batch: Batch, progress: float) -> Tensor:
        """The scalar to minimise, `progress` of the way through training. It may run under bf16 autocast."""
        raise NotImplementedError


def cosine_decay(progress: float) -> float:
    return (1 + cos(pi * progress)) / 2


@dataclass(frozen=True)
class Preset:
    card: Card
    """Before training: no thresholds, credits or accuracy yet."""
    build: Callable[[int, bool], Network]
    """From the number of classes, and whether to download ImageNet weights for the backbone."""
    crop_px: int
    batch_size: int
    optimiser: Callable[[ParamsT], torch.optim.Optimizer] = Muon
    schedule: Callable[[float], float] = cosine_decay
    """The learning rate's factor, by progress."""
    module_rates: Mapping[str, float] = field(default_factory=dict)
    """The learning rate's factor within these modules. Of two nested ones, the inner counts."""
    max_gradient_norm: float = 5.0
    bf16_on_cpu: bool = False
    """Whether it trains faster in bfloat16 on the CPUs that have it. Depthwise convolutions get slower."""
    augmentation: Literal["flips", "full"] = "full"

    def rate_of(self, parameter: str) -> float:
        """The factor on the learning rate of the parameter with that name."""
        around = [module for module in self.module_rates if f".{module}." in f".{parameter}"]
        return self.module_rates[max(around, key=len)] if around else 1.0
