"""A small array that knows where it lies, and its values on any other grid."""

from dataclasses import dataclass

import numpy as np
from affine import Affine
from rasterio.warp import transform as reproject_points

from crownsight.engine.tiling import Window
from crownsight.geo.grid import Grid

# Map projections bend so gently that this many exact points along a side place all the rest.
_LATTICE = 9


@dataclass(frozen=True)
class Patch:
    """(H, W) float32 `values` on `grid`, NaN where unknown. The grid may be rotated."""

    values: np.ndarray
    grid: Grid

    def nearest_on(self, grid: Grid) -> np.ndarray:
        """The value under the centre of each cell of `grid`."""
        return self._nearest(*_centres(grid, self.grid))

    def interpolated_on(self, grid: Grid) -> np.ndarray:
        """Bilinear values at the centres of `grid`'s cells. Unknown areas neither grow nor shrink."""
        cols, rows = _centres(grid, self.grid)
        left, top = np.floor(cols - 0.5), np.floor(rows - 0.5)
        across, down = (cols - 0.5 - left).astype(np.float32), (rows - 0.5 - top).astype(np.float32)
        corners = [self._nearest(left + right, top + below) for below in (0, 1) for right in (0, 1)]
        if any(np.isnan(corner).any() for corner in corners):
            nearest = self._nearest(cols, rows)
            corners = [np.where(np.isnan(corner + nearest), nearest, corner) for corner in corners]
        upper, lower = (start + (end - start) * across for start, end in (corners[:2], corners[2:]))
        return upper + (lower - upper) * down

    def _nearest(self, cols: np.ndarray, rows: np.ndarray) -> np.ndarray:
        cols, rows = cols.clip(0, self.grid.width - 1).astype(int), rows.clip(0, self.grid.height - 1).astype(int)
        if cols.ndim == 1:
            return self.values[rows[:, 0]].take(cols, axis=1)
        return self.values.take(rows * self.grid.width + cols)


def window_under(grid: Grid, source: Grid) -> Window:
    """The window of `source` that holds `grid` and one cell more, so that every cell of it can be interpolated."""
    cols, rows = _lattice(grid, source)
    col, row = int(np.floor(cols.min())), int(np.floor(rows.min()))
    return Window(col, row, int(np.ceil(cols.max())) - col, int(np.ceil(rows.max())) - row).grown(1)


def linear_weights(positions: np.ndarray, knots: int) -> np.ndarray:
    """The (positions, knots) matrix that interpolates values given at 0, 1, 2, …"""
    return np.maximum(1 - np.abs(positions[:, None] - np.arange(knots)), 0)


def _centres(grid: Grid, source: Grid) -> tuple[np.ndarray, np.ndarray]:
    """Columns and rows of `source` at the cell centres of `grid`: (W,) and (H, 1) if their axes agree, else (H, W)."""
    cols, rows = np.arange(grid.width) + 0.5, np.arange(grid.height) + 0.5
    between = ~source.transform @ grid.transform
    if _share_crs(grid, source) and between.b == between.d == 0:
        # Rounding settles centres that fall on a border the same way in every tile.
        return (cols * between.a + between.c).round(5), (rows * between.e + between.f).round(5)[:, None]
    across, down = (linear_weights(centres / len(centres) * (_LATTICE - 1), _LATTICE) for centres in (cols, rows))
    lattice_cols, lattice_rows = _lattice(grid, source)
    return down @ lattice_cols @ across.T, down @ lattice_rows @ across.T


def _lattice(grid: Grid, source: Grid) -> tuple[np.ndarray, np.ndarray]:
    """Columns and rows of `source` at a lattice of points from corner to corner of `grid`."""
    cols, rows = np.meshgrid(np.linspace(0, grid.width, _LATTICE), np.linspace(0, grid.height, _LATTICE))
    x, y = _transformed(grid.transform, cols, rows)
    if not _share_crs(grid, source):
        x, y = np.reshape(reproject_points(grid.crs, source.crs, x.ravel(), y.ravel()), (2, _LATTICE, _LATTICE))
    return _transformed(~source.transform, x, y)


def _transformed(by: Affine, x: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    return x * by.a + y * by.b + by.c, x * by.d + y * by.e + by.f


def _share_crs(grid: Grid, source: Grid) -> bool:
    return not grid.crs or not source.crs or grid.crs == source.crs
