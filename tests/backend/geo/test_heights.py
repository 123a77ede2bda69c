import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import rasterio
from affine import Affine
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from rasterio.warp import Resampling, calculate_default_transform, reproject

from crownsight import InputError
from crownsight.engine.tiling import Window
from crownsight.geo.grid import Grid
from crownsight.geo.heights import open_heights
from crownsight.geo.pits import fill_pits
from crownsight.geo.surfaces import covering_grid
from crownsight.geo.tops import tree_tops
from support.forests import CORNER, CRS_CODE, make_forest, north_up, write_raster
from support.terrain import closed_canopy_m, hillside_m, on_hillside, read_band

HALF_METRE = north_up(0.5)


@pytest.fixture(scope="module")
def grid(forest):
    return covering_grid(forest.image).scaled(4)


@pytest.fixture(scope="module")
def clean(forest, grid):
    return open_heights(grid, forest.chm).read(grid)


@pytest.fixture
def closed_chm(tmp_path):
    rows, cols = np.indices((80, 80)) * 0.5
    return write_raster(tmp_path / "closed.tif", closed_canopy_m(cols, rows).astype("float32"), HALF_METRE)


def stored(path, values, crs=CRS_CODE, nodata=None, **tags):
    write_raster(path, values, HALF_METRE, crs, nodata=nodata)
    with rasterio.open(path, "r+") as raster:
        for name, value in tags.items():
            setattr(raster, name, [value])
    return path


STORAGE = {
    "scaled integers": lambda path, m: stored(path, ((m + 5) * 100).round().astype("uint16"), scales=0.01, offsets=-5),
    "feet": lambda path, m: stored(path, m / 0.3048, units="ft"),
    "survey feet": lambda path, m: stored(path, m / 0.3048, units="US survey foot"),
    "centimetres": lambda path, m: stored(path, (m * 100).round().astype("int16"), units="cm"),
    "feet of a compound CRS": lambda path, m: stored(path, m / 0.3048, f"{CRS_CODE}+6360"),
    "no CRS": lambda path, m: stored(path, m, None),
    "ground as no-data": lambda path, m: stored(path, m, nodata=0),
    "finer pixels": lambda path, m: write_raster(path, m.repeat(2, 0).repeat(2, 1), north_up(0.25)),
    "south up": lambda path, m: write_raster(path, m[::-1], Affine(0.5, 0, CORNER[0], 0, 0.5, CORNER[1] - 40)),
    "turned": lambda path, m: write_raster(path, m.T, Affine(0, 0.5, CORNER[0], -0.5, 0, CORNER[1])),
}


@pytest.mark.parametrize("kind", STORAGE)
def test_any_storage_gives_the_same_metres(kind, forest, grid, clean, tmp_path):
    heights_m = open_heights(grid, STORAGE[kind](tmp_path / "chm.tif", read_band(forest.chm))).read(grid)
    assert np.abs(heights_m - clean).mean() < (0.4 if kind == "finer pixels" else 0.01)


@pytest.mark.parametrize("crs", ["EPSG:4326", "EPSG:3857", "EPSG:2236"])
def test_another_crs_puts_trees_in_the_same_place(crs, forest, grid, clean, tmp_path):
    transform, width, height = calculate_default_transform(CRS_CODE, crs, 120, 120, *forest.bounds)
    warped = np.full((height, width), np.nan, np.float32)
    places = {"src_transform": HALF_METRE, "src_crs": CRS_CODE, "dst_transform": transform, "dst_crs": crs}
    reproject(read_band(forest.chm), warped, resampling=Resampling.bilinear, dst_nodata=np.nan, **places)
    heights_m = open_heights(grid, write_raster(tmp_path / "chm.tif", warped, transform, crs)).read(grid)
    assert np.isnan(heights_m).mean() < 0.02
    assert np.nanmean(np.abs(heights_m - clean)) < 0.4


