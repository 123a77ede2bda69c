"""A piece of labelled ground, in memory, at a model's pixel size."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from crownsight.engine.boxes import centres
from crownsight.engine.card import Card
from crownsight.engine.inputs import HEIGHT_STRIDE, network_inputs
from crownsight.engine.tiling import Tile, Window, tiles_over

LABEL_STRIDE = 2
"""Image pixels to one cell of a label mask."""

NO_CROWN = -1
NOT_OUTLINED = -2


@dataclass(frozen=True)
class Scene:
    """H and W are multiples of `HEIGHT_STRIDE`."""

    name: str
    site: str
    gsd_m: float
    rgb: np.ndarray
    """(3, H, W) bytes."""
    valid: np.ndarray
    """(H, W) false where there is no imagery."""
    reviewed: np.ndarray
    """(H, W) true where every tree is labelled. Elsewhere the imagery is only context."""
    boxes_px: np.ndarray
    """(N, 4) xmin, ymin, xmax, ymax."""
    sized: np.ndarray
    """(N,) false where the label was a point, whose box has a nominal size."""
    class_names: np.ndarray
    """(N,) strings."""
    heights_m: np.ndarray | None = None
    """(H/4, W/4) above ground, NaN where unknown."""
    crowns: np.ndarray | None = None
    """(H/2, W/2) the index of the tree whose outline holds each cell, `NO_CROWN` or `NOT_OUTLINED`."""
    canopy: np.ndarray | None = None
    """(H/2, W/2) 1 for canopy, 0 for none, -1 where unknown."""
    footprint: tuple[float, float, float, float] | None = None
    """West, south, east and north in degrees, for keeping validation on separate ground."""

    @property
    def window(self) -> Window:
        return Window(0, 0, self.rgb.shape[2], self.rgb.shape[1])

    @property
    def reviewed_trees(self) -> np.ndarray:
        """The indices of the trees whose centre is on reviewed ground."""
        return np.flatnonzero(at_points(self.reviewed, centres(self.boxes_px)))

    def tiles(self, card: Card) -> Iterator[tuple[Tile, dict[str, np.ndarray]]]:
        """Each tile with the network's inputs, as a job on this image would make them."""
        for tile in tiles_over(self.window, card.tile_px, card.margin_px):
            cells = tile.window.coarsened(HEIGHT_STRIDE)
            heights_m = None if self.heights_m is None else cut(self.heights_m, cells, np.nan)
            yield tile, network_inputs(cut(self.rgb, tile.window), cut(self.valid, tile.window), heights_m)


def at_points(mask: np.ndarray, points_px: np.ndarray) -> np.ndarray:
    """(N,) the mask at (N, 2) x and y, and false outside it."""
    size = np.array(mask.shape[::-1])
    col, row = points_px.clip(0, size - 1).astype(int).T
    return mask[row, col] & ((points_px >= 0) & (points_px <= size)).all(axis=1)


def cut(array: np.ndarray, window: Window, fill: float = 0) -> np.ndarray:
    """A window of the last two axes, with `fill` where it reaches outside."""
    whole = Window(0, 0, array.shape[-1], array.shape[-2])
    part = np.full((*array.shape[:-2], window.height, window.width), fill, array.dtype)
    if inside := window.intersection(whole):
        part[..., *inside.slices_in(window)] = array[..., *inside.slices_in(whole)]
    return part


def count_trees(scenes: Sequence[Scene]) -> int:
    return sum(len(scene.reviewed_trees) for scene in scenes)
