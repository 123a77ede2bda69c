"""Reference canopy from a canopy height model."""

import numpy as np
from scipy import ndimage

from crownsight.engine.canopy import CANOPY_HEIGHT_M
from crownsight.geo.grid import Grid
from crownsight.geo.patch import Patch
from crownsight.geo.surfaces import Surface

UNKNOWN = -1


def reference_canopy(chm: Surface, labels: Grid) -> np.ndarray:
    """(H, W) int8 over `labels`: 1 where the CHM reaches 2 m after a 3 x 3 median, 0 where not, -1 where unknown.

    The median runs over the CHM's own cells, so the answer does not depend on the grid it is asked for.
    """
    cells = chm.around(labels, chm.grid.gsd_m, margin=1)
    return Patch(canopy_cells(cells.values), cells.grid).nearest_on(labels)


def canopy_cells(heights_m: np.ndarray) -> np.ndarray:
    """The same for heights with NaN where unknown. A cell with no height has no say in its neighbours' median."""
    known = ~np.isnan(heights_m)
    tall, voters = (
        ndimage.convolve(cells.astype(np.int8), np.ones((3, 3), np.int8), mode="nearest")
        for cells in (heights_m >= CANOPY_HEIGHT_M, known)
    )
    return np.where(known, 2 * tall >= voters, UNKNOWN).astype(np.int8)