@pytest.mark.parametrize("as_folder", [True, False])
def test_tiles_read_as_one_raster(as_folder, forest, grid, clean, tmp_path):
    values = read_band(forest.chm)
    tiles = [
        write_raster(tmp_path / f"{col}.tif", values[:, col : col + 40], HALF_METRE @ Affine.translation(col, 0))
        for col in (0, 40)
    ]
    heights = open_heights(grid, tmp_path if as_folder else tiles)
    np.testing.assert_allclose(pickle.loads(pickle.dumps(heights)).read(grid), clean, atol=1e-4)
    assert heights.paths == list(map(str, tiles))


def test_tiles_far_apart_are_found(forest, grid, clean, tmp_path):
    far = write_raster(tmp_path / "far.tif", read_band(forest.chm), HALF_METRE @ Affine.translation(60_000, 60_000))
    heights = open_heights(covering_grid([forest.chm, far]), [forest.chm, far])
    np.testing.assert_allclose(heights.read(grid), clean, atol=1e-4)


@pytest.mark.parametrize(
    "missing", [{"value": np.nan}, {"value": -9999}, {"value": -3.4e38}, {"value": 99, "nodata": 99}]
)
def test_missing_heights_are_unknown_and_spoil_no_others(missing, forest, grid, clean, tmp_path):
    values = read_band(forest.chm)
    values[:, 40:] = missing["value"]
    heights_m = open_heights(grid, stored(tmp_path / "chm.tif", values, nodata=missing.get("nodata"))).read(grid)
    assert np.isnan(heights_m[:, 50:]).all()
    assert not np.isnan(heights_m[:, :50]).any()
    np.testing.assert_allclose(heights_m[:, :46], clean[:, :46])


def test_pits_and_small_holes_are_filled(closed_chm, grid, tmp_path):
    pitted = read_band(closed_chm)
    pitted[3::7, 2::5], pitted[5::9, 4::6] = 0, np.nan
    heights_m = open_heights(grid, stored(tmp_path / "pitted.tif", pitted)).read(grid)
    assert np.abs(heights_m - open_heights(grid, closed_chm).read(grid)).max() < 2


@given(arrays("float32", (9, 9), elements=st.floats(0, 40, width=32)), st.sampled_from([0.1, 0.5, 1, 2]))
def test_filling_pits_lowers_nothing_keeps_the_top_and_is_done_in_one_go(heights_m, cell_m):
    filled = fill_pits(heights_m, cell_m)
    assert (filled >= heights_m).all()
    assert filled.max() == heights_m.max()
    np.testing.assert_array_equal(fill_pits(filled, cell_m), filled)


def test_heights_without_a_georeference_lie_over_an_image_without_one(forest, clean, tmp_path):
    cells = Grid(None, Affine.scale(1, -1), 400, 400, (0.1, 0.1)).scaled(4)
    chm = write_raster(tmp_path / "chm.tif", read_band(forest.chm), None, None)
    np.testing.assert_allclose(open_heights(cells, chm).read(cells), clean, atol=1e-4)


@pytest.mark.parametrize("datum_m", [0, 0.6, -31.5, 47])
def test_a_dsm_and_dtm_give_the_chm_on_any_datum(datum_m, forest, grid, clean, tmp_path):
    heights = open_heights(grid, None, *on_hillside(forest.chm, tmp_path, datum_m))
    np.testing.assert_allclose(heights.read(grid), clean, atol=0.01)
    assert [f"{abs(datum_m):.1f} m" in note for note in heights.notes] == [True] * bool(datum_m)


def test_a_closed_canopy_is_not_taken_for_another_datum(closed_chm, grid, tmp_path):
    heights = open_heights(grid, None, *on_hillside(closed_chm, tmp_path))
    assert heights.read(grid).min() > 15.9
    assert "could not be checked" in heights.notes[0]


@pytest.mark.parametrize("datum_m", [-30, 30])
def test_another_datum_under_closed_canopy_is_refused(datum_m, closed_chm, grid, tmp_path):
    with pytest.raises(InputError, match="vertical datum"):
        open_heights(grid, None, *on_hillside(closed_chm, tmp_path, datum_m))


