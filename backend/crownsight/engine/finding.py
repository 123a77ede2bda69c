"""The trees that a detector finds in a whole scan."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from crownsight.engine.boxes import centres
from crownsight.engine.card import Card
from crownsight.engine.detections import Detections, corners, decode
from crownsight.engine.scan import Block, Scan
from crownsight.engine.seams import merge_tiles
from crownsight.engine.tiling import Tile, Window
from crownsight.progress import Progress

Decoder = Callable[[dict[str, np.ndarray], Window, np.ndarray, Window, float], Detections]


class SideTask(NamedTuple):
    """Other work on the same tiles. `digest` follows the rules of `Scan.map`, and `collect` gets its results."""

    digest: Callable[[Block], Any]
    collect: Callable[[Any], None]


def find_trees(
    scan: Scan, progress: Progress, side_tasks: Sequence[SideTask] = (), decoder: Decoder = decode
) -> Iterator[Detections]:
    """The trees centred in the scan's area, in batches from north to south, in the pixels of `scan.grid`."""
    card, area = scan.model.card, corners(scan.area)
    digest = partial(_digest, decoder, card, scan.grid.window, [task.digest for task in side_tasks])

    def tiles() -> Iterator[tuple[Tile, Detections]]:
        # A tile beyond the area has a say on the crowns that reach into its window.
        for tile, found, results in scan.map(digest, progress, reach_px=3 * card.margin_px):
            for task, result in zip(side_tasks, results, strict=True):
                task.collect(result)
            yield tile, found

    for found in merge_tiles(tiles(), card.thresholds["nms_iou"]):
        xy_px = centres(found.boxes_px)
        rows = np.flatnonzero(((xy_px >= area[:2]) & (xy_px < area[2:])).all(axis=1))
        yield found.take(rows[np.lexsort(xy_px[rows].T)])


def _digest(
    decoder: Decoder, card: Card, image: Window, side_digests: Sequence[Callable[[Block], Any]], block: Block
) -> tuple[Tile, Detections, list[Any]]:
    found = decoder(block.outputs, block.tile.window, block.valid, image, card.thresholds["score"])
    return block.tile, found.suppressed(card.thresholds["nms_iou"]), [digest(block) for digest in side_digests]
