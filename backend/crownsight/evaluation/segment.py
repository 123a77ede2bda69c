"""Scoring crowns by their bounding boxes and outlines, and canopy by its cells and its cover."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from crownsight.engine.canopy import SPECK_M2, without_specks
from crownsight.engine.card import Card
from crownsight.engine.crowns import (
    MASK_STRIDE,
    find_crowns,
    label_boxes_px,
    largest_parts,
    paint_crowns,
    shape_map,
    valid_cells,
)
from crownsight.engine.tiling import Window
from crownsight.evaluation import Run, detect
from crownsight.evaluation.masks import cover_errors, mask_figures, outline_figures
from crownsight.evaluation.matching import compare, figures
from crownsight.labels.scene import NOT_OUTLINED, Scene, cut

HEADLINE = "f1"
HIGHER_IS_BETTER = True

_LEAST_SCORE = 0.05
_CANOPY_THRESHOLDS = np.arange(0.2, 0.81, 0.02).round(2)
# A scene's cover means little when its reference canopy is known only here and there.
_LEAST_KNOWN_SHARE = 0.5


@dataclass(frozen=True)
class Prediction:
    """Each tile's boxes, and the maps of all tiles' cores joined over the scene."""

    tiles: detect.Prediction
    shapes: np.ndarray
    canopy: np.ndarray


def predict(scene: Scene, card: Card, run: Run) -> Prediction:
    whole = scene.window.coarsened(MASK_STRIDE)
    size = (whole.height, whole.width)
    prediction = Prediction([], np.zeros((3, *size), np.int8), np.zeros(size, np.float32))
    for tile, inputs in scene.tiles(card):
        outputs, valid = run(inputs), cut(scene.valid, tile.window)
        prediction.tiles.append((tile, find_crowns(outputs, tile.window, valid, scene.window, _LEAST_SCORE)))
        if core := tile.core.coarsened(MASK_STRIDE).intersection(whole):
            source, target = core.slices_in(tile.window.coarsened(MASK_STRIDE)), core.slices_in(whole)
            prediction.shapes[:, *target] = shape_map(outputs, valid_cells(valid))[:, *source]
            prediction.canopy[target] = outputs["canopy"][0][source]
    return prediction


def calibrate(predictions: Sequence[Prediction], scenes: Sequence[Scene], card: Card) -> dict[str, float]:
    """The boxes' thresholds as for a detector, and the canopy's with the least squared error of cover."""
    errors = np.zeros(len(_CANOPY_THRESHOLDS))
    for prediction, scene in zip(predictions, scenes, strict=True):
        if reference := _reference_canopy(scene):
            canopy, known = reference
            probabilities = np.sort(prediction.canopy[known])
            cover = 1 - np.searchsorted(probabilities, _CANOPY_THRESHOLDS) / len(probabilities)
            errors += (cover - canopy[known].mean()) ** 2
    best = _CANOPY_THRESHOLDS[np.lexsort((np.abs(_CANOPY_THRESHOLDS - 0.5), errors))[0]]
    return detect.calibrate([prediction.tiles for prediction in predictions], scenes, card) | {"canopy": float(best)}


def headline(predictions: Sequence[Prediction], scenes: Sequence[Scene], card: Card) -> float:
    thresholds = card.thresholds or calibrate(predictions, scenes, card)
    return _box_figures([crown_labels(prediction, thresholds) for prediction in predictions], scenes)[HEADLINE]


def report(predictions: Sequence[Prediction], scenes: Sequence[Scene], card: Card) -> dict[str, Any]:
    """The crowns' boxes, overall and by site, and ``outlines``, ``canopy`` and ``cover`` where there are labels."""
    crowns = [crown_labels(prediction, card.thresholds) for prediction in predictions]
    scored = _box_figures(crowns, scenes)
    scored["sites"] = {
        site: _box_figures(
            *zip(*(pair for pair in zip(crowns, scenes, strict=True) if pair[1].site == site), strict=True)
        )
        for site in sorted({scene.site for scene in scenes})
    }
    outlined = [
        (labels, scene.crowns + 1, known)
        for labels, scene in zip(crowns, scenes, strict=True)
        if scene.crowns is not None and (scene.crowns >= 0).any()
        if (known := valid_cells(scene.reviewed & scene.valid) & (scene.crowns != NOT_OUTLINED)).any()
    ]
    if outlined:
        scored["outlines"] = outline_figures(outlined, card.gsd_m * MASK_STRIDE)
    canopies = [
        (canopy_mask(prediction, scene, card.thresholds["canopy"]), *reference)
        for prediction, scene in zip(predictions, scenes, strict=True)
        if (reference := _reference_canopy(scene))
    ]
    if canopies:
        scored |= {"canopy": mask_figures(canopies), "cover": cover_errors(canopies)}
    return scored


def crown_labels(prediction: Prediction, thresholds: dict[str, float]) -> np.ndarray:
    """The crowns that `crownsight segment` would outline, as labels from 1 on the scene's cells."""
    trees = detect.trees_of(prediction.tiles, thresholds["score"], thresholds["nms_iou"])
    rows, cols = prediction.canopy.shape
    return largest_parts(paint_crowns(trees.boxes_px, prediction.shapes, Window(0, 0, cols, rows)))


def canopy_mask(prediction: Prediction, scene: Scene, threshold: float) -> np.ndarray:
    cell_m2 = (scene.gsd_m * MASK_STRIDE) ** 2
    return without_specks(prediction.canopy >= threshold, valid_cells(scene.valid), SPECK_M2 / cell_m2)


def _box_figures(crowns: Sequence[np.ndarray], scenes: Sequence[Scene]) -> dict[str, Any]:
    pairs = zip(crowns, scenes, strict=True)
    return figures([compare(label_boxes_px(labels), scene).tally() for labels, scene in pairs])


def _reference_canopy(scene: Scene) -> tuple[np.ndarray, np.ndarray] | None:
    """The canopy, and the cells where it is known."""
    if scene.canopy is None:
        return None
    valid = valid_cells(scene.valid)
    known = valid & (scene.canopy >= 0)
    return (scene.canopy == 1, known) if known.sum() > _LEAST_KNOWN_SHARE * valid.sum() else None
