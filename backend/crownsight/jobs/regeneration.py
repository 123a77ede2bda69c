"""Survey the survival and stocking of seedlings."""

import json
import math
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
import shapely
from affine import Affine
from rasterio._err import CPLE_BaseError
from rasterio.crs import CRS

from crownsight.engine.boxes import centres
from crownsight.errors import InputError
from crownsight.geo.fields import as_numbers, find_field
from crownsight.geo.grid import Grid, measure_grid
from crownsight.geo.imagery import Imagery, Images, open_imagery
from crownsight.geo.metadata import read_metadata
from crownsight.geo.vectors import Features, polygon_layer, read_features, write_driver, write_features
from crownsight.geo.zones import Zones
from crownsight.jobs import Summary
from crownsight.jobs.detect import DETECTOR_KEY
from crownsight.labels.annotations import REJECTED
from crownsight.labels.labelled import class_names
from crownsight.outputs import Outputs
from crownsight.paths import StrPath, as_list
from crownsight.progress import SILENT, Progress
from crownsight.stands.stands import Stands, read_exclusions
from crownsight.stands.trees import tree_batches
from crownsight.stands.units import Columns, Units, in_units
from crownsight.survey.footprint import clipped, trace
from crownsight.survey.regrowth import PATCH_COLUMNS, STAND_COLUMNS, Figures, survey_stand
from crownsight.survey.standards import Standard, make_standard

_FOOTPRINT_CELL_M = 0.5
_DEAD = "dead"


def regeneration(
    seedlings: StrPath,
    output: StrPath,
    *,
    zones: StrPath,
    spacing: Sequence[float] | float | None = None,
    planted: float | None = None,
    planted_field: str | None = None,
    replant: StrPath | None = None,
    replant_below: float | None = None,
    min_patch: float | None = None,
    min_spacing: float | None = None,
    plot_area: float | None = None,
    exclusions: StrPath | None = None,
    image: Images | None = None,
    classes: Sequence[str] | None = None,
    units: Units = "metric",
    gsd: float | None = None,
    overwrite: bool = False,
    progress: Progress = SILENT,
) -> Summary:
    """Measure survival and stocking in each stand, and outline the ground to replant.

    Args:
        seedlings: The living seedlings: points, boxes or outlines, or an annotation file.
        output: The stands to write, with their figures.
        zones: The planted stands, as polygons.
        spacing: The planted spacing in metres: one number, or two such as 3,2 for between and within rows.
        planted: The planted seedlings a hectare, in place of --spacing.
        planted_field: The stands' field with the planted seedlings a hectare, in place of --spacing.
        replant: Where to write the ground to replant. By default beside the output.
        replant_below: Ground with fewer well-spaced seedlings a hectare is understocked. By default half the planted.
        min_patch: The smallest patch to replant, in square metres. By default 100.
        min_spacing: The least distance between well-spaced seedlings, in metres. By default half the planted spacing.
        plot_area: The size of a stocking plot, in square metres. By default 10.
        exclusions: Polygons of ground that was not planted, such as roads and water.
        image: The orthophoto that the seedlings were found in. Ground that it does not show is left out.
        classes: The classes that count. By default all but 'dead'.
        units: With 'us', these options and the results are in feet, square feet and acres.
        gsd: The metres in one map unit, for layers without a CRS.
        overwrite: Replace existing outputs.
    """
    started = time.perf_counter()
    ways = sum(value is not None for value in (spacing, planted, planted_field))
    if ways > 1 or (not ways and replant_below is None):
        raise InputError(
            "Say what was planted in one way: --spacing, --planted or --planted-field. For natural regeneration, give "
            "only --replant-below."
        )
    polygons = read_features(zones, polygon_layer(zones))
    if not (shapely.get_dimensions(polygons.geometries) == 2).any():
        raise InputError(f"{zones} holds no polygons. Give the planted stands.")
    polygons = polygons.to_crs(read_features(seedlings, max_features=1).crs or polygons.crs)
    grid = _grid_over(polygons.geometries, polygons.crs, gsd)
    stands = Stands(Zones(polygons, grid), read_exclusions(exclusions) if exclusions else None, grid)
    densities = [planted] * len(stands)
    if planted_field:
        given = as_numbers(find_field(polygons.fields, planted_field, zones), planted_field, zones)
        densities = [None if math.isnan(one) or one == 0 else one for one in given.tolist()]
    standards = [
        make_standard(one, spacing, replant_below, min_spacing, plot_area, min_patch, units) for one in densities
    ]

    imagery = open_imagery(image, gsd_m=gsd) if image else None
    replant = replant or Path(output).with_stem(f"{Path(output).stem}_replant")
    with Outputs([seedlings, zones, exclusions, *(imagery.paths if imagery else ())], overwrite) as outputs:
        stands_path, replant_path = outputs.stage(output), outputs.stage(replant)
        for path in (stands_path, replant_path):
            write_driver(path)
        ground = stands.net.polygons[: len(stands)]
        if imagery:
            ground = clipped(ground, _imaged(imagery, Features(ground, crs=grid.crs), progress.part(0, 0.2)))
        xy, notes = _living(seedlings, grid.crs, classes)
        table, patches = _survey(Zones(Features(ground), grid), xy, standards, gsd, progress.part(0.2, 1))
        if len(xy) and not np.nansum(table["seedlings"]):
            raise InputError(f"No seedling of {seedlings} is in a stand of {zones}. Check both layers and their CRS.")
        stands.write(stands_path, in_units(table, units))
        write_features(replant_path, replace(patches, fields=in_units(patches.fields, units)), "replant", "Polygon")

    totals = in_units(_totals(table), units)
    return {name: None if np.isnan(value) else value.item() for name, value in totals.items()} | {
        "patches": len(patches),
        "output": str(Path(output).absolute()),
        "replant": str(Path(replant).absolute()),
        "seconds": time.perf_counter() - started,
        "notes": _detector_notes(seedlings) + notes + _notes(table, not stands.distinct[: len(stands)].all()),
    }


