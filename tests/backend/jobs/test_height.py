import json
import subprocess
import sys
from threading import Event

import laspy
import numpy as np
import pytest
import rasterio
from rasterio.crs import CRS

import crownsight
from crownsight import Cancelled, InputError, Progress
from crownsight.engine.model import SHIPPED
from crownsight.geo import clouds
from crownsight.geo.heights import open_heights
from crownsight.geo.surfaces import covering_grid
from support.forests import CORNER, CRS_CODE
from support.terrain import closed_canopy_m, hillside_m, on_hillside, read_band

OPEN_PLOTS = ["2018_SJER_3_252000_4104000_image_628", "2018_TEAK_3_314000_4099000_image_334", "NIWO_016", "TEAK_047"]


def scan_of(chm, points_per_m2=8):
    """Metres right of and below the corner, and heights, of pulses of which a fifth reach the ground under crowns."""
    rng, heights_m = np.random.default_rng(0), read_band(chm)
    x, y = rng.uniform(0, 40, (2, 1600 * points_per_m2))
    return x, y, heights_m[(y * 2).astype(int), (x * 2).astype(int)] * (rng.random(len(x)) > 0.2)


def write_cloud(path, x_m, y_m, above_m, *, classes=0, echoes=2, crs=CRS_CODE, unit_m=1.0):
    header = laspy.LasHeader(version="1.4", point_format=6)
    header.offsets, header.scales = [*CORNER, 0], [0.001] * 3
    if crs:
        header.vlrs.append(laspy.vlrs.known.WktCoordinateSystemVlr(CRS.from_user_input(crs).to_wkt()))
    cloud = laspy.LasData(header)
    cloud.x, cloud.y = CORNER[0] + x_m / unit_m, CORNER[1] - y_m / unit_m
    cloud.z = (hillside_m(x_m, y_m) + above_m) / unit_m
    cloud.classification[:], cloud.number_of_returns[:] = classes, echoes
    cloud.write(path)
    return path


def error_over_canopy_m(made, reference):
    grid, expected_m = covering_grid(reference), read_band(reference)
    heights_m = open_heights(grid, made).cells_under(grid).nearest_on(grid)
    return np.median(np.nan_to_num(np.abs(heights_m - expected_m), nan=np.inf)[expected_m >= 2])


@pytest.mark.parametrize("ground", ["dtm", "estimated"])
def test_rasters_give_the_chm_on_the_dsms_grid(ground, forest, tmp_path):
    dsm, dtm = on_hillside(forest.chm, tmp_path)
    summary = crownsight.height(tmp_path / "chm.tif", dsm=dsm, dtm=dtm if ground == "dtm" else None)
    assert covering_grid(tmp_path / "chm.tif") == covering_grid(dsm)
    assert error_over_canopy_m(tmp_path / "chm.tif", forest.chm) < 0.15
    assert (summary["ground"], summary["unknown_share"]) == (ground, 0)
    assert summary["max_height_m"] == pytest.approx(read_band(forest.chm).max(), abs=0.3)


def test_a_coarser_resolution_keeps_round_cells_and_the_tops(forest, tmp_path):
    summary = crownsight.height(tmp_path / "chm.tif", dsm=on_hillside(forest.chm, tmp_path)[0], resolution=1)
    assert covering_grid(tmp_path / "chm.tif").transform.a == 1
    assert summary["max_height_m"] == pytest.approx(read_band(forest.chm).max(), abs=0.4)


