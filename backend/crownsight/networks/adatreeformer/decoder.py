"""Section 3.2.2: the attention-to-adapt mechanism, which is one subnet's decoder."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from crownsight.networks.adatreeformer.encoder import Scales
from crownsight.networks.attention import from_tokens, split_heads, to_tokens, with_positions
from crownsight.networks.density import DensityHead
from crownsight.networks.layers import conv_block


@dataclass(frozen=True)
class DecoderShape:
    """Triples run from the coarsest scale, at a stride of 32 pixels, to the one at 8."""

    window_cells: tuple[int, int, int]
    key_widths: tuple[int, int, int]
    widths: tuple[int, int, int]
    heads: int
    head_widths: tuple[int, int]
    density_stride: int
    shortcuts: bool
    """Whether each block's values, and the encoder's features at its scale, also go round the attention."""


class DomainAttentionBlock(nn.Module):
    """Figure 2d, within windows of `window_cells`. The convolutions' channels are a window's keys."""

    def __init__(self, shape: DecoderShape, index: int, layers: int, channels: int, value_channels: int) -> None:
        super().__init__()
        self.heads, self.window_cells = shape.heads, shape.window_cells[index]
        keys = self.window_cells**2
        self.queries, self.keys = (
            nn.ModuleList(nn.Linear(channels, shape.key_widths[index]) for _ in range(layers)) for _ in range(2)
        )
        self.value = nn.Linear(value_channels, value_channels)
        self.refine = nn.Sequential(conv_block(layers * keys, keys), conv_block(keys, keys), conv_block(keys, keys))
        self.shortcut = conv_block(channels, value_channels, 1) if shape.shortcuts else None
        self.output = conv_block(value_channels, shape.widths[index])

    def forward(self, queries: Sequence[Tensor], keys: Sequence[Tensor], values: Tensor) -> tuple[Tensor, Tensor]:
        """The attention map, and the score maps as (B x windows², heads, layers, queries, keys)."""
        side, cells = self.window_cells, self.window_cells**2
        windows = int(values.shape[-1]) // side

        def project(layers: Sequence[Tensor], projections: nn.ModuleList) -> Tensor:
            tokens = (with_positions(to_tokens(maps, windows)) for maps in layers)
            return torch.stack([split_heads(p(t), self.heads) for p, t in zip(projections, tokens, strict=True)], dim=2)

        q, k = project(queries, self.queries), project(keys, self.keys)
        scores = (q @ k.transpose(3, 4) / int(q.shape[-1]) ** 0.5).softmax(dim=-1)  # equation 1
        refined = self.refine(scores.transpose(3, 4).reshape(-1, len(queries) * cells, side, side))
        # The heads share their values, so the mean of their outputs is the output of their mean.
        weights = refined.reshape(-1, self.heads, cells, cells).mean(dim=1).transpose(1, 2) / cells
        attended = from_tokens(weights @ self.value(with_positions(to_tokens(values, windows))), windows)
        if self.shortcut:
            attended = attended + values + self.shortcut(queries[-1])
        return self.output(attended), scores


class Decoder(nn.Module):
    """Three domain attention blocks and the density estimation block."""

    def __init__(self, shape: DecoderShape, depths: Sequence[int], widths: Sequence[int]) -> None:
        super().__init__()
        value_widths = (widths[3], *shape.widths)
        self.blocks = nn.ModuleList(
            DomainAttentionBlock(shape, index, depths[3 - index], widths[3 - index], value_widths[index])
            for index in range(3)
        )
        self.estimation = DensityHead(shape.widths[2] + widths[0], shape.head_widths, shape.density_stride == 2)

    def forward(self, queries: Scales, keys: Scales, values: Tensor, skip: Tensor) -> tuple[Tensor, list[Tensor]]:
        """The density, and each block's score maps."""
        score_maps = []
        for block, scale in zip(self.blocks, (3, 2, 1), strict=True):
            attended, scores = block(queries[scale], keys[scale], values)
            values = F.interpolate(attended, scale_factor=2, mode="bilinear")
            score_maps.append(scores)
        return self.estimation(torch.cat([values, skip], dim=1)), score_maps

    def self_domain(self, features: Scales) -> tuple[Tensor, list[Tensor]]:
        return self(features, features, features[3][-1], features[0][-1])
