"""LGBU-Net as the paper has it, and with the heads that part touching crowns."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from crownsight.networks.centres import CentreHead
from crownsight.networks.family import Batch, Network
from crownsight.networks.layers import conv_block
from crownsight.networks.lgbunet import losses
from crownsight.networks.lgbunet.modules import BDFBlock, Encoder, Residual
from crownsight.networks.mobilenet import CHANNELS

_FOCAL_WEIGHT = 4.0
# Only the cells in a found box are ever asked whether they are crown.
_WEIGHT_OUTSIDE_BOXES = 0.2
_CROWN_WEIGHT, _CANOPY_WEIGHT, _POSITION_WEIGHT, _HEIGHT_WEIGHT = 0.7, 1.2, 1.0, 0.5


class Trunk(nn.Module):
    """The U: features at strides 16, 8, 4 and 2, with `widths` channels and `depths` blocks after each BDF block."""

    def __init__(self, pretrained: bool, compact: bool, widths: tuple[int, ...], depths: tuple[int, ...]) -> None:
        super().__init__()
        self.encoder = Encoder(pretrained, compact)
        deepest, *skips = reversed(CHANNELS)
        self.fusions = nn.ModuleList(map(BDFBlock, skips, (deepest, *widths), widths))
        self.blocks = nn.ModuleList(
            nn.Sequential(*(Residual(width) for _ in range(depth))) for width, depth in zip(widths, depths, strict=True)
        )

    def forward(self, image: Tensor) -> list[Tensor]:
        x, *skips = reversed(self.encoder(image))
        features = []
        for skip, fusion, blocks in zip(skips, self.fusions, self.blocks, strict=True):
            x = blocks(fusion(skip, x))
            features.append(x)
        return features


class LGBUNet(Network):
    """One mask, ``canopy`` (B, 1, S/2, S/2), whose connected components are the crowns."""

    float_modules = ("trunk.encoder", "trunk.fusions", "mask")

    def __init__(self, pretrained: bool) -> None:
        super().__init__()
        self.trunk = Trunk(pretrained, compact=False, widths=(256, 128, 64, 32), depths=(1, 1, 1, 1))
        self.mask = nn.Conv2d(32, 1, 1)

    def forward(self, image: Tensor, height: Tensor) -> dict[str, Tensor]:
        return {"canopy": self.mask(self.trunk(image)[-1]).sigmoid()}

    def loss(self, batch: Batch, progress: float) -> Tensor:
        batch = losses.with_cores(batch)
        logits = self.mask(self.trunk(batch.image)[-1]).float()
        target, weight = losses.crown_target(batch)
        return losses.hybrid_loss(logits, target * ~losses.crown_contacts(batch), weight)


class CompactLGBUNet(Network):
    """A detector's ``boxes`` and ``scores``, and at stride 2 the masks ``canopy`` and ``crown`` and ``position``.

    ``position`` (B, 2, S/2, S/2) is where a cell lies in its crown's box. It jumps from 1 to -1 where crowns touch.
    """

    float_modules = ("trunk.encoder", "trunk.fusions", "centres", "mask_tower", "masks")

    def __init__(self, pretrained: bool) -> None:
        super().__init__()
        self.trunk = Trunk(pretrained, compact=True, widths=(128, 96, 48, 16), depths=(1, 1, 1, 0))
        self.centre_tower, self.centres = conv_block(48, 48), CentreHead(48, classes=1, stride=4)
        self.mask_tower, self.masks = conv_block(16, 16), nn.Conv2d(16, 4, 1)
        # Guessing the height teaches the trunk what a tree is from all ground with LiDAR, labelled or not.
        self.height_guess = nn.Conv2d(48, 1, 1)

    def forward(self, image: Tensor, height: Tensor) -> dict[str, Tensor]:
        *_, coarse, fine = self.trunk(image)
        masks = self.masks(self.mask_tower(fine))
        maps = {"canopy": masks[:, :1].sigmoid(), "crown": masks[:, 1:2].sigmoid(), "position": masks[:, 2:]}
        return self.centres.detections(self.centres(self.centre_tower(coarse))) | maps

    def loss(self, batch: Batch, progress: float) -> Tensor:
        batch = losses.with_cores(batch)
        *_, coarse, fine = self.trunk(batch.image)
        boxes = self.centres.loss(self.centres(self.centre_tower(coarse)), batch)
        canopy, crown, position = self.masks(self.mask_tower(fine)).float().split([1, 1, 2], dim=1)
        log_height = self.height_guess(coarse).float()
        with torch.autocast(batch.image.device.type, enabled=False):
            outlined, trust = losses.crown_target(batch)
            trust = trust * losses.inside_boxes(batch).clamp(min=_WEIGHT_OUTSIDE_BOXES)
            is_canopy, canopy_known = (batch.canopy == 1).float(), (batch.canopy >= 0).float()
            position_error = F.smooth_l1_loss(position, losses.position_target(batch), reduction="none", beta=0.2)
            height_error = F.smooth_l1_loss(log_height, batch.height.clamp(min=0).log1p(), reduction="none", beta=0.5)
            return (
                boxes
                + _CROWN_WEIGHT * losses.hybrid_loss(crown, outlined, trust, _FOCAL_WEIGHT)
                + _CANOPY_WEIGHT * losses.hybrid_loss(canopy, is_canopy, canopy_known, _FOCAL_WEIGHT)
                + _POSITION_WEIGHT * losses.weighted_mean(position_error, outlined)
                + _HEIGHT_WEIGHT * losses.weighted_mean(height_error, (batch.height >= 0).float())
            )
