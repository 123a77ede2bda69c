"""Building blocks that several families use."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn


def conv_block(inputs: int, outputs: int, kernel: int = 3, stride: int = 1, groups: int = 1) -> nn.Sequential:
    """Convolution, batch normalisation and ReLU, which export fuses into one int8 operator."""
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, groups=groups, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True),
    )


def to_windows(maps: Tensor, size: int) -> Tensor:
    """(B, C, H, W) to (B x windows, C, size, size), row by row."""
    _, channels, height, width = map(int, maps.shape)
    split = maps.reshape(-1, channels, height // size, size, width // size, size)
    return split.permute(0, 2, 4, 1, 3, 5).reshape(-1, channels, size, size)


def from_windows(windows: Tensor, rows: int, cols: int) -> Tensor:
    """The inverse of `to_windows`, for `rows` x `cols` windows an image."""
    _, channels, size, _ = map(int, windows.shape)
    split = windows.reshape(-1, rows, cols, channels, size, size)
    return split.permute(0, 3, 1, 4, 2, 5).reshape(-1, channels, rows * size, cols * size)


def positional_encoding(side: int, width: int, device: torch.device) -> Tensor:
    """The DENT paper's equation 6, as (side x side, width)."""
    position = torch.arange(side, device=device, dtype=torch.float32)
    frequency = 10000 ** -(torch.arange(0, width, 4, device=device) / width)
    x, y = (axis.reshape(-1, 1) * frequency for axis in torch.meshgrid(position, position, indexing="xy"))
    return torch.stack([x.sin(), x.cos(), y.sin(), y.cos()], dim=2).flatten(1)


def height_bands(height: Tensor) -> Tensor:
    """(B, 3, h, w) from metres: whether the height is known, its square root, and its relief against 2 m around."""
    metres = height.clamp(min=0)
    relief = metres - F.avg_pool2d(metres, 5, 1, 2, count_include_pad=False)
    return torch.cat([(height + 1).clamp(0, 1), metres.sqrt() / 2, torch.tanh(relief / 3) * 2], dim=1)


def poisson_loss(density: Tensor, target: Tensor, weight: Tensor) -> Tensor:
    """The Poisson deviance per crop. Unlike L1 on sparse maps, it is least where the expected count is right."""
    density, target = density.float() + 1e-7, target.clamp(min=0)
    return (weight * (density - target + torch.xlogy(target, target) - target * density.log())).sum() / len(density)
