"""The tiles that SAM sees: a pyramid anchored to the image, so that a crown's outline never depends on the job's area.

Geometry in this package is in ground metres from the image's corner, x along the rows and y down the columns.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from crownsight.engine.inputs import NO_DATA_GREY
from crownsight.engine.tiling import Tile, Window, tiles_over
from crownsight.errors import InputError
from crownsight.geo.grid import SQUARE_METRES_PER_HECTARE, Grid
from crownsight.geo.imagery import Imagery
from crownsight.prompting.sam import TILE_PX

_MARGIN_PX = 56
_CORE_PX = TILE_PX - 2 * _MARGIN_PX
_MOST_VIEWS = 50_000
_LEVEL_0_GSD_M = 0.1
_MOST_ENLARGEMENT = 3.1
# A box of fewer pixels gets a finer level if the imagery has one.
_SMALL_BOX_PX = 12


class View(NamedTuple):
    """Each level has pixels twice as large as the one below."""

    level: int
    tile: Tile


class Pyramid:
    def __init__(self, imagery: Imagery) -> None:
        self.imagery, self.grid = imagery, imagery.grid
        self.size_m = np.array([self.grid.width, self.grid.height]) * self.grid.pixel_m
        own_level = math.log2(self.grid.gsd_m / _LEVEL_0_GSD_M)
        self.usual_level = max(0, math.ceil(own_level - math.log2(_MOST_ENLARGEMENT)))
        self.finest_level = min(self.usual_level, round(own_level))

    def to_ground(self, xy: np.ndarray) -> np.ndarray:
        return self.grid.to_pixels(xy) * self.grid.pixel_m

    def to_map(self, xy_m: np.ndarray) -> np.ndarray:
        return self.grid.to_map(xy_m / self.grid.pixel_m)

    def to_tile(self, view: View, xy_m: np.ndarray) -> np.ndarray:
        return xy_m / self.grid_of(view.level).pixel_m - view.tile.window[:2]

    def from_tile(self, view: View, xy_px: np.ndarray) -> np.ndarray:
        return (xy_px + view.tile.window[:2]) * self.grid_of(view.level).pixel_m

    def boxes_m(self, boxes: np.ndarray) -> np.ndarray:
        """(N, 4) boxes on the map as boxes on the ground, clipped to the image."""
        return np.sort(self.to_ground(boxes.reshape(-1, 2, 2)), axis=1).clip(0, self.size_m).reshape(-1, 4)

    def area_m(self, extent: Sequence[float] | None) -> np.ndarray | None:
        """The (2, 2) corners of the part of the image in a map extent, or None if there is no such part."""
        corners_m = self.boxes_m(np.array(extent or self.grid.bounds, float)).reshape(2, 2)
        return corners_m if (corners_m[1] > corners_m[0]).all() else None

    def check_size(self, area_m: np.ndarray, level: int) -> None:
        """Refuse at once to search an area that would take days."""
        most_m2 = _MOST_VIEWS * (_CORE_PX * self.grid_of(level).gsd_m) ** 2
        if np.ptp(area_m, axis=0).prod() > most_m2:
            raise InputError(
                f"The area is too large: one job proposes crowns for up to {most_m2 / SQUARE_METRES_PER_HECTARE:,.0f} "
                "ha. Choose a part with --extent, or outline a whole forest with `segment`."
            )

    def level_for(self, width_m: float | None) -> int:
        """The usual level, or a finer one where a crown of this width would be only a few pixels."""
        if not width_m:
            return self.usual_level
        level = math.floor(math.log2(width_m / _SMALL_BOX_PX / _LEVEL_0_GSD_M))
        return min(max(level, self.finest_level), self.usual_level)

    def view_holding(self, points_m: np.ndarray, level: int) -> View:
        """The view around (N, 2) points on the image, at the first level from `level` up that holds them all."""
        centre_m = (points_m.min(axis=0) + points_m.max(axis=0)) / 2
        while True:
            view = self.views_over(np.stack([centre_m, centre_m]), level)[0]
            points_px = self.to_tile(view, points_m)
            if points_px.min() >= 0 and points_px.max() <= TILE_PX:
                return view
            level += 1

    def views_over(self, corners_m: np.ndarray, level: int, with_neighbours: bool = False) -> list[View]:
        """The views of a level that answer for an area of the image, and perhaps all that see it, row by row."""
        grid = self.grid_of(level)
        corners_px = corners_m // grid.pixel_m + with_neighbours * np.array([[-_MARGIN_PX], [_MARGIN_PX]])
        (col, row), (right, bottom) = corners_px.clip(0, (grid.width - 1, grid.height - 1))
        area = Window(int(col), int(row), int(right - col) + 1, int(bottom - row) + 1)
        return [View(level, tile) for tile in tiles_over(area, TILE_PX, _MARGIN_PX)]

    def nearest_views(self, corners_m: np.ndarray, level: int, most: int) -> list[View]:
        """The views that answer for an area, from its centre outward."""
        centre_m = corners_m.mean(axis=0)
        reach_m = most * TILE_PX / 2 * self.grid_of(level).gsd_m
        views = self.views_over(corners_m.clip(centre_m - reach_m, centre_m + reach_m), level)
        return sorted(views, key=lambda view: math.dist(self._centre_m(view), centre_m))[:most]

    def wider(self, view: View) -> View:
        """The view of the next level that answers for this one's ground."""
        return self.view_holding(self._centre_m(view).clip(0, self.size_m)[None], view.level + 1)

    def is_one_view(self, level: int) -> bool:
        grid = self.grid_of(level)
        return max(grid.width, grid.height) <= _CORE_PX

    def read(self, view: View) -> tuple[np.ndarray, np.ndarray]:
        """(3, T, T) bytes, grey where there is no imagery, and the (T, T) mask of where there is."""
        rgb, valid = self.imagery.read(self.grid_of(view.level), view.tile.window)
        return np.where(valid, rgb, np.uint8(NO_DATA_GREY)), valid

    def grid_of(self, level: int) -> Grid:
        return self.imagery.grid_at(_LEVEL_0_GSD_M * 2.0**level)

    def _centre_m(self, view: View) -> np.ndarray:
        return self.from_tile(view, np.full(2, TILE_PX / 2))
