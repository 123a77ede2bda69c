import subprocess
import sys

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from crownsight.engine.canopy import speck_reach_cells, without_specks
from crownsight.engine.crowns import label_boxes_px, largest_parts, paint_crowns, shape_map
from crownsight.engine.tiling import Window

WHOLE = Window(0, 0, 40, 20)


def test_touching_crowns_part_where_the_network_says_and_not_midway():
    """The boxes overlap from cell 14 to cell 26, and the network sees the border at 17."""
    boxes_px = np.array([[0.0, 0, 52, 40], [28, 0, 80, 40]])
    y, x = np.indices((20, 40)) + 0.5
    position = np.stack([np.where(x < 17, x - 13, x - 27) / 13, (y - 10) / 10])
    everywhere = np.ones((1, 20, 40))
    labels = paint_crowns(boxes_px, shape_map({"canopy": everywhere, "position": position}, everywhere[0] > 0), WHOLE)
    assert labels[10].tolist() == [1] * 17 + [2] * 23


def test_no_crown_takes_missing_imagery():
    allowed = np.indices((20, 40))[1] < 25
    labels = paint_crowns(np.array([[0.0, 0, 80, 40]]), shape_map({"canopy": np.ones((1, 20, 40))}, allowed), WHOLE)
    assert label_boxes_px(labels).tolist() == [[0, 0, 50, 40]]


@given(seed=st.integers(0, 1000), col=st.integers(0, 30), row=st.integers(0, 10))
def test_any_window_is_painted_as_the_whole_is(seed, col, row):
    rng = np.random.default_rng(seed)
    corners = rng.uniform(-10, 60, (12, 2))
    boxes_px = np.hstack([corners, corners + rng.uniform(2, 40, (12, 2))])
    shapes, window = rng.integers(-40, 128, (3, 20, 40), np.int8), Window(col, row, 10, 10)
    inside = window.slices_in(WHOLE)
    np.testing.assert_array_equal(
        paint_crowns(boxes_px, shapes[:, *inside], window), paint_crowns(boxes_px, shapes, WHOLE)[inside]
    )


def test_a_crown_keeps_only_its_largest_part_and_a_scrap_is_dropped():
    labels = np.zeros((10, 20), np.int32)
    labels[:3, :3], labels[5:, 5:10], labels[:2, 15:17] = 1, 1, 2
    assert label_boxes_px(largest_parts(labels)).tolist() == [[10, 10, 20, 20]]


@given(seed=st.integers(0, 1000), least_cells=st.floats(1, 8))
def test_specks_are_cleaned_the_same_in_a_window_with_their_reach_around_it(seed, least_cells):
    rng = np.random.default_rng(seed)
    canopy, valid = rng.random((60, 60)) < 0.5, rng.random((60, 60)) < 0.95
    whole, core = Window(0, 0, 60, 60), Window(20, 20, 20, 20)
    window = core.grown(speck_reach_cells(least_cells))
    cleaned = without_specks(canopy, valid, least_cells)
    part = without_specks(canopy[window.slices_in(whole)], valid[window.slices_in(whole)], least_cells)
    np.testing.assert_array_equal(part[core.slices_in(window)], cleaned[core.slices_in(whole)])
    assert not cleaned[~valid].any()


def test_scoring_needs_no_gis_library():
    code = "import sys, crownsight.evaluation.segment; print({'rasterio', 'shapely', 'pyogrio'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"
