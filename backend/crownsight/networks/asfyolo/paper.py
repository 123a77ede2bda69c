"""ASFYOLO as published: two small CSPDarknets, and an anchor-based head at strides 8, 16 and 32."""

from functools import partial

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torchvision.ops import box_convert, complete_box_iou_loss

from crownsight.engine.inputs import HEIGHT_STRIDE
from crownsight.networks.asfyolo.fusion import Asf
from crownsight.networks.asfyolo.neck import FpnPan
from crownsight.networks.family import Batch, Network
from crownsight.networks.layers import height_bands
from crownsight.networks.targets import known_cells

_STRIDES = (8, 16, 32)
_CHANNELS = (128, 256, 512)
_ANCHOR_SIDES_IN_CELLS = (1.5, 2.5, 4.0)


def _conv(inputs: int, outputs: int, kernel: int = 1, stride: int = 1) -> nn.Sequential:
    conv = nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False)
    return nn.Sequential(conv, nn.BatchNorm2d(outputs), nn.SiLU())


class C3(nn.Module):
    """A cross-stage partial block: half of the channels go through `depth` bottlenecks, and half go round them."""

    def __init__(self, inputs: int, outputs: int, depth: int = 1, residual: bool = True) -> None:
        super().__init__()
        half, self.residual = outputs // 2, residual
        self.through, self.round, self.join = _conv(inputs, half), _conv(inputs, half), _conv(outputs, outputs)
        self.bottlenecks = nn.ModuleList(nn.Sequential(_conv(half, half), _conv(half, half, 3)) for _ in range(depth))

    def forward(self, maps: Tensor) -> Tensor:
        through = self.through(maps)
        for bottleneck in self.bottlenecks:
            through = through + bottleneck(through) if self.residual else bottleneck(through)
        return self.join(torch.cat([through, self.round(maps)], dim=1))