def test_a_swapped_pair_and_undeclared_feet_are_refused(forest, grid, tmp_path):
    dsm, dtm = on_hillside(forest.chm, tmp_path)
    for pair in (dtm, dsm), (stored(tmp_path / "feet.tif", read_band(dsm) / 0.3048), dtm):
        with pytest.raises(InputError, match="do not fit together"):
            open_heights(grid, None, *pair)


@pytest.mark.parametrize("collar_px", [0, 10])
def test_a_lone_dsm_gives_heights_where_ground_shows(collar_px, forest, grid, clean, tmp_path):
    elevations_m = np.pad(read_band(on_hillside(forest.chm, tmp_path)[0]), collar_px)
    dsm = write_raster(tmp_path / "lone.tif", elevations_m, HALF_METRE @ Affine.translation(-collar_px, -collar_px))
    heights = open_heights(grid, dsm=dsm)
    assert np.abs(heights.read(grid) - clean).mean() < 0.15
    assert "estimated" in heights.notes[0]


def test_a_lone_dsm_without_ground_gives_no_heights(closed_chm, grid, tmp_path):
    heights = open_heights(grid, dsm=on_hillside(closed_chm, tmp_path)[0])
    assert np.isnan(heights.read(grid)).all()
    assert np.isnan(tree_tops(heights, grid, np.array([[10.0, 10, 30, 30]]))[0]).all()


def test_a_roof_is_not_ground(grid, tmp_path):
    elevations_m = np.full((80, 80), 100, np.float32)
    elevations_m[20:60, 20:60] += 6
    assert open_heights(grid, dsm=stored(tmp_path / "dsm.tif", elevations_m)).read(grid)[50, 50] == pytest.approx(
        6, 0.01
    )


def test_a_raw_dsm_shows_seedlings_above_furrows_and_weeds(tmp_path):
    y, x = (np.indices((750, 750)) + 0.5) * 0.02
    from_seedling_m = np.hypot(x % 2.5 - 1.25, y % 2.5 - 1.25)
    ground_m = hillside_m(x, y) + 0.15 * np.sin(x * 2 * np.pi / 5) + np.random.default_rng(0).normal(0, 0.01, x.shape)
    dsm = write_raster(tmp_path / "dsm.tif", (ground_m + 0.4 * (from_seedling_m < 0.2)).astype("f4"), north_up(0.02))
    cells = covering_grid(dsm).scaled(5)
    relief_m, from_seedling_m = open_heights(cells, dsm=dsm).read(cells), from_seedling_m[2::5, 2::5]
    assert np.abs(relief_m[from_seedling_m < 0.1] - 0.4).max() < 0.12
    assert np.percentile(relief_m[from_seedling_m > 0.4], 99) < 0.15


@pytest.fixture(scope="module", params=["chm", "pair", "dsm", "seedlings"])
def wide(request, tmp_path_factory):
    """Heights that span two of the ground's blocks, a grid over them, and all of it read at once."""
    folder = tmp_path_factory.mktemp("wide")
    chm = make_forest(folder, size_m=(300, 30), gsd_m=0.5, trees=150).chm
    dsm, dtm = on_hillside(chm, folder)
    grid = covering_grid(chm).scaled(0.3 if request.param == "seedlings" else 0.8)
    heights = open_heights(
        grid, **{"chm": {"chm": chm}, "pair": {"dsm": dsm, "dtm": dtm}}.get(request.param, {"dsm": dsm})
    )
    return heights, grid, heights.read(grid.crop(grid.window.grown(100)))


@given(col=st.integers(-20, 760), row=st.integers(-20, 80), side=st.integers(1, 80))
def test_any_window_reads_the_same_as_the_whole(wide, col, row, side):
    heights, grid, whole = wide
    window = Window(col, row, side, side)
    np.testing.assert_allclose(
        heights.read(grid.crop(window)), whole[window.slices_in(grid.window.grown(100))], atol=1e-3
    )


