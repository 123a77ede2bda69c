"""A north-up pixel grid that knows its size on the ground."""

import math
from dataclasses import dataclass, replace

import numpy as np
from affine import Affine
from rasterio.crs import CRS
from rasterio.warp import transform as reproject_points

from crownsight.engine.tiling import Window

SQUARE_METRES_PER_HECTARE = 10_000
_GEOCENTRIC = "EPSG:4978"


@dataclass(frozen=True)
class Grid:
    """`pixel_m` is a pixel's width and height on the ground. `crs` is None for imagery without a georeference."""

    crs: CRS | None
    transform: Affine
    width: int
    height: int
    pixel_m: tuple[float, float]

    @property
    def gsd_m(self) -> float:
        return math.sqrt(self.pixel_m[0] * self.pixel_m[1])

    @property
    def pixel_ha(self) -> float:
        return self.pixel_m[0] * self.pixel_m[1] / SQUARE_METRES_PER_HECTARE

    @property
    def metres_per_unit(self) -> tuple[float, float]:
        """Ground metres in one map unit along x and y."""
        return self.pixel_m[0] / abs(self.transform.a), self.pixel_m[1] / abs(self.transform.e)

    @property
    def window(self) -> Window:
        return Window(0, 0, self.width, self.height)

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        """xmin, ymin, xmax, ymax in map units."""
        corners = self.to_map(np.array([[0, 0], [self.width, self.height]]))
        return (*corners.min(axis=0).tolist(), *corners.max(axis=0).tolist())

    def to_map(self, xy_px: np.ndarray) -> np.ndarray:
        """(…, 2) column and row, from the grid's corner, to map coordinates."""
        return xy_px * np.array([self.transform.a, self.transform.e]) + (self.transform.c, self.transform.f)

    def to_pixels(self, xy: np.ndarray) -> np.ndarray:
        return (xy - np.array([self.transform.c, self.transform.f])) / (self.transform.a, self.transform.e)

    def window_around(self, bounds: tuple[float, float, float, float]) -> Window:
        """The smallest window that holds the map bounds. It may reach outside the grid."""
        corners = self.to_pixels(np.reshape(bounds, (2, 2))).round(4)
        (col, row), (right, bottom) = np.floor(corners.min(axis=0)), np.ceil(corners.max(axis=0))
        return Window(int(col), int(row), int(right - col), int(bottom - row))

    def crop(self, window: Window) -> "Grid":
        """The grid of a window, which may reach outside this one."""
        moved = self.transform @ Affine.translation(window.col, window.row)
        return replace(self, transform=moved, width=window.width, height=window.height)

    def scaled(self, across: float, down: float | None = None) -> "Grid":
        """The grid from the same corner, over at least the same ground, whose pixels are that many times larger."""
        down = down or across
        return Grid(
            self.crs,
            self.transform @ Affine.scale(across, down),
            math.ceil(round(self.width / across, 2)),
            math.ceil(round(self.height / down, 2)),
            (self.pixel_m[0] * across, self.pixel_m[1] * down),
        )


def is_north_up(transform: Affine) -> bool:
    return transform.a > 0 > transform.e and max(abs(transform.b), abs(transform.d)) < 1e-9 * transform.a


def measure_grid(crs: CRS, transform: Affine, width: int, height: int) -> Grid:
    """A grid with its pixels measured on the ellipsoid at its centre."""
    return Grid(crs, transform, width, height, ground_pixel_size(crs, transform, width / 2, height / 2))


def ground_pixel_size(crs: CRS, transform: Affine, col: float, row: float) -> tuple[float, float]:
    """Ground metres that one step along a row and down a column covers, at a pixel."""
    corners = np.array([transform @ (col + across, row + down) for across, down in ((0, 0), (1, 0), (0, 1))])
    if crs.is_geographic or crs.is_projected:
        corners = np.transpose(reproject_points(crs, _GEOCENTRIC, *corners.T, zs=[0.0] * 3))
    else:
        corners = corners * crs.units_factor[1]
    across_m, down_m = np.linalg.norm(corners[1:] - corners[0], axis=1)
    return float(across_m), float(down_m)
