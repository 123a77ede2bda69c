"""The paper's modules and its MobileNetV3 encoder."""

from typing import cast

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from crownsight.networks.layers import conv_block
from crownsight.networks.mobilenet import CHANNELS, Mean, mobilenet_stages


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

    def __init__(self, pretrained: bool, compact: bool) -> None:
        super().__init__()
        self.stages = mobilenet_stages(pretrained, compact)
        for level in (3, 4, 5):
            attention = LGCAM(CHANNELS[level - 1], 2**level, local=compact, residual=compact)
            cast(nn.Sequential, self.stages[level - 1]).append(attention)

    def forward(self, x: Tensor) -> list[Tensor]:
        maps = []
        for stage in self.stages:
            x = stage(x)
            maps.append(x)
        return maps


def upsample(x: Tensor) -> Tensor:
    return F.interpolate(x, scale_factor=2.0, mode="bilinear")