def _grid_over(geometries: np.ndarray, crs: CRS | None, gsd_m: float | None) -> Grid:
    """A small pixel in the geometries' middle, which gives the ground's scale there."""
    left, bottom, right, top = shapely.total_bounds(geometries)
    step = max(right - left, top - bottom) / 1000
    transform = Affine(step, 0, (left + right) / 2, 0, -step, (bottom + top) / 2)
    if crs:
        try:
            return measure_grid(crs, transform, 1, 1)
        except CPLE_BaseError as error:
            raise InputError("The stands' coordinates do not fit their CRS. Assign the right CRS.") from error
    if not gsd_m or gsd_m <= 0:
        raise InputError("The layers have no CRS. Assign one, or give the metres in one map unit with --gsd.")
    return Grid(None, transform, 1, 1, (step * gsd_m, step * gsd_m))


def _imaged(imagery: Imagery, stands: Features, progress: Progress) -> shapely.Geometry:
    grid = imagery.grid_at(max(_FOOTPRINT_CELL_M, imagery.grid.gsd_m))
    area = grid.window_around(shapely.total_bounds(stands.to_crs(grid.crs).geometries)).intersection(grid.window)
    if not area:
        raise InputError(f"No stand touches {imagery.file.path}. Check the stands and their CRS.")
    imaged = trace(grid, area, lambda block: imagery.read(grid, block)[1], progress)
    return Features(np.array([imaged]), crs=grid.crs).to_crs(stands.crs).geometries[0]


def _living(path: StrPath, crs: CRS | None, classes: Sequence[str] | str | None) -> tuple[np.ndarray, list[str]]:
    """The centres of the seedlings that count, and a note on those that do not."""
    places, labels = [], []
    for given in tree_batches(path):
        # QGIS hands over an annotation file's layer as a plain one.
        batch = given.take(given.values_of("status").astype(object) != REJECTED)
        places.append(centres(shapely.bounds(batch.to_crs(crs).geometries)))
        labels += class_names(batch).tolist()
    xy, names = np.concatenate(places), np.array(labels, object)
    counted = names != _DEAD
    if classes:
        wanted = {name.strip().lower() for name in as_list(classes)}
        if unknown := wanted - set(names):
            found = ", ".join(sorted(set(names)))
            raise InputError(f"{path} has no seedling of the class '{min(unknown)}'. Its classes are: {found}.")
        counted = np.isin(names, list(wanted))
    left_out = ", ".join(sorted(set(names[~counted])))
    return xy[counted], [f"{np.sum(~counted)} seedlings do not count, by their class: {left_out}."] * bool(left_out)


