"""Section 2.2.1: the BCA-UNet, which makes a broker between the image and the heights."""

from collections.abc import Iterable, Sequence

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from crownsight.networks.attention import WindowAttention
from crownsight.networks.layers import conv_block


class BidirectionalCrossAttention(nn.Module):
    """Equations 4 to 6, from shallow features to a map that is `shrink` times coarser, like the bottleneck."""

    def __init__(self, inputs: int, width: int, heads: int, shrink: int) -> None:
        super().__init__()
        self.rgb_embedding, self.height_embedding = (
            nn.Sequential(nn.AvgPool2d(shrink // 2), conv_block(inputs, width, stride=2)) for _ in range(2)
        )
        self.rgb_to_height, self.height_to_rgb = (WindowAttention(width, width, heads) for _ in range(2))
        self.direction_gate = nn.Conv2d(2 * width, 2, 1)

    def forward(self, rgb: Tensor, height: Tensor, windows: int) -> Tensor:
        rgb, height = self.rgb_embedding(rgb), self.height_embedding(height)
        paths = [self.rgb_to_height.on_maps(rgb, height, windows), self.height_to_rgb.on_maps(height, rgb, windows)]
        return gated_sum(paths, self.direction_gate)


class Up(nn.Module):
    """A U-Net's step towards finer cells. `compact` mixes by 1 x 1, after bringing the skip to the deep map's scale."""

    def __init__(self, deep: int, skip: int, outputs: int, compact: bool = False) -> None:
        super().__init__()
        self.skip = conv_block(skip, outputs, 1) if compact else nn.Identity()
        mix = conv_block(deep + outputs, outputs, 1) if compact else conv_block(deep + skip, outputs)
        self.convolutions = nn.Sequential(mix, conv_block(outputs, outputs))

    def forward(self, deep: Tensor, skip: Tensor) -> Tensor:
        enlarged = F.interpolate(deep, scale_factor=2, mode="bilinear")
        return self.convolutions(torch.cat([enlarged, self.skip(skip)], dim=1))


class BcaUNet(nn.Module):
    """Equation 7. Each of the `encoder`'s stages but the first halves the map, and each `Up` doubles it."""

    def __init__(
        self, encoder: Iterable[nn.Module], attention: BidirectionalCrossAttention, decoder: Iterable[Up]
    ) -> None:
        super().__init__()
        self.encoder, self.attention, self.decoder = nn.ModuleList(encoder), attention, nn.ModuleList(decoder)

    def forward(self, rgb: Tensor, height: Tensor, windows: int) -> tuple[Tensor, list[Tensor]]:
        """From both inputs' shallow features to the decoder's features, and the encoder's E1, E2 and so on."""
        encoded, features = [], rgb + height
        for stage in self.encoder:
            features = stage(features)
            encoded.append(features)
        features = features + self.attention(rgb, height, windows)
        for up, skip in zip(self.decoder, reversed(encoded[:-1]), strict=False):
            features = up(features, skip)
        return features, encoded


def gated_sum(maps: Sequence[Tensor], gate: nn.Module) -> Tensor:
    """Equations 5 and 6, and 11 and 12: at each cell, a weighted mean of `maps`, with weights that `gate` picks."""
    weights = gate(torch.cat(list(maps), dim=1)).softmax(dim=1)
    first, *others = (weights[:, index : index + 1] * one for index, one in enumerate(maps))
    return sum(others, first)
