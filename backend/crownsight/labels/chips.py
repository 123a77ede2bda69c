"""Reviewed ground cut into small images with their trees, as other training tools expect it."""

import math
from dataclasses import dataclass
from itertools import pairwise, product

import numpy as np
import shapely
from rasterio.features import geometry_mask

from crownsight.engine.tiling import Window
from crownsight.geo.grid import Grid
from crownsight.labels.annotations import ReviewedLabels

# A smaller share of a crown, at a chip's edge, is not recognisable as a tree.
_LEAST_SHARE = 0.15


@dataclass(frozen=True)
class Chip:
    """`ground` is on the map. `trees_px` are polygons in the chip's pixels, clipped to the ground."""

    window: Window
    ground: shapely.Geometry
    trees_px: np.ndarray
    classes: np.ndarray

    @property
    def name(self) -> str:
        return "_".join(map(str, self.window))

    def unreviewed(self, grid: Grid) -> np.ndarray:
        return geometry_mask([self.ground], (self.window.height, self.window.width), grid.crop(self.window).transform)


def cut_chips(labels: ReviewedLabels, grid: Grid, tile_px: int, point_size_m: float) -> list[Chip]:
    """Chips of at most `tile_px` a side that hold each reviewed pixel once. A point becomes a square."""
    trees = labels.trees.geometries.copy()
    is_point = shapely.get_dimensions(trees) == 0
    xy, reach = shapely.get_coordinates(trees[is_point]), point_size_m / 2 / np.array(grid.metres_per_unit)
    trees[is_point] = shapely.box(*(xy - reach).T, *(xy + reach).T)
    index, chips = shapely.STRtree(trees), []
    for window, ground in _pieces(labels.ground, grid, tile_px).items():
        rows = np.sort(index.query(ground, predicate="intersects"))
        parts = shapely.intersection(trees[rows], ground)
        kept = shapely.area(parts) >= _LEAST_SHARE * shapely.area(trees[rows])
        trees_px = shapely.transform(_polygons(parts[kept]), grid.crop(window).to_pixels)
        chips.append(Chip(window, ground, trees_px, labels.trees.fields["class"][rows[kept]]))
    return chips


def _pieces(ground: np.ndarray, grid: Grid, tile_px: int) -> dict[Window, shapely.Geometry]:
    pieces: dict[Window, shapely.Geometry] = {}
    for polygon in ground:
        rows, cols = (_even_spans(*span, tile_px) for span in grid.window_around(polygon.bounds).ranges)
        for (top, bottom), (left, right) in product(rows, cols):
            window = Window(left, top, right - left, bottom - top)
            piece = shapely.intersection(polygon, shapely.box(*grid.crop(window).bounds))
            if piece.area >= abs(grid.transform.determinant):
                pieces[window] = shapely.union(pieces.get(window, piece), piece)
    return pieces


def _even_spans(start: int, end: int, most: int) -> list[tuple[int, int]]:
    return list(pairwise(np.linspace(start, end, math.ceil((end - start) / most) + 1).round().astype(int).tolist()))


def _polygons(geometries: np.ndarray) -> np.ndarray:
    """Without the lines and points that clipping leaves where borders touch."""
    return shapely.buffer(geometries, 0)
