import json
from dataclasses import replace

import numpy as np
import pytest

from crownsight.engine.card import Card
from crownsight.evaluation import count
from crownsight.evaluation.regression import count_errors, tertiles
from crownsight.labels.scene import Scene

CARD = Card("bcarnet", "compact", "count", 1.0, (0.3, 1.0), tile_px=48, margin_px=8)
POINT_CARD = replace(CARD, family="adatreeformer")


def scene_with(centres_px, size=64, radius_px=2.0, **changes):
    centres_px = np.reshape(centres_px, (-1, 2)).astype(float)
    rgb, everywhere = np.zeros((3, size, size), np.uint8), np.ones((size, size), bool)
    rgb[0, centres_px[:, 1].astype(int), centres_px[:, 0].astype(int)] = 1
    boxes_px, sized = np.hstack([centres_px - radius_px, centres_px + radius_px]), np.ones(len(centres_px), bool)
    return replace(
        Scene("plot", "A", 1.0, rgb, everywhere, everywhere, boxes_px, sized, np.full(len(sized), "tree")), **changes
    )


def count_marks(inputs):
    marks = inputs["image"][0, :1, 8:-8, 8:-8] == 1
    return {"density": marks.reshape(1, 4, 8, 4, 8).sum(axis=(2, 4), dtype=np.float32)}


def marks_at(points):
    trees = np.zeros((64, 64), np.float32)
    for x, y, weight in points:
        trees[y, x] = weight
    return trees, 1


def test_tiles_are_stitched_without_loss():
    scene = scene_with([(3, 3), (31, 32), (40, 10), (67, 67)], size=68)
    trees, stride = count.predict(scene, CARD, count_marks)
    assert stride == 8
    assert np.argwhere(trees).tolist() == [[0, 0], [1, 5], [4, 3], [8, 8]]
    assert count.headline([(trees, stride)], [scene], CARD) == pytest.approx(0)


def test_a_cell_with_any_imagery_counts_whole():
    valid = np.ones((64, 64), bool)
    valid[:, 9:] = False
    scene = scene_with([], valid=valid)
    prediction = count.predict(scene, CARD, lambda inputs: {"density": np.ones((1, 4, 4), np.float32)})
    assert count.headline([prediction], [scene], CARD) == pytest.approx(16)


def test_only_reviewed_ground_is_scored():
    reviewed = np.zeros((64, 64), bool)
    reviewed[:, :32] = True
    scene = scene_with([(10, 10), (50, 10)], reviewed=reviewed)
    prediction = marks_at([(10, 10, 1), (60, 60, 5)])
    figures = count.report([prediction], [scene], replace(POINT_CARD, thresholds={"peak": 0.5}))
    assert (figures["count_mae"], figures["points"]["f1"]) == (0, 1)


def test_errors_have_their_textbook_values():
    figures = count_errors(np.array([12.0, 18, 33, 41]), np.array([10, 20, 30, 40]))
    assert [figures[name] for name in ("mae", "rmse", "r2", "bias")] == pytest.approx([2, 4.5**0.5, 0.964, 1])
    low, high = figures["mae_interval"]
    assert 1 <= low < 2 < high <= 3


def test_undefined_figures_are_none():
    figures = count_errors(np.array([3.0]), np.array([2]))
    assert (figures["mae"], figures["r2"], figures["mae_interval"]) == (1, None, None)


def test_tertiles_leave_out_unknown_values():
    groups = tertiles(np.array([3, np.nan, 1, 2]))
    assert {name: np.flatnonzero(mask).tolist() for name, mask in groups.items()} == {
        "low": [2],
        "medium": [3],
        "high": [0],
    }


def test_the_report_groups_plots():
    scenes = [
        scene_with([(10, 10)], radius_px=4, heights_m=np.zeros((16, 16))),
        scene_with([(10, 10), (30, 30)], radius_px=2, heights_m=np.full((16, 16), 9.0)),
        scene_with([], site="B"),
    ]
    figures = count.report([marks_at([(5, 5, trees)]) for trees in (2, 4, 3)], scenes, CARD)
    json.dumps(figures, allow_nan=False)
    assert {name: group["bias"] for name, group in figures["by_density"].items()} == {"low": 3, "medium": 1, "high": 2}
    assert figures["by_crown_size"]["high"]["crown_width_m"] == [8, 8]
    assert figures["by_canopy_closure"]["high"]["mae"] == 2
    assert {site: group["mae"] for site, group in figures["by_site"].items()} == {"A": 1.5, "B": 3}
    assert "points" not in figures


def test_points_match_one_to_one_within_the_radius():
    scenes = [scene_with([(10, 10), (40, 40)]), scene_with([])]
    predictions = [marks_at([(7, 10, 1), (13, 10, 1), (47, 40, 1)]), marks_at([])]
    points = count.report(predictions, scenes, replace(POINT_CARD, thresholds={"peak": 0.5}))["points"]
    assert points == pytest.approx({"radius_m": 6, "precision": 1 / 3, "recall": 1 / 2, "f1": 0.4})


def test_calibration_parts_trees_from_noise():
    scenes, predictions = [scene_with([(10, 10)])], [marks_at([(10, 10, 0.5), (40, 40, 0.3)])]
    assert 0.3 < count.calibrate(predictions, scenes, POINT_CARD)["peak"] < 0.5
    assert count.calibrate(predictions, scenes, CARD) == {}
