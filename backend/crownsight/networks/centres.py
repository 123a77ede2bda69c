"""An anchor-free head: a heat map of crown centres, and at each cell the distances to its crown's box."""

import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torchvision.ops import generalized_box_iou_loss

from crownsight.networks.family import Batch
from crownsight.networks.targets import known_cells

_TYPICAL_HALF_SIDE_PX = 16.0
_SIGMAS_PER_SIDE = 6.0
_BOX_WEIGHT = 5.0


class CentreHead(nn.Module):
    """Features at `stride` to (B, classes + 4, h, w): centre logits, then log distances to left, top, right, bottom."""

    def __init__(self, channels: int, classes: int, stride: int) -> None:
        super().__init__()
        self.stride = stride
        self.centres, self.sides = nn.Conv2d(channels, classes, 1), nn.Conv2d(channels, 4, 1)
        for layer, bias in ((self.centres, -3.0), (self.sides, 0.0)):
            nn.init.normal_(layer.weight, std=0.01)
            layer.bias = nn.Parameter(torch.full((layer.out_channels,), bias))

    def forward(self, features: Tensor) -> Tensor:
        return torch.cat([self.centres(features), self.sides(features)], dim=1)

    def boxes_px(self, raw: Tensor) -> Tensor:
        """(B, 4, h, w) xmin, ymin, xmax, ymax."""
        x, y = (self._cell_centres(int(size), raw.device) for size in (raw.shape[3], raw.shape[2]))
        cells = torch.stack(torch.meshgrid(x, y, indexing="xy")).repeat(2, 1, 1)
        outwards = torch.tensor([-1.0, -1.0, 1.0, 1.0], device=raw.device)[:, None, None] * _TYPICAL_HALF_SIDE_PX
        return cells + outwards * raw[:, -4:].float().clamp(-4, 4).exp()

    def detections(self, raw: Tensor) -> dict[str, Tensor]:
        """A box for every cell, whose score is zero unless it is a peak."""
        scores = raw[:, :-4].float().sigmoid()
        # On flat ground, rounding would otherwise decide between equal scores, and differently in each runtime.
        scores = scores * (scores * 1.0001 >= F.max_pool2d(scores, 3, 1, 1))
        return {"boxes": self.boxes_px(raw).flatten(2).transpose(1, 2), "scores": scores.flatten(2).transpose(1, 2)}

    def loss(self, raw: Tensor, batch: Batch) -> Tensor:
        with torch.autocast(raw.device.type, enabled=False):
            logits, boxes_px = raw[:, :-4].float(), self.boxes_px(raw)
            heat, owner = self._targets(batch, raw.shape[-1])

            def of_owner(per_tree: Tensor) -> Tensor:
                return per_tree[torch.arange(len(owner), device=owner.device)[:, None, None], owner]

            classes = torch.arange(logits.shape[1], device=raw.device)[:, None, None]
            target = heat[:, None] * (of_owner(batch.classes)[:, None] == classes)
            # Large crowns cover more cells. Weighing by the predicted size evens that out without biasing the score.
            side_px = (boxes_px[:, 2:] - boxes_px[:, :2]).detach().prod(dim=1, keepdim=True).sqrt()
            weight = (2 * _TYPICAL_HALF_SIDE_PX / side_px).clamp(0.15, 3) ** 1.5
            weight = weight * torch.maximum(known_cells(batch, self.stride), (heat[:, None] > 0.05).float())
            focus = (logits.sigmoid() - target).abs() + 0.05
            centres = weight * focus * F.binary_cross_entropy_with_logits(logits, target, reduction="none")

            share = heat**2 * (heat > 0.2) * of_owner(batch.sized)
            per_tree = torch.zeros_like(batch.boxes_px[..., 0]).scatter_add_(1, owner.flatten(1), share.flatten(1))
            share = share / of_owner(per_tree).clamp(min=1)
            overlap = generalized_box_iou_loss(boxes_px.permute(0, 2, 3, 1), of_owner(batch.boxes_px))
            trees = batch.present.sum().clamp(min=4 * len(raw))
            return centres.sum() / trees / 2 + _BOX_WEIGHT * (share * overlap).sum() / trees

    def _targets(self, batch: Batch, cells: int) -> tuple[Tensor, Tensor]:
        """(B, h, w) the highest of the trees' Gaussians, each 1 at its best cell, and the tree that it belongs to."""
        low, high = batch.boxes_px[..., :2, None], batch.boxes_px[..., 2:, None]
        centre = (low + high) / 2
        sigma = ((high - low) / _SIGMAS_PER_SIDE).clamp(min=0.6 * self.stride)
        to_best_cell = centre % self.stride - self.stride / 2
        distance = self._cell_centres(cells, centre.device) - centre
        across, down = torch.exp((to_best_cell**2 - distance**2) / (2 * sigma**2)).unbind(2)
        heat, owner = ((down * batch.present[..., None])[..., None] * across[..., None, :]).max(dim=1)
        return heat, owner

    def _cell_centres(self, cells: int, device: torch.device) -> Tensor:
        return (torch.arange(cells, device=device) + 0.5) * self.stride
