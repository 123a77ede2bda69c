"""Scoring a detector's boxes."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.ndimage import gaussian_filter

from crownsight.engine.card import Card
from crownsight.engine.detections import Detections, decode
from crownsight.engine.seams import merge_tiles
from crownsight.engine.tiling import Tile
from crownsight.evaluation import Run
from crownsight.evaluation.matching import Comparison, average_precisions, compare, figures
from crownsight.labels.scene import Scene, cut

HEADLINE = "f1"
HIGHER_IS_BETTER = True

Prediction = list[tuple[Tile, Detections]]

_LEAST_SCORE = 0.02
_SCORES = np.arange(0.06, 0.9, 0.02).round(2)
_NMS_IOUS = (0.15, 0.25, 0.35, 0.45, 0.55)


def predict(scene: Scene, card: Card, run: Run) -> Prediction:
    return [
        (tile, decode(run(inputs), tile.window, cut(scene.valid, tile.window), scene.window, _LEAST_SCORE))
        for tile, inputs in scene.tiles(card)
    ]


def calibrate(predictions: Sequence[Prediction], scenes: Sequence[Scene], card: Card) -> dict[str, float]:
    """The middle of the best region, which carries over to other imagery better than a lucky peak.

    The pooled F1 has an equal say, because only it sees false trees on treeless scenes.
    """
    merit = np.zeros((len(_NMS_IOUS), len(_SCORES)))
    for row, nms_iou in enumerate(_NMS_IOUS):
        tallies = []
        for prediction, scene in zip(predictions, scenes, strict=True):
            found = trees_of(prediction, _SCORES[0], nms_iou)
            comparison = compare(found.boxes_px, scene)
            sizes = (found.scores >= _SCORES[:, None]).sum(axis=1)
            by_size = {
                sizes[index]: comparison.tally(found.scores >= _SCORES[index])
                for index in np.unique(sizes, return_index=True)[1]
            }
            tallies.append([by_size[size] for size in sizes])
        merit[row] = [(scored := figures(column))["f1"] + scored["pooled_f1"] for column in zip(*tallies, strict=True)]
    merit = gaussian_filter(merit, (0.5, 1.0), mode="nearest")
    plateau = np.argwhere(merit >= merit.max() - 1e-3)
    best_iou, best_score = plateau[np.abs(plateau - plateau.mean(axis=0)).sum(axis=1).argmin()]
    return {"score": float(_SCORES[best_score]), "nms_iou": _NMS_IOUS[best_iou]}


def headline(predictions: Sequence[Prediction], scenes: Sequence[Scene], card: Card) -> float:
    thresholds = card.thresholds or calibrate(predictions, scenes, card)
    _, comparisons = _compared(predictions, scenes, thresholds["score"], thresholds["nms_iou"])
    return figures([comparison.tally() for comparison in comparisons])[HEADLINE]


def report(predictions: Sequence[Prediction], scenes: Sequence[Scene], card: Card) -> dict[str, Any]:
    found, comparisons = _compared(predictions, scenes, card.thresholds["score"], card.thresholds["nms_iou"])
    tallies = [comparison.tally() for comparison in comparisons]
    scored = figures(tallies) | _coco_figures(predictions, scenes, card)
    scored["sites"] = {
        site: figures([tally for tally, scene in zip(tallies, scenes, strict=True) if scene.site == site])
        for site in sorted({scene.site for scene in scenes})
    }
    if len(card.classes) > 1:
        scored["classes"] = {
            name: figures(
                [
                    comparison.tally(trees.classes == index, scene.class_names == name)
                    for comparison, trees, scene in zip(comparisons, found, scenes, strict=True)
                ]
            )
            for index, name in enumerate(card.classes)
        }
    return scored


def trees_of(prediction: Prediction, least_score: float, nms_iou: float) -> Detections:
    """The trees that `crownsight detect` would write with these thresholds."""
    tiles = ((tile, found.take(found.scores >= least_score).suppressed(nms_iou)) for tile, found in prediction)
    return Detections.joined(list(merge_tiles(tiles, nms_iou)))


def _compared(
    predictions: Sequence[Prediction], scenes: Sequence[Scene], least_score: float, nms_iou: float
) -> tuple[list[Detections], list[Comparison]]:
    found = [trees_of(prediction, least_score, nms_iou) for prediction in predictions]
    return found, [compare(trees.boxes_px, scene) for trees, scene in zip(found, scenes, strict=True)]


def _coco_figures(predictions: Sequence[Prediction], scenes: Sequence[Scene], card: Card) -> dict[str, float | None]:
    """Means over the classes that have labels, on the scenes without point labels."""
    found, comparisons = _compared(predictions, scenes, _LEAST_SCORE, card.thresholds["nms_iou"])
    boxed = [entry for entry in zip(found, comparisons, scenes, strict=True) if entry[2].sized.all()]
    by_class = []
    for index, name in enumerate(card.classes):
        hits, labelled = [], 0
        for trees, comparison, scene in boxed:
            labels = np.array([len(card.classes) == 1 or label == name for label in scene.class_names], bool)
            hits.append(comparison.greedy_hits(trees.scores, trees.classes == index, labels))
            labelled += int((labels & comparison.label_reviewed).sum())
        if labelled:
            scores = np.concatenate([trees.scores for trees, _, _ in boxed])
            by_class.append(average_precisions(np.hstack(hits), scores, labelled))
    if not by_class:
        return {"ap50": None, "ap75": None, "ap50_95": None}
    by_iou = np.mean(by_class, axis=0)
    return {"ap50": float(by_iou[0]), "ap75": float(by_iou[5]), "ap50_95": float(by_iou.mean())}