class SpatialPyramidPooling(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.narrow, self.join = _conv(channels, channels // 2), _conv(2 * channels, channels)

    def forward(self, maps: Tensor) -> Tensor:
        maps = self.narrow(maps)
        return self.join(torch.cat([maps, *(F.max_pool2d(maps, size, 1, size // 2) for size in (5, 9, 13))], dim=1))


def _csp_darknet() -> nn.ModuleList:
    """Three stages, which end at strides 8, 16 and 32."""
    focus = nn.Sequential(nn.PixelUnshuffle(2), _conv(12, 32, 3))
    return nn.ModuleList(
        [
            nn.Sequential(focus, _conv(32, 64, 3, 2), C3(64, 64), _conv(64, 128, 3, 2), C3(128, 128, 3)),
            nn.Sequential(_conv(128, 256, 3, 2), C3(256, 256, 3)),
            nn.Sequential(_conv(256, 512, 3, 2), SpatialPyramidPooling(512), C3(512, 512, residual=False)),
        ]
    )


class AnchorHead(nn.Module):
    """One scale's head. Its maps are (B, anchors, h, w, 5 + classes): box, confidence, then class logits."""

    def __init__(self, channels: int, classes: int, stride: int) -> None:
        super().__init__()
        self.stride = stride
        self.predict = nn.Conv2d(channels, len(_ANCHOR_SIDES_IN_CELLS) * (5 + classes), 1)
        prior = torch.tensor([0.0] * 4 + [-4.0] + [0.0] * classes)
        self.predict.bias = nn.Parameter(prior.repeat(len(_ANCHOR_SIDES_IN_CELLS)))

    def forward(self, maps: Tensor) -> Tensor:
        return self.predict(maps).float().unflatten(1, (len(_ANCHOR_SIDES_IN_CELLS), -1)).permute(0, 1, 3, 4, 2)

    def boxes_px(self, raw: Tensor) -> Tensor:
        rows, cols = (torch.arange(int(size), device=raw.device) for size in raw.shape[2:4])
        centres = raw[..., :2].sigmoid() * 2 - 0.5 + torch.stack(torch.meshgrid(cols, rows, indexing="xy"), dim=2)
        sides = (raw[..., 2:4].sigmoid() * 2) ** 2 * raw.new_tensor(_ANCHOR_SIDES_IN_CELLS)[:, None, None, None]
        return torch.cat([centres - sides / 2, centres + sides / 2], dim=4) * self.stride

    def loss(self, raw: Tensor, batch: Batch) -> Tensor:
        """Equation 4. A tree's centre cell answers for it, at each anchor within four times its size."""
        centres, sides = (box_convert(batch.boxes_px, "xyxy", "cxcywh") / self.stride).split(2, dim=2)
        ratio = sides[..., None] / raw.new_tensor(_ANCHOR_SIDES_IN_CELLS)
        in_crop = batch.present & ((centres >= 0) & (centres < raw.shape[2])).all(dim=2)
        crop, tree, anchor = torch.where(in_crop[..., None] & (torch.maximum(ratio, 1 / ratio).amax(dim=2) < 4))
        col, row = centres[crop, tree].long().unbind(1)
        cell = (crop, anchor, row, col)

        box = complete_box_iou_loss(self.boxes_px(raw)[cell], batch.boxes_px[crop, tree])
        classes = F.one_hot(batch.classes[crop, tree], raw.shape[4] - 5).float()
        classification = F.binary_cross_entropy_with_logits(raw[cell][:, 5:], classes, reduction="sum")
        quality = torch.zeros_like(raw[..., 4]).index_put_(cell, (1 - box.detach()).clamp(min=0))
        weight = torch.maximum(known_cells(batch, self.stride), quality.ceil())
        confidence = F.binary_cross_entropy_with_logits(raw[..., 4], quality, weight, reduction="sum")
        return ((box * batch.sized[crop, tree]).sum() + classification + confidence) / max(len(crop), len(raw))


class PaperAsfYolo(Network):
    float_modules = ("heads", "fusions")

    def __init__(self, classes: int, window_px: int) -> None:
        super().__init__()
        self.imagery_backbone, self.height_backbone = _csp_darknet(), _csp_darknet()
        scales = list(zip(_CHANNELS, _STRIDES, strict=True))
        self.fusions = nn.ModuleList(Asf((width, width), window_px // stride, states=16) for width, stride in scales)
        self.neck = FpnPan(_CHANNELS, _conv, partial(C3, residual=False), partial(_conv, kernel=3, stride=2))
        heads = [AnchorHead(width, classes, stride) for width, stride in scales]
        self.heads, self._heads = nn.ModuleList(heads), heads

    def forward(self, image: Tensor, height: Tensor) -> dict[str, Tensor]:
        scales = self._raw(image, height)
        boxes = [head.boxes_px(raw).flatten(1, 3) for head, raw in scales]
        scores = [(raw[..., 4:5].sigmoid() * raw[..., 5:].sigmoid()).flatten(1, 3) for _, raw in scales]
        return {"boxes": torch.cat(boxes, dim=1), "scores": torch.cat(scores, dim=1)}

    def loss(self, batch: Batch, progress: float) -> Tensor:
        return torch.stack([head.loss(raw, batch) for head, raw in self._raw(batch.image, batch.height)]).mean()

    def _raw(self, image: Tensor, height: Tensor) -> list[tuple[AnchorHead, Tensor]]:
        # Missing heights are zeros like the padding, and so many normalisations of a flat map overflow the gradient.
        height, fused = F.interpolate(height_bands(height) - 0.5, scale_factor=HEIGHT_STRIDE, mode="bilinear"), []
        for stage, height_stage, fusion in zip(self.imagery_backbone, self.height_backbone, self.fusions, strict=True):
            image, height = fusion(stage(image), height_stage(height))
            fused.append(image + height)
        return [(head, head(maps)) for head, maps in zip(self._heads, self.neck(fused), strict=True)]
