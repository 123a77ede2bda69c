import numpy as np
import shapely
from hypothesis import given
from hypothesis import strategies as st
from scipy import ndimage

from crownsight.engine.crowns import largest_parts
from crownsight.geo.outlines import smooth_outlines


def outlines_of(labels, wanted):
    crowns = largest_parts(labels * np.isin(labels, wanted))
    numbered = np.unique(np.insert(crowns, 0, 0), return_inverse=True)[1][1:].reshape(crowns.shape).astype(np.int32)
    return smooth_outlines(numbered, labels) if crowns.any() else np.zeros(0, object)


@given(seed=st.integers(0, 10_000), blur=st.sampled_from([0.5, 0.8, 1.5, 3]))
def test_ragged_neighbours_are_valid_and_never_overlap_even_when_traced_apart(seed, blur):
    noise = np.random.default_rng(seed).normal(size=(5, 40, 40))
    labels = ndimage.gaussian_filter(noise, (0, blur, blur)).argmax(axis=0).astype(np.int32)
    polygons = np.concatenate([outlines_of(labels, wanted) for wanted in ([1, 3], [2, 4])])
    assert len(polygons)
    assert shapely.is_valid(polygons).all()
    assert shapely.coverage_is_valid(polygons)
    assert abs(shapely.union_all(polygons).area - shapely.area(polygons).sum()) < 1e-9


def test_a_disc_comes_out_round():
    disc = (np.hypot(*(np.indices((40, 40)) - 19.5)) < 15).astype(np.int32)
    (outline,) = smooth_outlines(disc, disc)
    assert outline.hausdorff_distance(shapely.Point(20, 20).buffer(15)) < 0.4
    assert outline.length < 1.02 * 2 * np.pi * 15


def test_a_hole_is_filled_unless_it_holds_another_crown():
    labels = np.ones((20, 30), np.int32)
    labels[5:10, 5:10], labels[5:10, 15:20] = 0, 2
    outer, inner = smooth_outlines(labels, labels)
    (hole,) = outer.interiors
    assert shapely.Polygon(hole).equals(inner)
