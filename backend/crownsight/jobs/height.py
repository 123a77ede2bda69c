"""Make a canopy height model."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from rasterio.crs import CRS

from crownsight.engine.tiling import Window, tiles_over
from crownsight.errors import InputError
from crownsight.geo.cloud_heights import CloudHeights, natural_resolution
from crownsight.geo.clouds import Clouds, open_cloud
from crownsight.geo.georeference import parse_crs
from crownsight.geo.grid import Grid
from crownsight.geo.heights import from_dsm
from crownsight.geo.mosaic import Rasters
from crownsight.geo.rasters import create_raster, write_window
from crownsight.geo.surfaces import covering_grid
from crownsight.jobs import Summary
from crownsight.outputs import Outputs
from crownsight.paths import StrPath
from crownsight.progress import SILENT, Progress

_BLOCK_CELLS = 512
_COARSEST_M, _FINEST_FROM_RASTER_M, _FINEST_FROM_POINTS_M = 5.0, 0.01, 0.1


def height(
    output: StrPath,
    *,
    dsm: Rasters | None = None,
    dtm: Rasters | None = None,
    points: Clouds | None = None,
    resolution: float | None = None,
    crs: str | None = None,
    overwrite: bool = False,
    progress: Progress = SILENT,
) -> Summary:
    """Make a pit-filled canopy height model from a surface model or a point cloud.

    Args:
        output: The raster to write, in metres above ground.
        dsm: A surface model: a file, several, or a folder. Without --dtm, the ground is estimated.
        dtm: A terrain model to go with --dsm.
        points: A LAS or LAZ point cloud, classified or not: a file, several, or a folder.
        resolution: The cell size in metres. By default the DSM's, or 0.25, 0.5 or 1 by the density of the points.
        crs: The CRS of input that declares none.
        overwrite: Replace an existing output.
    """
    started = time.perf_counter()
    map_crs = parse_crs(crs) if crs else None
    finest_m = _FINEST_FROM_POINTS_M if points else _FINEST_FROM_RASTER_M
    if resolution is not None and not finest_m <= resolution <= _COARSEST_M:
        raise InputError(f"The resolution must be between {finest_m:g} and {_COARSEST_M:g} m.")
    if dsm and not points:
        summary = _from_rasters(output, dsm, dtm, resolution, map_crs, overwrite, progress)
    elif points and not dsm and not dtm:
        summary = _from_points(output, points, resolution, map_crs, overwrite, progress)
    else:
        raise InputError("Give either --dsm, with --dtm if you have one, or --points.")
    return summary | {"output": str(Path(output).absolute()), "seconds": time.perf_counter() - started}


def _from_rasters(
    output: StrPath,
    dsm: Rasters,
    dtm: Rasters | None,
    resolution_m: float | None,
    crs: CRS | None,
    overwrite: bool,
    progress: Progress,
) -> Summary:
    grid = covering_grid(dsm, crs)
    if resolution_m:
        # Three digits drop the projection's slight scale, so that half a metre is 0.5 on the map too.
        grid = grid.scaled(*(float(f"{resolution_m / size_m:.3g}") for size_m in grid.pixel_m))
    heights = from_dsm(dsm, dtm, grid)
    windows = [tile.core for tile in tiles_over(grid.window, _BLOCK_CELLS, 0)]
    with Outputs(heights.paths, overwrite) as outputs:
        summary = _write(outputs.stage(output), grid, windows, lambda window: heights.read(grid.crop(window)), progress)
    return summary | {"ground": "dtm" if dtm else "estimated", "notes": list(heights.notes)}


def _from_points(
    output: StrPath, points: Clouds, resolution_m: float | None, crs: CRS | None, overwrite: bool, progress: Progress
) -> Summary:
    cloud = open_cloud(points, crs)
    with Outputs(cloud.paths, overwrite) as outputs:
        path = outputs.stage(output)
        # The output's disk is more likely than the system's to have room for a large survey.
        with TemporaryDirectory(dir=path.parent) as scratch:
            resolution_m = resolution_m or natural_resolution(cloud)
            heights = CloudHeights(cloud, resolution_m, Path(scratch), progress.part(0, 0.5))
            summary = _write(path, heights.grid, heights.windows, heights.read, progress.part(0.5, 1))
    notes = []
    if "filtered" in heights.ground_sources:
        notes.append("The ground was estimated where the points have no ground class. Heights are empty far from it.")
    if not cloud.crs:
        notes.append(
            "The points declare no CRS, so they were taken as metres and the result has none. Set it with --crs."
        )
    return summary | {"points": cloud.points, "ground": " and ".join(sorted(heights.ground_sources)), "notes": notes}


def _write(
    path: Path, grid: Grid, windows: Sequence[Window], read: Callable[[Window], np.ndarray], progress: Progress
) -> Summary:
    known, tallest_m = 0, 0.0
    with create_raster(path, grid, "float32", np.nan, predictor=3) as raster:
        raster.units = ["metre"]
        for done, window in enumerate(windows):
            progress.update(done / len(windows), "Measuring heights")
            if inside := window.intersection(grid.window):
                heights_m = read(inside)
                write_window(raster, heights_m, inside)
                known += int(np.count_nonzero(~np.isnan(heights_m)))
                tallest_m = float(np.nanmax(heights_m, initial=tallest_m))
    if not known:
        raise InputError(
            "No ground shows anywhere in the input, so heights above it cannot be known. "
            "Use a DSM with a terrain model (--dtm), or a point cloud with a ground class."
        )
    return {
        "area_ha": known * grid.pixel_ha,
        "resolution_m": grid.gsd_m,
        "max_height_m": tallest_m,
        "unknown_share": 1 - known / (grid.width * grid.height),
    }