@pytest.mark.parametrize("ground", ["classified", "filtered"])
def test_a_noisy_cloud_gives_the_chm(ground, forest, tmp_path):
    x, y, above_m = scan_of(forest.chm)
    classes = np.where(above_m == 0, 2, 5) if ground == "classified" else np.zeros(len(x), int)
    above_m[:12], above_m[12:14] = -np.linspace(4, 300, 12), (70, 500)
    above_m[14:300], classes[14:300] = 40, 18
    summary = crownsight.height(
        tmp_path / "chm.tif", points=write_cloud(tmp_path / "a.laz", x, y, above_m, classes=classes)
    )
    assert error_over_canopy_m(tmp_path / "chm.tif", forest.chm) < 0.2
    assert summary["max_height_m"] == pytest.approx(read_band(forest.chm).max(), abs=0.5)
    assert (summary["ground"], summary["resolution_m"], summary["unknown_share"]) == (ground, 0.5, 0)


def test_chunks_and_tiles_change_nothing(forest, tmp_path, monkeypatch):
    scan = np.array(scan_of(forest.chm))
    crownsight.height(tmp_path / "whole.tif", points=write_cloud(tmp_path / "whole.las", *scan))
    (tmp_path / "tiles").mkdir()
    for name, rows in ("west.LAZ", scan[0] < 17), ("east.las", scan[0] >= 17):
        write_cloud(tmp_path / "tiles" / name, *scan[:, rows])
    monkeypatch.setattr(clouds, "_CHUNK_POINTS", 1000)
    crownsight.height(tmp_path / "parts.tif", points=tmp_path / "tiles")
    np.testing.assert_allclose(read_band(tmp_path / "parts.tif"), read_band(tmp_path / "whole.tif"), atol=0.01)


def test_a_cloud_in_feet_gives_metres(forest, tmp_path):
    cloud = write_cloud(tmp_path / "feet.las", *scan_of(forest.chm), crs="EPSG:2236", unit_m=0.3048)
    summary = crownsight.height(tmp_path / "chm.tif", points=cloud)
    assert summary["max_height_m"] == pytest.approx(read_band(forest.chm).max(), abs=0.5)
    assert summary["area_ha"] == pytest.approx(0.16, rel=0.04)


@pytest.mark.parametrize("crs", [None, CRS_CODE])
def test_a_header_without_a_crs(crs, forest, tmp_path):
    cloud = write_cloud(tmp_path / "a.las", *scan_of(forest.chm), crs=None)
    summary = crownsight.height(tmp_path / "chm.tif", points=cloud, crs=crs)
    with rasterio.open(tmp_path / "chm.tif") as raster:
        assert raster.crs == crs
    assert any("--crs" in note for note in summary["notes"]) == (crs is None)
    assert error_over_canopy_m(tmp_path / "chm.tif", forest.chm) < 0.2


def test_a_photogrammetric_cloud_of_closed_canopy_is_refused(tmp_path):
    x, y = np.random.default_rng(0).uniform(0, 40, (2, 30_000))
    with pytest.raises(InputError, match="No ground shows"):
        crownsight.height(
            tmp_path / "chm.tif", points=write_cloud(tmp_path / "a.las", x, y, closed_canopy_m(x, y), echoes=1)
        )
    assert [path.name for path in tmp_path.iterdir()] == ["a.las"]


@pytest.mark.parametrize("name", ["cut.las", "cut.laz"])
@pytest.mark.parametrize("kept", [0.001, 0.5])
def test_a_truncated_cloud_is_refused(name, kept, forest, tmp_path):
    whole = write_cloud(tmp_path / name, *scan_of(forest.chm)).read_bytes()
    (tmp_path / name).write_bytes(whole[: int(len(whole) * kept)])
    with pytest.raises(InputError, match="complete"):
        crownsight.height(tmp_path / "chm.tif", points=tmp_path / name)
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_mistakes_name_their_cause(forest, tmp_path):
    scan = scan_of(forest.chm, 1)
    cloud, other = write_cloud(tmp_path / "a.las", *scan), write_cloud(tmp_path / "b.las", *scan, crs="EPSG:32618")
    for arguments, cause in [
        ({}, "either --dsm"),
        ({"dsm": forest.chm, "points": cloud}, "either --dsm"),
        ({"points": forest.chm}, "as a point cloud"),
        ({"points": forest.chm.parent}, "no .las"),
        ({"points": [cloud, other]}, "different CRSs"),
        ({"points": cloud, "resolution": 0}, "resolution"),
        ({"points": cloud, "crs": "nowhere"}, "not a known CRS"),
        ({"points": write_cloud(tmp_path / "c.las", *scan, classes=7)}, "classed as noise"),
        ({"points": write_cloud(tmp_path / "d.las", *np.empty((3, 0)))}, "no points"),
        ({"points": write_cloud(tmp_path / "e.las", *scan, crs="EPSG:4326")}, "do not fit"),
    ]:
        with pytest.raises(InputError, match=cause):
            crownsight.height(tmp_path / "chm.tif", **arguments)


