"""The feature pyramid (FPN) and path aggregation (PAN) neck."""

from collections.abc import Callable, Sequence

import torch
import torch.nn.functional as F
from torch import Tensor, nn

Layer = Callable[[int, int], nn.Module]


class FpnPan(nn.Module):
    """Three maps, each twice as coarse as the last, in and out with the same `channels`.

    `reduce`, `mix` and `halve` build a layer from its input and output widths.
    """

    def __init__(self, channels: Sequence[int], reduce: Layer, mix: Layer, halve: Layer) -> None:
        super().__init__()
        fine, middle, coarse = channels
        self.reduce = nn.ModuleList([reduce(coarse, middle), reduce(middle, fine)])
        self.top_down = nn.ModuleList([mix(2 * middle, middle), mix(2 * fine, fine)])
        self.halve = nn.ModuleList([halve(fine, fine), halve(middle, middle)])
        self.bottom_up = nn.ModuleList([mix(2 * fine, middle), mix(2 * middle, coarse)])

    def forward(self, maps: Sequence[Tensor]) -> list[Tensor]:
        current, laterals = maps[2], []
        for reduce, mix, finer in zip(self.reduce, self.top_down, (maps[1], maps[0]), strict=True):
            laterals.append(reduce(current))
            current = mix(torch.cat([doubled(laterals[-1]), finer], dim=1))
        outputs = [current]
        for halve, mix, lateral in zip(self.halve, self.bottom_up, reversed(laterals), strict=True):
            outputs.append(mix(torch.cat([halve(outputs[-1]), lateral], dim=1)))
        return outputs


def doubled(maps: Tensor) -> Tensor:
    return F.interpolate(maps, scale_factor=2).to(maps.dtype)
