"""Measure an inventory's error in the user's own forest, and correct its totals."""

import json
import time
from collections.abc import Sequence
from pathlib import Path

import shapely

from crownsight.errors import InputError
from crownsight.geo.vectors import Features
from crownsight.jobs import Summary
from crownsight.labels.annotations import ACCEPTED, REJECTED, Annotations, read_annotations
from crownsight.outputs import Outputs
from crownsight.paths import StrPath, as_list
from crownsight.progress import SILENT, Progress
from crownsight.stands.record import now
from crownsight.survey.checking import Check, Figures
from crownsight.survey.design import read_design
from crownsight.survey.field_plots import read_field_plots
from crownsight.survey.inventory import ACCURACY_FILE, Inventory
from crownsight.survey.samples import SLIVER, judged_points, reviewed_plots
from crownsight.survey.statements import statements
from crownsight.survey.strata import make_strata
from crownsight.survey.trained import trained_ground


def accuracy(
    inventory: StrPath,
    output: StrPath | None = None,
    *,
    checks: StrPath | None = None,
    field_plots: StrPath | None = None,
    strata: str | None = None,
    count_field: str | None = None,
    radius: float | None = None,
    crs: str | None = None,
    training: StrPath | Sequence[StrPath] = (),
    overwrite: bool = False,
    progress: Progress = SILENT,
) -> Summary:
    """Give the model's error, and the corrected tree count and canopy cover with their 95% intervals.

    Args:
        inventory: The folder that `crownsight inventory` wrote.
        output: The JSON file to write. By default accuracy.json in the inventory's folder, where the report finds it.
        checks: The reviewed file from `crownsight check-plots`.
        field_plots: Round plots with a radius and a count: a layer of points, or a table with x and y.
        strata: For field plots: the field of the stands by which they were stratified.
        count_field: For field plots: the field of counts. By default count, trees or stems.
        radius: For field plots: the radius of all, in metres. By default the field radius_m, radius_ft or radius.
        crs: For field plots: their CRS. By default the layer's, or for a table the imagery's.
        training: Annotation files whose reviewed ground never counts, besides the ground that the models remember.
        overwrite: Replace an existing output.
    """
    started = time.perf_counter()
    if not checks and not field_plots:
        raise InputError("Give reviewed plots from `crownsight check-plots` as --checks, or a crew's as --field-plots.")
    if strata and not field_plots:
        raise InputError("--strata is for field plots. Check plots keep the strata that they were drawn in.")
    made, training = Inventory(inventory), as_list(training)
    made.require_unedited()
    output = output or made.folder / ACCURACY_FILE
    with Outputs([*made.files.values(), checks, field_plots, *training], overwrite) as outputs:
        path, imaged = outputs.stage(output), made.imaged(progress.part(0, 0.6))
        ground = make_strata(made, strata, imaged)
        check, figures = Check(made, trained_ground(made.cards, training, ground)), {}
        if field_plots:
            us_units = made.record.settings["units"] == "us"
            measured = read_field_plots(field_plots, made.grid, count_field, radius, crs, us_units)
            figures = check.field_plots(ground, measured, imaged)
        if checks:
            figures |= _from_checks(check, checks, ground, with_plots=not field_plots)
        if not figures:
            raise InputError(
                " ".join([*check.notes, "That leaves nothing to measure. Review the plots, and save them."])
            )
        figures |= {"statements": statements(figures), "notes": check.notes}
        progress.update(1, "Writing the result")
        path.write_text(json.dumps(figures | {"inventory": made.identity, "created": now()}, indent=1), "utf-8")
    figures.pop("plot_counts", None)
    return figures | {"output": str(Path(output).absolute()), "seconds": time.perf_counter() - started}


def _from_checks(check: Check, path: StrPath, ground: Features, with_plots: bool) -> Figures:
    made, file = check.inventory, read_annotations(path)
    design = read_design(path, made.grid)
    then, today = (shapely.union_all(strata.geometries) for strata in (design.strata, ground))
    if shapely.symmetric_difference(then, today).area > SLIVER * today.area + today.length * _half_metre(made):
        raise InputError(f"{path} was drawn over other ground than the stands of {made.folder}. Draw new check plots.")
    figures: Figures = {}
    if len(design.plots) and with_plots:
        figures = check.drawn_plots(design, reviewed_plots(file, design.plots, made))
        if figures and _only_accepted(file, made.record.models["detector"]["name"]):
            check.notes.append(
                "No proposed tree was rejected and none was added. "
                "Plots drawn blind, without the model's trees, are a harder test."
            )
    elif len(design.plots):
        check.notes.append("The count is corrected by the field plots alone, and not by the check plots.")
    if len(design.points):
        figures |= check.cover_points(design, judged_points(file, design.points, made))
    return figures


def _half_metre(inventory: Inventory) -> float:
    """In map units: how far two models' grids may differ on where the imagery ends."""
    return 0.5 / inventory.grid.metres_per_unit[1]


def _only_accepted(file: Annotations, detector: str) -> bool:
    return set(file.trees(ACCEPTED).fields["origin"]) == {detector} and not len(file.trees(REJECTED))
