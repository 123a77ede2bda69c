"""How well seedlings stock a stand. Coordinates are metres on the ground."""

import math

import numpy as np
import shapely
from scipy.spatial import KDTree

from crownsight.progress import Progress

_PLOTS = 50_000
_FEWEST_PLOTS_A_PART = 100
# The reciprocals of the plastic number and its square. Unlike a grid, their multiples never fall in step with rows.
_STEPS = np.array([0.7548776662466927, 0.5698402909980532])
# Seedlings planted at exactly the least spacing must not fail it by a map projection's scale.
_SPACING_TOLERANCE = 0.999


def stocked_share(ground: shapely.Geometry, seedlings_m: np.ndarray, plot_m2: float) -> float:
    """Of all the round plots that fit in the ground, the share that holds a seedling. NaN if none fits."""
    radius_m = math.sqrt(plot_m2 / math.pi)
    inner = shapely.buffer(ground, -radius_m)
    if inner.is_empty:
        return math.nan
    parts, index = shapely.get_parts(inner), KDTree(seedlings_m)
    shares = []
    for part in parts:
        centres = _spread_over(part, max(round(_PLOTS * part.area / inner.area), _FEWEST_PLOTS_A_PART))
        shares.append(np.isfinite(index.query(centres, distance_upper_bound=radius_m)[0]).mean())
    return float(np.average(shares, weights=shapely.area(parts)))


def well_spaced(seedlings_m: np.ndarray, least_m: float, progress: Progress) -> np.ndarray:
    """Marks seedlings that all stand `least_m` apart, and to which none can be added. The least crowded go first."""
    index, reach_m = KDTree(seedlings_m), least_m * _SPACING_TOLERANCE
    crowding = index.query_ball_point(seedlings_m, reach_m, return_length=True)
    chosen = crowding == 1
    free = ~chosen
    order = np.lexsort((seedlings_m[:, 1], seedlings_m[:, 0], crowding))
    for done, seedling in enumerate(order[free[order]].tolist()):
        if done % 20_000 == 0:
            progress.update(done / len(order), "Spacing the seedlings")
        if free[seedling]:
            chosen[seedling] = True
            free[index.query_ball_point(seedlings_m[seedling], reach_m)] = False
    return chosen


def _spread_over(polygon: shapely.Polygon, about: int) -> np.ndarray:
    """Evenly spread points, at least one. They are laid in the smallest rectangle, which suits a slanting strip."""
    origin, along, _, across = shapely.get_coordinates(shapely.oriented_envelope(polygon))[:4]
    sides = np.array([along - origin, across - origin])
    tries = min(round(about * abs(np.linalg.det(sides)) / polygon.area), 20 * about)
    points = origin + (0.5 + np.arange(tries)[:, None] * _STEPS) % 1 @ sides
    shapely.prepare(polygon)
    return np.vstack([points[shapely.contains_xy(polygon, points)], polygon.point_on_surface().coords])