def test_a_pickled_copy_reads_the_same_in_threads(wide):
    heights, grid, whole = wide
    with ThreadPoolExecutor(3) as pool:
        for part in pool.map(pickle.loads(pickle.dumps(heights)).read, [grid] * 3):
            np.testing.assert_allclose(part, whole[100:-100, 100:-100], atol=1e-3)


@pytest.mark.parametrize("lowered_m", [0, 795, 840])
def test_elevations_as_a_chm_are_refused(lowered_m, forest, grid, tmp_path):
    with pytest.raises(InputError, match="--dsm"):
        open_heights(grid, on_hillside(forest.chm, tmp_path, -lowered_m)[0])


def test_a_tall_closed_canopy_is_a_chm(closed_chm, grid, tmp_path):
    assert open_heights(grid, stored(tmp_path / "tall.tif", read_band(closed_chm) + 16)).read(grid).min() >= 32


@pytest.mark.parametrize("kind", ["chm", "dsm"])
@pytest.mark.parametrize(
    ("value", "transform", "crs"),
    [
        (5, HALF_METRE @ Affine.translation(80, 0), CRS_CODE),
        (5, HALF_METRE, "EPSG:32750"),
        (5, Affine(1e-5, 0, 100, 0, -1e-5, -20), "EPSG:4326"),
        (np.nan, HALF_METRE, CRS_CODE),
    ],
)
def test_heights_that_miss_the_image_are_refused(kind, value, transform, crs, grid, tmp_path):
    path = write_raster(tmp_path / "far.tif", np.full((80, 80), value, np.float32), transform, crs)
    with pytest.raises(InputError, match="misses the image"):
        open_heights(grid, **{kind: path})


def test_other_mistakes_name_their_cause(forest, grid, tmp_path):
    values = read_band(forest.chm)
    for arguments, cause in [
        ({"chm": forest.chm, "dsm": forest.chm}, "not both"),
        ({"dtm": forest.chm}, "--dsm with --dtm"),
        ({"chm": forest.image}, "colour picture"),
        ({"chm": tmp_path / "absent.tif"}, "Cannot read"),
        ({"chm": stored(tmp_path / "cm.tif", values * 100)}, "centimetres"),
        ({"chm": stored(tmp_path / "degrees.tif", values, "EPSG:4326")}, "do not fit its CRS"),
        ({"chm": write_raster(tmp_path / "bare.tif", values, None, None)}, "no georeference"),
    ]:
        with pytest.raises(InputError, match=cause):
            open_heights(grid, **arguments)


def test_boxes_and_crowns_give_each_tree_its_own_top(forest):
    pixels = covering_grid(forest.image)
    heights, tops_px = open_heights(pixels, forest.chm), pixels.to_pixels(forest.tops)
    radii_px = forest.radii_m[:, None] * 10
    rows, cols = np.indices((400, 400)) + 0.5
    crowns = sum(
        (np.hypot(cols - x, rows - y) < r) * (n + 1) for n, (x, y, r) in enumerate(np.hstack([tops_px, radii_px]))
    )
    for trees in np.hstack([tops_px - radii_px, tops_px + radii_px]), crowns:
        height_m, found_px = tree_tops(heights, pixels, trees)
        np.testing.assert_allclose(height_m, forest.heights_m, rtol=0.12)
        assert height_m.max() == read_band(forest.chm).max()
        assert np.abs(found_px - tops_px).max() < 5


def test_trees_off_the_heights_get_none_and_their_centre(forest, grid):
    heights = open_heights(grid, forest.chm)
    height_m, top_px = tree_tops(heights, grid, np.array([[5000.0, -20, 5010, -10], [3, 3, 3.1, 3.1]]))
    assert np.isnan(height_m).tolist() == [True, False]
    assert top_px[0].tolist() == [5005, -15]
    for nothing in np.empty((0, 4)), np.zeros((100, 100), int):
        assert [part.shape for part in tree_tops(heights, grid, nothing)] == [(0,), (0, 2)]
