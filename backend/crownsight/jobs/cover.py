"""Measure canopy cover and find gaps in a canopy mask."""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

from crownsight.engine.canopy import SPECK_M2
from crownsight.errors import InputError, require_between
from crownsight.geo.cover import BLOCK_CELLS, CoverMap, CoverTally, map_stride
from crownsight.geo.gaps import find_gaps
from crownsight.geo.grid import SQUARE_METRES_PER_HECTARE
from crownsight.geo.height_checks import TALLEST_M
from crownsight.geo.masks import open_mask
from crownsight.geo.vectors import write_driver, write_features
from crownsight.geo.zones import read_zones
from crownsight.jobs import Summary
from crownsight.jobs.scanning import zones_output
from crownsight.outputs import Outputs
from crownsight.paths import StrPath, absolute_paths
from crownsight.progress import SILENT, Progress


def cover(
    mask: StrPath,
    output: StrPath,
    *,
    window: float = 10.0,
    zones: StrPath | None = None,
    zones_out: StrPath | None = None,
    gaps: StrPath | None = None,
    min_gap: float = 25.0,
    gap_width: float = 2.0,
    min_patch: float = SPECK_M2,
    threshold: float | None = None,
    gsd: float | None = None,
    crs: str | None = None,
    overwrite: bool = False,
    progress: Progress = SILENT,
) -> Summary:
    """Measure canopy cover over the valid ground of a mask: in all, in a moving window and in zones.

    Args:
        mask: A canopy mask, such as `segment --mask` writes: 1 for canopy and 0 for open ground.
        output: The raster to write: the cover from 0 to 1 in the window around each cell.
        window: The side of the moving square, in metres.
        zones: Stand or plot polygons to report on.
        zones_out: Where to write the zones with their cover. By default beside the output.
        gaps: Where to write the canopy's gaps, as polygons.
        min_gap: The smallest gap to write, in square metres.
        gap_width: Open ground narrower than this, in metres, is not part of a gap.
        min_patch: Canopy patches and holes smaller than this, in square metres, are cleaned away first.
        threshold: Read the input as a canopy height model, in which this many metres or more is canopy.
        gsd: The pixel size in metres, for a mask without a georeference.
        crs: The mask's CRS, where its file has none or a wrong one.
        overwrite: Replace existing outputs.
    """
    started = time.perf_counter()
    require_between("--window", window, 1, 500, "m")
    require_between("--min-patch", min_patch, 0, 100, "m²")
    require_between("--min-gap", min_gap, 0, 1e6, "m²")
    require_between("--gap-width", gap_width, 0, 20, "m")
    require_between("--threshold", threshold, 0.01, TALLEST_M, "m")
    canopy = open_mask(mask, threshold, gsd, crs)
    stands = read_zones(zones, canopy.grid) if zones else None
    zones_out, gap_figures = zones_output(output, zones, zones_out), {}
    written = {"output": output, "zones_out": zones_out, "gaps": gaps}
    with Outputs([*canopy.file.paths, zones], overwrite) as outputs:
        map_path = outputs.stage(output)
        zones_path, gaps_path = (outputs.stage(path) if path else None for path in (zones_out, gaps))
        for path in filter(None, (zones_path, gaps_path)):
            write_driver(path)
        mapping = progress.part(0, 0.5 if gaps else 1)
        with TemporaryDirectory(dir=map_path.parent) as scratch:
            stride = map_stride(canopy.grid, window)
            side = BLOCK_CELLS // stride * stride
            tally, cover_map = CoverTally(canopy.grid, stands), CoverMap(canopy.grid, window, side, Path(scratch))
            for block in canopy.blocks(side, 0, min_patch, mapping.part(0, 0.9)):
                tally.add(block)
                cover_map.add(block)
            if not tally.valid_ha:
                raise InputError(f"{mask} has no valid pixel. Check its no-data settings.")
            cover_map.write(map_path, mapping.part(0.9, 1))
            if gaps_path:
                found = find_gaps(canopy, min_patch, min_gap, gap_width, Path(scratch), progress.part(0.5, 1))
                write_features(gaps_path, found, "gaps", "Polygon")
                gap_ha = float(found.fields["area_m2"].sum()) / SQUARE_METRES_PER_HECTARE
                gap_figures = {"gap_count": len(found), "gap_ha": gap_ha}
        if stands and zones_path:
            stands.write(zones_path, {"area_ha": stands.area_ha} | tally.zone_columns())
    return {
        "canopy_cover": tally.cover,
        "canopy_ha": tally.canopy_ha,
        "area_ha": tally.valid_ha,
        **gap_figures,
        **absolute_paths(**written),
        "seconds": time.perf_counter() - started,
        "notes": list(canopy.notes),
    }
