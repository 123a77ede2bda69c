"""Alternate scanning fusion (ASF), section 3.3 of the paper."""

from math import gcd

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from crownsight.networks.layers import from_windows, to_windows

_POOLED = 8


def linear_recurrence(decay: Tensor, drive: Tensor) -> Tensor:
    """Every h[t] = decay[t] * h[t - 1] + drive[t] along axis 1, whose length is a power of two.

    Neighbouring steps are composed into one and the half-length problem is solved the same way, so the graph has a
    depth of log(length) and only element-wise operators.
    """
    batch, length, width = map(int, drive.shape)
    if length == 1:
        return drive
    decay_even, decay_odd = decay.reshape(batch, length // 2, 2 * width).split(width, dim=2)
    drive_even, drive_odd = drive.reshape(batch, length // 2, 2 * width).split(width, dim=2)
    odd = linear_recurrence(decay_even * decay_odd, decay_odd * drive_even + drive_odd)
    even = decay_even * F.pad(odd, (0, 0, 1, 0))[:, :-1] + drive_even
    return torch.cat([even, odd], dim=2).reshape(batch, length, width)


class SelectiveScan(nn.Module):
    """The S6 block (equations 6, 11 and 12) on (B, length, C) tokens."""

    def __init__(self, channels: int, states: int) -> None:
        super().__init__()
        self.z = nn.Parameter(torch.zeros(channels, states))
        self.d = nn.Parameter(torch.ones(channels))
        self.b, self.c = nn.Linear(channels, states), nn.Linear(channels, states)
        self.delta = nn.Linear(channels, channels)
        nn.init.uniform_(self.delta.bias, 0, 0.1)

    def forward(self, tokens: Tensor) -> Tensor:
        a = -self.z.exp()
        a_bar = (F.softplus(self.delta(tokens))[..., None] * a).exp()
        b_bar = (a_bar - 1) / a * self.b(tokens)[:, :, None]
        states = linear_recurrence(a_bar.flatten(2), (b_bar * tokens[..., None]).flatten(2)).reshape(a_bar.shape)
        return (states * self.c(tokens)[:, :, None]).sum(dim=3) + self.d * tokens


def alternate_cross_scan(maps: Tensor) -> Tensor:
    """(B, 2C, 8, 8), imagery's channels first, to (4B, 128, C): four directions, the modalities taking turns."""
    by_rows, by_columns = maps.flatten(2), maps.transpose(2, 3).flatten(2)
    directions = torch.cat([by_rows, by_columns, by_rows.flip(2), by_columns.flip(2)])
    return directions.transpose(1, 2).reshape(-1, 2 * _POOLED**2, int(maps.shape[1]) // 2)


def cross_merge(tokens: Tensor) -> Tensor:
    """Put the tokens of `alternate_cross_scan` back in place, and sum the four directions."""
    channels = 2 * int(tokens.shape[2])
    rows, columns, rows_back, columns_back = tokens.reshape(4, -1, _POOLED**2, channels).transpose(2, 3).unbind()
    shape = (-1, channels, _POOLED, _POOLED)
    return (rows + rows_back.flip(2)).reshape(shape) + (columns + columns_back.flip(2)).reshape(shape).transpose(2, 3)


class ScanBlock(nn.Module):
    """From the pooled and concatenated maps (B, 2C, 8, 8) to the fused ones of the same shape."""

    def __init__(self, channels: int, states: int) -> None:
        super().__init__()
        both = 2 * channels
        self.swap = nn.Sequential(nn.LayerNorm(both), nn.Linear(both, both))
        self.depthwise = nn.Conv2d(both, both, 3, padding=1, groups=both)
        self.s6 = SelectiveScan(channels, states)
        self.out = nn.Sequential(nn.Linear(both, both), nn.LayerNorm(both))

    def forward(self, pooled: Tensor) -> Tensor:
        with torch.autocast(pooled.device.type, enabled=False):
            pooled = pooled.float()
            swapped = F.silu(pooled + self.depthwise(_per_cell(self.swap, pooled)))  # equation 10
            return pooled + _per_cell(self.out, cross_merge(self.s6(alternate_cross_scan(swapped))))


class Asf(nn.Module):
    """Adds the fused context back to both streams. Each window of `window_cells` is pooled to 8 x 8 and scanned alone.

    With `scan_channels`, both streams are projected to that width for the scan, and back.
    """

    def __init__(self, channels: tuple[int, int], window_cells: int, states: int, scan_channels: int = 0) -> None:
        super().__init__()
        self.window_cells = window_cells
        self.narrow = nn.ModuleList(
            nn.Conv2d(c, scan_channels, 1) if scan_channels else nn.Identity() for c in channels
        )
        self.scan = ScanBlock(scan_channels or channels[0], states)
        self.widen = nn.ModuleList(_zero_conv(scan_channels, c) if scan_channels else nn.Identity() for c in channels)

    def forward(self, imagery: Tensor, height: Tensor) -> tuple[Tensor, Tensor]:
        size = [int(side) for side in imagery.shape[2:]]
        pooled = torch.cat([self.narrow[0](self._pool(imagery)), self.narrow[1](self._pool(height))], dim=1)
        fused = from_windows(self.scan(to_windows(pooled, _POOLED)), *(side // self.window_cells for side in size))
        for_imagery, for_height = (
            F.interpolate(widen(half), size, mode="bilinear").to(imagery.dtype)
            for widen, half in zip(self.widen, fused.chunk(2, dim=1), strict=True)
        )
        return imagery + for_imagery, height + for_height

    def _pool(self, maps: Tensor) -> Tensor:
        """Adaptive average pooling, in operators that ONNX has."""
        repeats = _POOLED // gcd(self.window_cells, _POOLED)
        maps = F.interpolate(maps, scale_factor=repeats) if repeats > 1 else maps
        return F.avg_pool2d(maps, self.window_cells * repeats // _POOLED)


def _per_cell(layers: nn.Module, maps: Tensor) -> Tensor:
    return layers(maps.permute(0, 2, 3, 1)).permute(0, 3, 1, 2)


def _zero_conv(inputs: int, outputs: int) -> nn.Conv2d:
    """Starts by adding nothing, so that a pretrained backbone is not disturbed."""
    conv = nn.Conv2d(inputs, outputs, 1, bias=False)
    nn.init.zeros_(conv.weight)
    return conv
