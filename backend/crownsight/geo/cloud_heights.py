"""Canopy heights from a point cloud of any size: its points are thinned into blocks on disk, then done one by one."""

import math
from itertools import product
from pathlib import Path

import numpy as np
from affine import Affine
from scipy import ndimage

from crownsight.engine.tiling import Window
from crownsight.errors import InputError
from crownsight.geo.cloud_ground import GroundSource, cloud_terrain, first_in_each
from crownsight.geo.clouds import POINT, Cloud
from crownsight.geo.grid import Grid
from crownsight.geo.ground import CELL_M
from crownsight.geo.height_checks import TALLEST_M
from crownsight.geo.patch import Patch
from crownsight.geo.pits import fill_pits
from crownsight.progress import Progress

_BLOCK_M, _MARGIN_M = 128.0, 32.0
_RESOLUTIONS_M = (0.25, 0.5, 1.0)
_WIDEST_HOLE_M = 3.0
# A lone return this far above everything near it is a bird or haze.
_SPIKE_M = 20.0
_WIDEST_CLOUD_M = 200_000


def natural_resolution(cloud: Cloud) -> float:
    """The finest usual cell that gets a point on average."""
    return next((size_m for size_m in _RESOLUTIONS_M if cloud.points_per_m2 * size_m**2 >= 1), _RESOLUTIONS_M[-1])


class CloudHeights:
    """Reads the cloud into the empty folder `scratch`. `grid` covers it; `windows` are the parts with points."""

    def __init__(self, cloud: Cloud, resolution_m: float, scratch: Path, progress: Progress) -> None:
        self._scratch = scratch
        self._side, self._margin = math.ceil(_BLOCK_M / resolution_m), math.ceil(_MARGIN_M / resolution_m)
        cell = Affine.scale(resolution_m / cloud.unit_m[0], -resolution_m / cloud.unit_m[1])
        # Anchored to the map's origin, so that the CHMs of neighbouring clouds line up.
        self._world = Grid(cloud.crs, cell, 0, 0, (resolution_m, resolution_m))
        self._blocks: set[tuple[int, int]] = set()
        self.ground_sources: set[GroundSource] = set()
        self._area = self._sort_into_blocks(cloud, progress)
        self.grid = self._world.crop(self._area)

    @property
    def windows(self) -> list[Window]:
        cores = [
            Window(col * self._side, row * self._side, self._side, self._side) for row, col in sorted(self._blocks)
        ]
        return [part.relative_to(self._area) for core in cores if (part := core.intersection(self._area))]

    def read(self, window: Window) -> np.ndarray:
        """Pit-filled heights in one of `windows`, NaN where there are no points or no ground."""
        around = window.grown(self._margin).intersection(self.grid.window) or window
        grid = self.grid.crop(around)
        points, cols, rows = self._points_on(grid, window.col + self._area.col, window.row + self._area.row)
        cells = grid.scaled(CELL_M / grid.gsd_m)
        cells = cells.crop(cells.window.grown(1))
        terrain_m, source = cloud_terrain(points, cells)
        self.ground_sources.add(source)

        above_m = points["z_m"] - Patch(terrain_m, cells).interpolated_on(grid)[rows, cols]
        heights_m = np.full((grid.height, grid.width), np.nan, np.float32)
        np.fmax.at(heights_m, (rows, cols), np.where(above_m < TALLEST_M, np.maximum(above_m, 0), np.nan))
        heights_m = _without_holes(_without_spikes(heights_m), grid.gsd_m)
        return fill_pits(heights_m, grid.gsd_m)[window.slices_in(around)]

    def _sort_into_blocks(self, cloud: Cloud, progress: Progress) -> Window:
        """Returns the window of the world grid that the points cover."""
        first, last, done = np.full(2, np.inf), np.full(2, -np.inf), 0
        for points in cloud.chunks():
            done += len(points)
            progress.update(done / cloud.points, "Reading points")
            if not len(points):
                continue
            cells = self._cells(points)
            first, last = np.minimum(first, cells.min(axis=0)), np.maximum(last, cells.max(axis=0))
            if (last - first).max() * self._world.gsd_m > _WIDEST_CLOUD_M:
                raise InputError("The points span more than 200 km. Check their CRS, or run them in parts.")
            kept = _extremes(points, cells)
            blocks, block_of = np.unique(cells[kept] // self._side, axis=0, return_inverse=True)
            by_block = np.split(points[kept[np.argsort(block_of)]], np.cumsum(np.bincount(block_of))[:-1])
            for (col, row), members in zip(blocks.tolist(), by_block, strict=True):
                self._blocks.add((row, col))
                with self._file(row, col).open("ab") as file:
                    file.write(members.tobytes())
        if not self._blocks:
            raise InputError(f"Every point of {cloud.paths[0]} is withheld or classed as noise. Check its classes.")
        return Window(*map(int, first), *map(int, last - first + 1))

    def _points_on(self, grid: Grid, world_col: int, world_row: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The points of a block and its neighbours that fall on `grid`, with their columns and rows there."""
        row, col = world_row // self._side, world_col // self._side
        near = sorted(self._blocks.intersection(product(range(row - 1, row + 2), range(col - 1, col + 2))))
        points = np.concatenate([np.fromfile(self._file(*block), POINT) for block in near])
        cols, rows = (self._cells(points) - self._world.window_around(grid.bounds)[:2]).T
        inside = (cols >= 0) & (cols < grid.width) & (rows >= 0) & (rows < grid.height)
        return points[inside], cols[inside], rows[inside]

    def _cells(self, points: np.ndarray) -> np.ndarray:
        return np.floor(self._world.to_pixels(np.column_stack([points["x"], points["y"]]))).astype(np.int64)

    def _file(self, row: int, col: int) -> Path:
        return self._scratch / f"{row}_{col}"


def _extremes(points: np.ndarray, cells: np.ndarray) -> np.ndarray:
    """Indices of the only points that matter: in each cell, the highest and lowest of the ground class and the rest."""
    cols, rows = (cells - cells.min(axis=0)).T
    group = (rows * (cols.max() + 1) + cols) * 2 + points["is_ground"]
    return np.union1d(first_in_each(group, points["z_m"]), first_in_each(group, -points["z_m"]))


def _without_spikes(heights_m: np.ndarray) -> np.ndarray:
    neighbours = np.ones((5, 5), bool)
    neighbours[2, 2] = False
    highest_near = ndimage.maximum_filter(np.nan_to_num(heights_m), footprint=neighbours, mode="constant")
    return np.where(heights_m - highest_near > _SPIKE_M, np.nan, heights_m)


def _without_holes(heights_m: np.ndarray, cell_m: float) -> np.ndarray:
    """Cells that no pulse happened to hit take the nearest value. Lakes and the outside stay empty."""
    empty = np.isnan(heights_m)
    enclosed = ndimage.grey_closing(~empty, round(_WIDEST_HOLE_M / cell_m) | 1)
    nearest = ndimage.distance_transform_edt(empty, return_distances=False, return_indices=True)
    return np.where(enclosed, heights_m[tuple(nearest)], np.nan)
