"""Scoring density maps: the error of each scene's count and, for a model that gives points, where they lie."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy import ndimage
from scipy.sparse import csr_array
from scipy.sparse.csgraph import maximum_bipartite_matching
from scipy.spatial import KDTree

from crownsight.engine.boxes import centres
from crownsight.engine.canopy import CANOPY_HEIGHT_M
from crownsight.engine.card import Card
from crownsight.engine.inputs import HEIGHT_STRIDE, valid_share
from crownsight.engine.peaks import PEAK_THRESHOLD, density_peaks
from crownsight.engine.tiling import Window
from crownsight.evaluation import Run
from crownsight.evaluation.regression import count_errors, tertiles
from crownsight.labels.scene import Scene, at_points, cut

HEADLINE = "count_mae"
HIGHER_IS_BETTER = False

MATCH_RADIUS_M = 6.0
"""A point within this distance of a labelled tree has found it."""

_POINT_FAMILY = "adatreeformer"
_PEAK_THRESHOLDS = np.arange(1, 41) / 50

Density = tuple[np.ndarray, int]
"""Trees per cell over a scene, and a cell's side in pixels."""


def predict(scene: Scene, card: Card, run: Run) -> Density:
    blocks = [(tile.core, run(inputs)["density"][0]) for tile, inputs in scene.tiles(card)]
    stride = blocks[0][0].width // blocks[0][1].shape[1]
    cells = scene.window.coarsened(stride)
    trees = np.zeros((cells.height, cells.width), np.float32)
    for core, block in blocks:
        core_cells = core.coarsened(stride)
        if inside := core_cells.intersection(cells):
            trees[inside.slices_in(cells)] = block[inside.slices_in(core_cells)]
    return trees * (_share_of_cells(scene.valid, trees, stride) > 0), stride


def calibrate(predictions: Sequence[Density], scenes: Sequence[Scene], card: Card) -> dict[str, float]:
    if card.family != _POINT_FAMILY:
        return {}
    f1 = [figures["f1"] for figures in _point_figures(predictions, scenes, _PEAK_THRESHOLDS.tolist())]
    best = _PEAK_THRESHOLDS[np.equal(f1, max(f1))]
    return {PEAK_THRESHOLD: float(best[len(best) // 2])}


def headline(predictions: Sequence[Density], scenes: Sequence[Scene], card: Card) -> float:
    predicted, labelled = scene_counts(predictions, scenes)
    return float(np.abs(predicted - labelled).mean())


def report(predictions: Sequence[Density], scenes: Sequence[Scene], card: Card) -> dict[str, Any]:
    predicted, labelled = scene_counts(predictions, scenes)
    reviewed_ha = np.array([(scene.reviewed & scene.valid).sum() * scene.gsd_m**2 / 1e4 for scene in scenes])
    sites = np.array([scene.site for scene in scenes])

    def errors(members: np.ndarray) -> dict[str, Any]:
        return count_errors(predicted[members], labelled[members])

    def by_tertile(values: np.ndarray, unit: str) -> dict[str, Any]:
        return {
            name: {unit: [float(values[members].min()), float(values[members].max())]} | errors(members)
            for name, members in tertiles(values).items()
        }

    overall = count_errors(predicted, labelled)
    figures = {HEADLINE: overall["mae"], **overall}
    if PEAK_THRESHOLD in card.thresholds:
        [figures["points"]] = _point_figures(predictions, scenes, [card.thresholds[PEAK_THRESHOLD]])
    return figures | {
        "by_density": by_tertile(labelled / np.maximum(reviewed_ha, 1e-9), "trees_per_ha"),
        "by_crown_size": by_tertile(np.array([_crown_width_m(scene) for scene in scenes]), "crown_width_m"),
        "by_canopy_closure": by_tertile(np.array([_canopy_closure(scene) for scene in scenes]), "canopy_closure"),
        "by_site": {str(site): errors(sites == site) for site in np.unique(sites)},
        "by_plot": [
            {"name": scene.name, "labelled": int(truth), "predicted": float(count)}
            for scene, truth, count in zip(scenes, labelled, predicted, strict=True)
        ],
    }


def scene_counts(predictions: Sequence[Density], scenes: Sequence[Scene]) -> tuple[np.ndarray, np.ndarray]:
    """The predicted and the labelled trees on each scene's reviewed ground."""
    predicted = []
    for (trees, stride), scene in zip(predictions, scenes, strict=True):
        reviewed = _share_of_cells(scene.reviewed & scene.valid, trees, stride)
        valid = _share_of_cells(scene.valid, trees, stride)
        predicted.append((trees * reviewed / np.maximum(valid, 1e-6)).sum(dtype=np.float64))
    return np.array(predicted), np.array([len(scene.reviewed_trees) for scene in scenes])


def _share_of_cells(mask: np.ndarray, trees: np.ndarray, stride: int) -> np.ndarray:
    return valid_share(cut(mask, Window(0, 0, trees.shape[1] * stride, trees.shape[0] * stride)), stride)


def _crown_width_m(scene: Scene) -> float:
    """The side of a square with the boxes' mean area. Points have none."""
    sides_px = (scene.boxes_px[:, 2:] - scene.boxes_px[:, :2])[scene.sized]
    return float(np.sqrt(sides_px.prod(axis=1).mean())) * scene.gsd_m if len(sides_px) else np.nan


def _canopy_closure(scene: Scene) -> float:
    if scene.heights_m is None:
        return np.nan
    measured = ~np.isnan(scene.heights_m) & (valid_share(scene.reviewed, HEIGHT_STRIDE) > 0.5)
    canopy = ndimage.median_filter(np.nan_to_num(scene.heights_m), 3) >= CANOPY_HEIGHT_M
    return float(canopy[measured].mean()) if measured.any() else np.nan


def _point_figures(
    predictions: Sequence[Density], scenes: Sequence[Scene], thresholds: Sequence[float]
) -> list[dict[str, float]]:
    """For each threshold, the scores of all scenes' peaks together. A peak finds one tree at most."""
    matched, found, labelled = np.zeros(len(thresholds)), np.zeros(len(thresholds)), 0
    for (trees, stride), scene in zip(predictions, scenes, strict=True):
        points_cells, strengths = density_peaks(trees, stride * scene.gsd_m, min(thresholds))
        reviewed = at_points(scene.reviewed, points_cells * stride)
        peaks, labels = KDTree(points_cells[reviewed] * stride), KDTree(centres(scene.boxes_px)[scene.reviewed_trees])
        pairs = peaks.sparse_distance_matrix(labels, MATCH_RADIUS_M / scene.gsd_m, output_type="ndarray")
        near = csr_array((np.ones(len(pairs)), (pairs["i"], pairs["j"])), shape=(peaks.n, labels.n))
        kept = strengths[reviewed] > np.array(thresholds)[:, None]
        matched += [(maximum_bipartite_matching(near[np.flatnonzero(row)]) >= 0).sum() for row in kept]
        found += kept.sum(axis=1)
        labelled += labels.n
    return [
        {
            "radius_m": MATCH_RADIUS_M,
            "precision": hits / max(points, 1),
            "recall": hits / max(labelled, 1),
            "f1": 2 * hits / max(points + labelled, 1),
        }
        for hits, points in zip(matched.tolist(), found.tolist(), strict=True)
    ]
