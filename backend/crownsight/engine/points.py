"""A point for each peak of a density raster."""

from pathlib import Path

import numpy as np
import shapely

from crownsight.engine.model import Model
from crownsight.engine.peaks import PEAK_THRESHOLD, density_peaks, peak_reach_cells
from crownsight.engine.tiling import Window, tiles_over
from crownsight.errors import InputError
from crownsight.geo.layers import LayerWriter
from crownsight.geo.rasters import RasterFile
from crownsight.geo.vectors import Features
from crownsight.progress import Progress

_BLOCK_CELLS = 1024


def check_gives_points(model: Model) -> None:
    if PEAK_THRESHOLD not in model.card.thresholds:
        raise InputError(f"{model.name} gives a density but no points. Leave out --points, or use `detect` for trees.")


def write_points(density_path: Path, cell_m: float, model: Model, path: Path, progress: Progress) -> int:
    """Write the layer ``trees``, and return its length. Blocks overlap enough that their seams change nothing."""
    writer, written = LayerWriter(path, "trees", "Point"), 0
    margin = 2 * peak_reach_cells(cell_m) + 2
    with RasterFile(density_path).reading() as raster, raster:
        whole = Window(0, 0, raster.width, raster.height)
        blocks = tiles_over(whole, _BLOCK_CELLS + 2 * margin, margin)
        for done, block in enumerate(blocks):
            progress.update(done / len(blocks), "Finding the trees")
            window = block.window.intersection(whole) or whole
            density = np.nan_to_num(raster.read(1, window=window.ranges))
            xy, around = density_peaks(density, cell_m, model.card.thresholds[PEAK_THRESHOLD])
            xy += window[:2]
            own = (xy // _BLOCK_CELLS * _BLOCK_CELLS == block.core[:2]).all(axis=1)
            fields = {"tree_id": written + 1 + np.arange(own.sum()), "trees_around": around[own].round(3)}
            writer.add(Features(shapely.points(*(raster.transform @ xy[own].T)), fields, raster.crs))
            written += int(own.sum())
    writer.flush()
    return written
