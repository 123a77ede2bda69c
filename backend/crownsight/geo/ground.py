"""Estimating the ground under a lone surface model, from the bare ground that shows in it."""

import math
from functools import lru_cache, partial

import numpy as np
from scipy import ndimage

from crownsight.engine.tiling import Window, tiles_over
from crownsight.geo.grid import Grid
from crownsight.geo.patch import Patch, linear_weights, window_under
from crownsight.geo.surfaces import Surface

CELL_M = 1.0
"""The ground is sought among the lowest elevations of cells of this size."""

REACH_M = 25.0
"""Farther than this from any ground that shows, the ground is unknown."""

_BLOCK_CELLS, _MARGIN_CELLS, _CACHED_BLOCKS = 256, 48, 128
# Bare ground bends less than this over three cells, and is no steeper than 50 degrees.
_MOST_BEND_M, _STEEPEST = 0.3, 1.2
_MOST_ROUGHNESS_M = 0.3
# A blurred canopy has smooth spots too, but they are neither wide nor this flat.
_FEWEST_CELLS, _WIDE_CELLS, _FLAT_BEND_M = 3, 150, 0.13
# Whatever is narrower than the first and stands higher than the second is an object on the ground.
_WIDEST_OBJECT_M, _LOWEST_OBJECT_M = 41.0, 1.0
# Seedlings are narrower than the first. Mounds and furrows are wider, and lower than the second.
_WIDEST_SEEDLING_M, _HIGHEST_MOUND_M = 2.0, 0.5


class EstimatedGround:
    """Elevations of the ground under a DSM. It works in blocks anchored to the DSM, so every reader gets the same."""

    def __init__(self, dsm: Surface) -> None:
        self._dsm = dsm
        self._factor = dsm.factor_for(CELL_M)
        self._block = lru_cache(_CACHED_BLOCKS)(partial(_estimate_block, dsm, self._factor))

    def __reduce__(self) -> tuple[type, tuple[Surface]]:
        return type(self), (self._dsm,)

    def on(self, grid: Grid) -> np.ndarray:
        cells = self._dsm.grid.scaled(self._factor)
        window = window_under(grid, cells)
        ground_m = np.full((window.height, window.width), np.nan, np.float32)
        on_dsm = window.intersection(cells.window)
        for block in tiles_over(on_dsm, _BLOCK_CELLS, 0) if on_dsm else []:
            if part := block.core.intersection(window):
                ground_m[part.slices_in(window)] = self._block(block.core)[part.slices_in(block.core)]
        return Patch(ground_m, cells.crop(window)).interpolated_on(grid)


def find_ground(lowest_m: np.ndarray, cell_m: float) -> np.ndarray:
    """The cells that show bare ground: smooth patches that reach down to the lower envelope of the surface."""
    neighbours = np.ones((3, 3), bool)
    bend_m = _bend(lowest_m, cell_m)
    patches, count = ndimage.label((bend_m < _MOST_BEND_M) | _merely_rough(lowest_m), neighbours)
    sizes = np.bincount(patches.ravel())
    sizes[0] = 0
    flat = np.bincount(patches.ravel(), bend_m.ravel()) < _FLAT_BEND_M * sizes
    candidates = (sizes >= min(_WIDE_CELLS, max(np.isfinite(lowest_m).sum() / 5, 25))) | (
        flat & (sizes >= _FEWEST_CELLS)
    )
    ground = candidates[patches]
    # The envelope is only right on level terrain, so each pass levels it with a closer fit to the last one's ground.
    for scales_m in ((256,), (256, 32), (256, 32, 8)):
        if not ground.any():
            break
        levelled = lowest_m - fit_surface(lowest_m, ground, cell_m, scales_m)
        low = levelled - _opened(levelled, round(_WIDEST_OBJECT_M / cell_m)) < _LOWEST_OBJECT_M
        ground = (candidates & (np.bincount(patches[low], minlength=count + 1) >= sizes / 5))[patches]
    return ndimage.binary_dilation(ground, neighbours)


def fit_surface(
    elevations_m: np.ndarray, known: np.ndarray, cell_m: float, scales_m: tuple[float, ...] = (256, 32, 8, 3)
) -> np.ndarray:
    """A smooth surface through the `known` cells that keeps its slope across gaps: local planes, wide to narrow."""
    rows, cols = np.nonzero(known)
    surface = np.full(known.shape, elevations_m[known].mean(dtype=np.float64))
    for scale_m in scales_m:
        misfit = elevations_m[rows, cols] - surface[rows, cols]
        surface += _local_planes(cols, rows, misfit, known.shape, max(scale_m / cell_m, 1))
    return surface.astype(np.float32)


def terrain_through(elevations_m: np.ndarray, ground: np.ndarray, cell_m: float) -> np.ndarray:
    """The `ground` cells as they are, a smooth surface between them, and NaN beyond their reach."""
    if not ground.any():
        return np.full(ground.shape, np.nan, np.float32)
    terrain_m = np.where(ground, elevations_m, fit_surface(elevations_m, ground, cell_m))
    return np.where(ndimage.distance_transform_edt(~ground) * cell_m <= REACH_M, terrain_m, np.nan)


