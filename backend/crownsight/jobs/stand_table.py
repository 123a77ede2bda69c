"""Make an inventory's stand table again, without running a model."""

import time
from dataclasses import replace
from pathlib import Path

from crownsight import __version__
from crownsight.errors import InputError
from crownsight.geo.grid import Grid
from crownsight.geo.heights import Heights, open_heights
from crownsight.geo.zones import read_zones
from crownsight.jobs import Summary
from crownsight.outputs import Outputs
from crownsight.paths import StrPath
from crownsight.progress import SILENT, Progress
from crownsight.stands.rasters import raster_grid
from crownsight.stands.record import Answer, Record, describe_inputs, inventory_files, now, read_record
from crownsight.stands.stands import Stands, read_exclusions, saved_exclusions, saved_stands
from crownsight.stands.table import make_table
from crownsight.stands.trees import read_trees
from crownsight.stands.units import Units


def stand_table(
    inventory: StrPath,
    output: StrPath,
    *,
    trees: StrPath | None = None,
    zones: StrPath | None = None,
    exclusions: StrPath | None = None,
    units: Units | None = None,
    answer: Answer = "auto",
    overwrite: bool = False,
    progress: Progress = SILENT,
) -> Summary:
    """Make a new stand table from an inventory, with corrected trees, other stands or other units.

    Args:
        inventory: The folder that `crownsight inventory` wrote.
        output: The table to write: a GeoPackage, or another vector format by its extension.
        trees: Corrected trees: boxes, outlines, points or an annotation file. By default the inventory's trees.gpkg.
        zones: Stand polygons. By default the inventory's.
        exclusions: Polygons to leave out of every stand. By default the inventory's.
        units: The units of the table. By default the inventory's.
        answer: Which count is `trees`. With auto: corrected trees if there are any, or else the inventory's answer.
        overwrite: Replace an existing output.
    """
    started, folder = time.perf_counter(), Path(inventory).absolute()
    made = read_record(folder)
    files, card = inventory_files(folder, made), made.detector_card
    grid = raster_grid(files["canopy"], made.metres_per_unit)
    grid = grid.scaled(card.gsd_m / grid.gsd_m)
    gross, saved = (read_zones(zones, grid), {}) if zones else saved_stands(files["stands"], made.columns, grid)
    stands = Stands(gross, read_exclusions(exclusions) if exclusions else saved_exclusions(files["stands"]), grid)
    record = replace(
        made,
        inputs=made.inputs | describe_inputs(inventory=folder, trees=trees, zones=zones, exclusions=exclusions),
        settings=made.settings | {"units": units or made.settings["units"], "answer": answer},
        version=__version__,
        created=now(),
    )
    with Outputs([*files.values(), trees, zones, exclusions], overwrite) as outputs:
        gross.check_writable(path := outputs.stage(output))
        heights, notes = _heights(made, grid)
        # Only a scan can compare heights with imagery, so that holds for the inventory's own ground alone.
        checked = {name: saved[name] for name in saved if name in ("height_cover", "height_flag") and not exclusions}
        table = make_table(
            stands, read_trees(trees or files["trees"], grid, card, heights), files, record, checked, progress
        )
        table.write(path)
    summary = table.summary()
    return summary | {
        "seconds": time.perf_counter() - started,
        "output": str(Path(output).absolute()),
        "notes": notes + summary["notes"],
    }


def _heights(record: Record, grid: Grid) -> tuple[Heights | None, list[str]]:
    try:
        return open_heights(grid, *(record.inputs.get(role) for role in ("chm", "dsm", "dtm"))), []
    except InputError as error:
        return None, [f"Trees without height_m were left without a height. {error}"]