def _survey(
    ground: Zones, xy: np.ndarray, standards: list[Standard], gsd_m: float | None, progress: Progress
) -> tuple[Columns, Features]:
    crs, (seedling, stand) = ground.features.crs, ground.containing(xy)
    members = np.split(seedling[np.argsort(stand, kind="stable")], np.cumsum(np.bincount(stand, None, len(ground))))
    rows: list[Figures] = []
    patches: list[shapely.Polygon] = []
    patch_rows: list[Figures] = []
    for row, polygon in enumerate(ground.polygons):
        if polygon is None:
            rows.append({"surveyed_ha": 0})
            continue
        # Stands may lie far apart, where a map unit has another size.
        scale = np.array(_grid_over(polygon, crs, gsd_m).metres_per_unit)
        step = progress.part(row / len(ground), (row + 1) / len(ground))
        figures, found, found_rows = survey_stand(polygon, xy[members[row]], scale, standards[row], step)
        rows.append(figures)
        patches += list(found)
        patch_rows += [{"stand_no": row + 1} | one for one in found_rows]
    table = {"stand_no": np.arange(1, len(rows) + 1)} | _columns(rows, STAND_COLUMNS)
    fields = {"stand_no": np.array([one["stand_no"] for one in patch_rows], int)} | _columns(patch_rows, PATCH_COLUMNS)
    return table, Features(np.array(patches, object), fields, crs)


def _columns(rows: list[Figures], names: Sequence[str]) -> Columns:
    return {name: np.array([row.get(name, math.nan) for row in rows], float) for name in names}


def _totals(table: Columns) -> Columns:
    """Each over the stands that have the figure."""
    area_ha = table["surveyed_ha"]

    def mean(name: str, weights: np.ndarray) -> np.ndarray:
        known = ~np.isnan(table[name])
        return np.average(table[name][known], weights=weights[known]) if known.any() else np.array(math.nan)

    return {
        "seedlings": np.nansum(table["seedlings"]).astype(int),
        "surveyed_ha": area_ha.sum(),
        "seedlings_per_ha": mean("seedlings_per_ha", area_ha),
        "planted_per_ha": mean("planted_per_ha", area_ha),
        "survival": mean("survival", area_ha * table["planted_per_ha"]),
        "stocked_share": mean("stocked_share", area_ha),
        "well_spaced_per_ha": mean("well_spaced_per_ha", area_ha),
        "replant_ha": np.nansum(table["replant_ha"]),
    }


def _detector_notes(path: StrPath) -> list[str]:
    detector = json.loads(read_metadata(Path(path), DETECTOR_KEY) or "{}")
    if detector.get("finds_seedlings", True):
        return []
    return [
        f"{detector['model']} is a model for grown trees. The seedlings that it missed look like failures here: for a "
        "young plantation, use `crownsight detect --target seedlings` with a model trained on yours."
    ]


def _notes(table: Columns, overlapping: bool) -> list[str]:
    surveyed = table["surveyed_ha"] > 0
    findings = {
        "Stands without ground to survey": ~surveyed,
        "Stands without a planted density": surveyed & np.isnan(table["replant_ha"]),
        "Stands without any seedling, perhaps outside the imagery (--image leaves those out)": table["seedlings"] == 0,
        "Stands with over 5% more seedlings than were planted, such as natural ones": table["survival"] > 1.05,
    }
    notes = [f"{finding}: {marked.sum()} of {len(marked)}." for finding, marked in findings.items() if marked.any()]
    return notes + ["Some stands overlap, so the totals count their shared ground twice."] * overlapping
