import json
import subprocess
import sys
from threading import Event

import numpy as np
import pytest
import rasterio
import shapely

import crownsight
from crownsight import Cancelled, InputError, Progress
from crownsight.geo.vectors import read_features
from support.forests import CORNER, CROWN_RGB, GROUND_RGB, make_forest, north_up, write_geojson, write_raster
from support.segmenters import write_green_segmenter
from support.terrain import closed_canopy_m, on_hillside, read_band


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return write_green_segmenter(tmp_path_factory.mktemp("models") / "green.onnx")


@pytest.fixture
def run(model, tmp_path):
    """Gives the summary and the crowns."""

    def segment(image, **options):
        summary = crownsight.segment(image, tmp_path / "crowns.gpkg", overwrite=True, **{"model": model} | options)
        return summary, read_features(summary["output"])

    return segment


def tree_of_each(crowns, forest):
    crown, tree = shapely.STRtree(shapely.points(forest.tops)).query(crowns.geometries, "contains")
    assert crown.tolist() == list(range(len(crowns)))
    return tree


def true_cover(forest, trees=slice(None)):
    return np.sum(np.pi * forest.radii_m[trees] ** 2) / (forest.area_ha * 10_000)


def test_each_tree_gets_one_whole_crown_with_its_measures(run, forest, tmp_path):
    summary, crowns = run(forest.image, mask=tmp_path / "mask.tif")
    radii_m = forest.radii_m[tree_of_each(crowns, forest)]
    assert summary["trees"] == len(crowns) == forest.trees
    assert crowns.fields["crown_id"].tolist() == list(range(1, forest.trees + 1))
    np.testing.assert_allclose(crowns.fields["diameter_m"], 2 * radii_m, rtol=0.04)
    np.testing.assert_allclose(crowns.fields["area_m2"], shapely.area(crowns.geometries), rtol=0.01)
    assert np.isnan(crowns.fields["height_m"]).all()
    assert crowns.crs == forest.crs
    assert summary["canopy_cover"] == pytest.approx(true_cover(forest), abs=0.01)
    with rasterio.open(summary["mask"]) as mask:
        assert mask.bounds == pytest.approx(forest.bounds)
        assert mask.read(1).mean() == pytest.approx(summary["canopy_cover"])
    assert {path.name for path in tmp_path.iterdir()} == {"crowns.gpkg", "mask.tif"}


@pytest.mark.parametrize("tile_px", [128, 256])
def test_the_tile_grid_changes_no_outline(tile_px, run, tmp_path):
    """The strip is long enough for its first rows of tiles to be finished and forgotten during the scan."""
    forest = make_forest(tmp_path, size_m=(30, 200), trees=60, radius_m=2.8)
    whole_summary, whole = run(forest.image, model=write_green_segmenter(tmp_path / "whole.onnx", tile_px=2112))
    summary, tiled = run(forest.image, model=write_green_segmenter(tmp_path / "tiled.onnx", tile_px=tile_px))
    assert summary["trees"] == whole_summary["trees"] == forest.trees
    assert summary["canopy_cover"] == pytest.approx(whole_summary["canopy_cover"])
    one, other = (crowns.geometries[np.argsort(tree_of_each(crowns, forest))] for crowns in (whole, tiled))
    assert shapely.area(shapely.symmetric_difference(one, other)).max() < 1e-6


def test_heights_measure_the_crowns_and_leave_out_low_ones(run, forest):
    tallest_m = np.sort(forest.heights_m)
    least_m = tallest_m[np.argmax(np.diff(tallest_m)[5:-5]) + 5] + 0.01
    every, crowns = run(forest.image, chm=forest.chm)
    np.testing.assert_allclose(crowns.fields["height_m"], forest.heights_m[tree_of_each(crowns, forest)], rtol=0.12)
    assert every["trees"] == forest.trees
    assert every["canopy_cover"] == pytest.approx(true_cover(forest), abs=0.01)
    tall, tall_crowns = run(forest.image, chm=forest.chm, min_height=least_m)
    assert 0 < len(tall_crowns) == tall["trees"] == np.count_nonzero(crowns.fields["height_m"] >= least_m)
    assert 0 < tall["canopy_cover"] < true_cover(forest, forest.heights_m >= least_m)


def test_a_crop_is_not_canopy_and_a_roof_is_not_either(run, forest, tmp_path):
    low, _ = run(forest.image, chm=write_raster(tmp_path / "low.tif", read_band(forest.chm) / 20, north_up(0.5)))
    assert (low["trees"], low["canopy_cover"]) == (0, 0)
    roofs_m = np.where(read_band(forest.chm) > 0, 0, 8).astype("float32")
    roofed, _ = run(forest.image, chm=write_raster(tmp_path / "roofs.tif", roofs_m, north_up(0.5)))
    assert roofed["canopy_cover"] < 0.06


def test_where_heights_are_missing_the_imagery_decides(run, forest, tmp_path):
    heights_m = read_band(forest.chm)
    heights_m[:, 40:] = np.nan
    summary, crowns = run(forest.image, chm=write_raster(tmp_path / "half.tif", heights_m, north_up(0.5)))
    east_m = forest.tops[tree_of_each(crowns, forest), 0] - CORNER[0]
    assert summary["trees"] == forest.trees
    assert summary["without_height"] == pytest.approx(0.5, abs=0.02)
    assert np.isnan(crowns.fields["height_m"][east_m > 21]).all()
    assert not np.isnan(crowns.fields["height_m"][east_m < 19]).any()


