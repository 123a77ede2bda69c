"""An inventory's small rasters: writing the novelty map, and summing any of them by stand."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from crownsight.engine.familiarity import PATCH_PX, novelty
from crownsight.engine.finding import SideTask
from crownsight.engine.scan import Block, Scan
from crownsight.engine.tiling import Window, tiles_over
from crownsight.geo.grid import Grid
from crownsight.geo.rasters import RasterFile, create_raster, write_window
from crownsight.geo.zones import Zones
from crownsight.progress import Progress

_BLOCK_CELLS = 1024


def raster_grid(path: Path, metres_per_unit: tuple[float, float]) -> Grid:
    with RasterFile(path).reading() as raster:
        pixel_m = (raster.res[0] * metres_per_unit[0], raster.res[1] * metres_per_unit[1])
        return Grid(raster.crs, raster.transform, raster.width, raster.height, pixel_m)


def sum_in_zones(
    path: Path, zones: Zones, progress: Progress, value: Callable[[np.ndarray], np.ndarray] = np.asarray
) -> np.ndarray:
    """Each zone's sum of the `value` of a raster's cells, where they are not NaN."""
    grid, sums = raster_grid(path, (1, 1)), np.zeros(len(zones))
    tiles = tiles_over(grid.window, _BLOCK_CELLS, 0)
    with RasterFile(path).reading() as raster:
        for done, tile in enumerate(tiles):
            progress.update(done / len(tiles), "Summing by stand")
            if block := tile.core.intersection(grid.window):
                sums += zones.sums(grid.crop(block), np.nan_to_num(value(raster.read([1], window=block.ranges))))[0]
    return sums


@contextmanager
def novelty_map(scan: Scan, path: Path) -> Iterator[SideTask]:
    """The task that maps, during a scan, how unlike the model's training imagery each patch is."""
    card = scan.model.card
    core_px = card.tile_px - 2 * card.margin_px
    patch_px = max(side for side in range(4, PATCH_PX + 1, 4) if core_px % side == 0)
    area = scan.area.coarsened(patch_px)
    with create_raster(path, scan.grid.scaled(patch_px).crop(area), "float32", np.nan) as raster:

        def collect(result: tuple[Window, np.ndarray]) -> None:
            cells, values = result
            write_window(raster, values, cells.relative_to(area))

        yield SideTask(partial(_core_novelty, patch_px, card.training["appearance"]), collect)


def _core_novelty(patch_px: int, appearance: dict[str, Any], block: Block) -> tuple[Window, np.ndarray]:
    rows, cols = block.tile.core.slices_in(block.tile.window)
    values = novelty(block.rgb[:, rows, cols], block.valid[rows, cols], patch_px, appearance)
    return block.tile.core.coarsened(patch_px), values
