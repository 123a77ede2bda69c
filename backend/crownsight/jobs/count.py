"""Count trees with a density model."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from crownsight.engine.inputs import valid_share
from crownsight.engine.scan import Block, Extent, open_scan
from crownsight.engine.session import Device
from crownsight.engine.tiling import Window
from crownsight.geo.imagery import Images
from crownsight.geo.rasters import create_raster, write_window
from crownsight.geo.zones import per_hectare, read_zones
from crownsight.jobs import Summary
from crownsight.outputs import Outputs
from crownsight.paths import StrPath
from crownsight.progress import SILENT, Progress


@dataclass(frozen=True)
class DensityBlock:
    """A tile's core in cells of `stride` pixels: trees in each, and the share of each that was counted."""

    cells: Window
    stride: int
    trees: np.ndarray
    imaged: np.ndarray


def count(
    image: Images,
    output: StrPath,
    *,
    chm: StrPath | None = None,
    dsm: StrPath | None = None,
    dtm: StrPath | None = None,
    model: StrPath | None = None,
    zones: StrPath | None = None,
    zones_out: StrPath | None = None,
    extent: Extent | None = None,
    bands: Sequence[int] | None = None,
    gsd: float | None = None,
    crs: str | None = None,
    device: Device = "auto",
    overwrite: bool = False,
    progress: Progress = SILENT,
) -> Summary:
    """Count the visible trees in an orthophoto.

    Args:
        image: The orthophoto.
        output: The density raster to write, in trees per cell.
        chm: A canopy height model: heights above ground.
        dsm: A surface model: elevations. Without --dtm, the ground is estimated.
        dtm: A terrain model to go with --dsm.
        model: A model's name or file. By default the best shipped one for the inputs.
        zones: Stand or plot polygons to count in.
        zones_out: Where to write the zones with their counts. By default beside the output.
        extent: Only this area, as xmin,ymin,xmax,ymax in the image's CRS.
        bands: The red, green and blue bands, such as 3,2,1.
        gsd: The pixel size in metres, for imagery without a georeference.
        crs: The imagery's CRS, where its file has none or a wrong one.
        device: Where to run the network.
        overwrite: Replace existing outputs.
    """
    scan = open_scan(
        "count",
        image,
        chm=chm,
        dsm=dsm,
        dtm=dtm,
        model=model,
        extent=extent,
        bands=bands,
        gsd=gsd,
        crs=crs,
        device=device,
    )
    stands = read_zones(zones, scan.grid) if zones else None
    zones_out = (zones_out or Path(output).with_name(f"{Path(output).stem}_zones.gpkg")) if zones else None
    trees, zone_sums = 0.0, np.zeros((2, len(stands) if stands else 0))
    with Outputs([*scan.paths, zones], overwrite) as outputs:
        density_path = outputs.stage(output)
        zones_path = outputs.stage(zones_out) if zones_out else None
        raster = None
        for block in scan.map(density_block, progress):
            cells, area = scan.grid.scaled(block.stride), scan.area.coarsened(block.stride)
            raster = raster or create_raster(density_path, cells.crop(area), "float32", np.nan)
            place = block.cells._replace(col=block.cells.col - area.col, row=block.cells.row - area.row)
            write_window(raster, np.where(block.imaged > 0, block.trees, np.nan), place)
            trees += float(block.trees.sum(dtype=np.float64))
            if stands:
                zone_sums += stands.sums(
                    cells.crop(block.cells), np.stack([block.trees, block.imaged * cells.pixel_ha])
                )
        if raster:
            raster.close()
        if stands and zones_path:
            zone_trees, imaged_ha = zone_sums
            columns = {"trees": zone_trees, "trees_per_ha": per_hectare(zone_trees, imaged_ha)}
            stands.write(zones_path, {"area_ha": stands.area_ha, "imaged_ha": imaged_ha} | columns)
    return {"trees": trees, "trees_per_ha": trees / scan.area_ha} | scan.summary()


def density_block(block: Block) -> DensityBlock:
    density, core = block.outputs["density"][0], block.tile.core
    stride = core.width // density.shape[1]
    in_core = core.slices_in(block.tile.window)
    valid, imaged = valid_share(block.valid[in_core], stride), valid_share(block.wanted[in_core], stride)
    return DensityBlock(core.coarsened(stride), stride, density * imaged / np.maximum(valid, 1e-6), imaged)
