"""Find single trees or seedlings with a detector."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

import numpy as np
import shapely

from crownsight.engine.boxes import centres, sides
from crownsight.engine.detections import Detections
from crownsight.engine.finding import SideTask, find_trees
from crownsight.engine.scan import Scan, open_scan
from crownsight.errors import InputError
from crownsight.geo.imagery import Images
from crownsight.geo.layers import LayerWriter, companion_path
from crownsight.geo.metadata import add_metadata
from crownsight.geo.tops import tree_tops
from crownsight.geo.vectors import Features
from crownsight.geo.zones import read_zones
from crownsight.jobs import Summary
from crownsight.jobs.scanning import scan_job, zones_output
from crownsight.outputs import Outputs
from crownsight.paths import StrPath, absolute_paths
from crownsight.progress import SILENT, Progress
from crownsight.stands.imaged import ImagedArea
from crownsight.stands.tally import TreeTally, stocking_columns

DETECTOR_KEY = "CROWNSIGHT_DETECTOR"


@scan_job
def detect(
    image: Images,
    output: StrPath,
    *,
    target: Literal["trees", "seedlings"] = "trees",
    zones: StrPath | None = None,
    zones_out: StrPath | None = None,
    overwrite: bool = False,
    progress: Progress = SILENT,
    **scan_options: Any,
) -> Summary:
    """Find the visible trees in an orthophoto, one box and one top each.

    Args:
        output: The trees to write: a GeoPackage, or another vector format by its extension.
        target: What to survey. Seedlings need a model that you trained on seedlings.
    """
    scan = open_scan("detect", image, progress, **scan_options)
    if target == "seedlings" and not scan.model.card.finds_seedlings:
        raise InputError(
            f"{scan.model.name} is a model for grown trees, and would miss seedlings. Mark the seedlings in a few "
            "patches of your imagery, train on them (`crownsight train --model asfyolo --data LABELS -o "
            "seedlings.onnx`), and choose that model."
        )
    stands = read_zones(zones, scan.grid) if zones else None
    zones_out, tops_out = zones_output(output, zones, zones_out), companion_path(Path(output), "tops")
    with Outputs([*scan.paths, zones], overwrite) as outputs:
        trees_path = outputs.stage(output)
        tops_path = outputs.stage(tops_out) if tops_out else trees_path
        if stands and zones_out:
            stands.check_writable(zones_path := outputs.stage(zones_out))
            scan.check_heights_in(stands)
            tally, imaged = TreeTally(stands, scan.model.card.classes), ImagedArea(stands, scan.grid)
            summary = write_trees(scan, progress, trees_path, tops_path, tally, [imaged.task])
            columns = {"area_ha": stands.area_ha} | _zone_columns(tally, imaged.hectares)
            stands.write(zones_path, columns | scan.height_check.columns())
        else:
            summary = write_trees(scan, progress, trees_path, tops_path)
    written = {"output": output, "tops": tops_out or output, "zones_out": zones_out}
    return summary | absolute_paths(**written)


def write_trees(
    scan: Scan,
    progress: Progress,
    trees_path: Path,
    tops_path: Path,
    tally: TreeTally | None = None,
    side_tasks: Sequence[SideTask] = (),
) -> Summary:
    """Run the scan and write its two layers."""
    card = scan.model.card
    box_layer, top_layer = LayerWriter(trees_path, "trees", "Polygon"), LayerWriter(tops_path, "tops", "Point")
    counts = np.zeros(len(card.classes), int)
    for found in find_trees(scan, progress, side_tasks):
        boxes, tops = _features(scan, found, first_id=counts.sum() + 1)
        box_layer.add(boxes)
        top_layer.add(tops)
        counts += np.bincount(found.classes, minlength=len(counts))
        if tally:
            sizes = (boxes.fields[name] for name in ("class", "width_m", "height_m"))
            tally.add(scan.grid.to_map(centres(found.boxes_px)), *sizes)
    box_layer.flush()
    top_layer.flush()
    smallest_m = card.crown_range_m and card.crown_range_m[0]
    detector = {"model": scan.model.name, "smallest_crown_m": smallest_m, "finds_seedlings": card.finds_seedlings}
    add_metadata(trees_path, DETECTOR_KEY, json.dumps(detector))

    summary, trees = scan.summary(), int(counts.sum())
    return {
        "trees": trees,
        "trees_per_ha": trees / scan.area_ha,
        "classes": dict(zip(card.classes, counts.tolist(), strict=True)),
        "smallest_crown_m": smallest_m,
        **summary,
        "notes": summary["notes"] + _model_notes(scan),
    }


def _features(scan: Scan, found: Detections, first_id: int) -> tuple[Features, Features]:
    """The boxes and the tops, with the same fields."""
    heights_m, tops_px = np.full(len(found), np.nan), centres(found.boxes_px)
    if scan.heights:
        heights_m, tops_px = tree_tops(scan.heights, scan.grid, found.boxes_px)
    fields = {
        "tree_id": np.arange(first_id, first_id + len(found)),
        "class": np.array(scan.model.card.classes, object)[found.classes],
        "score": found.scores.astype(float).round(3),
        "width_m": (sides(found.boxes_px) * scan.grid.pixel_m).mean(axis=1).round(2),
        "height_m": heights_m.astype(float).round(2),
        "model": np.full(len(found), scan.model.name, object),
    }
    left, top, right, bottom = scan.grid.to_map(found.boxes_px.reshape(-1, 2, 2)).reshape(-1, 4).T
    boxes, tops = shapely.box(left, bottom, right, top), shapely.points(scan.grid.to_map(tops_px))
    return Features(boxes, fields, scan.grid.crs), Features(tops, fields, scan.grid.crs)


def _zone_columns(tally: TreeTally, imaged_ha: np.ndarray) -> dict[str, np.ndarray]:
    """A zone with no imagery has no count, which is not the same as no trees."""
    known = np.where(imaged_ha > 1e-9, 1, np.nan)
    return {
        "imaged_ha": imaged_ha,
        **stocking_columns(tally.trees * known, imaged_ha),
        **{name: counts * known for name, counts in tally.class_columns().items()},
        **tally.size_columns(imaged_ha),
    }


def _model_notes(scan: Scan) -> list[str]:
    model, notes = scan.model, []
    if model.card.crown_range_m:
        note = f"{model.name} learnt crowns from {model.card.crown_range_m[0]:.2g} m across, and misses smaller ones."
        notes.append(note if model.card.finds_seedlings else f"{note} It does not find seedlings.")
    if model.card.finds_seedlings and model.card.training.get("with_height") and not scan.heights:
        notes.append(f"{model.name} learnt with heights. Without them it may take weeds for seedlings.")
    return notes
