"""The shipped ASFYOLO: a narrowed ResNet18 for imagery, and one anchor-free head at stride 4."""

from functools import partial

import torch
from torch import Tensor, nn

from crownsight.networks.asfyolo.fusion import Asf
from crownsight.networks.asfyolo.neck import FpnPan, doubled
from crownsight.networks.centres import CentreHead
from crownsight.networks.family import Batch, Network
from crownsight.networks.layers import ResNetTrunk, conv_block, height_bands

_STRIDES = (8, 16, 32)
_IMAGERY = (128, 256, 128)
_HEIGHT = (32, 48, 48)
_NECK = (48, 64, 96)
_FINE_HEIGHT = 16
_HEAD = 32


class CompactAsfYolo(Network):
    float_modules = ("head", "fusions.0.scan", "fusions.1.scan", "fusions.2.scan")

    def __init__(self, classes: int, pretrained: bool, window_px: int) -> None:
        super().__init__()
        self.trunk = ResNetTrunk(3, pretrained, narrow=True)
        self.deepest = _stage(_IMAGERY[1], _IMAGERY[2])
        self.height_stem = conv_block(3, _FINE_HEIGHT)
        self.height_stages = nn.ModuleList(map(_stage, (_FINE_HEIGHT, *_HEIGHT), _HEIGHT))
        self.early_fusion = nn.Conv2d(_FINE_HEIGHT, 64, 1, bias=False)
        nn.init.normal_(self.early_fusion.weight, std=0.05)
        self.fusions = nn.ModuleList(
            Asf((imagery, height), window_px // stride, states=2, scan_channels=12)
            for imagery, height, stride in zip(_IMAGERY, _HEIGHT, _STRIDES, strict=True)
        )
        self.merges = nn.ModuleList(conv_block(i + h, n, 1) for i, h, n in zip(_IMAGERY, _HEIGHT, _NECK, strict=True))
        self.neck = FpnPan(_NECK, partial(conv_block, kernel=1), conv_block, partial(conv_block, stride=2))
        self.to_head = nn.ModuleList(conv_block(channels, _HEAD, 1) for channels in (64, *_NECK))
        self.smooth = nn.ModuleList(conv_block(_HEAD, _HEAD) for _ in range(3))
        self.head = CentreHead(_HEAD, classes, stride=4)

    def forward(self, image: Tensor, height: Tensor) -> dict[str, Tensor]:
        return self.head.detections(self._raw(image, height))

    def loss(self, batch: Batch, progress: float) -> Tensor:
        return self.head.loss(self._raw(batch.image, batch.height), batch)

    def _raw(self, image: Tensor, height: Tensor) -> Tensor:
        relief = self.height_stem(height_bands(height))
        imagery = finest = self.trunk.stages[0](self.trunk.stem(image) + self.early_fusion(relief))
        stages, merged = (self.trunk.stages[1], self.trunk.stages[2], self.deepest), []
        for stage, height_stage, fusion, merge in zip(
            stages, self.height_stages, self.fusions, self.merges, strict=True
        ):
            imagery, relief = fusion(stage(imagery), height_stage(relief))
            merged.append(merge(torch.cat([imagery, relief], dim=1)))
        *finer, features = (
            project(maps) for project, maps in zip(self.to_head, [finest, *self.neck(merged)], strict=True)
        )
        for smooth, maps in zip(self.smooth, reversed(finer), strict=True):
            features = smooth(doubled(features) + maps)
        return self.head(features)


def _stage(inputs: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(conv_block(inputs, outputs, stride=2), conv_block(outputs, outputs))
