"""Where trees may be, before SAM outlines them: from the user's layer, a detector or a text."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import shapely

from crownsight.engine.detections import Detections
from crownsight.engine.finding import find_trees
from crownsight.engine.scan import Scan
from crownsight.errors import InputError
from crownsight.geo.grid import Grid
from crownsight.geo.vectors import read_features
from crownsight.labels.labelled import labelled
from crownsight.labels.sources import Sources
from crownsight.paths import StrPath
from crownsight.progress import Progress
from crownsight.prompting.text_boxes import Thresholds, find_in_views
from crownsight.prompting.views import Pyramid, View


@dataclass(frozen=True)
class Candidates:
    boxes_m: np.ndarray
    """(N, 4) on the image. A point is a box without a size."""
    scores: np.ndarray
    class_names: np.ndarray
    origin: str
    notes: tuple[str, ...] = ()


def from_layer(path: StrPath, sources: Sources, pyramid: Pyramid) -> Candidates:
    """Points, and the bounding boxes of polygons."""
    features = read_features(path)
    trees = labelled(Path(path).name, sources, pyramid.imagery, features)
    notes = ["Some prompts are not polygons or points on the image, and were left out."]
    return Candidates(
        pyramid.boxes_m(shapely.bounds(trees.trees)),
        np.ones(len(trees.trees)),
        trees.class_names,
        "prompts",
        tuple(notes * (len(trees.trees) < len(features))),
    )


def from_detector(scan: Scan, pyramid: Pyramid, progress: Progress) -> Candidates:
    found = Detections.joined(list(find_trees(scan, progress)))
    boxes_m, names = _on_ground(found, scan.grid, pyramid), np.array(scan.model.card.classes)
    return Candidates(boxes_m, found.scores, names[found.classes], scan.model.name, tuple(scan.summary()["notes"]))


def from_text(
    text: str,
    weights: Path,
    thresholds: Thresholds,
    pyramid: Pyramid,
    area_m: np.ndarray,
    level: int,
    progress: Progress,
) -> Candidates:
    """Grounding DINO's boxes in and around an area."""
    from crownsight.prompting.grounding import GroundingDino, phrases_in

    # A view beyond the area has a say on the crowns that reach into it.
    views, done = pyramid.views_over(area_m, level, with_neighbours=True), 0

    def tick() -> None:
        progress.update(done / len(views), "Running Grounding DINO")

    def counted() -> Iterator[View]:
        nonlocal done
        for view in views:
            tick()
            yield view
            done += 1

    phrases = phrases_in(text)
    found = find_in_views(GroundingDino(weights, phrases, tick).find, pyramid, counted(), thresholds)
    if found is None:
        raise InputError(f"{pyramid.imagery.paths[0]} has no valid pixel in the area. Check its no-data settings.")
    boxes_m = _on_ground(found, pyramid.grid_of(level), pyramid)
    return Candidates(boxes_m, found.scores, np.array(phrases)[found.classes], "grounding-dino")


def _on_ground(found: Detections, grid: Grid, pyramid: Pyramid) -> np.ndarray:
    return pyramid.boxes_m(grid.to_map(found.boxes_px.reshape(-1, 2, 2)))
