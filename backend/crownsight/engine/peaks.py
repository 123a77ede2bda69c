"""Tree positions from the peaks of a density map."""

import numpy as np
from scipy import ndimage

PEAK_THRESHOLD = "peak"
"""The card's threshold for `density_peaks`. Only a model that has it gives points."""

_REACH_M = 1.8
"""How far a peak gathers its trees from, and how far it must be the highest: about a small crown's radius."""


def peak_reach_cells(cell_m: float) -> int:
    """The radius of a peak's neighbourhood. A peak depends on no cell more than twice as far away, plus one."""
    return max(1, round(_REACH_M / cell_m))


def density_peaks(density: np.ndarray, cell_m: float, threshold: float = 0.0) -> tuple[np.ndarray, np.ndarray]:
    """The local maxima of (h, w) trees per cell that have more than `threshold` trees around them.

    Returns (N, 2) x and y in cells from the map's top left corner, and (N,) the trees around each.
    """
    reach = peak_reach_cells(cell_m)
    side = 2 * reach + 1
    # Smoothing keeps noise, and the steps of int8 arithmetic, from splitting one peak into two.
    smooth = ndimage.gaussian_filter(density.astype(np.float64), reach / 3, mode="constant", radius=reach)
    trees = ndimage.uniform_filter(density.astype(np.float64), side, mode="constant") * side**2
    is_peak = (smooth == ndimage.maximum_filter(smooth, side, mode="constant")) & (smooth > 0) & (trees > threshold)
    plateaus, _ = ndimage.label(is_peak, np.ones((3, 3)))
    rows, cols = np.nonzero(is_peak)
    plateau = plateaus[rows, cols] - 1
    size = np.bincount(plateau)
    x, y, around = (np.bincount(plateau, values) / size for values in (cols + 0.5, rows + 0.5, trees[rows, cols]))
    return np.column_stack([x, y]), around
