import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from crownsight.engine.peaks import density_peaks


def blob(x, y, sigma=1.0, size=32):
    rows, cols = np.mgrid[:size, :size] + 0.5
    values = np.exp(-((cols - x) ** 2 + (rows - y) ** 2) / (2 * sigma**2))
    return values / values.sum()


@settings(derandomize=True, max_examples=30, deadline=None)
@given(st.floats(4, 28), st.floats(4, 28))
def test_one_tree_gives_one_point_in_its_place(x, y):
    points, trees = density_peaks(blob(x, y), 0.6, 0.5)
    assert points.tolist() == [pytest.approx([x, y], abs=0.51)]
    assert trees == pytest.approx([1], abs=0.02)


def test_a_flat_top_is_one_point_at_its_middle():
    density = np.zeros((12, 12))
    density[4:6, 6:8] = 0.25
    assert density_peaks(density, 1.0, 0.1)[0].tolist() == [[7, 5]]


def test_the_threshold_drops_faint_peaks():
    density = blob(8.5, 8.5) + 0.2 * blob(20.5, 16.5)
    assert density_peaks(density, 0.6, 0.1)[0].tolist() == [[8.5, 8.5], [20.5, 16.5]]
    assert density_peaks(density, 0.6, 0.3)[0].tolist() == [[8.5, 8.5]]


def test_bare_ground_has_no_points():
    points, trees = density_peaks(np.zeros((8, 8)), 1.0)
    assert (points.shape, trees.shape) == ((0, 2), (0,))
