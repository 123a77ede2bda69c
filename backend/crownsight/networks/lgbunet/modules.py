"""The paper's modules and its MobileNetV3 encoder."""

from typing import Any

import timm
import torch
import torch.nn.functional as F
from torch import Tensor, nn

from crownsight.networks.layers import conv_block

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


class Ghost(nn.Module):
    """Half of the channels from a convolution, and the other half from those by a cheap depthwise one."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        half = channels // 2
        self.primary = conv_block(channels, half, 1)
        self.cheap = conv_block(half, half, 3, groups=half)

    def forward(self, x: Tensor) -> Tensor:
        primary = self.primary(x)
        return torch.cat([primary, self.cheap(primary)], dim=1)


class LGCAM(nn.Module):
    """Lightweight Ghost-Coordinate Attention. As a `residual` it starts small, so pretrained features pass through."""

    def __init__(self, channels: int, stride: int, local: bool, residual: bool) -> None:
        super().__init__()
        self.row_mean, self.column_mean = Mean(stride, local, down=False), Mean(stride, local, across=False)
        self.conv_h, self.conv_w = nn.Conv2d(channels, channels, 1), nn.Conv2d(channels, channels, 1)
        self.ghost = Ghost(channels)
        self.residual = residual
        for module in self.ghost.modules():
            if residual and isinstance(module, nn.BatchNorm2d):
                nn.init.constant_(module.weight, 0.1)

    def forward(self, x: Tensor) -> Tensor:
        rows = self.row_mean.spread(self.conv_h(self.row_mean(x)))  # eq. 4
        columns = self.column_mean.spread(self.conv_w(self.column_mean(x)))
        refined = self.ghost(x * torch.sigmoid(rows + columns) + x)  # eq. 5
        return x + refined if self.residual else refined


class BDFBlock(nn.Module):
    """Boundary Difference Fusion of a skip (B, C, 2h, 2w) with the decoder's (B, D, h, w)."""

    def __init__(self, skip_channels: int, deep_channels: int, channels: int) -> None:
        super().__init__()
        fused = 2 * skip_channels + channels
        self.narrow = conv_block(deep_channels, channels, 1)
        self.gate = nn.Conv2d(deep_channels, skip_channels, 1)
        self.fuse = nn.Sequential(conv_block(fused, fused, 3, groups=fused), conv_block(fused, channels, 1))

    def forward(self, skip: Tensor, deep: Tensor) -> Tensor:
        difference = skip - upsample(F.avg_pool2d(skip, 3, stride=2, padding=1))  # eq. 6
        edges = difference * upsample(torch.sigmoid(self.gate(deep)))  # eq. 7
        return self.fuse(torch.cat([skip, edges, upsample(self.narrow(deep))], dim=1))


class Residual(nn.Module):
    """The two 3 x 3 convolutions of a U-Net's decoder stage."""

    def __init__(self, channels: int) -> None:
        super().__init__()
        self.convs = nn.Sequential(conv_block(channels, channels), conv_block(channels, channels))

    def forward(self, x: Tensor) -> Tensor:
        return x + self.convs(x)


class Encoder(nn.Module):
    """MobileNetV3-Large with LG-CAM after its three deepest stages. It gives maps at strides 2 to 32."""

    CHANNELS = (16, 24, 40, 112, 160)

    def __init__(self, pretrained: bool, compact: bool) -> None:
        super().__init__()
        backbone: Any = timm.create_model(
            "mobilenetv3_large_100.ra_in1k", pretrained=pretrained, drop_path_rate=0.1 if compact else 0.0
        )
        blocks = [list(stage) for stage in backbone.blocks]
        levels = [
            [backbone.conv_stem, backbone.bn1, *blocks[0]],
            blocks[1],
            blocks[2],
            blocks[3] + blocks[4],
            blocks[5][:2] if compact else blocks[5],
        ]
        self.stages = nn.ModuleList()
        for level, (layers, channels) in enumerate(zip(levels, self.CHANNELS, strict=True), start=1):
            for layer in layers:
                if hasattr(getattr(layer, "se", None), "conv_reduce"):
                    layer.se = SqueezeExcite(layer.se, Mean(2**level, local=compact))
            attention = [LGCAM(channels, 2**level, local=compact, residual=compact)] if level >= 3 else []
            self.stages.append(nn.Sequential(*layers, *attention))

    def forward(self, x: Tensor) -> list[Tensor]:
        maps = []
        for stage in self.stages:
            x = stage(x)
            maps.append(x)
        return maps


def upsample(x: Tensor) -> Tensor:
    return F.interpolate(x, scale_factor=2.0, mode="bilinear")
