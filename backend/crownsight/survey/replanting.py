"""The understocked ground of a stand. Coordinates are metres on the ground."""

import math
from functools import partial

import numpy as np
import shapely
from affine import Affine
from rasterio.features import rasterize
from scipy import ndimage
from scipy.signal import fftconvolve

from crownsight.engine.tiling import Window
from crownsight.geo.grid import SQUARE_METRES_PER_HECTARE, Grid
from crownsight.progress import Progress
from crownsight.survey.footprint import only_area, trace
from crownsight.survey.standards import Standard

_TREES_A_WINDOW = 10
"""At the limit. Fewer would take chance deaths for patches, and more would miss small patches."""
_CELLS_A_REACH = 3
# In reaches. The first allows for uneven planting, and the second gives most of it back as growing space.
_VACANT_BEYOND, _VACANT_MARGIN = 1.15, 0.8


def understocked(
    ground: shapely.Geometry, seedlings_m: np.ndarray, standard: Standard, progress: Progress
) -> np.ndarray:
    """Polygons around the ground with fewer seedlings than the standard's limit."""
    reach_m, least_m2 = standard.reach_m, standard.min_patch_m2
    radius_m = math.sqrt(_TREES_A_WINDOW * SQUARE_METRES_PER_HECTARE / standard.replant_below_per_ha / math.pi)
    cell_m = max(reach_m / _CELLS_A_REACH, radius_m / 40)
    left, _, _, top = ground.bounds
    grid = Grid(None, Affine(cell_m, 0, left, 0, -cell_m, top), 1, 1, (cell_m, cell_m))
    cells = np.floor(grid.to_pixels(seedlings_m)).astype(int)
    cells = cells[np.argsort(cells[:, 1])]
    shapely.prepare(ground)
    marked = partial(_understocked_cells, ground, grid, cells, radius_m / cell_m, reach_m / cell_m)
    traced = trace(grid, grid.window_around(ground.bounds), marked, progress)
    patches = shapely.simplify([_filled(patch, least_m2) for patch in only_area(traced)], 0.75 * cell_m)
    patches = only_area(shapely.intersection(shapely.union_all(patches), ground))
    return patches[shapely.area(patches) >= least_m2]


def _understocked_cells(
    ground: shapely.Geometry, grid: Grid, seedlings: np.ndarray, radius: float, reach: float, block: Window
) -> np.ndarray:
    """`seedlings` are cells, in order of their rows. `radius` and `reach` are in cells."""
    window = block.grown(math.ceil(3 * radius + 3 * reach))
    cells, shape = grid.crop(window), (window.height, window.width)
    if not ground.intersects(shapely.box(*cells.bounds)):
        return np.zeros((block.height, block.width), bool)
    inside = rasterize([ground], shape, transform=cells.transform, dtype="uint8") > 0
    cols, rows = (seedlings[slice(*np.searchsorted(seedlings[:, 1], window.ranges[0]))] - window[:2]).T
    near = (cols >= 0) & (cols < window.width)
    counts = np.zeros(shape, np.float32)
    np.add.at(counts, (rows[near], cols[near]), 1)

    # The limit is for the part of the window that is in the stand, so that its edge does not look thin.
    disc = _disc(radius)
    surplus = _summed(counts - inside * np.float32(_TREES_A_WINDOW / disc.sum()), disc)
    thin = inside & (surplus < -1e-3)
    if not thin.any():
        return thin[block.slices_in(window)]
    # A window rounds off a patch's corners and arms. The empty ground nearby puts them back.
    vacant = inside & ~_grown(counts > 0, _VACANT_BEYOND * reach) & _grown(thin, 2 * radius)
    vacant = ndimage.binary_propagation(thin, mask=thin | _grown(vacant, _VACANT_MARGIN * reach))
    # Past the stand's edge by two cells, so that clipping gives the true edge.
    return (vacant | (~inside & _grown(vacant, 2)))[block.slices_in(window)]


def _disc(radius: float) -> np.ndarray:
    steps = np.arange(-int(radius), int(radius) + 1)
    return (np.hypot(steps, steps[:, None]) <= radius).astype(np.float32)


def _summed(values: np.ndarray, disc: np.ndarray) -> np.ndarray:
    return fftconvolve(values.astype(np.float32), disc, mode="same")


def _grown(mask: np.ndarray, radius: float) -> np.ndarray:
    return _summed(mask, _disc(radius)) > 0.5


def _filled(patch: shapely.Polygon, least_m2: float) -> shapely.Polygon:
    """A crew does not walk around a few survivors."""
    return shapely.Polygon(patch.exterior, [hole for hole in patch.interiors if shapely.Polygon(hole).area >= least_m2])
