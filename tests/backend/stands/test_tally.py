import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st

from crownsight.geo.grid import Grid
from crownsight.geo.vectors import Features
from crownsight.geo.zones import Zones
from crownsight.stands.stands import Stands
from crownsight.stands.tally import TreeTally
from support.forests import north_up

GRID = Grid(None, north_up(1, (0, 100)), 100, 100, (1, 1))
SQUARES = st.lists(st.tuples(*[st.integers(0, 6)] * 2, *[st.integers(1, 4)] * 2), min_size=1, max_size=6).map(
    lambda rows: np.array([shapely.box(x, y, x + w, y + h) for x, y, w, h in rows])
)


@given(st.lists(st.tuples(st.integers(0, 2), st.none() | st.integers(1, 60)), max_size=60), st.integers(1, 9))
def test_heights_equal_numpys_however_the_trees_are_batched(trees, batch):
    zones = Zones(Features(shapely.box([0, 1, 2], 0, [1, 2, 3], 1)), GRID)
    zone, heights_m = np.array(trees, float).reshape(-1, 2).T
    tally = TreeTally(zones)
    for rows in np.array_split(np.arange(len(zone)), batch):
        xy = np.column_stack([zone[rows], np.zeros(len(rows))]) + 0.5
        tally.add(xy, np.full(len(rows), "tree", object), heights_m[rows], heights_m[rows])
    columns = tally.size_columns(np.full(3, 0.05))
    for index in range(3):
        known = np.sort(heights_m[(zone == index) & ~np.isnan(heights_m)])
        if not len(known):
            assert np.isnan([columns[name][index] for name in ("top_height_m", "height_p50_m", "mean_width_m")]).all()
            continue
        tallest = max(round(5 * (len(known) / np.sum(zone == index))), 1)
        expected = {"top_height_m": known[-tallest:].mean(), "height_p90_m": np.percentile(known, 90)}
        assert {name: columns[name][index] for name in expected} == pytest.approx(expected)


@given(SQUARES, SQUARES)
def test_the_distinct_rows_cover_the_net_ground_once(polygons, excluded):
    stands = Stands(Zones(Features(polygons), GRID), Features(excluded), GRID)
    net = shapely.difference(polygons, shapely.union_all(excluded))
    assert stands.net.area_ha[: len(stands)] * 10_000 == pytest.approx(shapely.area(net))
    assert stands.net.area_ha[stands.distinct].sum() * 10_000 == pytest.approx(shapely.union_all(net).area)


def test_classes_whose_names_clash_keep_their_own_columns():
    tally = TreeTally(Zones(Features(shapely.box([0], 0, 1, 1)), GRID), ["Scots pine", "scots-pine"])
    assert list(tally.class_columns()) == ["n_scots_pine", "n_scots_pine_"]
