"""The shipped ASFYOLO: MobileNetV3 for imagery, and one anchor-free head at stride 4."""

from functools import partial

import torch.nn.functional as F
from torch import Tensor, nn

from crownsight.networks.asfyolo.fusion import Asf
from crownsight.networks.asfyolo.neck import FpnPan, doubled
from crownsight.networks.centres import CentreHead
from crownsight.networks.family import Batch, Network
from crownsight.networks.layers import conv_block, height_bands
from crownsight.networks.mobilenet import CHANNELS, mobilenet_stages

_STRIDES = (8, 16, 32)
_IMAGERY = CHANNELS[2:]
_HEIGHT = (32, 48, 48)
_NECK = (48, 80, 96)
_FINE_HEIGHT = 16
_HEAD = 32


class CompactAsfYolo(Network):
    float_modules = ("stages", "fusions", "head")

    def __init__(self, classes: int, pretrained: bool, window_px: int) -> None:
        super().__init__()
        self.stages = mobilenet_stages(pretrained, compact=True)
        self.height_stem = conv_block(3, _FINE_HEIGHT)
        self.height_stages = nn.ModuleList(map(_stage, (_FINE_HEIGHT, *_HEIGHT), _HEIGHT))
        self.fusions = nn.ModuleList(
            Asf((imagery, height), window_px // stride, states=2, scan_channels=12)
            for imagery, height, stride in zip(_IMAGERY, _HEIGHT, _STRIDES, strict=True)
        )
        self.merges = nn.ModuleList(map(_Merge, CHANNELS[1:], (_FINE_HEIGHT, *_HEIGHT), (_HEAD, *_NECK)))
        self.neck = FpnPan(_NECK, partial(conv_block, kernel=1), conv_block, partial(conv_block, stride=2))
        self.to_head = nn.ModuleList(conv_block(channels, _HEAD, 1) for channels in _NECK)
        self.smooth = nn.ModuleList(conv_block(_HEAD, _HEAD) for _ in range(3))
        self.head = CentreHead(_HEAD, classes, stride=4)
        # Where the height is withheld, guessing the canopy teaches what a tree is from all ground with LiDAR.
        self.canopy_guess = nn.Conv2d(_HEAD, 1, 1)

    def forward(self, image: Tensor, height: Tensor) -> dict[str, Tensor]:
        return self.head.detections(self.head(self._features(image, height)))

    def loss(self, batch: Batch, progress: float) -> Tensor:
        features, canopy = self._features(batch.image, batch.height), batch.canopy[..., ::2, ::2]
        guess = F.binary_cross_entropy_with_logits(
            self.canopy_guess(features).float(), canopy.clamp(min=0), weight=(canopy >= 0).float()
        )
        return self.head.loss(self.head(features), batch) + 2 * guess

    def _features(self, image: Tensor, height: Tensor) -> Tensor:
        imagery, relief = self.stages[1](self.stages[0](image)), self.height_stem(height_bands(height))
        finest, merged = self.merges[0](imagery, relief), []
        for stage, height_stage, fusion, merge in zip(
            self.stages[2:], self.height_stages, self.fusions, self.merges[1:], strict=True
        ):
            imagery, relief = fusion(stage(imagery), height_stage(relief))
            merged.append(merge(imagery, relief))
        *finer, features = (project(maps) for project, maps in zip(self.to_head, self.neck(merged), strict=True))
        for smooth, maps in zip(self.smooth, [*reversed(finer), finest], strict=True):
            features = smooth(doubled(features) + maps)
        return features


class _Merge(nn.Module):
    """Each stream is normalised alone, or the imagery's far larger values would drown the height's."""

    def __init__(self, imagery: int, height: int, outputs: int) -> None:
        super().__init__()
        self.imagery, self.height = (conv_block(inputs, outputs, 1)[:2] for inputs in (imagery, height))

    def forward(self, imagery: Tensor, height: Tensor) -> Tensor:
        return F.relu(self.imagery(imagery) + self.height(height))


def _stage(inputs: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(conv_block(inputs, outputs, stride=2), conv_block(outputs, outputs))
