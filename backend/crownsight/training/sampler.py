"""Random, augmented crops of labelled scenes."""

from collections.abc import Sequence
from math import log, pi

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from crownsight.engine.inputs import HEIGHT_STRIDE, NO_DATA_GREY, NO_HEIGHT
from crownsight.labels.scene import LABEL_STRIDE, NO_CROWN, NOT_OUTLINED
from crownsight.networks.family import IMAGE_SPREAD, Batch, Preset
from crownsight.training.atlas import Atlas, Source
from crownsight.training.augment import ragged_gaps, vary_height, vary_image

_SLIGHT_ZOOM = (0.85, 1.18)
_BOLD_ZOOM = (0.65, 2.4)
_MISREGISTRATION_PX = 10


class Sampler:
    """`variety` is the share of crops that are changed boldly: high for a general model, low to fit one forest."""

    def __init__(
        self,
        sources: Sequence[Source],
        preset: Preset,
        classes: Sequence[str],
        device: torch.device,
        variety: float,
        seed: int = 0,
    ) -> None:
        self._preset, self._variety, self._rng = preset, variety, np.random.default_rng(seed)
        self._atlas = Atlas(sources, classes, device, self._rng)

    def batch(self, size: int, progress: float = 0.0, crop_px: int | None = None) -> Batch:
        crop_px, atlas, full = crop_px or self._preset.crop_px, self._atlas, self._preset.augmentation == "full"
        is_bold = self._rng.random(size) < self._variety * full
        zoom, centres_px, axes = self._placements(is_bold, progress)
        bold = torch.from_numpy(is_bold).to(atlas.device)[:, None, None, None]

        pixels = self._resample(atlas.image, centres_px, axes, crop_px, 1, "bilinear")
        gaps = ragged_gaps(pixels, bold)
        valid = (pixels[:, 3:] > 0.5) & ~gaps
        image = pixels[:, :3] / pixels[:, 3:].clamp(min=0.5)

        shift_px = (torch.rand_like(centres_px) * 2 - 1) * _MISREGISTRATION_PX * bold[:, 0, 0]
        metres, known = self._resample(
            atlas.heights, centres_px + shift_px, axes, crop_px, HEIGHT_STRIDE, "bilinear"
        ).split(1, 1)
        metres = metres / known.clamp(min=0.5) * zoom[:, None, None, None].sqrt()
        known = (known > 0.5) & valid[..., HEIGHT_STRIDE // 2 :: HEIGHT_STRIDE, HEIGHT_STRIDE // 2 :: HEIGHT_STRIDE]
        if full and self._preset.card.height == "optional":
            height = vary_height(metres, known, bold, dropped_share=0.6 * self._variety)
        else:
            height = torch.where(known, metres, NO_HEIGHT)

        trees, boxes_px, present = self._trees(centres_px, axes, crop_px)
        present = present & ~_at_centres(gaps, boxes_px)
        labels = self._resample(atlas.labels, centres_px, axes, crop_px, LABEL_STRIDE, "nearest")
        unsure, crowns, canopy = (labels * ~gaps[..., ::LABEL_STRIDE, ::LABEL_STRIDE]).split(1, 1)
        return Batch(
            image=((vary_image(image, bold) if full else image) * valid).contiguous(memory_format=torch.channels_last),
            height=height,
            boxes_px=boxes_px,
            present=present,
            sized=atlas.sized[trees],
            classes=atlas.classes[trees],
            known=1 - unsure,
            crowns=self._renumbered(crowns.long() - 1, trees, present),
            canopy=canopy - 1,
        )

    def tiles(self, count: int) -> list[dict[str, np.ndarray]]:
        """Whole tiles as the engine would feed them, for export."""
        batches = (self.batch(1, crop_px=self._preset.card.tile_px) for _ in range(count))
        return [
            {
                "image": (batch.image * IMAGE_SPREAD + NO_DATA_GREY).round().byte().contiguous().cpu().numpy(),
                "height": batch.height.contiguous().cpu().numpy(),
            }
            for batch in batches
        ]

    def _placements(self, bold: np.ndarray, progress: float) -> tuple[Tensor, Tensor, Tensor]:
        """Each crop's zoom, its centre in the atlas, and (B, 2, 2) matrices from crop offsets to atlas offsets."""
        rng, size, full = self._rng, len(bold), self._preset.augmentation == "full"
        shares = np.array([source.share * (progress <= source.until) for source in self._atlas.sources])
        spots = [self._atlas.spots_px[index] for index in rng.choice(len(shares), size, p=shares / shares.sum())]
        centres_px = np.array([rng.choice(choices) for choices in spots]) + rng.integers(0, 16, (size, 2))

        # Some crops keep whole pixels, as sharp as the imagery that inference sees.
        resampled = full & (bold | (rng.random(size) < 0.7))
        low, high = np.where(bold, [[log(end)] for end in _BOLD_ZOOM], [[log(end)] for end in _SLIGHT_ZOOM])
        zoom = np.exp(resampled * rng.uniform(low, high))
        stretch = np.exp(resampled * rng.uniform(-0.1, 0.1, size))
        turn = full * rng.integers(0, 4, size) * pi / 2 + (resampled & (rng.random(size) < 0.5)) * rng.uniform(
            0, pi / 2, size
        )
        rotation = np.array([[np.cos(turn), -np.sin(turn)], [np.sin(turn), np.cos(turn)]]).transpose(2, 0, 1)
        scale = rng.choice([-1, 1], (size, 2)) * np.stack([stretch, 1 / stretch], axis=1) / zoom[:, None]
        return self._tensor(zoom), self._tensor(centres_px), self._tensor(rotation * scale[:, None])

    def _resample(
        self, plane: Tensor, centres_px: Tensor, axes: Tensor, crop_px: int, stride: int, mode: str
    ) -> Tensor:
        cells = crop_px // stride
        offsets = (torch.arange(cells, device=plane.device) + 0.5) * stride - crop_px / 2
        half = self._tensor(np.array([self._atlas.width, self._atlas.height])) / 2
        across, down = (axes[:, None, None, :, axis] / half for axis in (0, 1))
        where = centres_px[:, None, None] / half - 1 + across * offsets[:, None] + down * offsets[:, None, None]
        crops = F.grid_sample(plane, where.reshape(1, -1, cells, 2), mode, align_corners=False)
        # A view would leave one band with a stride that takes CUDA's adaptive pooling out of bounds.
        return crops.reshape(-1, len(axes), cells, cells).transpose(0, 1).clone(memory_format=torch.contiguous_format)

    def _trees(self, centres_px: Tensor, axes: Tensor, crop_px: int) -> tuple[Tensor, Tensor, Tensor]:
        """(B, N) indices into the atlas's trees, their boxes in the crop, and which of them are not padding."""
        low, high = self._atlas.boxes_px.split(2, dim=1)
        to_crop = torch.linalg.inv(axes)[:, None]
        centres = (to_crop * ((low + high) / 2 - centres_px[:, None])[:, :, None]).sum(dim=3) + crop_px / 2
        # A crown is rounder than its box, so it is turned as the ellipse inside the box.
        halves = (to_crop * ((high - low) / 2)[:, None]).norm(dim=3).clamp(min=0.5)
        touching = ((centres + halves > 0) & (centres - halves < crop_px)).all(dim=2)
        trees = touching.float().topk(max(int(touching.sum(dim=1).max()), 1)).indices
        boxes_px = torch.cat([centres - halves, centres + halves], dim=2).take_along_dim(trees[..., None], dim=1)
        return trees, boxes_px, touching.gather(1, trees)

    def _renumbered(self, crowns: Tensor, trees: Tensor, present: Tensor) -> Tensor:
        """From indices into the atlas's trees to indices along the batch's."""
        position = torch.where(present, torch.arange(trees.shape[1], device=trees.device), NOT_OUTLINED)
        table = trees.new_full((len(trees), len(self._atlas.boxes_px)), NOT_OUTLINED).scatter_(1, trees, position)
        return torch.where(
            crowns > NO_CROWN, table.gather(1, crowns.clamp(min=0).flatten(1)).view(crowns.shape), crowns
        )

    def _tensor(self, array: np.ndarray) -> Tensor:
        return torch.tensor(array, dtype=torch.float32, device=self._atlas.device)


def _at_centres(masks: Tensor, boxes_px: Tensor) -> Tensor:
    """(B, N) values of (B, 1, S, S) at the pixel nearest to each box's centre."""
    side = masks.shape[-1]
    col, row = ((boxes_px[..., :2] + boxes_px[..., 2:]) / 2).long().clamp(0, side - 1).unbind(2)
    return masks.flatten(1).gather(1, row * side + col)
