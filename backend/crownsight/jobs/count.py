"""Count trees with a density model."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from rasterio.io import DatasetWriter

from crownsight.engine.inputs import valid_share
from crownsight.engine.scan import Block, Scan, open_scan
from crownsight.engine.tiling import Window
from crownsight.errors import InputError
from crownsight.geo.grid import Grid
from crownsight.geo.imagery import Images
from crownsight.geo.rasters import create_raster, write_window
from crownsight.jobs import Summary
from crownsight.jobs.scanning import scan_job, zones_output
from crownsight.outputs import Outputs
from crownsight.paths import StrPath, absolute_paths
from crownsight.progress import SILENT, Progress

if TYPE_CHECKING:
    from crownsight.geo.zones import Zones


@dataclass(frozen=True)
class DensityBlock:
    """A tile's core in cells of `stride` pixels: trees in each, and the share of each that was counted."""

    cells: Window
    stride: int
    trees: np.ndarray
    imaged: np.ndarray


@dataclass(frozen=True)
class Counts:
    """The total, the size of the cells it was counted in, and each zone's trees and hectares of imagery."""

    trees: float
    cell_m: float
    zone_trees: np.ndarray
    zone_imaged_ha: np.ndarray


@scan_job
def count(
    image: Images,
    output: StrPath | None = None,
    *,
    points: StrPath | None = None,
    count_only: bool = False,
    zones: StrPath | None = None,
    zones_out: StrPath | None = None,
    overwrite: bool = False,
    progress: Progress = SILENT,
    **scan_options: Any,
) -> Summary:
    """Count the visible trees in an orthophoto.

    Args:
        output: The density raster to write, in trees per cell. Without it, the trees are only counted.
        points: Where to write a point for each tree, with a model that gives them, such as adatreeformer.
        count_only: Skip DENT's density head, and take the total from its count token. It is a little faster.
    """
    # The token counts whole windows, which cannot be split at the border of a zone or an extent.
    if count_only and (output or zones or scan_options.get("extent")):
        raise InputError("--count-only gives one total for the whole image. Leave out -o, --zones and --extent.")
    scan = open_scan("count", image, progress, **scan_options)
    zones_out, stands = zones_output(output, zones, zones_out), None
    if zones:
        from crownsight.geo.zones import read_zones

        stands = read_zones(zones, scan.grid)
    if points:
        from crownsight.engine import points as tree_points

        tree_points.check_gives_points(scan.model)
        if not output:
            raise InputError("Points are the peaks of the density raster. Name that too, with --output.")
    written = {"output": output, "zones_out": zones_out, "points": points}
    with Outputs([*scan.paths, zones], overwrite) as outputs:
        density_path, zones_path, points_path = (outputs.stage(path) if path else None for path in written.values())
        if stands and zones_path:
            stands.check_writable(zones_path)
        counts = count_trees(scan, progress.part(0, 0.9 if points else 1), density_path, stands, count_only)
        summary: Summary = {"trees": counts.trees, "trees_per_ha": counts.trees / scan.area_ha}
        if stands and zones_path:
            stands.write(zones_path, zone_columns(counts, stands) | scan.height_check.columns())
        if density_path and points_path:
            found = tree_points.write_points(
                density_path, counts.cell_m, scan.model, points_path, progress.part(0.9, 1)
            )
            summary["tree_points"] = found
    summary |= scan.summary() | {"cell_m": counts.cell_m if output else None}
    if scan.heights and not scan.model.card.uses_heights:
        summary["notes"].append(f"{scan.model.name} does not use heights, so they had no effect on the count.")
    return summary | absolute_paths(**written)


def count_trees(
    scan: Scan, progress: Progress, density_path: Path | None, stands: "Zones | None" = None, count_only: bool = False
) -> Counts:
    """Run the scan, and stream its density to `density_path` if there is one."""
    heads = ("counts", "density") if count_only else ("density",)
    scan.check_heights_in(stands)
    trees, cells, raster = 0.0, scan.grid, None
    zone_sums = np.zeros((2, len(stands) if stands else 0))
    with ExitStack() as stack:
        for block in scan.map(partial(density_block, heads=heads), progress, only=heads if count_only else ()):
            cells, area = scan.grid.scaled(block.stride), scan.area.coarsened(block.stride)
            trees += float(block.trees.sum(dtype=np.float64))
            if density_path:
                raster = raster or stack.enter_context(_density_raster(density_path, cells.crop(area), scan))
                write_window(raster, np.where(block.imaged > 0, block.trees, np.nan), block.cells.relative_to(area))
            if stands:
                stands.add_sums(
                    zone_sums, cells.crop(block.cells), np.stack([block.trees, block.imaged * cells.pixel_ha])
                )
    return Counts(trees, cells.gsd_m, *zone_sums.clip(min=0))


def zone_columns(counts: Counts, stands: "Zones") -> dict[str, np.ndarray]:
    """A zone with no imagery has no count, which is not the same as no trees."""
    from crownsight.geo.zones import ratio

    trees_per_ha = ratio(counts.zone_trees, counts.zone_imaged_ha)
    return {
        "area_ha": stands.area_ha,
        "imaged_ha": counts.zone_imaged_ha,
        "trees": np.where(np.isnan(trees_per_ha), np.nan, counts.zone_trees),
        "trees_per_ha": trees_per_ha,
    }


def density_block(block: Block, heads: Sequence[str]) -> DensityBlock:
    """A digest for `Scan.map`, from the first of `heads` that the model has."""
    density, core = next(block.outputs[head][0] for head in heads if head in block.outputs), block.tile.core
    stride = core.width // len(density)
    if density.shape != (core.height / max(stride, 1),) * 2:
        raise InputError("The model is damaged: its density does not fit its card. Copy or train it again.")
    in_core = core.slices_in(block.tile.window)
    valid, imaged = valid_share(block.valid[in_core], stride), valid_share(block.wanted[in_core], stride)
    return DensityBlock(core.coarsened(stride), stride, density * imaged / np.maximum(valid, 1e-6), imaged)


def _density_raster(path: Path, cells: Grid, scan: Scan) -> DatasetWriter:
    raster = create_raster(path, cells, "float32", np.nan)
    raster.set_band_description(1, "trees per cell")
    raster.update_tags(model=scan.model.name, cell_ha=cells.pixel_ha)
    return raster
