"""The trees that a detector finds in one tile."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from crownsight.engine.boxes import centres, intersections, non_maximum_suppression, sides
from crownsight.engine.tiling import Window


@dataclass(frozen=True)
class Detections:
    """N trees, in the pixels of the whole image."""

    boxes_px: np.ndarray
    scores: np.ndarray
    classes: np.ndarray
    """Indices into the card's classes."""

    def __len__(self) -> int:
        return len(self.scores)

    def take(self, rows: np.ndarray) -> Self:
        return type(self)(*(column[rows] for column in vars(self).values()))

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        return cls(*(np.concatenate(column) for column in zip(*(vars(part).values() for part in parts), strict=True)))

    def suppressed(self, most_iou: float) -> Self:
        """One box a tree, whatever its class."""
        return self.take(non_maximum_suppression(self.boxes_px, self.scores, most_iou))


def corners(window: Window) -> np.ndarray:
    """A window as a box."""
    return np.array([window.col, window.row, window.col + window.width, window.row + window.height], float)


def decode(
    outputs: dict[str, np.ndarray], window: Window, valid: np.ndarray, image: Window, least_score: float
) -> Detections:
    """The network's boxes for a tile's `window` that are centred on its `valid` pixels, clipped to the `image`."""
    rows = np.unique(np.flatnonzero(outputs["scores"] >= least_score) // outputs["scores"].shape[1])
    scores, origin = outputs["scores"][rows], np.array([window.col, window.row])
    boxes_px = intersections(outputs["boxes"][rows] + np.tile(origin, 2), corners(image))
    found = Detections(boxes_px, scores.max(axis=1), scores.argmax(axis=1)).take(sides(boxes_px).min(axis=1) >= 1)
    col, row = (centres(found.boxes_px) - origin).clip(0, (window.width - 1, window.height - 1)).astype(int).T
    return found.take(valid[row, col])
