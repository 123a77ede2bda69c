import numpy as np
import pytest
import rasterio
import shapely
from scipy import ndimage

import crownsight
from crownsight import InputError
from crownsight.geo import gaps
from crownsight.geo.vectors import read_features
from crownsight.jobs import cover as cover_job
from support.forests import CORNER, north_up, write_geojson, write_raster
from support.terrain import read_band

CELL_M = 0.2


@pytest.fixture
def run(tmp_path):
    def cover(values, nodata=255, cell_m=CELL_M, **options):
        mask = write_raster(tmp_path / "mask.tif", values, north_up(cell_m), nodata=nodata)
        return crownsight.cover(mask, tmp_path / "cover.tif", overwrite=True, **options)

    return cover


@pytest.fixture(scope="module")
def blobs():
    """60 x 50 m, about half of it canopy, with specks of both kinds, and with no imagery in one corner."""
    rng = np.random.default_rng(0)
    values = ((ndimage.gaussian_filter(rng.normal(size=(250, 300)), 9) > 0) ^ (rng.random((250, 300)) < 0.01)) * 1
    values[:70, :90] = 255
    return values.astype("uint8")


def box_m(left, top, right, bottom):
    return shapely.box(CORNER[0] + left, CORNER[1] - bottom, CORNER[0] + right, CORNER[1] - top)


def test_cover_is_over_valid_ground_only(run, tmp_path):
    values = np.zeros((100, 200), "uint8")
    values[:, :50], values[:, 100:] = 1, 255
    stands = [box_m(0, 0, 12.5, 20), box_m(5, 0, 40, 20), box_m(25, 0, 35, 20)]
    summary = run(values, zones=write_geojson(tmp_path / "stands.geojson", stands, name=["a", "b", "c"]))
    assert (summary["canopy_cover"], summary["area_ha"]) == pytest.approx((0.5, 0.04), rel=1e-3)
    table = read_features(summary["zones_out"]).fields
    assert table["name"].tolist() == ["a", "b", "c"]
    assert table["canopy_cover"] == pytest.approx([0.8, 1 / 3, np.nan], nan_ok=True)


def test_the_map_is_the_share_of_each_windows_valid_cells(run, blobs):
    summary = run(blobs, window=9, min_patch=0)
    canopy, valid = (ndimage.uniform_filter(cells * 1.0, 45, mode="constant") for cells in (blobs == 1, blobs < 2))
    expected = np.where(blobs < 2, canopy / np.maximum(valid, 1e-9), np.nan)[2::5, 2::5]
    np.testing.assert_allclose(read_band(summary["output"]), expected, atol=1e-3)


def test_specks_are_cleaned_away(run):
    values = np.zeros((100, 100), "uint8")
    values[:50] = 1
    values[10:13, 10:13], values[70:72, 70:72] = 0, 1
    assert run(values)["canopy_cover"] == pytest.approx(0.5)
    assert run(values, min_patch=0)["canopy_cover"] == pytest.approx(0.4995)


def test_gaps_are_wide_and_large_enough(run, tmp_path):
    values = np.ones((200, 300), "uint8")
    values[20:70, 20:70] = 0  # 100 m²
    values[100:115, 20:35] = 0  # too small
    values[40:45, 70:290] = 0  # a track, too narrow
    values[150:, 200:260] = 0  # 120 m², and running off the mask
    summary = run(values, gaps=tmp_path / "gaps.gpkg")
    found = read_features(summary["gaps"])
    assert found.fields["area_m2"] == pytest.approx([100, 120], rel=0.04)
    assert found.fields["at_edge"].tolist() == [False, True]
    assert shapely.hausdorff_distance(found.geometries[0], box_m(4, 4, 14, 14)) < 1
    assert (summary["gap_count"], summary["gap_ha"]) == pytest.approx((2, 0.022), rel=0.04)
    assert run(values, gaps=tmp_path / "gaps.gpkg", min_gap=110)["gap_count"] == 1
    assert run(values, gaps=tmp_path / "gaps.gpkg", min_gap=5)["gap_count"] == 3


@pytest.mark.parametrize("value", [0, 1])
def test_all_open_is_one_gap_and_all_canopy_is_none(value, run, tmp_path):
    summary = run(np.full((53, 71), value, "uint8"), gaps=tmp_path / "gaps.gpkg")
    assert (summary["canopy_cover"], len(read_features(summary["gaps"]))) == (value, 1 - value)


def test_blocks_change_nothing(run, blobs, tmp_path, monkeypatch):
    def results():
        summary = run(blobs, gaps=tmp_path / "gaps.gpkg")
        return summary["canopy_cover"], read_band(summary["output"]), read_features(summary["gaps"]).geometries

    cover, cover_map, found = results()
    monkeypatch.setattr(cover_job, "BLOCK_CELLS", 64)
    monkeypatch.setattr(gaps, "_BLOCK_CELLS", 50)
    in_blocks = results()
    assert in_blocks[0] == pytest.approx(cover)
    np.testing.assert_allclose(in_blocks[1], cover_map)
    assert len(found) > 1
    assert shapely.is_valid(found).all()
    assert shapely.equals(in_blocks[2], found).all()


def test_masks_from_other_tools(run, blobs):
    canopy = blobs[70:] == 1
    expected = run(canopy.astype("uint8"))["canopy_cover"]
    assert run(canopy * np.uint8(255), nodata=None)["canopy_cover"] == expected
    assert run(canopy.astype("float32"), nodata=np.nan)["canopy_cover"] == expected
    assert run(canopy * np.float32(17) + 1, nodata=-9999, threshold=2)["canopy_cover"] == expected
    open_as_missing = run(canopy.astype("uint8"), nodata=0)
    assert open_as_missing["canopy_cover"] == expected
    assert "no-data" in open_as_missing["notes"][0]


@pytest.mark.parametrize("stored", [{"units": ["ft"]}, {"scales": [0.3048]}])
def test_a_threshold_on_heights_is_in_metres(stored, tmp_path):
    feet = np.repeat(np.float32([0, 4, 9, 60]), 400).reshape(40, 40)
    with rasterio.open(chm := write_raster(tmp_path / "chm.tif", feet, north_up(1)), "r+") as raster:
        for name, value in stored.items():
            setattr(raster, name, value)
    assert crownsight.cover(chm, tmp_path / "cover.tif", threshold=2)["canopy_cover"] == pytest.approx(0.5)


def test_undeclared_no_data_in_heights_is_not_open_ground(run):
    heights_m = np.repeat(np.float32([-9999, -9999, 0, 20]), 400).reshape(40, 40)
    assert run(heights_m, nodata=None, cell_m=1, threshold=2)["canopy_cover"] == pytest.approx(0.5)


def test_mistakes_name_their_cause_and_leave_nothing(run, blobs, tmp_path):
    for values, options, cause in [
        (np.stack([blobs] * 3), {}, "3 bands"),
        (blobs * np.float32(7), {}, "--threshold"),
        (np.full_like(blobs, 255), {}, "no valid pixel"),
        (blobs, {"window": 0}, "--window"),
        (blobs, {"gap_width": float("nan")}, "--gap-width"),
        (blobs, {"threshold": float("nan")}, "--threshold"),
        (blobs + np.float32(800), {"threshold": 2}, "elevations"),
        (blobs, {"gaps": tmp_path / "gaps.xyz9"}, "vector format"),
    ]:
        with pytest.raises(InputError, match=cause):
            run(values, **options)
    assert [path.name for path in tmp_path.iterdir()] == ["mask.tif"]
