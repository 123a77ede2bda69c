"""Canopy cover: the canopy's share of the valid ground, in all, in zones and in a moving window."""

import math
from pathlib import Path

import numpy as np
from scipy import ndimage

from crownsight.engine.spool import Spool
from crownsight.engine.tiling import tiles_over
from crownsight.geo.grid import Grid
from crownsight.geo.masks import MaskBlock, open_mask
from crownsight.geo.rasters import create_raster, write_window
from crownsight.geo.zones import Zones, ratio
from crownsight.paths import StrPath
from crownsight.progress import SILENT, Progress

BLOCK_CELLS = 1024

_MAP_CELL_M = 1.0
_FEWEST_CELLS_A_WINDOW = 5
_MAP_BLOCK_CELLS = 512


class CoverTally:
    """Adds up the blocks of a mask on `grid`."""

    def __init__(self, grid: Grid, zones: Zones | None = None) -> None:
        self._grid, self._zones = grid, zones
        self.canopy_ha = self.valid_ha = 0.0
        self._zone_ha = np.zeros((2, len(zones) if zones else 0))

    def add(self, block: MaskBlock) -> None:
        canopy, valid = core = block.core()
        self.canopy_ha += np.count_nonzero(canopy) * self._grid.pixel_ha
        self.valid_ha += np.count_nonzero(valid) * self._grid.pixel_ha
        if self._zones:
            self._zone_ha += self._zones.sums(self._grid.crop(block.tile.core), core) * self._grid.pixel_ha

    @property
    def cover(self) -> float:
        return float(self.canopy_ha / self.valid_ha) if self.valid_ha else 0.0

    def zone_columns(self) -> dict[str, np.ndarray]:
        """The cover is empty for a zone without valid ground."""
        canopy_ha, imaged_ha = self._zone_ha.clip(min=0)
        cover = ratio(canopy_ha, imaged_ha).clip(max=1)
        return {"imaged_ha": imaged_ha, "canopy_ha": canopy_ha, "canopy_cover": cover}


def cover_in_zones(
    mask_path: StrPath, zones: Zones, progress: Progress = SILENT, gsd_m: float | None = None
) -> dict[str, np.ndarray]:
    """`CoverTally.zone_columns` of a finished mask, for zones in its CRS. `gsd_m` is for one without a CRS."""
    mask = open_mask(mask_path, gsd_m=gsd_m)
    tally = CoverTally(mask.grid, zones)
    for block in mask.blocks(BLOCK_CELLS, 0, 0, progress):
        tally.add(block)
    return tally.zone_columns()


def map_stride(grid: Grid, window_m: float) -> int:
    """The mask's cells along one cell of its `CoverMap`."""
    return max(int(min(_MAP_CELL_M, window_m / _FEWEST_CELLS_A_WINDOW) / grid.gsd_m + 0.05), 1)


class CoverMap:
    """The cover in a square around each cell. Blocks of `side` cells, a multiple of `map_stride`, wait in `scratch`."""

    def __init__(self, grid: Grid, window_m: float, side: int, scratch: Path) -> None:
        self._stride, self._window_m = map_stride(grid, window_m), window_m
        self._grid = grid.scaled(self._stride)
        self._counts = Spool(scratch, side // self._stride, np.zeros(2, np.float32))

    def add(self, block: MaskBlock) -> None:
        cells = block.tile.core.coarsened(self._stride)
        by_rows = block.core().reshape(2, cells.height, self._stride, -1).sum(axis=2, dtype=np.float32)
        self._counts.put(cells, by_rows.reshape(2, cells.height, cells.width, self._stride).sum(axis=3))

    def write(self, path: Path, progress: Progress) -> None:
        across, down = (_box_kernel(self._window_m / size_m) for size_m in self._grid.pixel_m)
        margin = max(len(across), len(down)) // 2
        tiles = tiles_over(self._grid.window, _MAP_BLOCK_CELLS + 2 * margin, margin)
        with create_raster(path, self._grid, "float32", np.nan) as raster:
            for done, tile in enumerate(tiles):
                progress.update(done / len(tiles), "Mapping the cover")
                counts, (rows, cols) = self._counts.read(tile.window), tile.core.slices_in(tile.window)
                by_rows = ndimage.correlate1d(counts, across, axis=2)[:, :, cols]
                canopy, valid = ndimage.correlate1d(by_rows, down, axis=1)[:, rows]
                cover = np.divide(canopy, valid, out=np.full_like(canopy, np.nan), where=counts[1, rows, cols] > 0)
                write_window(raster, cover, tile.core)


def _box_kernel(width_cells: float) -> np.ndarray:
    """The share of each cell that a centred span of that width covers."""
    reach = math.ceil((width_cells - 1) / 2)
    return (width_cells / 2 + 0.5 - np.abs(np.arange(-reach, reach + 1))).clip(0, 1)
