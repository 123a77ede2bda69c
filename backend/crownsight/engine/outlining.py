"""The canopy and the crowns of a whole scan, each crown whole however many tiles it lies in."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import shapely

from crownsight.engine.boxes import centres, intersections, sides
from crownsight.engine.canopy import SPECK_M2, canopy_with_heights, without_specks
from crownsight.engine.crowns import (
    BARRED,
    MASK_STRIDE,
    find_crowns,
    largest_parts,
    paint_crowns,
    shape_map,
    valid_cells,
)
from crownsight.engine.detections import Detections, corners
from crownsight.engine.finding import SideTask, find_trees
from crownsight.engine.inputs import HEIGHT_STRIDE
from crownsight.engine.scan import Block, Scan
from crownsight.engine.spool import Spool
from crownsight.engine.tiling import Tile, Window
from crownsight.geo.masks import MaskBlock
from crownsight.geo.outlines import smooth_outlines
from crownsight.geo.tops import tree_tops
from crownsight.progress import Progress

WIDEST_CROWN_PX = 512


@dataclass(frozen=True)
class Crowns:
    polygons_px: np.ndarray
    """In the pixels of the scan's grid."""
    scores: np.ndarray
    heights_m: np.ndarray
    """NaN where unknown."""


def outline_crowns(
    scan: Scan, progress: Progress, scratch: Path, min_height_m: float, side_tasks: Sequence[SideTask] = ()
) -> Iterator[Crowns]:
    """The crowns centred in the scan's area, a tile's at a time. A few rows of tiles wait in the folder `scratch`."""
    outliner = _Outliner(scan, scratch, min_height_m)
    for trees in find_trees(scan, progress, [SideTask(_core_shapes, outliner.add_tile), *side_tasks], find_crowns):
        outliner.add_trees(trees)
        yield from outliner.ready()
    yield from outliner.ready(scan_is_over=True)


def core_canopy(threshold: float, min_height_m: float, block: Block) -> MaskBlock:
    """A digest for `Scan.map`: the canopy in the part of the tile's core that the job wants."""
    probability, valid = block.outputs["canopy"][0], valid_cells(block.valid)
    if block.heights_m is None:
        canopy = probability >= threshold
    else:
        finer = HEIGHT_STRIDE // MASK_STRIDE
        heights_m = block.heights_m.repeat(finer, axis=0).repeat(finer, axis=1)
        canopy = canopy_with_heights(probability, threshold, heights_m, min_height_m)
    canopy = without_specks(canopy, valid, SPECK_M2 / (block.grid.gsd_m * MASK_STRIDE) ** 2)
    cells, in_core = _core_cells(block.tile)
    wanted = valid_cells(block.wanted)[in_core]
    return MaskBlock(Tile(cells, 0), canopy[in_core] & wanted, wanted)


class _Outliner:
    """Holds a tile back until the shapes under its crowns and the boxes of all their rivals are known."""

    def __init__(self, scan: Scan, scratch: Path, min_height_m: float) -> None:
        card, self._min_height_m = scan.model.card, min_height_m
        self._scan, self._core_px = scan, card.tile_px - 2 * card.margin_px
        self._shapes = Spool(scratch, self._core_px // MASK_STRIDE, np.array([BARRED, 0, 0], np.int8))
        self._boxes_px, self._scores, self._waiting = np.zeros((0, 4)), np.zeros(0), np.zeros(0, bool)
        self._settled_above_px = 0

    def add_tile(self, tile: tuple[Window, np.ndarray]) -> None:
        self._shapes.put(*tile)
        # A box that ends above the window of the row now being scanned has met all that it could merge with.
        self._settled_above_px = tile[0].row * MASK_STRIDE - self._scan.model.card.margin_px

    def add_trees(self, trees: Detections) -> None:
        reach_px = np.array([-1, -1, 1, 1]) * WIDEST_CROWN_PX / 2
        boxes_px = intersections(trees.boxes_px, np.tile(centres(trees.boxes_px), 2) + reach_px)
        self._boxes_px, self._scores = np.vstack([self._boxes_px, boxes_px]), np.append(self._scores, trees.scores)
        self._waiting = np.append(self._waiting, np.ones(len(trees), bool))

    def ready(self, scan_is_over: bool = False) -> Iterator[Crowns]:
        tiles = centres(self._boxes_px)[:, ::-1] // self._core_px
        limit_px = np.inf if scan_is_over else self._settled_above_px - 2 * WIDEST_CROWN_PX
        due = self._waiting & ((tiles[:, 0] + 1) * self._core_px <= limit_px)
        for tile in np.unique(tiles[due], axis=0):
            if crowns := self._outline(due & (tiles == tile).all(axis=1)):
                yield crowns
        self._waiting &= ~due
        if not scan_is_over:
            needed_px = int(limit_px) // self._core_px * self._core_px - WIDEST_CROWN_PX
            self._shapes.forget_above(needed_px // MASK_STRIDE)
            kept = self._boxes_px[:, 3] >= needed_px
            self._boxes_px, self._scores, self._waiting = self._boxes_px[kept], self._scores[kept], self._waiting[kept]

    def _outline(self, owned: np.ndarray) -> Crowns | None:
        (left, top), (right, bottom) = self._boxes_px[owned, :2].min(axis=0), self._boxes_px[owned, 2:].max(axis=0)
        window = Window(int(left), int(top), int(right - left), int(bottom - top)).grown(3 * MASK_STRIDE)
        cells = window.coarsened(MASK_STRIDE)
        rows = np.flatnonzero(sides(intersections(self._boxes_px, corners(window))).all(axis=1))
        labels = paint_crowns(self._boxes_px[rows], self._shapes.read(cells), cells)

        crowns = largest_parts(labels * np.append(False, owned[rows])[labels])
        survives = np.bincount(crowns.ravel(), minlength=len(rows) + 1)[1:] > 0
        if not survives.any():
            return None
        crowns = np.append(0, survives.cumsum()).astype(np.int32)[crowns]
        heights_m = np.full(survives.sum(), np.nan)
        if self._scan.heights:
            heights_m, _ = tree_tops(self._scan.heights, self._scan.grid.scaled(MASK_STRIDE).crop(cells), crowns)
        polygons_px = shapely.transform(smooth_outlines(crowns, labels), lambda xy: (xy + cells[:2]) * MASK_STRIDE)
        kept = ~(heights_m < self._min_height_m)
        return Crowns(polygons_px[kept], self._scores[rows[survives]][kept], heights_m[kept])


def _core_shapes(block: Block) -> tuple[Window, np.ndarray]:
    cells, in_core = _core_cells(block.tile)
    return cells, shape_map(block.outputs, valid_cells(block.valid))[:, *in_core].copy()


def _core_cells(tile: Tile) -> tuple[Window, tuple[slice, slice]]:
    """The mask's cells in a tile's core, and where they lie among those of its window."""
    cells = tile.core.coarsened(MASK_STRIDE)
    return cells, cells.slices_in(tile.window.coarsened(MASK_STRIDE))
