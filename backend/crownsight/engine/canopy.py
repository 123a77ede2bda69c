"""A canopy mask from the network's probabilities, and the clean-up of its specks."""

import math

import numpy as np
from scipy import ndimage

CANOPY_HEIGHT_M = 2.0

SPECK_M2 = 0.5
"""Canopy patches and holes smaller than this are noise."""

# Where the heights say that something tall stands, the imagery need only say that it may be a tree.
_DOUBT_WHEN_TALL = 0.7
_LONGEST_SPECK_CELLS = 128


def canopy_with_heights(
    probability: np.ndarray, threshold: float, heights_m: np.ndarray, min_height_m: float
) -> np.ndarray:
    """Nothing below `min_height_m` is canopy. Where the height is NaN, the imagery alone decides."""
    tall = heights_m >= CANOPY_HEIGHT_M
    return ((probability >= threshold) | (tall & (probability >= threshold * _DOUBT_WHEN_TALL))) & ~(
        heights_m < min_height_m
    )


def without_specks(canopy: np.ndarray, valid: np.ndarray, least_cells: float) -> np.ndarray:
    """Drop the patches, then fill the holes, that have fewer cells. Only `valid` cells are ever canopy."""
    canopy = canopy & valid
    canopy &= ~_small_parts(canopy, least_cells)
    return canopy | _small_parts(valid & ~canopy, least_cells)


def speck_reach_cells(least_cells: float) -> int:
    """The margin that a window needs for `without_specks` to treat its inside as it would in the whole mask."""
    return 2 * min(math.ceil(least_cells), _LONGEST_SPECK_CELLS)


def _small_parts(mask: np.ndarray, least_cells: float) -> np.ndarray:
    parts, _ = ndimage.label(mask)
    small = np.bincount(parts.ravel()) < least_cells
    small[0] = False
    return small[parts]
