"""One box a tree, from tiles that overlap and that each see only a part of the widest crowns."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby

import numpy as np

from crownsight.engine.boxes import centres, intersections, iou, overlapping_pairs, survivors
from crownsight.engine.detections import Detections, corners
from crownsight.engine.tiling import Tile

# Two tiles never draw quite the same box.
_SAME_TREE_IOU = 0.3
# A side within this share of the margin from a tile's edge shows where the tile ends, not the crown.
_EDGE_ZONE = 0.25
_OUTWARD = np.array([-1, -1, 1, 1])


@dataclass(frozen=True)
class _Sightings:
    """Boxes with the core of the tile that drew each. A tree near a seam has several."""

    trees: Detections
    cores_px: np.ndarray

    def take(self, rows: np.ndarray) -> "_Sightings":
        return _Sightings(self.trees.take(rows), self.cores_px[rows])

    def depths_px(self) -> np.ndarray:
        """How far inside its tile's core each centre lies; negative in the margin."""
        return ((self.cores_px - np.tile(centres(self.trees.boxes_px), 2)) * _OUTWARD).min(axis=1)


def merge_tiles(tiles: Iterable[tuple[Tile, Detections]], nms_iou: float) -> Iterator[Detections]:
    """The trees of tiles that come row by row, in batches. Only one row is held at a time."""
    waiting: list[_Sightings] = []
    margin_px = 0
    for _, row in groupby(tiles, key=lambda entry: entry[0].core.row):
        for tile, trees in row:
            waiting.append(_Sightings(trees, np.tile(corners(tile.core), (len(trees), 1))))
        pool = _Sightings(
            Detections.joined([part.trees for part in waiting]), np.concatenate([part.cores_px for part in waiting])
        )
        margin_px = tile.margin
        settled, unsettled = _merge(pool, margin_px, nms_iou, tile.core.row + tile.core.height - margin_px)
        waiting = [unsettled]
        yield settled
    if waiting:
        yield _merge(waiting[0], margin_px, nms_iou, np.inf)[0]


def _merge(pool: _Sightings, margin_px: int, nms_iou: float, next_row_px: float) -> tuple[Detections, _Sightings]:
    """The finished trees, and the sightings on which tiles from `next_row_px` down may still have a say.

    Of the boxes that agree, the one deepest in its tile stays, and takes its cut sides from the others. A box in a
    margin that no other tile confirms is dropped, because the tile that owns that ground had the better view.
    """
    depths_px = pool.depths_px()
    order = np.argsort(-depths_px, kind="stable")
    pool, depths_px = pool.take(order), depths_px[order]
    boxes_px, edges_px = pool.trees.boxes_px, pool.cores_px + margin_px * _OUTWARD
    cut = (edges_px - boxes_px) * _OUTWARD <= margin_px * _EDGE_ZONE
    stronger, weaker = overlapping_pairs(boxes_px)
    across = (pool.cores_px[stronger, :2] != pool.cores_px[weaker, :2]).any(axis=1)
    stronger, weaker = stronger[across], weaker[across]
    same = _same_tree(pool, np.where(cut, edges_px, np.inf * _OUTWARD), stronger, weaker)
    rivals = same | (iou(boxes_px[stronger], boxes_px[weaker]) > nms_iou)
    stronger, weaker, same = stronger[rivals], weaker[rivals], same[rivals]

    confirmed = np.bincount(stronger[same], minlength=len(boxes_px)) > 0
    kept = (depths_px >= np.where(confirmed, -margin_px / 4, 0)) & survivors(len(boxes_px), stronger, weaker)
    whole_px = _completed(boxes_px, edges_px, cut, stronger[same], weaker[same])

    unsettled = _spread(boxes_px[:, 3] >= next_row_px, stronger, weaker)
    return replace(pool.trees, boxes_px=whole_px).take(kept & ~unsettled), pool.take(unsettled)


def _completed(
    boxes_px: np.ndarray, edges_px: np.ndarray, cut: np.ndarray, kept: np.ndarray, other: np.ndarray
) -> np.ndarray:
    """Each cut side moved out as far as any tile saw the crown. At a corner, a tile may see no more than a cap."""
    reach_px, seen_px = boxes_px * _OUTWARD, intersections(boxes_px, edges_px) * _OUTWARD
    pair, side = np.nonzero(cut[kept] & ~cut[other])
    # What a tile guessed beyond its edge gives way to what another saw.
    reach_px[kept[pair], side] = seen_px[kept[pair], side]
    pair, side = np.nonzero(cut[kept])
    np.maximum.at(reach_px, (kept[pair], side), seen_px[other[pair], side])
    return reach_px * _OUTWARD


def _same_tree(pool: _Sightings, seen_px: np.ndarray, one: np.ndarray, other: np.ndarray) -> np.ndarray:
    """Which pairs agree on the ground that both tiles saw, better than either does with any other box of that tile."""
    boxes_px, shared_px = pool.trees.boxes_px, intersections(seen_px[one], seen_px[other])
    agreement = iou(intersections(boxes_px[one], shared_px), intersections(boxes_px[other], shared_px))
    # Numbers the eight neighbouring tiles from -4 to 4, with opposite ones as negatives of each other.
    towards = np.sign(pool.cores_px[other, :2] - pool.cores_px[one, :2]).astype(int) @ (1, 3)
    best = np.zeros((len(boxes_px), 9))
    np.maximum.at(best, (one, towards), agreement)
    np.maximum.at(best, (other, -towards), agreement)
    return (agreement > _SAME_TREE_IOU) & (agreement == best[one, towards]) & (agreement == best[other, -towards])


def _spread(marked: np.ndarray, one: np.ndarray, other: np.ndarray) -> np.ndarray:
    """Mark, in place, all that is linked to something marked."""
    while (differs := marked[one] != marked[other]).any():
        marked[one[differs]] = marked[other[differs]] = True
    return marked
