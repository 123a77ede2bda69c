"""A canopy mask, and the clean-up of its specks."""

import math

import numpy as np
from scipy import ndimage

SPECK_M2 = 0.5
"""Canopy patches and holes smaller than this are noise."""


def without_specks(canopy: np.ndarray, valid: np.ndarray, least_cells: float) -> np.ndarray:
    """Drop the patches, then fill the holes, that have fewer cells. Only `valid` cells are ever canopy."""
    canopy = canopy & valid
    canopy &= ~_small_parts(canopy, least_cells)
    return canopy | _small_parts(valid & ~canopy, least_cells)


def speck_reach_cells(least_cells: float) -> int:
    """The margin that a window needs for `without_specks` to treat its inside as in the whole mask."""
    return 2 * math.ceil(least_cells)


def _small_parts(mask: np.ndarray, least_cells: float) -> np.ndarray:
    parts, _ = ndimage.label(mask)
    small = np.bincount(parts.ravel()) < least_cells
    small[0] = False
    return small[parts]
