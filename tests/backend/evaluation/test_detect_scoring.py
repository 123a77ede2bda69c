from dataclasses import replace

import numpy as np
import pytest
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval
from scipy.optimize import linear_sum_assignment

from crownsight.engine.boxes import iou
from crownsight.engine.card import Card
from crownsight.evaluation import detect
from crownsight.evaluation.matching import Tally, compare, figures
from crownsight.labels.scene import Scene

CARD = Card("asfyolo", "compact", "detect", 0.1, (0.01, 0.3), 528, 64, thresholds={"score": 0.3, "nms_iou": 0.99})


def scene_of(boxes, names=None, **changes):
    boxes, everywhere = np.array(boxes, float).reshape(-1, 4), np.ones((400, 400), bool)
    names = np.array(["tree"] * len(boxes) if names is None else names)
    rgb, sized = np.zeros((3, 400, 400), np.uint8), np.ones(len(boxes), bool)
    return replace(Scene("plot", "site", 0.1, rgb, everywhere, everywhere, boxes, sized, names), **changes)


def predicted(scene, boxes, scores, card=CARD):
    outputs = {"boxes": np.array(boxes, float) + card.margin_px, "scores": np.reshape(scores, (len(boxes), -1))}
    return detect.predict(scene, card, lambda inputs: outputs)


def random_boxes(rng, count):
    corner = rng.uniform(20, 300, (count, 2))
    return np.hstack([corner, corner + rng.uniform(25, 70, (count, 2))])


@pytest.mark.parametrize("seed", range(10))
def test_matching_equals_the_dense_hungarian_method(seed):
    rng = np.random.default_rng(seed)
    labels, found = random_boxes(rng, 70), random_boxes(rng, 50 + 5 * seed)
    overlaps = iou(found[:, None], labels[None])
    matched = (overlaps[linear_sum_assignment(overlaps, maximize=True)] > 0.4).sum()
    assert compare(found, scene_of(labels)).tally() == (matched, len(found), 70)


def test_the_headline_averages_over_plots_and_the_pooled_f1_over_trees():
    scored = figures([Tally(1, 1, 2), Tally(6, 12, 8), Tally(0, 3, 0)])
    assert (scored["precision"], scored["recall"]) == (0.75, 0.625)
    assert scored["f1"] == pytest.approx(2 * 0.75 * 0.625 / 1.375)
    assert scored["pooled_f1"] == pytest.approx(14 / 26)
    assert scored["count_mae"] == pytest.approx(8 / 3)


def test_only_reviewed_ground_counts():
    reviewed = np.tile(np.arange(400) < 200, (400, 1))
    scene = scene_of([[180, 0, 218, 40], [182, 100, 222, 140], [300, 0, 340, 40]], reviewed=reviewed)
    found = np.array([[182, 0, 222, 40], [180, 100, 218, 140], [300, 300, 340, 340], [0, 0, 40, 40]], float)
    assert compare(found, scene).tally() == Tally(matched=1, found=2, labelled=1)


def test_a_point_matches_one_box_that_holds_it():
    scene = scene_of([[45, 45, 55, 55], [195, 195, 205, 205]], sized=np.zeros(2, bool))
    found = np.array([[49, 49, 150, 150], [10, 10, 51, 51], [201, 190, 230, 220]], float)
    assert compare(found, scene).tally() == Tally(matched=1, found=3, labelled=2)
    assert detect.report([predicted(scene, found, [0.9] * 3)], [scene], CARD)["ap50"] is None


def test_boxes_are_clipped_to_the_image():
    scene = scene_of([[0, 0, 20, 40]])
    assert detect.headline([predicted(scene, [[-50, 0, 20, 40]], [0.9])], [scene], CARD) == 1


def test_calibration_picks_the_middle_of_the_gap_and_removes_doubles():
    scene = scene_of([[0, 0, 40, 40], [100, 100, 140, 140]])
    boxes = [[0, 0, 40, 40], [100, 100, 140, 140], [116, 100, 156, 140], [300, 300, 340, 340]]
    predictions = [predicted(scene, boxes, [0.9, 0.7, 0.7, 0.3])]
    thresholds = detect.calibrate(predictions, [scene], CARD)
    assert thresholds["score"] == pytest.approx(0.5, abs=0.03)
    assert detect.headline(predictions, [scene], replace(CARD, thresholds=thresholds)) == 1


def test_a_model_that_finds_nothing_scores_zero():
    scenes = [scene_of([[0, 0, 40, 40]]), scene_of([])]
    predictions = [predicted(scene, [[0, 0, 40, 40]], [0.0]) for scene in scenes]
    card = replace(CARD, thresholds=detect.calibrate(predictions, scenes, CARD))
    scored = detect.report(predictions, scenes, card)
    assert (scored["f1"], scored["ap50"], scored["count_mae"]) == (0, 0, 0.5)


def test_average_precision_equals_pycocotools():
    rng, card = np.random.default_rng(0), replace(CARD, classes=("alive", "dead"))
    scenes, predictions, labels, results = [], [], [], []

    def entry(image, box, category):
        return {"image_id": image, "bbox": [*box[:2], *(box[2:] - box[:2])], "category_id": int(category)}

    for image in range(4):
        truth, classes = random_boxes(rng, 40), rng.integers(2, size=40)
        found = np.vstack([truth[:35] + rng.normal(0, 3, (35, 4)), random_boxes(rng, 30)])
        found_classes, scores = np.append(classes[:30], rng.integers(2, size=35)), rng.uniform(0.05, 1, 65)
        scenes.append(scene_of(truth, np.array(card.classes)[classes], site=f"site {image % 2}"))
        predictions.append(predicted(scenes[-1], found, np.eye(2)[found_classes] * scores[:, None], card))
        labels += [entry(image, *label) for label in zip(truth, classes, strict=True)]
        results += [
            entry(image, *row[:2]) | {"score": row[2]} for row in zip(found, found_classes, scores, strict=True)
        ]

    coco = COCO()
    coco.dataset = {
        "images": [{"id": image} for image in range(4)],
        "categories": [{"id": 0}, {"id": 1}],
        "annotations": [label | {"id": n, "area": 1, "iscrowd": 0} for n, label in enumerate(labels, 1)],
    }
    coco.createIndex()
    reference = COCOeval(coco, coco.loadRes(results), "bbox")
    reference.evaluate()
    reference.accumulate()
    reference.summarize()

    scored = detect.report(predictions, scenes, card)
    assert 0.1 < scored["ap50_95"] < 0.9
    assert [scored["ap50_95"], scored["ap50"], scored["ap75"]] == pytest.approx(reference.stats[:3], abs=1e-9)
    assert sum(figure["trees_labelled"] for figure in scored["classes"].values()) == 160
    assert [figure["trees_labelled"] for figure in scored["sites"].values()] == [80, 80]