def test_cancelling_leaves_nothing(forest, tmp_path):
    cloud, cancel = write_cloud(tmp_path / "a.las", *scan_of(forest.chm, 1)), Event()
    with pytest.raises(Cancelled):
        crownsight.height(tmp_path / "chm.tif", points=cloud, progress=Progress(lambda *_: cancel.set(), cancel))
    assert list(tmp_path.iterdir()) == [cloud]


def test_the_ground_filter_keeps_out_of_the_json_and_the_folder(forest, tmp_path):
    write_cloud(tmp_path / "林 é.laz", *scan_of(forest.chm, 2))
    command = [sys.executable, "-m", "crownsight", "height", "--points", "林 é.laz", "-o", "chm.tif", "--json"]
    assert json.loads(subprocess.run(command, cwd=tmp_path, capture_output=True, check=True).stdout)["points"] == 3200
    assert {path.name for path in tmp_path.iterdir()} == {"林 é.laz", "chm.tif"}


@pytest.mark.parametrize("classified", [True, False])
@pytest.mark.parametrize("plot", ["2018_TEAK_3_319000_4095000_image_175", "MLBS_071", "NIWO_016"])
def test_neon_clouds_give_neons_chms(plot, classified, real_data, tmp_path):
    cloud = laspy.read(real_data / "neon/lidar" / f"{plot}.laz")
    if not classified:
        cloud.classification[:] = 0
    cloud.write(tmp_path / "plot.las")
    crownsight.height(tmp_path / "chm.tif", points=tmp_path / "plot.las")
    assert error_over_canopy_m(tmp_path / "chm.tif", real_data / "neon/train" / f"{plot}_chm.tif") < 0.5


def test_a_drones_dsm_and_cloud_agree(real_data, tmp_path):
    crownsight.height(tmp_path / "dsm.tif", dsm=real_data / "drone/dsm.tif", resolution=0.25)
    crownsight.height(tmp_path / "cloud.tif", points=real_data / "drone/cloud.laz")
    assert error_over_canopy_m(tmp_path / "cloud.tif", tmp_path / "dsm.tif") < 0.5
    assert np.nanmedian(read_band(tmp_path / "dsm.tif")) < 0.15


@pytest.mark.skipif(not (SHIPPED / "bcarnet.onnx").exists(), reason="the shipped bcarnet.onnx is missing")
@pytest.mark.parametrize("plot", [*OPEN_PLOTS, "MLBS_061"])
def test_a_hillside_gives_the_same_count_as_the_chm(plot, real_data, tmp_path):
    image, chm = (real_data / "neon/train" / f"{plot}{ending}.tif" for ending in ("", "_chm"))
    dsm, dtm = on_hillside(chm, tmp_path)

    def trees(**heights):
        return crownsight.count(image, tmp_path / "density.tif", model="bcarnet", overwrite=True, **heights)["trees"]

    expected = trees(chm=chm)
    assert trees(dsm=dsm, dtm=dtm) == pytest.approx(expected, rel=0.01)
    if plot in OPEN_PLOTS:
        assert trees(dsm=dsm) == pytest.approx(expected, rel=0.1)
