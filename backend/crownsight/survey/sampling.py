"""Stratified random samples: square plots that tile the ground, and points."""

import numpy as np
import shapely

from crownsight.engine.boxes import runs
from crownsight.errors import InputError
from crownsight.geo.grid import Grid
from crownsight.survey.estimator import FEWEST_A_STRATUM
from crownsight.survey.footprint import only_area

MOST_CELLS = 5_000_000

# A cell counts if one of these spots is in the stratum. A sliver that misses them all is too thin to review.
_SPOTS = (np.mgrid[0:20, 0:20].reshape(2, -1).T + 0.5) / 20
_BATCH_CELLS = 2000
_LEAST_PART = 1e-4


def cells_of(stratum: shapely.Geometry, grid: Grid) -> np.ndarray:
    """The (N, 2) columns and rows of the grid's cells that hold some of the stratum."""
    windows = np.array([grid.window_around(part.bounds) for part in only_area(stratum)], int).reshape(-1, 4)
    sizes = windows[:, 2] * windows[:, 3]
    if sizes.sum() > MOST_CELLS:
        raise InputError(f"The area holds more than {MOST_CELLS:,} plots of that size. Give a larger --side.")
    part, place = runs(sizes)
    cells = windows[part, :2] + np.column_stack([place % windows[part, 2], place // windows[part, 2]])
    cells = np.unique(cells, axis=0)
    shapely.prepare(stratum)
    inside = shapely.contains_xy(stratum, grid.to_map(cells + 0.5))
    edge = np.flatnonzero(~inside)
    edge = edge[shapely.intersects(stratum, _boxes(cells[edge], grid))]
    for first in range(0, len(edge), _BATCH_CELLS):
        batch = edge[first : first + _BATCH_CELLS]
        inside[batch] = shapely.contains_xy(stratum, *grid.to_map(cells[batch, None] + _SPOTS).T).any(axis=0)
    return cells[inside]


def allocate(size: int, areas: np.ndarray, available: np.ndarray, option: str) -> np.ndarray:
    """Each unit's stratum. The first two of each come first, so that any longer start is in proportion to area too."""
    fewest = int(np.minimum(available, FEWEST_A_STRATUM).sum())
    if size < fewest:
        raise InputError(
            f"Each stratum needs {FEWEST_A_STRATUM}, so {option} must be at least {fewest}. Ask for that many, or "
            "stratify by a field with fewer values."
        )
    stratum, rank = runs(np.minimum(available, size))
    priority = np.where(rank < FEWEST_A_STRATUM, rank - FEWEST_A_STRATUM, (rank + 0.5) / areas[stratum])
    return stratum[np.argsort(priority, kind="stable")[:size]]


def draw_plots(
    strata: np.ndarray, cells: list[np.ndarray], stratum: np.ndarray, grid: Grid, rng: np.random.Generator
) -> np.ndarray:
    """For each entry of `stratum`, another of its cells, clipped to it. Every cell is as likely."""
    drawn = np.zeros((len(stratum), 2), int)
    for number in np.unique(stratum):
        drawn[stratum == number] = rng.choice(cells[number], np.sum(stratum == number), replace=False)
    pieces = map(only_area, shapely.intersection(_boxes(drawn, grid), strata[stratum]))
    least = _LEAST_PART * abs(grid.transform.determinant)
    return np.array([shapely.MultiPolygon(list(parts[shapely.area(parts) > least])) for parts in pieces], object)


def draw_points(strata: np.ndarray, stratum: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """For each entry of `stratum`, a place in it. Every place is as likely."""
    xy = np.zeros((len(stratum), 2))
    for number in np.unique(stratum):
        parts = only_area(strata[number])
        corners = shapely.bounds(parts).reshape(-1, 2, 2)
        box_areas = np.ptp(corners, axis=1).prod(axis=1)
        shapely.prepare(parts)
        wanted, found = np.sum(stratum == number), np.zeros((0, 2))
        while len(found) < wanted:
            part = rng.choice(len(parts), max(wanted, _BATCH_CELLS), p=box_areas / box_areas.sum())
            tried = rng.uniform(corners[part, 0], corners[part, 1])
            found = np.vstack([found, tried[shapely.contains_xy(parts[part], tried)]])
        xy[stratum == number] = found[:wanted]
    return xy


def _boxes(cells: np.ndarray, grid: Grid) -> np.ndarray:
    return shapely.box(*grid.to_map(cells).T, *grid.to_map(cells + 1).T)
