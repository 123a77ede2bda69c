"""Section 2.2.2: three weight-sharing CNN-ViT branches, and the gate that fuses them."""

from collections.abc import Sequence

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from crownsight.networks.attention import WindowAttention, from_tokens, to_tokens
from crownsight.networks.bcarnet.broker import gated_sum
from crownsight.networks.layers import from_windows, to_windows

_GROUP_CHANNELS = 32


class VisionTransformer(nn.Module):
    """One encoder layer, the depth that table 9 finds best."""

    def __init__(self, width: int, heads: int, hidden: int) -> None:
        super().__init__()
        self.norm, self.attention = nn.LayerNorm(width), WindowAttention(width, width, heads)
        self.feed_forward = nn.Sequential(
            nn.LayerNorm(width), nn.Linear(width, hidden), nn.ReLU(), nn.Linear(hidden, width)
        )

    def forward(self, maps: Tensor, windows: int) -> Tensor:
        tokens = to_tokens(maps, windows)
        normalised = self.norm(tokens)
        tokens = tokens + self.attention(normalised, normalised)
        return from_tokens(tokens + self.feed_forward(tokens), windows)


class Calibration(nn.Module):
    """A 1 x 1 convolution, group normalisation within squares of `norm_cells`, and SiLU."""

    def __init__(self, width: int, norm_cells: int) -> None:
        super().__init__()
        self.norm_cells, self.convolution = norm_cells, nn.Conv2d(width, width, 1)
        self.gain, self.offset = nn.Parameter(torch.ones(width)), nn.Parameter(torch.zeros(width))

    def forward(self, maps: Tensor) -> Tensor:
        side = int(maps.shape[-1])
        cells = min(self.norm_cells, side)
        squares, group = to_windows(self.convolution(maps), cells), _GROUP_CHANNELS * cells**2
        squares = F.layer_norm(squares.reshape(-1, group), [group]).reshape(squares.shape)
        normalised = from_windows(squares, side // cells, side // cells)
        return F.silu(normalised * self.gain[:, None, None] + self.offset[:, None, None])


class TriBranchFusion(nn.Module):
    """Equations 8 to 12, at a stride of 16 pixels."""

    def __init__(self, cnn: nn.Module, width: int, heads: int, hidden: int, norm_cells: int) -> None:
        super().__init__()
        self.cnn, self.transformer = cnn, VisionTransformer(width, heads, hidden)
        self.calibrations = nn.ModuleList(Calibration(width, norm_cells) for _ in range(3))
        self.gate = nn.Sequential(nn.Conv2d(3 * width, width // 4, 1), nn.ReLU(), nn.Conv2d(width // 4, 3, 1))

    def forward(self, inputs: Sequence[Tensor], windows: int) -> tuple[Tensor, list[Tensor]]:
        """From the RGB, height and broker inputs to the fused features, and each branch's own."""
        # One batch, or the shared batch normalisation would use other statistics in training than afterwards.
        shared = self.transformer(self.cnn(torch.cat(list(inputs))), windows).split(int(inputs[0].shape[0]))
        branches = [calibrate(features) for calibrate, features in zip(self.calibrations, shared, strict=True)]
        return gated_sum(branches, self.gate), branches
