"""From a mask to one smooth polygon that is easy to edit, and the paper's quality control."""

import math
from dataclasses import dataclass

import numpy as np
import shapely
from scipy import ndimage
from skimage.measure import find_contours

# A mask is traced with about this many samples across, whatever its size, so every crown has about as many vertices.
_SAMPLES_ACROSS = 64
_SMOOTHING_SAMPLES = 2.5
_TOLERANCE_SAMPLES = 0.9
_BORDER_SAMPLES = 6

_LEAST_MAIN_SHARE = 0.5
_LEAST_SOLIDITY = 0.6
_MOST_ELONGATION = 5.0


@dataclass(frozen=True)
class Shape:
    polygon: shapely.Polygon
    main_share: float
    """The share of the mask that the polygon stands for. The rest were separate patches."""


def trace(logits: np.ndarray, allowed: np.ndarray, anchors: np.ndarray) -> Shape | None:
    """The main patch of a mask with its holes filled, as x and y in cells from the mask's corner.

    Only `allowed` cells count. The main patch is the one with most of the (N, 2) `anchors`, and then the largest.
    """
    rows, cols = np.nonzero((logits > 0) & allowed)
    if not len(rows):
        return None
    low, high = np.array([cols.min(), rows.min()]), np.array([cols.max(), rows.max()]) + 1
    step = (high - low).max() / _SAMPLES_ACROSS
    origin = low - _BORDER_SAMPLES * step
    shape = np.ceil((high - low) / step).astype(int)[::-1] + 2 * _BORDER_SAMPLES
    # Bounded logits keep a confident background from eating the crown's edge when they are smoothed.
    sureness = np.where(allowed, np.tanh(logits / 2), -1)
    offset = origin[::-1] + step / 2 - 0.5
    samples = ndimage.affine_transform(
        sureness, np.eye(2) * step, offset, shape, order=1, mode="grid-constant", cval=-1
    )
    samples = ndimage.gaussian_filter(samples, _SMOOTHING_SAMPLES)
    patches, count = ndimage.label(ndimage.binary_fill_holes(samples > 0))
    if not count:
        return None

    sizes = np.bincount(patches.ravel())[1:]
    anchored = ndimage.map_coordinates(patches, ((anchors - origin) / step - 0.5).T[::-1], order=0)
    main = np.lexsort((sizes, np.bincount(anchored, minlength=count + 1)[1:]))[-1]
    # A contour between the samples has no stairs. One through a sample of exactly 0 could touch itself.
    outline = max(find_contours(np.where(patches == main + 1, 1, -1) * (abs(samples) + 1e-3), 0), key=len)
    polygon = shapely.simplify(shapely.Polygon(outline[:, ::-1] + 0.5), _TOLERANCE_SAMPLES)
    return Shape(shapely.transform(polygon, lambda xy: xy * step + origin), float(sizes[main] / sizes.sum()))


def fault(shape: Shape, least_area_m2: float, most_area_m2: float) -> str | None:
    """Why a shape, in metres, is not a crown."""
    polygon = shape.polygon
    if polygon.area < least_area_m2:
        return "too_small"
    if polygon.area > most_area_m2:
        return "too_large"
    if shape.main_share < _LEAST_MAIN_SHARE:
        return "fragmented"
    corners = shapely.get_coordinates(shapely.oriented_envelope(polygon))
    narrow, long = sorted([math.dist(corners[0], corners[1]), math.dist(corners[1], corners[2])])
    if polygon.area < _LEAST_SOLIDITY * polygon.convex_hull.area or long > _MOST_ELONGATION * narrow:
        return "misshapen"
    return None
