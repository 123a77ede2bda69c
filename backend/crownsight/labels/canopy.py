"""Reference canopy from a canopy height model."""

import numpy as np
from rasterio.warp import reproject, transform_bounds
from scipy import ndimage

from crownsight.engine.canopy import CANOPY_HEIGHT_M
from crownsight.geo.grid import Grid
from crownsight.geo.rasters import RasterFile
from crownsight.paths import StrPath

UNKNOWN = -1


def reference_canopy(chm: StrPath, labels: Grid) -> np.ndarray:
    """(H, W) int8 over `labels`: 1 where the CHM reaches 2 m after a 3 x 3 median, 0 where not, -1 where unknown.

    The median runs over the CHM's own cells, so the answer does not depend on the grid it is asked for.
    """
    canopy = np.full((labels.height, labels.width), UNKNOWN, np.int8)
    with RasterFile(chm).reading() as dataset:
        crs = dataset.crs or labels.crs
        cells = Grid(crs, dataset.transform, dataset.width, dataset.height, dataset.res)
        window = (
            cells.window_around(transform_bounds(labels.crs, crs, *labels.bounds)).grown(1).intersection(cells.window)
        )
        if window is None:
            return canopy
        stored = dataset.read(1, window=window.ranges, masked=True, out_dtype="float32").filled(np.nan)
        heights_m = stored * dataset.scales[0] + dataset.offsets[0]
    reproject(
        canopy_cells(heights_m),
        canopy,
        src_transform=cells.crop(window).transform,
        src_crs=crs,
        dst_transform=labels.transform,
        dst_crs=labels.crs,
        src_nodata=UNKNOWN,
        dst_nodata=UNKNOWN,
    )
    return canopy


def canopy_cells(heights_m: np.ndarray) -> np.ndarray:
    """The same for heights with NaN where unknown. A cell with no height has no say in its neighbours' median."""
    known = ~np.isnan(heights_m)
    tall, voters = (
        ndimage.convolve(cells.astype(np.int8), np.ones((3, 3), np.int8), mode="nearest")
        for cells in (heights_m >= CANOPY_HEIGHT_M, known)
    )
    return np.where(known, 2 * tall >= voters, UNKNOWN).astype(np.int8)
