"""Outline crowns and map the canopy with a segmenting model."""

import math
from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import shapely

from crownsight.engine.boxes import centres, sides
from crownsight.engine.canopy import CANOPY_HEIGHT_M
from crownsight.engine.crowns import MASK_STRIDE
from crownsight.engine.finding import SideTask
from crownsight.engine.outlining import Crowns, core_canopy, outline_crowns
from crownsight.engine.scan import Scan, open_scan
from crownsight.errors import require_between
from crownsight.geo.cover import CoverTally
from crownsight.geo.grid import SQUARE_METRES_PER_HECTARE
from crownsight.geo.height_checks import TALLEST_M
from crownsight.geo.imagery import Images
from crownsight.geo.layers import LayerWriter
from crownsight.geo.masks import MaskBlock, create_mask, write_mask
from crownsight.geo.vectors import Features
from crownsight.geo.zones import Zones, read_zones
from crownsight.jobs import Summary
from crownsight.jobs.scanning import scan_job, zones_output
from crownsight.outputs import Outputs
from crownsight.paths import StrPath, absolute_paths
from crownsight.progress import SILENT, Progress
from crownsight.stands.tally import TreeTally, stocking_columns

# An outline has about a hundred corners, so a batch of them is kept far smaller than one of boxes.
_BATCH_ROWS = 4000


@scan_job
def segment(
    image: Images,
    output: StrPath,
    *,
    mask: StrPath | None = None,
    min_height: float = CANOPY_HEIGHT_M,
    zones: StrPath | None = None,
    zones_out: StrPath | None = None,
    overwrite: bool = False,
    progress: Progress = SILENT,
    **scan_options: Any,
) -> Summary:
    """Outline each visible crown in an orthophoto, and measure the canopy cover.

    Args:
        output: The crowns to write: a GeoPackage, or another vector format by its extension.
        mask: Where to write the canopy mask: 1 for canopy and 0 for open ground.
        min_height: With heights, vegetation lower than this, in metres, is neither crown nor canopy.
    """
    require_between("--min-height", min_height, 0, math.nextafter(TALLEST_M, 0), "m")
    scan = open_scan("segment", image, progress, **scan_options)
    stands = read_zones(zones, scan.grid) if zones else None
    written = {"output": output, "mask": mask, "zones_out": zones_output(output, zones, zones_out)}
    with Outputs([*scan.paths, zones], overwrite) as outputs:
        crowns_path = outputs.stage(output)
        mask_path, zones_path = (outputs.stage(path) if path else None for path in (mask, written["zones_out"]))
        if stands and zones_path:
            stands.check_writable(zones_path)
        scan.check_heights_in(stands)
        summary, columns = write_crowns(scan, progress, crowns_path, mask_path, stands, min_height)
        if stands and zones_path:
            stands.write(zones_path, columns | scan.height_check.columns())
    if not scan.heights and min_height != CANOPY_HEIGHT_M:
        summary["notes"].append("--min-height had no effect, because there are no heights. Give --chm or --dsm.")
    return summary | absolute_paths(**written)


def write_crowns(
    scan: Scan,
    progress: Progress,
    crowns_path: Path,
    mask_path: Path | None,
    stands: Zones | None = None,
    min_height_m: float = CANOPY_HEIGHT_M,
    side_tasks: Sequence[SideTask] = (),
) -> tuple[Summary, dict[str, np.ndarray]]:
    """Run the scan, and write its crowns and its mask. Returns the summary, and the columns of `stands`."""
    cells, area = scan.grid.scaled(MASK_STRIDE), scan.area.coarsened(MASK_STRIDE)
    layer = LayerWriter(crowns_path, "crowns", "Polygon", _BATCH_ROWS)
    layer.add(_features(Crowns(np.zeros(0, object), np.zeros(0), np.zeros(0)), scan, 1))
    cover, tally, trees = CoverTally(cells, stands), TreeTally(stands) if stands else None, 0
    with ExitStack() as stack:
        raster = stack.enter_context(create_mask(mask_path, cells.crop(area))) if mask_path else None
        scratch = Path(stack.enter_context(TemporaryDirectory(dir=crowns_path.parent)))

        def collect(block: MaskBlock) -> None:
            cover.add(block)
            if raster:
                write_mask(raster, block, area)

        canopy = SideTask(partial(core_canopy, scan.model.card.thresholds["canopy"], min_height_m), collect)
        for crowns in outline_crowns(scan, progress, scratch, min_height_m, [canopy, *side_tasks]):
            features = _features(crowns, scan, trees + 1)
            layer.add(features)
            trees += len(features)
            if tally:
                boxes = shapely.bounds(features.geometries)
                widths_m = (sides(boxes) * scan.grid.metres_per_unit).mean(axis=1)
                tally.add(centres(boxes), np.full(len(boxes), "tree", object), widths_m, features.fields["height_m"])
    layer.flush()
    summary = {"trees": trees, "trees_per_ha": trees / scan.area_ha, "canopy_cover": cover.cover}
    return summary | scan.summary(), _zone_columns(stands, cover, tally) if stands and tally else {}


def _features(crowns: Crowns, scan: Scan, first_id: int) -> Features:
    grid = scan.grid
    area_m2 = shapely.area(crowns.polygons_px) * grid.pixel_ha * SQUARE_METRES_PER_HECTARE
    fields = {
        "crown_id": np.arange(first_id, first_id + len(area_m2)),
        "area_m2": area_m2.round(2),
        "diameter_m": (2 * np.sqrt(area_m2 / np.pi)).round(2),
        "score": crowns.scores.astype(float).round(3),
        "height_m": crowns.heights_m.round(2),
        "model": np.full(len(area_m2), scan.model.name, object),
    }
    return Features(shapely.transform(crowns.polygons_px, grid.to_map), fields, grid.crs)


def _zone_columns(stands: Zones, cover: CoverTally, tally: TreeTally) -> dict[str, np.ndarray]:
    """A zone with no imagery has no count, which is not the same as no trees."""
    columns = cover.zone_columns()
    trees = np.where(np.isnan(columns["canopy_cover"]), np.nan, tally.trees)
    imaged_ha = columns["imaged_ha"]
    return {"area_ha": stands.area_ha} | columns | stocking_columns(trees, imaged_ha) | tally.size_columns(imaged_ha)
