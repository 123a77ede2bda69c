"""Gaps in the canopy, as polygons."""

import math
from pathlib import Path

import numpy as np
import rasterio
import shapely
from rasterio.features import shapes
from scipy import ndimage

from crownsight.geo.grid import SQUARE_METRES_PER_HECTARE
from crownsight.geo.masks import Mask, MaskBlock
from crownsight.geo.rasters import create_raster, write_window
from crownsight.geo.vectors import Features
from crownsight.progress import Progress

_CELL_M = 0.5
_BLOCK_CELLS = 1024


def find_gaps(
    mask: Mask, speck_m2: float, least_m2: float, width_m: float, scratch: Path, progress: Progress
) -> Features:
    """The connected open ground over which a disc `width_m` across can move, in parts of at least `least_m2`."""
    stride = max(int(_CELL_M / mask.grid.gsd_m + 0.05), 1)
    grid, path = mask.grid.scaled(stride), scratch / "gaps.tif"
    radius = width_m / grid.gsd_m / 2
    edge_cells = [np.zeros((0, 2))]
    with create_raster(path, grid, "uint8", None) as raster:
        side, margin = _BLOCK_CELLS // stride * stride, 2 * (math.ceil(radius) + 1) * stride
        for block in mask.blocks(side, margin, speck_m2, progress):
            cells = block.tile.core.coarsened(stride)
            is_gap, at_edge = _gap_cells(block, stride, radius)
            write_window(raster, is_gap.astype(np.uint8), cells)
            edge_cells.append(np.argwhere(at_edge)[:, ::-1] + cells[:2] + 0.5)

    square_metres = grid.pixel_ha * SQUARE_METRES_PER_HECTARE / abs(grid.transform.determinant)
    gaps = []
    with rasterio.open(path) as raster:
        for outline, _ in shapes(rasterio.band(raster, 1), mask=rasterio.band(raster, 1)):
            progress.update(1, "Tracing the gaps")
            if (gap := shapely.geometry.shape(outline)).area * square_metres >= least_m2:
                gaps.append(gap)
    polygons = np.array(gaps, object)
    cut_off, _ = shapely.STRtree(shapely.points(grid.to_map(np.vstack(edge_cells)))).query(polygons, "contains")
    fields = {
        "gap_id": np.arange(1, len(gaps) + 1),
        "area_m2": (shapely.area(polygons) * square_metres).round(2),
        "at_edge": np.isin(np.arange(len(gaps)), cut_off),
    }
    return Features(polygons, fields, grid.crs)


def _gap_cells(block: MaskBlock, stride: int, radius: float) -> tuple[np.ndarray, np.ndarray]:
    """The gaps' cells in the block's core, and those of them beside missing ground."""
    margin, skipped = divmod(block.tile.margin, stride)
    picked = np.s_[skipped + stride // 2 :: stride]
    canopy, valid = block.canopy[picked, picked], block.valid[picked, picked]
    # Missing ground does not narrow a gap: it may well go on there.
    is_gap = valid & _opened(~canopy, radius)
    core = np.s_[margin : margin + block.tile.core.width // stride]
    return is_gap[core, core], (is_gap & ndimage.binary_dilation(~valid))[core, core]


def _opened(mask: np.ndarray, radius: float) -> np.ndarray:
    """The union of the discs that fit inside the mask."""
    if mask.all():
        return mask
    middles = ndimage.distance_transform_edt(mask) > radius
    return ndimage.distance_transform_edt(~middles) <= radius if middles.any() else middles
