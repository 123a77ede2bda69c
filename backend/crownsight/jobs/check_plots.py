"""Draw random plots and points on which to check an inventory."""

import time
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import shapely

from crownsight.engine.boxes import centres
from crownsight.errors import InputError, require_between
from crownsight.geo.vectors import Features
from crownsight.jobs import Summary
from crownsight.labels.annotations import write_annotations
from crownsight.outputs import Outputs
from crownsight.paths import StrPath, as_list
from crownsight.progress import SILENT, Progress
from crownsight.survey.design import draw_design
from crownsight.survey.inventory import Inventory
from crownsight.survey.strata import make_strata
from crownsight.survey.trained import trained_ground

_LARGEST_SEED = 2**31 - 1


def check_plots(
    inventory: StrPath,
    output: StrPath,
    *,
    strata: str | None = None,
    plots: int = 30,
    side: float = 20.0,
    points: int = 200,
    blind: bool = False,
    training: StrPath | Sequence[StrPath] = (),
    seed: int | None = None,
    overwrite: bool = False,
    progress: Progress = SILENT,
) -> Summary:
    """Draw a stratified random sample of plots and cover points, as an annotation file to review in QGIS.

    Args:
        inventory: The folder that `crownsight inventory` wrote.
        output: The annotation GeoPackage to write.
        strata: A field of the stands, such as the forest type. Each of its values is sampled on its own.
        plots: How many square plots to draw, in which to count trees.
        side: A plot's side in metres.
        points: How many points to draw, at which to judge canopy cover.
        blind: Leave the plots empty, so that the model's trees cannot sway the reviewer.
        training: Annotation files whose reviewed ground is kept out, besides the ground that the models remember.
        seed: Repeat an earlier draw. By default each draw is new.
        overwrite: Replace an existing output.
    """
    started = time.perf_counter()
    seed = int(np.random.default_rng().integers(_LARGEST_SEED)) if seed is None else seed
    require_between("--plots", plots, 0, 2000)
    require_between("--points", points, 0, 20_000)
    require_between("--side", side, 2, 200, "m")
    require_between("--seed", seed, 0, _LARGEST_SEED)
    if not plots + points:
        raise InputError("There is nothing to draw. Ask for some --plots or --points.")
    made, training = Inventory(inventory), as_list(training)
    made.require_unedited()
    made.sources.open_imagery()
    with Outputs([*made.files.values(), *training], overwrite) as outputs:
        path = outputs.stage(output)
        ground = make_strata(made, strata, made.imaged(progress.part(0, 0.6)))
        trained = trained_ground(made.cards, training, ground)
        design = draw_design(ground, trained, made.grid, side, plots, points, np.random.default_rng(seed))
        progress.update(0.8, "Writing the plots")
        parts, plot = shapely.get_parts(design.plots.geometries, return_index=True)
        areas = Features(parts, {"name": design.plots.fields["name"][plot]})
        spots = Features(design.points.geometries, {"name": design.points.fields["name"]})
        proposals = None if blind else _trees_in(made, design.plots)
        origin = made.record.models["detector"]["name"]
        write_annotations(path, output, made.sources, made.grid.crs, proposals, origin, areas, spots)
        design.write(path)
    drawn = len(design.plots)
    return {
        "plots": drawn,
        "points": len(design.points),
        "strata": len(ground),
        "seed": seed,
        "output": str(Path(output).absolute()),
        "seconds": time.perf_counter() - started,
        "notes": [f"The ground holds only {drawn} plots, so all of it is to be reviewed."] * (drawn < plots),
    }


def _trees_in(inventory: Inventory, plots: Features) -> Features:
    trees = inventory.trees
    rows, _ = inventory.zones(plots.geometries).containing(centres(trees.boxes))
    return Features(shapely.box(*trees.boxes[rows].T), {"class": trees.classes[rows]})
