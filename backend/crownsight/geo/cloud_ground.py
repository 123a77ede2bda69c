"""The ground under a point cloud: from its ground class, or by cloth simulation."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

import CSF
import numpy as np
from scipy import ndimage

from crownsight.geo.grid import Grid
from crownsight.geo.ground import find_ground, fit_surface, terrain_through

GroundSource = Literal["classified", "filtered"]

# A few stray ground labels do not make a classified cloud.
_LEAST_CLASSIFIED = 0.01
# A return this far below the ground around it is noise.
_NOISE_DEPTH_M, _NOISE_WINDOW = 2.0, 9
_CLOTH_TOLERANCE_M = 0.5


def cloud_terrain(points: np.ndarray, cells: Grid) -> tuple[np.ndarray, GroundSource]:
    """Ground elevations on a grid of about 1 m that holds all the points, NaN where no ground is near."""
    lowest_m, offsets = _lowest(points, cells)
    classified_m, classified_offsets = _lowest(points[points["is_ground"]], cells)
    source: GroundSource = "filtered"
    if np.isfinite(classified_m).sum() >= _LEAST_CLASSIFIED * np.isfinite(lowest_m).sum():
        source, lowest_m, offsets = "classified", classified_m, classified_offsets
        ground = _without_noise(lowest_m)
    else:
        ground = _under_cloth(lowest_m, offsets, cells.gsd_m)
        if not points["has_echoes"].any():
            # Photogrammetry sees nothing under leaves, so there the cloth rests on the canopy.
            bare = find_ground(lowest_m, cells.gsd_m)
            ground &= bare | _is_beneath_canopy(points, lowest_m, cells)
    if ground.any():
        # The lowest point of a cell on a slope lies downhill of its centre.
        down, across = np.gradient(fit_surface(lowest_m, ground, cells.gsd_m))
        lowest_m = lowest_m - across * offsets[0] - down * offsets[1]
    return terrain_through(lowest_m, ground, cells.gsd_m), source


def first_in_each(cell: np.ndarray, rank: np.ndarray) -> np.ndarray:
    """The index of the point of least `rank` in each cell."""
    order = np.lexsort((rank, cell))
    return order[np.diff(cell[order], prepend=-1) != 0]


def _lowest(points: np.ndarray, cells: Grid) -> tuple[np.ndarray, np.ndarray]:
    """Each cell's lowest elevation, and (2, H, W) columns and rows from the cell's centre to that point."""
    xy = cells.to_pixels(np.column_stack([points["x"], points["y"]]))
    cols, rows = xy.astype(int).T
    first = first_in_each(rows * cells.width + cols, points["z_m"])
    layers = np.zeros((3, cells.height, cells.width), np.float32)
    layers[0] = np.nan
    layers[:, rows[first], cols[first]] = [points["z_m"][first], *(xy[first] % 1 - 0.5).T]
    return layers[0], layers[1:]


def _without_noise(lowest_m: np.ndarray) -> np.ndarray:
    """The cells that have a point, and that are not alone far below those around them."""
    third_lowest = ndimage.rank_filter(
        np.nan_to_num(lowest_m, nan=np.inf), 2, _NOISE_WINDOW, mode="constant", cval=np.inf
    )
    return (lowest_m > third_lowest - _NOISE_DEPTH_M) | (np.isinf(third_lowest) & np.isfinite(lowest_m))


def _under_cloth(lowest_m: np.ndarray, offsets: np.ndarray, cell_m: float) -> np.ndarray:
    """The cloth is too stiff for steep slopes, so each pass levels the terrain by the ground of the last."""
    candidates = _without_noise(lowest_m)
    ground = candidates
    for scales_m in ((256,), (256, 32), (256, 32, 8)):
        if not ground.any():
            break
        trend_m = fit_surface(lowest_m, ground, cell_m, scales_m)
        candidates = _without_noise(np.where(candidates, lowest_m - trend_m, np.nan))
        rows, cols = np.nonzero(candidates)
        x, y = (np.stack([cols, rows]) + offsets[:, rows, cols]) * cell_m
        on_cloth = _cloth_filter(np.column_stack([x, y, (lowest_m - trend_m)[rows, cols]]), cell_m)
        ground = np.zeros_like(candidates)
        ground[rows[on_cloth], cols[on_cloth]] = True
    return ground


def _cloth_filter(xyz_m: np.ndarray, cell_m: float) -> np.ndarray:
    """Indices of the ground points, by the cloth simulation filter of Zhang et al. (2016)."""
    ground, others = CSF.VecInt(), CSF.VecInt()
    if len(xyz_m):
        cloth = CSF.CSF()
        cloth.params.cloth_resolution, cloth.params.class_threshold = cell_m, _CLOTH_TOLERANCE_M
        cloth.params.rigidness, cloth.params.bSloopSmooth = 2, True
        cloth.setPointCloud(xyz_m)
        with _silenced():
            cloth.do_filtering(ground, others, exportCloth=False)
    return np.fromiter(ground, int)


def _is_beneath_canopy(points: np.ndarray, lowest_m: np.ndarray, cells: Grid) -> np.ndarray:
    """Whether most cells nearby have points far above their lowest, as in LiDAR that has lost its echo numbers."""
    inverted = points.copy()
    inverted["z_m"] *= -1
    depth_m = -_lowest(inverted, cells)[0] - lowest_m
    return ndimage.uniform_filter((depth_m > 5).astype(np.float32), 15) > 0.5


@contextmanager
def _silenced() -> Iterator[None]:
    """The filter's C++ prints its progress to standard output, where the summary goes."""
    saved = os.dup(1)
    try:
        with Path(os.devnull).open("w") as nowhere:
            os.dup2(nowhere.fileno(), 1)
            yield
    finally:
        os.dup2(saved, 1)
        os.close(saved)
