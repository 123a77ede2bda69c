"""Whether the 95% intervals hold the truth that often. `python -m pytest -s` on this file prints the shares."""

from types import SimpleNamespace

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial import KDTree

from crownsight.geo.grid import Grid
from crownsight.survey.estimator import estimate_correction
from crownsight.survey.sampling import allocate, cells_of, draw_plots, draw_points
from support.forests import north_up

DRAWS = 2000
CELLS = Grid(None, north_up(20, (0, 700)), 45, 35, (20, 20))


@pytest.fixture(scope="module")
def estate():
    """Three crooked strata of clumped forest. The counter misses 5 to 35% of the trees, and invents some."""
    rng = np.random.default_rng(0)
    outline = shapely.Polygon([(0, 0), (870, 40), (790, 690), (330, 560), (30, 660)]) - shapely.Point(420, 300).buffer(
        70
    )
    dense = outline & shapely.Polygon([(0, 0), (310, 0), (190, 700), (0, 700)])
    open_ground = outline & shapely.Point(800, 100).buffer(260)
    strata = np.array([dense, outline - dense - open_ground, open_ground])
    true, counted = [], []
    for stratum, per_ha, missed in zip(strata, (900, 450, 120), (0.35, 0.2, 0.05), strict=True):
        clumps = rng.uniform(0, 900, (per_ha * 81 // 6, 2))
        trees = np.repeat(clumps, 6, axis=0) + rng.normal(0, 8, (len(clumps) * 6, 2))
        invented = rng.uniform(0, 900, (25 * 81, 2))
        trees, invented = (xy[shapely.contains_xy(stratum, xy)] for xy in (trees, invented))
        true.append(trees)
        counted += [trees[rng.random(len(trees)) > missed], invented]
    return SimpleNamespace(strata=strata, areas=shapely.area(strata), true=np.vstack(true), counted=np.vstack(counted))


def test_the_interval_for_check_plots(estate):
    cells = [cells_of(stratum, CELLS) for stratum in estate.strata]
    available, rng = np.array([len(one) for one in cells]), np.random.default_rng(1)
    # Every cell is reviewed once here, so that a draw is only a look-up.
    owner = np.repeat(np.arange(3), available)
    plots = draw_plots(estate.strata, cells, owner, CELLS, rng)
    true, counted = (
        np.bincount(shapely.STRtree(shapely.points(xy)).query(plots, "contains")[0], minlength=len(plots))
        for xy in (estate.true, estate.counted)
    )
    assert true.sum() == pytest.approx(len(estate.true), rel=2e-4)

    stratum = np.sort(allocate(30, estate.areas, available, "--plots"))
    size, held, totals = np.bincount(stratum), 0, []
    for _ in range(DRAWS):
        drawn = np.concatenate([rng.choice(np.flatnonzero(owner == one), size[one], replace=False) for one in range(3)])
        found = estimate_correction((true - counted)[drawn], (available / size)[stratum], stratum, 1 - size / available)
        totals.append(len(estate.counted) + found.total)
        held += abs(totals[-1] - len(estate.true)) <= found.margin
    print(f"plots: {held / DRAWS:.1%} held; counter {len(estate.counted) / len(estate.true) - 1:+.1%}")
    assert len(estate.counted) < 0.85 * len(estate.true)
    assert np.mean(totals) == pytest.approx(len(estate.true), rel=0.003)
    assert 0.93 <= held / DRAWS <= 0.97


def test_the_interval_for_cover_points(estate):
    rng, weights = np.random.default_rng(2), estate.areas / estate.areas.sum()
    stratum = allocate(200, estate.areas, np.full(3, 200), "--points")
    xy = draw_points(estate.strata, np.tile(stratum, DRAWS), rng)
    true, mapped = (
        np.isfinite(KDTree(trees).query(xy, distance_upper_bound=2)[0]) for trees in (estate.true, estate.counted)
    )
    errors, stands_for = (true * 1.0 - mapped).reshape(DRAWS, -1), (weights / np.bincount(stratum))[stratum]
    # All 400,000 points give the true correction, 45 times more closely than one draw.
    needed = errors.mean(axis=0) @ stands_for
    found = [estimate_correction(draw, stands_for, stratum, np.ones(3)) for draw in errors]
    held = np.mean([abs(one.total - needed) <= one.margin for one in found])
    print(f"points: {held:.1%} held; map {-needed:+.1%}")
    assert 0.93 <= held <= 0.97


def test_every_place_is_as_likely_for_a_point():
    parts = [shapely.Polygon([(0, 0), (100, 100), (100, 90)]), shapely.box(200, 0, 250, 30)]
    xy = draw_points(np.array([shapely.MultiPolygon(parts)]), np.zeros(8000, int), np.random.default_rng(0))
    assert [shapely.contains_xy(part, xy).mean() for part in parts] == pytest.approx([0.25, 0.75], abs=0.015)


@given(st.lists(st.tuples(st.floats(0.1, 100), st.integers(0, 40)), min_size=1, max_size=6), st.integers(12, 80))
def test_an_allocation_gives_each_stratum_two_and_stopping_early_gives_a_smaller_one(strata, size):
    areas, available = map(np.array, zip(*strata, strict=True))
    stratum = allocate(size, areas, available, "--plots")
    drawn = np.bincount(stratum, minlength=len(areas))
    assert drawn.sum() == min(size, available.sum())
    assert (np.minimum(available, 2) <= drawn).all() and (drawn <= available).all()
    assert np.array_equal(stratum[:12], allocate(12, areas, available, "--plots"))
