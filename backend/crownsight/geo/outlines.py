"""Smooth polygons from a label image, with neighbours sharing their border exactly."""

import numpy as np
import shapely
from rasterio.features import shapes

from crownsight.engine.boxes import runs
from crownsight.engine.crowns import SMALLEST_CROWN_CELLS

_ROUNDS = 6
# Corners that each move less than half a cell cannot make two edges cross.
_MOST_SHIFT = 15 / 32


def smooth_outlines(crowns: np.ndarray, labels: np.ndarray) -> np.ndarray:
    """A polygon for each of `crowns`, in cells from the top left corner.

    `crowns` numbers connected areas from 1 to N. `labels` is the image that they were picked from, with all their
    neighbours. A border is smoothed between the corners where three areas meet, in arithmetic that is exact, so both
    of its sides get the same line even when they are traced from different windows.
    """
    traced = sorted(shapes(crowns, mask=crowns > 0), key=lambda entry: entry[1])
    rings = [_rings(polygon["coordinates"], labels) for polygon, _ in traced]
    corners, ring = _unit_steps([ring for polygon in rings for ring in polygon])
    smoothed = shapely.linearrings(_relaxed(corners, ring, _junctions(labels, corners)), indices=ring)
    return shapely.polygons(smoothed, indices=np.repeat(np.arange(len(rings)), [len(polygon) for polygon in rings]))


def _rings(coordinates: list[list[tuple[float, float]]], labels: np.ndarray) -> list[np.ndarray]:
    """The shell, and the holes in which another crown may lie. The other holes are filled."""
    shell, *holes = (np.array(ring, int) for ring in coordinates)
    return [shell, *(hole for hole in holes if _may_hold_crown(hole, labels))]


def _may_hold_crown(hole: np.ndarray, labels: np.ndarray) -> bool:
    (left, top), (right, bottom) = hole.min(axis=0), hole.max(axis=0)
    inside = shapely.contains_xy(
        shapely.Polygon(hole), *np.ix_(np.arange(left, right) + 0.5, np.arange(top, bottom) + 0.5)
    )
    return int(np.count_nonzero(labels[top:bottom, left:right][inside.T])) >= SMALLEST_CROWN_CELLS


def _unit_steps(rings: list[np.ndarray]) -> tuple[np.ndarray, np.ndarray]:
    """Every cell corner along closed rings, once, with the ring that it is on."""
    starts, ends = np.concatenate([ring[:-1] for ring in rings]), np.concatenate([ring[1:] for ring in rings])
    edge, step = runs(np.abs(ends - starts).sum(axis=1))
    ring_of_edge = np.repeat(np.arange(len(rings)), [len(ring) - 1 for ring in rings])
    return starts[edge] + np.sign(ends - starts)[edge] * step[:, None], ring_of_edge[edge]


def _junctions(labels: np.ndarray, corners: np.ndarray) -> np.ndarray:
    """Whether more than two borders meet at each corner."""
    padded, (x, y) = np.pad(labels, 1), corners.T
    around = padded[y, x], padded[y, x + 1], padded[y + 1, x + 1], padded[y + 1, x]
    return np.count_nonzero(around != np.roll(around, 1, axis=0), axis=0) > 2


def _relaxed(corners: np.ndarray, ring: np.ndarray, pinned: np.ndarray) -> np.ndarray:
    lengths = np.bincount(ring)
    _, place = runs(lengths)
    first = np.arange(len(ring)) - place
    before, after = first + (place - 1) % lengths[ring], first + (place + 1) % lengths[ring]
    freedom = np.where(pinned, 0, _MOST_SHIFT)[:, None]
    points, low, high = corners.astype(float), corners - freedom, corners + freedom
    for _ in range(_ROUNDS):
        points = ((points[before] + points[after] + 2 * points) / 4).clip(low, high)
    return points
