"""The paper's boundary-aware hybrid loss, and the targets that the mask heads learn from."""

from dataclasses import replace

import torch
import torch.nn.functional as F
from torch import Tensor

from crownsight.labels.scene import LABEL_STRIDE, NO_CROWN, NOT_OUTLINED
from crownsight.networks.family import Batch

_EPSILON = 1e-5
_ALPHA, _GAMMA = 0.5, 2
_LAMBDA = 0.5
# Of the ellipse in a tree's box.
_CORE_RADIUS = 0.75


def hybrid_loss(logits: Tensor, target: Tensor, weight: Tensor, focal_weight: float = 1.0) -> Tensor:
    """Dice, focal and Sobel losses over a whole batch of (B, 1, h, w) masks. A cell of weight 0 has no say."""
    predicted = logits.sigmoid()
    dice = 1 - (2 * (predicted * target * weight).sum() + _EPSILON) / (((predicted + target) * weight).sum() + _EPSILON)

    cross_entropy = F.binary_cross_entropy_with_logits(logits, target, reduction="none")
    balance = _ALPHA * target + (1 - _ALPHA) * (1 - target)
    focal = weighted_mean(balance * (predicted - target).abs() ** _GAMMA * cross_entropy, weight)  # eq. 9

    edges, true_edges = _sobel(predicted), _sobel(target)
    trust = -F.max_pool2d(-weight, 3, stride=1)
    overlap, energy = (edges * true_edges * trust).sum(), ((edges**2 + true_edges**2) * trust).sum()
    boundary = 1 - (2 * overlap + _EPSILON) / (energy + _EPSILON)  # eq. 10
    return dice + focal_weight * focal + _LAMBDA * boundary


def weighted_mean(values: Tensor, weight: Tensor) -> Tensor:
    return (values * weight).sum() / weight.sum().clamp(min=1)


def with_cores(batch: Batch) -> Batch:
    """The batch with the middle of each box that has no outline marked as its tree's crown.

    Boxes and points would otherwise teach only where crowns are not, and the masks would wither.
    """
    low, high = batch.boxes_px[..., :2, None], batch.boxes_px[..., 2:, None]
    squares = ((2 * _cell_centres_px(batch) - low - high) / (high - low)).square()
    across, down = squares.masked_fill(~batch.present[..., None, None], torch.inf).unbind(2)
    radius_squared, nearest = (down[..., None] + across[..., None, :]).min(dim=1, keepdim=True)
    core = (batch.crowns == NOT_OUTLINED) & (radius_squared < _CORE_RADIUS**2)
    return replace(batch, crowns=torch.where(core, nearest, batch.crowns))


def crown_target(batch: Batch) -> tuple[Tensor, Tensor]:
    """The mask of outlined crowns, and how far each of its cells can be trusted."""
    target = (batch.crowns >= 0).float()
    return target, target + (batch.crowns == NO_CROWN) * batch.known


def crown_contacts(batch: Batch) -> Tensor:
    """A line one cell wide wherever two crowns touch."""
    crowns = batch.crowns.float()
    return (crowns >= 0) & (F.max_pool2d(crowns, 3, stride=1, padding=1) > crowns)


def inside_boxes(batch: Batch) -> Tensor:
    """(B, 1, S/2, S/2) 1 in any labelled box."""
    centres_px = _cell_centres_px(batch)
    spans = (centres_px > batch.boxes_px[..., :2, None]) & (centres_px < batch.boxes_px[..., 2:, None])
    across, down = (spans & batch.present[..., None, None]).float().unbind(2)
    return torch.einsum("bnh,bnw->bhw", down, across)[:, None].clamp(max=1)


def position_target(batch: Batch) -> Tensor:
    """(B, 2, S/2, S/2) where each cell lies in its own crown's box, from -1 to 1 across and down."""
    size = batch.crowns.shape[-1]
    owners = batch.crowns.long().clamp(min=0).flatten(2).expand(-1, 4, -1)
    low, high = batch.boxes_px.transpose(1, 2).gather(2, owners).unflatten(2, (size, size)).chunk(2, dim=1)
    centres_px = _cell_centres_px(batch)
    cells_px = torch.stack(torch.meshgrid(centres_px, centres_px, indexing="xy"))
    return ((2 * cells_px - low - high) / (high - low)).clamp(-1, 1)


def _cell_centres_px(batch: Batch) -> Tensor:
    return (torch.arange(batch.crowns.shape[-1], device=batch.crowns.device) + 0.5) * LABEL_STRIDE


def _sobel(mask: Tensor) -> Tensor:
    """The gradient's magnitude, without the outermost cells."""
    blurred_down = mask[..., :-2, :] + 2 * mask[..., 1:-1, :] + mask[..., 2:, :]
    blurred_across = mask[..., :-2] + 2 * mask[..., 1:-1] + mask[..., 2:]
    across = blurred_down[..., 2:] - blurred_down[..., :-2]
    down = blurred_across[..., 2:, :] - blurred_across[..., :-2, :]
    return (across**2 + down**2 + _EPSILON).sqrt()
