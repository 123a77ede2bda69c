import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from crownsight.engine.boxes import centres, intersections, iou, non_maximum_suppression, overlapping_pairs, sides
from crownsight.engine.detections import Detections, corners, decode
from crownsight.engine.seams import merge_tiles
from crownsight.engine.tiling import Window, tiles_over

BOXES = st.lists(st.tuples(*[st.integers(-30, 30)] * 2, *[st.integers(0, 40)] * 2), max_size=40).map(
    lambda rows: np.array([(x, y, x + w, y + h) for x, y, w, h in rows], float).reshape(-1, 4)
)


@given(BOXES)
def test_the_sweep_finds_each_overlap_once(boxes):
    shared = intersections(boxes[:, None], boxes[None])
    expected = np.argwhere(np.triu((shared[..., 2:] >= shared[..., :2]).all(axis=-1), 1))
    assert sorted(zip(*overlapping_pairs(boxes), strict=True)) == [tuple(pair) for pair in expected]


@given(BOXES, st.sampled_from([0.1, 0.3, 0.6]))
def test_suppression_equals_the_plain_greedy_loop(boxes, most_iou):
    scores, kept = np.random.default_rng(0).random(len(boxes)), []
    for index in np.argsort(-scores):
        if all(iou(boxes[index], boxes[other]) <= most_iou for other in kept):
            kept.append(index)
    assert non_maximum_suppression(boxes, scores, most_iou).tolist() == kept


def test_decoding_leaves_out_weak_boxes_and_those_on_no_data():
    valid = np.tile(np.arange(100) < 60, (100, 1))
    boxes = np.array([[0, 20, 30, 40], [30, 30, 50, 50], [55, 30, 75, 50], [np.nan] * 4], np.float32)
    scores = np.array([[0.1, 0.8], [0.2, 0.2], [0.9, 0], [0.9, 0]])
    found = decode({"boxes": boxes, "scores": scores}, Window(-10, -10, 100, 100), valid, Window(0, 0, 500, 500), 0.3)
    assert (found.boxes_px.tolist(), found.scores.tolist(), found.classes.tolist()) == ([[0, 10, 20, 30]], [0.8], [1])


def sightings(trees, image, jitter, cut, tile_px=512):
    """What an imperfect detector reports: each tile draws its own box of every crown that it sees enough of."""
    rng = np.random.default_rng(1)
    for tile in tiles_over(image, tile_px, 64):
        seen = intersections(trees, corners(tile.window))
        boxes = (seen if cut else trees)[sides(seen).min(axis=1) > 8]
        boxes = boxes + rng.uniform(-jitter, jitter, boxes.shape) * np.tile(sides(boxes), 2)
        yield tile, Detections(boxes, rng.uniform(0.5, 1, len(boxes)), np.zeros(len(boxes), int))


def crowded_forest(image, widths_px):
    rng = np.random.default_rng(0)
    radii = np.sort(np.exp(rng.uniform(*np.log(widths_px), (4000, 1))), axis=0)[::-1] / 2
    middles = rng.uniform(radii, image.width - radii, (len(radii), 2))
    boxes = np.hstack([middles - radii, middles + radii])
    one, other = overlapping_pairs(boxes)
    shared = sides(intersections(boxes[one], boxes[other])).prod(axis=1) / sides(boxes[other]).prod(axis=1)
    return np.delete(boxes, other[shared > 0.3], axis=0)


@pytest.mark.parametrize("cut", [True, False], ids=["cut at the tile's edge", "drawn beyond it"])
@pytest.mark.parametrize("widths_px", [(10, 60), (20, 250), (200, 250)])
@pytest.mark.parametrize("nms_iou", [0.25, 0.55])
def test_no_tree_is_doubled_or_lost_at_a_seam(widths_px, cut, nms_iou):
    image = Window(0, 0, *[16 * widths_px[1] + 2000] * 2)
    trees = crowded_forest(image, widths_px)
    found = Detections.joined(list(merge_tiles(sightings(trees, image, 0.04, cut), nms_iou)))
    assert len(found) == len(trees)
    assert iou(trees[:, None], found.boxes_px[None]).max(axis=1).min() > 0.7


def test_a_crown_on_the_corner_of_four_tiles_comes_out_whole():
    tree = np.array([[384 - 125, 384 - 125, 384 + 125, 384 + 125]], float)
    found = Detections.joined(list(merge_tiles(sightings(tree, Window(0, 0, 768, 768), 0, cut=True), 0.4)))
    assert found.boxes_px.tolist() == tree.tolist()


def test_a_box_in_the_margin_needs_the_word_of_another_tile():
    left, right = tiles_over(Window(0, 0, 768, 384), 512, 64)
    doubtful = Detections(np.array([[380.0, 100, 420, 140]]), np.ones(1), np.zeros(1, int))
    assert centres(doubtful.boxes_px)[0, 0] > left.core.width
    assert sum(map(len, merge_tiles([(left, doubtful), (right, doubtful.take([]))], 0.4))) == 0


def test_trees_come_out_before_the_later_rows_are_read():
    image = Window(0, 0, 3000, 3000)
    tiles = sightings(crowded_forest(image, (20, 60)), image, 0, cut=True)
    assert len(next(merge_tiles(tiles, 0.4))) > 100
    assert len(list(tiles)) > 50
