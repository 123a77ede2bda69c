"""Canopy mask rasters: ours, and those that other tools make."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from rasterio.enums import MaskFlags
from rasterio.io import DatasetWriter

from crownsight.engine.canopy import speck_reach_cells, without_specks
from crownsight.engine.tiling import Tile, Window, tiles_over
from crownsight.errors import InputError
from crownsight.geo.georeference import georeference
from crownsight.geo.grid import Grid
from crownsight.geo.heights import from_chm
from crownsight.geo.rasters import RasterFile, create_raster, write_window
from crownsight.geo.surfaces import Surface, placed_surface
from crownsight.paths import StrPath
from crownsight.progress import Progress

_NO_DATA = 255
_COLOURS = {0: (0, 0, 0, 0), 1: (35, 132, 67, 255)}


@dataclass(frozen=True)
class MaskBlock:
    """`canopy` and `valid` cover the tile's window. Only valid cells are canopy."""

    tile: Tile
    canopy: np.ndarray
    valid: np.ndarray

    def core(self) -> np.ndarray:
        """(2, h, w) canopy and valid in the tile's core."""
        return np.stack([self.canopy, self.valid])[:, *self.tile.core.slices_in(self.tile.window)]


@dataclass(frozen=True)
class Mask:
    """0 is open, and 1 or 255 is canopy. If the file is read as `heights`, all from `threshold_m` upwards is."""

    file: RasterFile
    grid: Grid
    notes: tuple[str, ...]
    heights: Surface | None = None
    threshold_m: float = 0.0

    def blocks(self, side: int, margin: int, speck_m2: float, progress: Progress) -> Iterator[MaskBlock]:
        """The tiles that have a valid cell, row by row, without the patches and holes smaller than `speck_m2`."""
        speck_cells = speck_m2 / self.grid.gsd_m**2
        margin += speck_reach_cells(speck_cells)
        tiles = tiles_over(self.grid.window, side + 2 * margin, margin)
        for done, tile in enumerate(tiles):
            progress.update(done / len(tiles), "Reading the canopy")
            canopy, valid = self._read(tile.window)
            if valid.any():
                yield MaskBlock(tile, without_specks(canopy, valid, speck_cells) if speck_cells > 1 else canopy, valid)

    def _read(self, window: Window) -> tuple[np.ndarray, np.ndarray]:
        if self.heights:
            heights_m = self.heights.read(window, 1).values
            return heights_m >= self.threshold_m, ~np.isnan(heights_m)
        canopy, valid = np.zeros((2, window.height, window.width), bool)
        if inside := window.intersection(self.grid.window):
            with self.file.reading() as dataset:
                values = dataset.read(1, window=inside.ranges)
                known = np.isfinite(values)
                if dataset.nodata != 0 or dataset.mask_flag_enums[0] != [MaskFlags.nodata]:
                    known &= dataset.read_masks(1, window=inside.ranges) > 0
            if (known & (values != 0) & (values != 1) & (values != 255)).any():
                raise InputError(
                    f"{self.file.path} is not a canopy mask: it holds values other than 0, 1 and 255. Make one with "
                    "`crownsight segment --mask`, or give --threshold for a canopy height model."
                )
            canopy[inside.slices_in(window)], valid[inside.slices_in(window)] = known & (values > 0), known
        return canopy, valid


def open_mask(
    path: StrPath, threshold: float | None = None, gsd_m: float | None = None, crs: str | None = None
) -> Mask:
    file = RasterFile(path)
    with file.reading() as dataset:
        if dataset.count not in (1, 2):
            raise InputError(
                f"{path} has {dataset.count} bands, and a mask has one. Make it with `crownsight segment --mask`."
            )
        zero_is_missing = dataset.nodata == 0
    upright, grid, notes = georeference(file, gsd_m, crs)
    if threshold is not None:
        heights = from_chm(placed_surface(upright, grid), grid)
        return Mask(upright, grid, (*notes, *heights.notes), heights.top, threshold)
    if zero_is_missing:
        notes.append("The mask declares 0 as no-data, which would leave no open ground. It was read as open ground.")
    return Mask(upright, grid, tuple(notes))


def create_mask(path: Path, grid: Grid) -> DatasetWriter:
    """A mask for `write_mask` to fill: 1 for canopy, 0 for open ground, and no-data."""
    raster = create_raster(path, grid, "uint8", _NO_DATA)
    raster.write_colormap(1, _COLOURS)
    return raster


def write_mask(raster: DatasetWriter, block: MaskBlock, area: Window) -> None:
    """`area` is the raster's place among the block's cells."""
    canopy, valid = block.core()
    write_window(raster, np.where(valid, canopy, np.uint8(_NO_DATA)), block.tile.core.relative_to(area))
