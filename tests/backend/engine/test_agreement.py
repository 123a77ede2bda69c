import numpy as np
import pytest
import rasterio
import shapely

import crownsight
from crownsight import Progress
from crownsight.engine.agreement import FELLED, GROWN, HeightCheck, height_evidence
from crownsight.engine.scan import open_scan
from crownsight.geo.zones import read_zones
from support.forests import CORNER, CRS_CODE, GROUND_RGB, make_forest, north_up, write_geojson, write_raster
from support.terrain import read_band


def checked(image, chm, model, zones=None):
    scan = open_scan("count", image, chm=chm, model=model)
    check = HeightCheck(read_zones(zones, scan.grid) if zones else None)
    for evidence in scan.map(height_evidence, Progress()):
        check.add(evidence)
    return check


def test_stands_are_flagged_by_what_changed(green_counter, tmp_path):
    forest = make_forest(tmp_path, size_m=(128, 32), trees=100)
    with rasterio.open(forest.image) as raster:
        rgb, heights_m = raster.read(), read_band(forest.chm)
    shadows = np.random.default_rng(0).uniform(0.6, 1, (80, 320)).repeat(4, 0).repeat(4, 1)
    rgb = (rgb * shadows).astype("uint8")
    rgb[:, :, 320:640] = np.reshape(GROUND_RGB, (3, 1, 1))
    heights_m[:, 128:192], heights_m[:, 192:] = 0, np.nan
    stands = [shapely.box(CORNER[0] + x, CORNER[1] - 32, CORNER[0] + x + 32, CORNER[1]) for x in range(0, 160, 32)]
    check = checked(
        write_raster(tmp_path / "now.tif", rgb, north_up(0.1)),
        write_raster(tmp_path / "then.tif", heights_m, north_up(0.5)),
        green_counter,
        write_geojson(tmp_path / "stands.geojson", stands, CRS_CODE),
    )
    assert check.columns()["height_flag"].tolist() == ["", FELLED, GROWN, "", ""]
    np.testing.assert_allclose(check.columns()["height_cover"], [1, 1, 1, 0, np.nan], atol=0.01)
    assert "2 of the zones" in check.notes()[0]
    assert 0.1 < check.summary()["height_conflict_ha"] < 0.22


def test_matching_heights_raise_no_doubt(forest, green_counter):
    assert checked(forest.image, forest.chm, green_counter).notes() == []


def test_a_job_without_heights_reports_nothing(forest, green_counter):
    check = checked(forest.image, None, green_counter)
    assert (check.columns(), check.summary(), check.notes()) == ({}, {}, [])


@pytest.mark.parametrize("plot", ["MLBS_061", "NIWO_016"])
def test_a_real_stand_is_doubted_only_without_its_own_heights(plot, real_data, green_counter, tmp_path):
    image, chm = (real_data / "neon/train" / f"{plot}{ending}.tif" for ending in ("", "_chm"))
    with rasterio.open(chm) as raster:
        bare = write_raster(tmp_path / "bare.tif", raster.read(1) * 0, raster.transform, raster.crs)
    assert checked(image, chm, green_counter).notes() == []
    assert "disagree" in checked(image, bare, green_counter).notes()[0]


def test_a_parks_shaded_lawns_are_not_taken_for_new_trees(real_data, green_counter):
    summary = crownsight.count(real_data / "drone/ortho.tif", dsm=real_data / "drone/dsm.tif", model=green_counter)
    assert not any("disagree" in note for note in summary["notes"])
