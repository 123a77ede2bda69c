"""Properties of tiles, grids, checkpoints' packing and zonal sums."""

import numpy as np
import pytest
import shapely
from affine import Affine
from hypothesis import given
from hypothesis import strategies as st
from rasterio.crs import CRS

from crownsight.engine.packing import pack, unpack
from crownsight.engine.tiling import Tile, Window, runs_of, tiles_over
from crownsight.geo.grid import Grid
from crownsight.geo.vectors import Features
from crownsight.geo.zones import Zones

windows = st.builds(Window, st.integers(-90, 90), st.integers(-90, 90), st.integers(1, 150), st.integers(1, 150))
sizes = st.floats(0.01, 2)
grids = st.builds(
    lambda across, down, x, y: Grid(None, Affine(across, 0, x, 0, -down, y), 12, 9, (across, down)),
    sizes,
    sizes,
    st.floats(-1e6, 1e6),
    st.floats(-1e7, 1e7),
)
seeds = st.integers(0, 2**32 - 1)


@given(windows, st.integers(4, 64), st.integers(0, 16), st.integers(1, 5))
def test_tiles_cover_each_pixel_exactly_once(area, core_px, margin_px, longest):
    tiles = tiles_over(area, core_px + 2 * margin_px, margin_px)
    runs = runs_of([*reversed(tiles), *tiles], longest)
    assert [tile for run in runs for tile in run] == tiles
    assert all(len(run) <= longest and len({tile.core.row for tile in run}) == 1 for run in runs)
    covered = np.zeros((area.height, area.width), int)
    for tile in tiles:
        covered[tile.core.intersection(area).slices_in(area)] += 1
        assert tile.window.width == tile.window.height == core_px + 2 * margin_px
    assert (covered == 1).all()


@given(windows, st.integers(0, 100))
def test_a_part_has_the_tiles_of_the_whole(part, margin):
    assert set(tiles_over(part, 48, 8)) <= set(tiles_over(part.grown(margin), 48, 8))


@given(grids, windows, seeds)
def test_pixel_and_map_coordinates_round_trip(grid, window, seed):
    xy_px = np.random.default_rng(seed).uniform(-1e4, 1e4, (5, 2))
    assert grid.to_pixels(grid.to_map(xy_px)) == pytest.approx(xy_px, abs=1e-5)
    assert grid.to_map(xy_px)[0] == pytest.approx(grid.transform @ xy_px[0], abs=1e-6)
    assert grid.window_around(grid.crop(window).bounds) == window


@given(grids, seeds)
def test_a_cell_counts_by_the_share_that_a_zone_covers(grid, seed):
    rng = np.random.default_rng(seed)
    values, tangle_px = rng.random((1, grid.height, grid.width)), shapely.Polygon(rng.uniform(-3, 15, (7, 2)))
    zones = Zones(Features(np.array([shapely.transform(tangle_px, grid.to_map)])), grid)
    rows, cols = np.indices(values.shape[1:])
    valid_px = shapely.make_valid(tangle_px, method="structure")
    shares = shapely.area(shapely.intersection(shapely.box(cols, rows, cols + 1, rows + 1), valid_px))
    assert zones.sums(grid, values)[0, 0] == pytest.approx((values * shares).sum(), abs=1e-4)


@given(grids)
def test_a_point_on_a_border_lies_in_one_zone(grid):
    left, bottom, right, top = grid.bounds
    x, y = (left + right) / 2, (bottom + top) / 2
    quarters = shapely.box([left, x, left, x], [y, y, bottom, bottom], [x, right, x, right], [top, top, y, y])
    points, _ = Zones(Features(quarters), grid).containing(np.array([[x, y], [x, (y + top) / 2], [(x + left) / 2, y]]))
    assert sorted(points) == [0, 1, 2]


def test_packing_restores_what_a_digest_may_return():
    grid = Grid(CRS.from_epsg(32617), Affine.scale(0.1, -0.1), 3, 2, (0.1, 0.1))
    plain = [Tile(Window(0, 8, 8, 8), 2), grid, {"a": (1.5, None, True)}, shapely.Point(1, 2)]
    restored, values = unpack(pack([plain, np.float32([[1, np.nan]])]))
    assert restored == plain
    assert values.dtype == np.float32
    assert np.array_equal(values, [[1, np.nan]], equal_nan=True)


@pytest.mark.parametrize("name", ["builtins:dict", "crownsight.engine.checkpoint:Path", "crownsight.paths:home"])
def test_a_checkpoint_can_name_only_our_records(name):
    with pytest.raises(ValueError, match="cannot hold"):
        unpack(f'["{name}"]\n'.encode())
