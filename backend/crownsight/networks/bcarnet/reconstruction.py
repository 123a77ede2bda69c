"""Section 2.2.3: the decoder that rebuilds the image and the heights from the fused features, in training only."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import cast

from timm.layers import SEModule
from torch import Tensor, nn

from crownsight.networks.attention import WindowAttention
from crownsight.networks.bcarnet.broker import Up
from crownsight.networks.layers import conv_block


class ResSE(nn.Module):
    """A residual block with squeeze and excitation."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.residual = nn.Sequential(conv_block(width, width), conv_block(width, width))
        self.excitation = SEModule(width)

    def forward(self, maps: Tensor) -> Tensor:
        return self.excitation(maps + self.residual(maps))


class ReconstructionDecoder(nn.Module):
    """Its outputs are twice as fine as the fused features for each of `up_widths`."""

    def __init__(self, width: int, encoder_widths: Sequence[int], heads: int, up_widths: Sequence[int]) -> None:
        super().__init__()
        self.attentions = nn.ModuleList(WindowAttention(width, channels, heads) for channels in encoder_widths)
        self.gates = nn.Sequential(nn.Conv2d(width, len(encoder_widths), 1), nn.Sigmoid())
        self.refine = ResSE(width)
        self.downs = nn.ModuleList(nn.Sequential(conv_block(width, width, stride=2), ResSE(width)) for _ in range(2))
        self.ups = nn.ModuleList(Up(width, width, width) for _ in range(2))
        self.enlarge = nn.Sequential()
        for inputs, outputs in pairwise([width, *up_widths]):
            self.enlarge.extend([nn.Upsample(scale_factor=2, mode="bilinear"), conv_block(inputs, outputs)])
        self.rgb_head, self.height_head = nn.Conv2d(up_widths[-1], 3, 1), nn.Conv2d(up_widths[-1], 1, 1)
        # In fine-tuning this decoder is new, and must not send noise back into the trained network.
        for head in (self.rgb_head, self.height_head):
            nn.init.zeros_(head.weight)

    def forward(self, fused: Tensor, encoded: Sequence[Tensor], windows: int) -> tuple[Tensor, Tensor]:
        """From the fused features and the BCA-UNet's E2 to E4, to the image and the heights."""
        injected = fused
        attentions = cast(Iterable[WindowAttention], self.attentions)
        for attention, scale, gate in zip(attentions, encoded, self.gates(fused).split(1, dim=1), strict=True):
            injected = injected + gate * attention.on_maps(fused, scale, windows)  # equation 17
        levels = [self.refine(injected)]
        for down in self.downs:
            levels.append(down(levels[-1]))
        features = levels.pop()
        for up in self.ups:
            features = up(features, levels.pop())
        features = self.enlarge(features)
        return self.rgb_head(features).float(), self.height_head(features).float().sigmoid()