def relief_reach(cell_m: float) -> int:
    """Cells at the border of an array whose `local_relief` depends on what lies beyond it."""
    return math.ceil(_WIDEST_SEEDLING_M / cell_m)


def local_relief(heights_m: np.ndarray, cell_m: float) -> np.ndarray:
    """Take out the mounds and furrows that the ground's cells are too coarse for. Trees keep their height."""
    floor_m = _opened(heights_m, relief_reach(cell_m))
    return heights_m - np.minimum(floor_m, np.maximum(2 * _HIGHEST_MOUND_M - floor_m, 0))


def _estimate_block(dsm: Surface, factor: int, core: Window) -> np.ndarray:
    ground_m = np.full((core.height, core.width), np.nan, np.float32)
    window = core.grown(_MARGIN_CELLS).intersection(dsm.grid.scaled(factor).window.grown(1))
    if window and (part := core.intersection(window)):
        lowest = dsm.read(window, factor, np.fmin)
        cell_m = lowest.grid.gsd_m
        terrain_m = terrain_through(lowest.values, find_ground(lowest.values, cell_m), cell_m)
        # On a slope a cell's lowest pixel lies at its downhill corner, not at its centre.
        fall_m = np.nan_to_num(sum(np.abs(slope) for slope in np.gradient(terrain_m)))
        ground_m[part.slices_in(core)] = (terrain_m + fall_m * (1 - 1 / factor) / 2)[part.slices_in(window)]
    return ground_m


def _bend(lowest_m: np.ndarray, cell_m: float) -> np.ndarray:
    """The greatest second difference through each cell. It is NaN beside holes, and on walls."""
    around = np.lib.stride_tricks.sliding_window_view(np.pad(lowest_m, 1, constant_values=np.nan), (3, 3))
    bend_m = np.zeros_like(lowest_m)
    for row, col in ((0, 0), (0, 1), (0, 2), (1, 0)):
        before, after = around[..., row, col], around[..., 2 - row, 2 - col]
        step_m = max(cell_m, 1) * math.hypot(row - 1, col - 1)
        gentle = np.abs(after - before) < 2 * _STEEPEST * step_m
        bend_m = np.maximum(bend_m, np.where(gentle, np.abs(before + after - 2 * lowest_m) / step_m, np.nan))
    return bend_m


def _merely_rough(lowest_m: np.ndarray) -> np.ndarray:
    """Cells among furrows, mounds or slash, where nothing nearby stands out from the slope."""
    mean_m = ndimage.correlate(np.pad(lowest_m, 2, "reflect", reflect_type="odd"), np.full((5, 5), 1 / 25))[2:-2, 2:-2]
    return ndimage.binary_erosion(np.abs(lowest_m - mean_m) < _MOST_ROUGHNESS_M, iterations=2)


def _opened(values: np.ndarray, cells: int) -> np.ndarray:
    """The values without any peak narrower than `cells`. Unknown cells neither hold it up nor pull it down."""
    size = cells | 1
    eroded = ndimage.minimum_filter(np.where(np.isnan(values), np.inf, values), size)
    return ndimage.maximum_filter(np.where(np.isnan(values), -np.inf, eroded), size)


def _local_planes(
    cols: np.ndarray, rows: np.ndarray, values: np.ndarray, shape: tuple[int, ...], spacing: float
) -> np.ndarray:
    """Fit a plane to the points near each knot of a lattice, and interpolate between knots. Far from points it is 0."""
    x, y = cols / spacing, rows / spacing
    down, across = (math.ceil(size / spacing) + 1 for size in shape)
    knot = np.rint(y).astype(int) * across + np.rint(x).astype(int)

    def near(weights: np.ndarray | None) -> np.ndarray:
        sums = np.bincount(knot, weights, down * across).reshape(down, across).astype(float)
        return ndimage.gaussian_filter(sums, 0.7, mode="constant", radius=2)

    points = near(None)
    divisor = points + 1e-12
    mean_x, mean_y, mean = (near(term) / divisor for term in (x, y, values))
    # This much added spread flattens a plane whose points all lie on a line, or within a few cells.
    damping = min(1e-3, 4 / spacing**2)
    xx, yy = (near(a * a) / divisor - m * m + damping for a, m in ((x, mean_x), (y, mean_y)))
    xy = near(x * y) / divisor - mean_x * mean_y
    xz, yz = (near(a * values) / divisor - m * mean for a, m in ((x, mean_x), (y, mean_y)))
    slope_x, slope_y = (xz * yy - yz * xy) / (xx * yy - xy * xy), (yz * xx - xz * xy) / (xx * yy - xy * xy)
    at_knots = mean + slope_x * (np.arange(across) - mean_x) + slope_y * (np.arange(down)[:, None] - mean_y)
    at_knots *= points / (points + 0.2)
    to_rows, to_cols = (linear_weights(np.arange(n) / spacing, k) for n, k in zip(shape, (down, across), strict=True))
    return to_rows @ at_knots @ to_cols.T
