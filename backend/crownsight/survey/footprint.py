"""Outlines of marked cells, such as the ground that has imagery."""

from collections.abc import Callable

import numpy as np
import shapely
from rasterio.features import shapes

from crownsight.engine.tiling import Window, tiles_over
from crownsight.geo.grid import Grid
from crownsight.progress import Progress

_BLOCK_CELLS = 1024


def trace(grid: Grid, area: Window, marked: Callable[[Window], np.ndarray], progress: Progress) -> shapely.Geometry:
    """The outline, on the map, of the cells in `area` that `marked` finds true, asking for one block at a time."""
    tiles, pieces = tiles_over(area, _BLOCK_CELLS, 0), []
    for done, tile in enumerate(tiles):
        progress.update(done / len(tiles), "Tracing the ground")
        if (block := tile.core.intersection(area)) and (cells := marked(block)).any():
            # In whole cells, the blocks' borders meet exactly.
            corner = (1, 0, block.col, 0, 1, block.row)
            pieces += [shapely.geometry.shape(ring) for ring, _ in shapes(cells.view(np.uint8), cells, 4, corner)]
    return shapely.transform(shapely.union_all(pieces), grid.to_map)


def only_area(geometry: shapely.Geometry) -> np.ndarray:
    """The polygons of an overlay's result, which may also hold lines and points."""
    parts = shapely.get_parts(shapely.get_parts(geometry))
    return parts[shapely.area(parts) > 0]


def clipped(polygons: np.ndarray, outline: shapely.Geometry) -> np.ndarray:
    """Only those that cross the outline pay for an overlay with it."""
    shapely.prepare(outline)
    crossing, inside = ~shapely.contains(outline, polygons), polygons.copy()
    inside[crossing] = shapely.intersection(polygons[crossing], outline)
    return inside
