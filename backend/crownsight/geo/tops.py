"""The height and the top of many trees at once."""

import numpy as np

from crownsight.engine.boxes import centres, runs, sides
from crownsight.engine.tiling import Window
from crownsight.geo.grid import Grid
from crownsight.geo.heights import Heights

_CELL_PX = 4
_CHUNK_CELLS = 256
# With less of its crown known, a tree's top may well be in the rest.
_LEAST_KNOWN = 0.5


def tree_tops(heights: Heights, grid: Grid, trees: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """(N,) heights in metres and (N, 2) tops in pixels of `grid`. A tree of unknown height gets NaN and its centre.

    `trees` is either (N, 4) float boxes as x0, y0, x1, y1 in pixels of `grid`, or an (H, W) integer image on `grid`
    with crowns numbered from 1 to N. A box counts by the ellipse in it, since its corners hold the neighbours.
    """
    if np.issubdtype(trees.dtype, np.integer):
        return _crown_tops(heights, grid, trees)
    height_m, top_px = np.empty(len(trees)), np.empty((len(trees), 2))
    chunk = (trees[:, :2] // (_CHUNK_CELLS * _CELL_PX)) @ [1, 2**20]
    order = np.argsort(chunk)
    for members in np.split(order, np.flatnonzero(np.diff(chunk[order])) + 1) if len(trees) else []:
        height_m[members], top_px[members] = _box_tops(heights, grid.scaled(_CELL_PX), trees[members] / _CELL_PX)
    return height_m, top_px * _CELL_PX


def _box_tops(heights: Heights, cells: Grid, boxes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    first = np.floor(boxes[:, :2]).astype(int)
    size = np.maximum(np.ceil(boxes[:, 2:]).astype(int) - first, 1)
    tree, place = runs(size.prod(axis=1))
    down, across = np.divmod(place, size[tree, 0])
    cols, rows = first[tree, 0] + across, first[tree, 1] + down
    # A radius of over half a cell's diagonal gives even the smallest box a cell.
    centre, radius = centres(boxes), np.maximum(sides(boxes) / 2, 0.75)
    inside = np.hypot(
        (cols + 0.5 - centre[tree, 0]) / radius[tree, 0], (rows + 0.5 - centre[tree, 1]) / radius[tree, 1]
    )
    tree, cols, rows = tree[inside <= 1], cols[inside <= 1], rows[inside <= 1]

    (col, row), (width, height) = first.min(axis=0), (first + size).max(axis=0) - first.min(axis=0)
    area = cells.crop(Window(int(col), int(row), int(width), int(height)))
    heights_m = heights.cells_under(area).nearest_on(area)[rows - row, cols - col]
    height_m, top = _highest(tree, heights_m, cols, rows, len(boxes))
    return height_m, np.where(np.isnan(height_m)[:, None], centre, top.clip(boxes[:, :2], boxes[:, 2:]))


def _crown_tops(heights: Heights, grid: Grid, crowns: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    rows, cols = np.nonzero(crowns)
    cells = grid.scaled(max(min(_CELL_PX, 0.4 / grid.gsd_m), 1))
    heights_m = heights.cells_under(cells).nearest_on(grid)[rows, cols]
    return _highest(crowns[rows, cols].astype(int) - 1, heights_m, cols, rows, int(crowns.max(initial=0)))


def _highest(
    tree: np.ndarray, heights_m: np.ndarray, cols: np.ndarray, rows: np.ndarray, count: int
) -> tuple[np.ndarray, np.ndarray]:
    """Each tree's greatest height among its cells, and the centre of one cell that has it."""
    height_m = np.full(count, np.nan, np.float32)
    np.fmax.at(height_m, tree, heights_m)
    height_m[np.bincount(tree, ~np.isnan(heights_m), count) < _LEAST_KNOWN * np.bincount(tree, minlength=count)] = (
        np.nan
    )

    # Among equals, as on a flat top or where the height is unknown, the cell nearest to their middle is the top.
    highest = (heights_m == height_m[tree]) | np.isnan(height_m)[tree]
    tree, xy = tree[highest], np.column_stack([cols[highest], rows[highest]]) + 0.5
    equals = np.maximum(np.bincount(tree, minlength=count), 1)
    top = np.column_stack([np.bincount(tree, axis, count) / equals for axis in xy.T])
    farthest_first = np.argsort(-np.hypot(*(xy - top[tree]).T), kind="stable")
    top[tree[farthest_first]] = xy[farthest_first]
    return height_m.astype(float), top
