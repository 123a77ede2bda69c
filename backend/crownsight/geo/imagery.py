"""Any orthophoto as three bands of bytes on a model's grid."""

import os
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from affine import Affine
from rasterio.crs import CRS
from rasterio.enums import Resampling
from rasterio.windows import Window as SourceWindow

from crownsight.engine.tiling import Window
from crownsight.errors import InputError
from crownsight.geo.grid import Grid, measure_grid
from crownsight.geo.rasters import RasterFile
from crownsight.paths import StrPath

Images = StrPath | Sequence[StrPath]

# Within this ratio of a model's pixel size, resampling would only blur.
_SAME_SIZE = 0.03


@dataclass(frozen=True)
class Imagery:
    """`grid` is the imagery's own. It can be read from any thread, and pickled."""

    file: RasterFile
    grid: Grid
    bands: tuple[int, ...]

    @property
    def paths(self) -> list[str]:
        return [self.file.path]

    def grid_at(self, gsd_m: float) -> Grid:
        """The grid, anchored to the imagery's corner, with pixels of about `gsd_m` on the ground."""
        across, down = (gsd_m / size_m for size_m in self.grid.pixel_m)
        if abs(across - 1) < _SAME_SIZE and abs(down - 1) < _SAME_SIZE:
            return self.grid
        return self.grid.scaled(across, down)

    def read(self, grid: Grid, window: Window) -> tuple[np.ndarray, np.ndarray]:
        """(3, H, W) bytes and an (H, W) mask of valid pixels, for a window of a grid from `grid_at`.

        The window may reach outside the imagery.
        """
        rgb = np.zeros((3, window.height, window.width), np.uint8)
        valid = np.zeros((window.height, window.width), bool)
        if inside := window.intersection(grid.window):
            across, down = grid.transform.a / self.grid.transform.a, grid.transform.e / self.grid.transform.e
            source = SourceWindow(inside.col * across, inside.row * down, inside.width * across, inside.height * down)
            rows, cols = inside.slices_in(window)
            with self.file.reading() as dataset:
                dataset.read(self.bands, window=source, out=rgb[:, rows, cols], resampling=Resampling.bilinear)
            valid[rows, cols] = rgb[:, rows, cols].any(axis=0)
        return rgb, valid


def open_imagery(
    image: Images, bands: Sequence[int] | None = None, gsd_m: float | None = None, crs: str | None = None
) -> Imagery:
    """`gsd_m` is the pixel size of imagery without a georeference, and `crs` overrides the file's."""
    file = RasterFile(image if isinstance(image, str | os.PathLike) else image[0])
    with file.reading() as dataset:
        map_crs = CRS.from_user_input(crs) if crs else dataset.crs
        if map_crs:
            grid = measure_grid(map_crs, dataset.transform, dataset.width, dataset.height)
        elif gsd_m:
            grid = Grid(None, Affine.scale(1, -1), dataset.width, dataset.height, (gsd_m, gsd_m))
        else:
            raise InputError(f"{file.path} has no georeference. Give its pixel size in metres with --gsd.")
    return Imagery(file, grid, tuple(bands or (1, 2, 3)))
