"""One box a tree over any area, from a model that answers a text prompt with many boxes a tile."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np

from crownsight.engine.boxes import intersections, sides
from crownsight.engine.detections import Detections, decode
from crownsight.engine.seams import merge_tiles
from crownsight.engine.tiling import Tile
from crownsight.prompting.sam import TILE_PX
from crownsight.prompting.views import Pyramid, View

Finder = Callable[[np.ndarray], tuple[np.ndarray, np.ndarray, np.ndarray]]
"""Like `GroundingDino.find`."""

_NMS_IOU = 0.5
# A box spans a stand if it fills this share of the imagery in its tile, or holds this many smaller boxes.
_STAND_SHARE, _STAND_TREES = 0.5, 3
_HELD_SHARE = 0.8


@dataclass(frozen=True)
class Thresholds:
    box: float
    text: float


def find_in_views(find: Finder, pyramid: Pyramid, views: Iterator[View], thresholds: Thresholds) -> Detections | None:
    """The trees of one level's views, given row by row, in that level's pixels. None if no view holds imagery."""

    def tiles() -> Iterator[tuple[Tile, Detections]]:
        for view in views:
            rgb, valid = pyramid.read(view)
            if valid.any():
                boxes_px, scores, matches = find(rgb)
                is_best = matches == matches.max(axis=1, keepdims=True)
                outputs = {"boxes": boxes_px, "scores": scores[:, None] * (is_best & (matches >= thresholds.text))}
                found = decode(outputs, view.tile.window, valid, pyramid.grid_of(view.level).window, thresholds.box)
                yield view.tile, _single_trees(found, int(valid.sum()))

    batches = list(merge_tiles(tiles(), _NMS_IOU))
    return Detections.joined(batches) if batches else None


def _single_trees(found: Detections, imaged_px: int) -> Detections:
    """Grounding DINO boxes a whole stand as readily as a tree, and suppresses nothing itself."""
    found = found.take(sides(found.boxes_px).prod(axis=1) < _STAND_SHARE * max(imaged_px, TILE_PX**2 / 4))
    found = found.suppressed(_NMS_IOU)
    areas_px = sides(found.boxes_px).prod(axis=1)
    shared_px = sides(intersections(found.boxes_px[:, None], found.boxes_px)).prod(axis=2)
    held = (shared_px > _HELD_SHARE * areas_px) & (areas_px[:, None] > areas_px)
    return found.take(held.sum(axis=1) < _STAND_TREES)