def test_a_lone_dsm_without_ground_leaves_heights_empty(run, forest, tmp_path):
    rows, cols = np.indices((80, 80)) * 0.5
    closed = write_raster(tmp_path / "closed.tif", closed_canopy_m(cols, rows).astype("float32"), north_up(0.5))
    summary, crowns = run(forest.image, dsm=on_hillside(closed, tmp_path)[0])
    assert (summary["trees"], summary["without_height"]) == (forest.trees, 1)
    assert np.isnan(crowns.fields["height_m"]).all()


def test_missing_imagery_is_neither_canopy_nor_open_ground(run, forest, tmp_path):
    with rasterio.open(forest.image) as raster:
        padded = np.pad(raster.read(), ((0, 0), (0, 101), (0, 333)))
    summary, _ = run(write_raster(tmp_path / "padded.tif", padded, north_up(0.1), nodata=0), mask=tmp_path / "mask.tif")
    assert summary["trees"] == forest.trees
    assert summary["canopy_cover"] == pytest.approx(true_cover(forest), abs=0.01)
    assert (read_band(tmp_path / "mask.tif")[:, 200:] == 255).all()


def test_an_extent_gives_its_part_of_the_whole(run, forest, tmp_path):
    _, whole = run(forest.image, mask=tmp_path / "whole.tif")
    extent = (CORNER[0] + 15, CORNER[1] - 33, CORNER[0] + 35, CORNER[1] - 21)
    _, part = run(forest.image, mask=tmp_path / "part.tif", extent=extent)
    inside = shapely.contains(shapely.box(*extent), shapely.centroid(whole.geometries))
    assert sorted(part.fields["area_m2"]) == sorted(whole.fields["area_m2"][inside]) != []
    np.testing.assert_array_equal(read_band(tmp_path / "part.tif"), read_band(tmp_path / "whole.tif")[105:165, 75:175])


def test_zones_get_their_trees_and_cover(run, forest, tmp_path):
    left, bottom, right, top = forest.bounds
    halves = [shapely.box(left - 20, bottom, left + 17, top), shapely.box(left + 17, bottom, right, top)]
    zones = write_geojson(tmp_path / "stands.geojson", [*halves, shapely.box(right + 9, bottom, right + 19, top)])
    summary, _ = run(forest.image, zones=zones, chm=forest.chm)
    table = read_features(summary["zones_out"]).fields
    assert table["trees"][:2].tolist() == [shapely.contains_xy(half, *forest.tops.T).sum() for half in halves]
    assert table["imaged_ha"] == pytest.approx([0.068, 0.092, 0], abs=1e-3)
    assert np.average(table["canopy_cover"][:2], weights=[17, 23]) == pytest.approx(summary["canopy_cover"])
    assert table["height_cover"][0] == pytest.approx(1)
    assert np.isnan([table["trees"][2], table["canopy_cover"][2]]).all()


@pytest.mark.parametrize(("colour", "cover"), [(GROUND_RGB, 0), (CROWN_RGB, 1)])
def test_bare_ground_and_a_closed_canopy(colour, cover, run, tmp_path):
    noise = np.random.default_rng(0).integers(0, 20, (99, 151))
    image = write_raster(tmp_path / "even.tif", (np.reshape(colour, (3, 1, 1)) + noise).astype("uint8"), north_up(0.1))
    summary, crowns = run(image)
    assert (summary["canopy_cover"], len(crowns)) == (cover, cover)
    assert "diameter_m" in crowns.fields


def test_measures_are_ground_metres_in_any_crs(run, tmp_path):
    """At 60 degrees north, a metre of Web Mercator is half a metre of ground."""
    forest = make_forest(tmp_path, size_m=(60, 60), gsd_m=0.2, trees=9, radius_m=4, crs="EPSG:3857", corner=(0, 8.4e6))
    _, crowns = run(forest.image)
    np.testing.assert_allclose(crowns.fields["diameter_m"], forest.radii_m[tree_of_each(crowns, forest)], rtol=0.05)


def test_mistakes_name_their_cause_and_leave_nothing(run, forest, green_counter, tmp_path):
    for options, cause in [
        ({"min_height": -1}, "--min-height"),
        ({"min_height": float("nan")}, "--min-height"),
        ({"mask": tmp_path / "mask.png"}, r"\.tif"),
        ({"mask": forest.image}, "also an input"),
        ({"model": green_counter}, "for `segment`"),
    ]:
        with pytest.raises(InputError, match=cause):
            run(forest.image, **options)
    cancel = Event()
    with pytest.raises(Cancelled):
        run(forest.image, mask=tmp_path / "mask.tif", progress=Progress(lambda *_: cancel.set(), cancel))
    assert not list(tmp_path.iterdir())


def test_a_checkpoint_can_hold_the_tiles(run, forest, tmp_path):
    assert run(forest.image, checkpoint=tmp_path / "kept")[0]["trees"] == forest.trees


def test_the_command_prints_the_summary(model, forest, tmp_path):
    command = [sys.executable, "-m", "crownsight", "segment", forest.image, "-o", tmp_path / "é.shp", "--model", model]
    summary = json.loads(subprocess.run([*command, "--min-height", "5", "--json"], capture_output=True).stdout)
    assert {"trees", "area_ha", "model", "device", "seconds", "canopy_cover"} <= set(summary)
    assert len(read_features(tmp_path / "é.shp")) == summary["trees"] == forest.trees
    assert "had no effect" in summary["notes"][-1]
