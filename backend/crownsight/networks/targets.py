"""Density maps from labelled boxes."""

from typing import Literal

import torch
import torch.nn.functional as F
from torch import Tensor

from crownsight.networks.family import Batch

Spread = Literal["gaussian", "uniform", "point"]


def density_target(batch: Batch, stride: int, spread: Spread = "gaussian", sigma_px: float | None = None) -> Tensor:
    """(B, 1, S/stride, S/stride) trees per cell. Each tree adds 1, less the part of it that lies outside the crop.

    A Gaussian is cut off at its box and has a quarter of the box's side as its deviation. With `sigma_px` it has that
    deviation instead, and is not cut off.
    """
    with torch.autocast(batch.image.device.type, enabled=False):
        borders = torch.arange(0, batch.image.shape[-1] + 1, stride, device=batch.image.device)
        low, high = batch.boxes_px[..., :2, None], batch.boxes_px[..., 2:, None]
        offset = borders - (low + high) / 2
        within_box = (offset / (high - low)).clamp(-0.5, 0.5)
        if spread == "point":
            cumulative = (offset > 0).float()
        elif spread == "uniform":
            cumulative = within_box
        elif sigma_px:
            cumulative = torch.special.ndtr(offset / sigma_px)
        else:
            cumulative = torch.special.ndtr(4 * within_box) / 0.9544997  # a Gaussian's mass within two deviations
        across, down = cumulative.diff(dim=-1).unbind(2)
        return torch.einsum("bnh,bnw->bhw", down * batch.present[..., None], across)[:, None]


def known_cells(batch: Batch, stride: int) -> Tensor:
    """`Batch.known` in cells of `stride` pixels."""
    return F.adaptive_avg_pool2d(batch.known, batch.image.shape[-1] // stride)


def crop_border(maps: Tensor, cells: int) -> Tensor:
    return maps[..., cells:-cells, cells:-cells] if cells else maps
