"""Filling the pits that LiDAR leaves where a pulse slips through a crown."""

import numpy as np

PIT_REACH = 2
"""Cells at the border of an array whose answer depends on what lies beyond it."""

# Shallower dips are the shape of the canopy. No height stored in centimetres ties with this.
_PIT_DEPTH_M = 1.005


def fill_pits(heights_m: np.ndarray, cell_m: float) -> np.ndarray:
    """Raise pits and holes of up to two cells, and no more than 1.5 m across, to their rim. Twice is as once."""
    widest = min(int(1.5 / cell_m), PIT_REACH)
    known = np.pad(heights_m, widest, constant_values=np.nan)
    closed = _sliding(np.minimum, _sliding(np.fmax, known, widest + 1), widest + 1)
    return np.where(closed - heights_m <= _PIT_DEPTH_M, heights_m, closed)


def _sliding(extreme: np.ufunc, values: np.ndarray, size: int) -> np.ndarray:
    """The extreme of each square of `size` cells that fits. SciPy would take longer to import than a plot to count."""
    for _ in range(size - 1):
        values = extreme(values[1:], values[:-1])
        values = extreme(values[:, 1:], values[:, :-1])
    return values
