from itertools import combinations

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from scipy import ndimage

from crownsight.geo.imagery import open_imagery
from crownsight.prompting.overlaps import are_distinct, separated
from crownsight.prompting.sam import TILE_PX
from crownsight.prompting.shapes import Shape, fault, trace
from crownsight.prompting.views import Pyramid

EVERYWHERE, NO_CLICKS = np.ones((60, 60), bool), np.empty((0, 2))
circles = st.builds(
    lambda x, y, radius: shapely.Point(x, y).buffer(radius, quad_segs=4),
    st.floats(0, 12),
    st.floats(0, 12),
    st.floats(0.5, 5),
)


def logits_of(shape):
    rows, cols = np.indices(EVERYWHERE.shape) + 0.5
    return np.where(shapely.contains_xy(shape, cols, rows), 8.0, -8.0)


@given(st.integers(0, 1000), st.floats(0.5, 6))
def test_any_mask_gives_one_valid_polygon_without_holes(seed, blur):
    noise = ndimage.gaussian_filter(np.random.default_rng(seed).normal(size=EVERYWHERE.shape), blur)
    shape = trace(4 * (noise - noise.mean()) / noise.std() + 1, EVERYWHERE, NO_CLICKS)
    assert shape.polygon.is_valid
    assert not shape.polygon.interiors
    assert shapely.box(-1, -1, 61, 61).contains(shape.polygon)


def test_the_outline_lies_on_the_mask_with_its_holes_filled():
    disc = shapely.Point(35, 20).buffer(12)
    polygon = trace(logits_of(disc - disc.centroid.buffer(4)), EVERYWHERE, NO_CLICKS).polygon
    assert polygon.hausdorff_distance(disc) < 1
    assert len(polygon.exterior.coords) < 25


def test_the_clicked_patch_wins_over_a_larger_one():
    large, small = shapely.Point(15, 15).buffer(12), shapely.Point(45, 45).buffer(6)
    assert trace(logits_of(large | small), EVERYWHERE, NO_CLICKS).polygon.contains(large.centroid)
    clicked = trace(logits_of(large | small), EVERYWHERE, np.array([[45.0, 45.0]]))
    assert clicked.polygon.contains(small.centroid)
    assert clicked.main_share == pytest.approx(0.2, abs=0.05)


@pytest.mark.parametrize(
    ("polygon", "main_share", "reason"),
    [
        (shapely.Point(0, 0).buffer(2), 0.9, None),
        (shapely.Point(0, 0).buffer(0.3), 1, "too_small"),
        (shapely.Point(0, 0).buffer(20), 1, "too_large"),
        (shapely.Point(0, 0).buffer(2), 0.3, "fragmented"),
        (shapely.box(0, 0, 12, 1), 1, "misshapen"),
        (shapely.box(0, 0, 8, 8) - shapely.box(1, 1, 9, 9), 1, "misshapen"),
    ],
)
def test_quality_control(polygon, main_share, reason):
    assert fault(Shape(polygon, main_share), 1, 1000) == reason


@given(st.lists(circles, min_size=1, max_size=10), st.lists(circles, max_size=2))
def test_separated_crowns_are_valid_parts_of_themselves_and_share_no_ground(crowns, fixed):
    result = separated(np.array(crowns), np.array(fixed, object))
    kept = [(part, whole) for part, whole in zip(result, crowns, strict=True) if part is not None]
    assert kept or fixed
    for part, whole in kept:
        assert part.geom_type == "Polygon" and part.is_valid
        assert whole.buffer(1e-6).contains(part)
        assert not shapely.intersects(part, fixed).any()
    assert not any(one.intersects(other) for (one, _), (other, _) in combinations(kept, 2))


def test_the_better_of_two_outlines_of_one_tree_stays():
    polygons = shapely.buffer(shapely.points([[0, 0], [0.3, 0], [3, 0]]), 2)
    assert list(are_distinct(polygons, np.array([0.5, 0.9, 0.1]))) == [False, True, True]


@given(st.lists(st.tuples(st.floats(0, 40), st.floats(0, 40)), min_size=1, max_size=4), st.integers(-3, 1))
def test_a_view_holds_its_points_and_maps_them_back(forest, points, level):
    pyramid, points_m = Pyramid(open_imagery(forest.image)), np.array(points)
    view = pyramid.view_holding(points_m, level)
    points_px = pyramid.to_tile(view, points_m)
    assert view.level >= level
    assert 0 <= points_px.min() <= points_px.max() <= TILE_PX
    assert pyramid.from_tile(view, points_px) == pytest.approx(points_m)
