"""The regression head and the count loss that the density networks share."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from crownsight.networks.layers import conv_block

_STARTING_LOGIT = -5.0
# Bare ground needs logits near -12, which a short training would not reach with the last layer's small weights.
_LOGIT_GAIN = 4.0


class DensityHead(nn.Module):
    """Three convolutions from features to (B, 1, h, w) trees per cell. List `NAME.last` in `float_modules`."""

    def __init__(self, inputs: int, widths: tuple[int, int], upsample_between: bool = False) -> None:
        super().__init__()
        between = [nn.Upsample(scale_factor=2, mode="bilinear")] if upsample_between else []
        self.hidden = nn.Sequential(conv_block(inputs, widths[0]), *between, conv_block(*widths))
        self.last = nn.Conv2d(widths[1], 1, 1)
        nn.init.normal_(self.last.weight, std=0.02)
        self.last.bias = nn.Parameter(torch.tensor([_STARTING_LOGIT / _LOGIT_GAIN]))

    def forward(self, features: Tensor) -> Tensor:
        hidden = self.hidden(features)
        # Half precision would round the density by 2%. A final ReLU, unlike softplus, can die on sparse targets.
        with torch.autocast(hidden.device.type, enabled=False):
            return F.softplus(_LOGIT_GAIN * self.last(hidden.float()))


def count_loss(density: Tensor, target: Tensor, weight: Tensor) -> Tensor:
    """The absolute error of a crop's count, in trees."""
    return (weight * (density - target)).sum(dim=(1, 2, 3)).abs().mean()
