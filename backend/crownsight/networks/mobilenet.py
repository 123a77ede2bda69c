"""MobileNetV3-Large as a backbone. Export has no int8 form of its hard swish, so list it in `float_modules`."""

from typing import Any

import timm
import torch.nn.functional as F
from torch import Tensor, nn

CHANNELS = (16, 24, 40, 112, 160)
_BLOCK_PX = 32
_WINDOW_BLOCKS = 7
"""Local pooling spans 224 px, as much as the backbone pooled over on ImageNet."""


class Mean(nn.Module):
    """The mean over rows, columns or both: of the whole map, or of a window around each block of `_BLOCK_PX`.

    A window keeps the answer at one place from depending on the size of the tile, or on no-data far away in it.
    """

    def __init__(self, stride: int, local: bool, down: bool = True, across: bool = True) -> None:
        super().__init__()
        self.local = local
        self.axes = [axis for axis, pooled in ((2, down), (3, across)) if pooled]
        self.block = [_BLOCK_PX // stride if pooled else 1 for pooled in (down, across)]
        self.window = [_WINDOW_BLOCKS if pooled else 1 for pooled in (down, across)]

    def forward(self, x: Tensor) -> Tensor:
        if not self.local:
            return x.mean(self.axes, keepdim=True)
        padding = [side // 2 for side in self.window]
        # Padding by hand lets the window be larger than the map.
        blocks = F.pad(F.avg_pool2d(x, self.block), (padding[1], padding[1], padding[0], padding[0]), "replicate")
        return F.avg_pool2d(blocks, self.window, stride=1)

    def spread(self, pooled: Tensor) -> Tensor:
        """Back to a shape that broadcasts over the map."""
        return F.interpolate(pooled, scale_factor=self.block) if self.local and max(self.block) > 1 else pooled


class SqueezeExcite(nn.Module):
    """MobileNetV3's channel attention, with its weights, over a `Mean` of our choice."""

    def __init__(self, pretrained: Any, mean: Mean) -> None:
        super().__init__()
        self.mean, self.reduce, self.expand = mean, pretrained.conv_reduce, pretrained.conv_expand

    def forward(self, x: Tensor) -> Tensor:
        return x * self.mean.spread(F.hardsigmoid(self.expand(F.relu(self.reduce(self.mean(x))))))


def mobilenet_stages(pretrained: bool, compact: bool, count: int = len(CHANNELS)) -> nn.ModuleList:
    """The first `count` stages, which give `CHANNELS` at strides 2 to 32. `compact` pools locally and ends earlier."""
    backbone: Any = timm.create_model(
        "mobilenetv3_large_100.ra_in1k", pretrained=pretrained, drop_path_rate=0.1 if compact else 0.0
    )
    blocks = [list(stage) for stage in backbone.blocks]
    stages = [
        [backbone.conv_stem, backbone.bn1, *blocks[0]],
        blocks[1],
        blocks[2],
        blocks[3] + blocks[4],
        blocks[5][:2] if compact else blocks[5],
    ]
    for level, layers in enumerate(stages, start=1):
        for layer in layers:
            if hasattr(getattr(layer, "se", None), "conv_reduce"):
                layer.se = SqueezeExcite(layer.se, Mean(2**level, local=compact))
    return nn.ModuleList(nn.Sequential(*layers) for layers in stages[:count])
