"""The whole network, and the two ways of putting it together."""

from itertools import pairwise
from typing import NamedTuple

import timm
import torch
import torch.nn.functional as F
from torch import Tensor, nn

from crownsight.networks.bcarnet.branches import TriBranchFusion
from crownsight.networks.bcarnet.broker import BcaUNet, BidirectionalCrossAttention, Up
from crownsight.networks.bcarnet.losses import Objective, consistency_loss, height_loss
from crownsight.networks.bcarnet.reconstruction import ReconstructionDecoder
from crownsight.networks.centres import CentreHead
from crownsight.networks.density import DensityHead
from crownsight.networks.family import Batch, Network
from crownsight.networks.layers import conv_block, height_bands
from crownsight.networks.mobilenet import CHANNELS, mobilenet_stages
from crownsight.networks.targets import crop_border, density_target, known_cells

_DENSITY_STRIDE = 8
_TALLEST_M = 50.0
_VGG19 = "hf-hub:timm/vgg19_bn.tv_in1k"


class Features(NamedTuple):
    fused: Tensor
    branches: list[Tensor]
    broker: Tensor
    encoded: list[Tensor]
    windows: int


class BcarNet(Network):
    """Square inputs, whose side is one window at most or a multiple of `window_px`."""

    window_px: int
    unet: BcaUNet
    fusion: TriBranchFusion
    head: DensityHead
    reconstruction: ReconstructionDecoder

    def __init__(self, margin_px: int, objective: Objective) -> None:
        super().__init__()
        self.margin_px, self.objective = margin_px, objective

    def branch_inputs(self, image: Tensor, height: Tensor, windows: int) -> tuple[list[Tensor], list[Tensor]]:
        """The image, the heights and their broker in one shape, and the BCA-UNet encoder's features."""
        raise NotImplementedError

    def forward(self, image: Tensor, height: Tensor) -> dict[str, Tensor]:
        return {"density": crop_border(self.regress(self.encode(image, height)), self.margin_px // _DENSITY_STRIDE)}

    def encode(self, image: Tensor, height: Tensor) -> Features:
        windows = max(1, int(image.shape[-1]) // self.window_px)
        inputs, encoded = self.branch_inputs(image, height_bands(height), windows)
        fused, branches = self.fusion(inputs, windows)
        return Features(fused, branches, inputs[-1], encoded, windows)

    def regress(self, features: Features) -> Tensor:
        """Equation 13."""
        return self.head(F.interpolate(features.fused, scale_factor=2, mode="bilinear"))

    def loss(self, batch: Batch, progress: float) -> Tensor:
        return self.two_stage_loss(self.encode(batch.image, batch.height), batch, progress)

    def two_stage_loss(self, features: Features, batch: Batch, progress: float) -> Tensor:
        density = self.regress(features)
        rgb, height = self.reconstruction(features.fused, features.encoded[1:4], features.windows)
        with torch.autocast(density.device.type, enabled=False):
            target = density_target(batch, _DENSITY_STRIDE, self.objective.spread)
            metres = F.interpolate(batch.height, height.shape[-1])
            fused, of_rgb, of_height = (maps.float() for maps in (features.fused, *features.branches[:2]))
            measured_cells = F.adaptive_avg_pool2d((batch.height >= 0).float(), fused.shape[-1])
            return self.objective.total(
                self.objective.counting(density, target, known_cells(batch, _DENSITY_STRIDE)),
                F.mse_loss(rgb, F.adaptive_avg_pool2d(batch.image, rgb.shape[-1])),  # equation 21
                height_loss(height, (metres / _TALLEST_M).clamp(0, 1), metres >= 0),
                consistency_loss(of_rgb, of_height, fused, measured_cells),
                progress,
            )


class PaperBcarNet(BcarNet):
    """The broker is an image of three bands, and the branches share VGG19."""

    window_px = 384
    float_modules = ("height_stem", "unet.attention.direction_gate", "fusion.calibrations", "fusion.gate", "head.last")

    def __init__(self, margin_px: int, objective: Objective, pretrained: bool) -> None:
        super().__init__(margin_px, objective)
        widths = (64, 128, 256, 512, 512)
        self.rgb_stem, self.height_stem = conv_block(3, 64), conv_block(3, 64)
        downs = (nn.Sequential(nn.MaxPool2d(2), conv_block(a, b), conv_block(b, b)) for a, b in pairwise(widths))
        self.unet = BcaUNet(
            [conv_block(64, 64), *downs],
            BidirectionalCrossAttention(64, 512, heads=8, shrink=16),
            [Up(512, 512, 256), Up(256, 256, 128), Up(128, 128, 64), Up(64, 64, 64)],
        )
        self.to_broker = nn.Conv2d(64, 3, 1)
        vgg = timm.create_model(_VGG19 if pretrained else "vgg19_bn", pretrained=pretrained)
        *up_to_stride_16, _ = vgg.get_submodule("features").children()
        self.fusion = TriBranchFusion(nn.Sequential(*up_to_stride_16), 512, heads=8, hidden=2048, norm_cells=24)
        self.head = DensityHead(512, (256, 128))
        self.reconstruction = ReconstructionDecoder(512, widths[1:4], heads=8, up_widths=(256, 128, 64, 32))

    def branch_inputs(self, image: Tensor, height: Tensor, windows: int) -> tuple[list[Tensor], list[Tensor]]:
        height = F.interpolate(height, scale_factor=4, mode="bilinear")
        decoded, encoded = self.unet(self.rgb_stem(image), self.height_stem(height), windows)
        return [image, height, self.to_broker(decoded)], encoded


class CompactBcarNet(BcarNet):
    """The BCA-UNet's encoder is MobileNetV3, and the branches start from features at a stride of 8 pixels.

    So the pretrained weights, and most of the arithmetic, go where both inputs meet, and run once instead of thrice.
    """

    window_px = 128
    float_modules = ("rgb_stem", "height_stem.0", "unet.encoder.1", "unet.encoder.2", *PaperBcarNet.float_modules[1:])

    def __init__(self, margin_px: int, objective: Objective, pretrained: bool) -> None:
        super().__init__(margin_px, objective)
        stages, (_, shallow, *skips, _) = mobilenet_stages(pretrained, compact=True, count=4), CHANNELS
        self.rgb_stem = nn.Sequential(*stages[:2])
        self.height_stem = nn.Sequential(conv_block(3, 16), conv_block(16, 24), conv_block(24, shallow, 1)[:2])
        # The heights start fainter than the imagery's features, but not so faint that they are never learnt.
        nn.init.constant_(self.height_stem.get_parameter("2.1.weight"), 3.0)
        self.unet = BcaUNet(
            [nn.Identity(), *stages[2:], nn.Sequential(conv_block(skips[1], 96, stride=2), conv_block(96, 96))],
            BidirectionalCrossAttention(shallow, 96, heads=3, shrink=8),
            [Up(96, skips[1], 96, compact=True), Up(96, skips[0], 64, compact=True)],
        )
        self.to_branches = nn.ModuleList(nn.Sequential(nn.AvgPool2d(2), conv_block(shallow, 64, 1)) for _ in range(2))
        shared = nn.Sequential(conv_block(64, 64, stride=2), conv_block(64, 64))
        self.fusion = TriBranchFusion(shared, 64, heads=2, hidden=128, norm_cells=1)
        self.head = DensityHead(64, (48, 32))
        self.reconstruction = ReconstructionDecoder(64, (*skips, 96), heads=2, up_widths=(32, 16))
        self.centre_head = CentreHead(64, classes=1, stride=8)

    def branch_inputs(self, image: Tensor, height: Tensor, windows: int) -> tuple[list[Tensor], list[Tensor]]:
        rgb, height = self.rgb_stem(image), self.height_stem(height)
        broker, encoded = self.unet(rgb, height, windows)
        return [self.to_branches[0](rgb), self.to_branches[1](height), broker], encoded

    def loss(self, batch: Batch, progress: float) -> Tensor:
        """A head that is not exported also teaches the broker crown boxes."""
        features = self.encode(batch.image, batch.height)
        crowns = self.centre_head.loss(self.centre_head(features.broker), batch.of_one_class())
        return self.two_stage_loss(features, batch, progress) + 0.5 * crowns
