import json
from pathlib import Path
from threading import Event

import numpy as np
import pyogrio
import pytest
import rasterio
import shapely
from rasterio.warp import transform_bounds

import crownsight
from crownsight import Cancelled, InputError, Progress
from crownsight.cli import main
from crownsight.engine.boxes import centres, iou
from crownsight.geo.vectors import read_features
from support.detectors import write_green_detector
from support.forests import CORNER, make_forest, north_up, write_geojson, write_raster

WEST, NORTH = CORNER


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    return write_green_detector(tmp_path_factory.mktemp("models") / "green.onnx", tall_m=14)


@pytest.fixture
def run(model, tmp_path):
    """Gives the summary and the trees."""

    def detect(image, name="trees.gpkg", **options):
        summary = crownsight.detect(image, tmp_path / name, overwrite=True, **{"model": model} | options)
        return summary, read_features(summary["output"])

    return detect


def tree_of_each(found, forest, least_iou=0.85):
    overlaps = iou(shapely.bounds(found.geometries)[:, None], forest.boxes[None])
    assert overlaps.max(axis=1).min() > least_iou
    assert len(set(overlaps.argmax(axis=1))) == len(found)
    return overlaps.argmax(axis=1)


def test_each_tree_gets_a_box_a_top_and_its_measures(run, forest):
    summary, found = run(forest.image, chm=forest.chm)
    tree, tops = tree_of_each(found, forest), read_features(summary["tops"], "tops")
    assert summary["trees"] == len(found) == sum(summary["classes"].values()) == forest.trees
    assert found.fields["tree_id"].tolist() == tops.fields["tree_id"].tolist() == list(range(1, forest.trees + 1))
    np.testing.assert_allclose(found.fields["width_m"], 2 * forest.radii_m[tree], atol=0.2)
    np.testing.assert_allclose(found.fields["height_m"], forest.heights_m[tree], rtol=0.11)
    np.testing.assert_allclose(shapely.get_coordinates(tops.geometries), forest.tops[tree], atol=0.5)
    assert set(found.fields["class"][forest.heights_m[tree] > 17]) == {"tall"}
    assert set(found.fields["class"][forest.heights_m[tree] < 14]) == {"short"}
    assert set(found.fields["model"]) == {"green"}
    assert found.crs == tops.crs == forest.crs


def test_the_command_says_which_crowns_its_model_misses(forest, model, tmp_path, capsys):
    assert main(["detect", str(forest.image), "-o", str(tmp_path / "t.gpkg"), "--model", str(model), "--json"]) == 0
    summary = json.loads(capsys.readouterr().out)
    assert {"trees", "area_ha", "model", "device", "seconds"} <= summary.keys()
    assert summary["smallest_crown_m"] == 1
    assert "does not find seedlings" in summary["notes"][-1]
    stored = json.loads(pyogrio.read_info(tmp_path / "t.gpkg", 0)["layer_metadata"]["CROWNSIGHT_DETECTOR"])
    assert stored == {"model": "green", "smallest_crown_m": 1, "finds_seedlings": False}
    assert np.isnan(read_features(tmp_path / "t.gpkg").fields["height_m"]).all()


def test_a_seedling_survey_refuses_a_tree_model(run, forest, tmp_path):
    with pytest.raises(InputError, match=r"grown trees.*crownsight train"):
        run(forest.image, target="seedlings")
    assert not list(tmp_path.iterdir())


def test_zones_get_counts_by_class_and_sizes(run, forest, tmp_path):
    half_off, off = (
        shapely.box(WEST - 20, NORTH - 40, WEST + 20, NORTH),
        shapely.box(WEST - 90, NORTH - 9, WEST - 80, NORTH),
    )
    zones = write_geojson(tmp_path / "zones.geojson", [half_off, off], name=["west", "off"], trees=["mine", "too"])
    summary, found = run(forest.image, chm=forest.chm, zones=zones)
    table = read_features(summary["zones_out"]).fields
    inside = found.take(centres(shapely.bounds(found.geometries))[:, 0] < WEST + 20)
    heights_m, imaged_ha = inside.fields["height_m"], 0.08 * 1.0004**2
    expected = {
        "area_ha": 2 * imaged_ha,
        "imaged_ha": imaged_ha,
        "trees": np.sum(forest.tops[:, 0] < WEST + 20),
        "trees_per_ha": len(inside) / imaged_ha,
        "mean_spacing_m": np.sqrt(imaged_ha * 10_000 / len(inside)),
        "n_tall": np.sum(inside.fields["class"] == "tall"),
        "n_short": np.sum(inside.fields["class"] == "short"),
        "mean_height_m": heights_m.mean(),
        "top_height_m": np.sort(heights_m)[-8:].mean(),
        "mean_width_m": inside.fields["width_m"].mean(),
    }
    assert {name: table[name][0] for name in expected} == pytest.approx(expected, rel=1e-4)
    assert np.isnan([table[name][1] for name in ("trees", "trees_per_ha", "n_tall", "top_height_m")]).all()
    assert table["trees_input"].tolist() == ["mine", "too"]


@pytest.mark.parametrize("extension", ["shp", "geojson", "fgb", "sqlite"])
def test_other_formats_hold_both_layers(run, forest, extension):
    summary, found = run(forest.image, f"arbres é.{extension}")
    tops = read_features(summary["tops"], "tops" if extension == "sqlite" else None)
    assert len(tree_of_each(found, forest)) == len(tops) == forest.trees
    assert set(shapely.get_dimensions(tops.geometries)) == {0}


def test_parts_of_an_image_give_the_trees_of_the_whole(run, forest):
    def boxes(**options):
        return shapely.bounds(run(forest.image, **options)[1].geometries).tolist()

    west, east = (WEST, NORTH - 40, WEST + 17.3, NORTH), (WEST + 17.3, NORTH - 40, WEST + 40, NORTH)
    assert sorted(boxes(extent=west) + boxes(extent=east)) == sorted(boxes())


def test_crowns_wider_than_the_overlap_come_out_once_and_whole(run, tmp_path):
    forest = make_forest(tmp_path, size_m=(80, 80), trees=30, radius_m=4.0)
    model = write_green_detector(tmp_path / "narrow.onnx", widest_m=12, margin_px=16)
    assert len(tree_of_each(run(forest.image, model=model)[1], forest, 0.9)) == forest.trees


def test_widths_are_ground_metres_in_degrees_too(run, forest, tmp_path):
    with rasterio.open(forest.image) as source:
        transform = rasterio.transform.from_bounds(*transform_bounds(forest.crs, "EPSG:4326", *forest.bounds), 400, 400)
        image = write_raster(tmp_path / "degrees.tif", source.read(), transform, "EPSG:4326")
    found = run(image)[1]
    np.testing.assert_allclose(
        found.fields["width_m"], 2 * forest.radii_m[tree_of_each(found.to_crs(forest.crs), forest)], atol=0.2
    )


def test_bare_ground_gives_empty_layers(run, tmp_path):
    bare = make_forest(tmp_path, trees=0)
    summary, found = run(
        bare.image, chm=bare.chm, zones=write_geojson(tmp_path / "z.json", [shapely.box(*bare.bounds)])
    )
    assert summary["trees"] == len(found) == len(read_features(summary["tops"], "tops")) == 0
    assert read_features(summary["zones_out"]).fields["trees"].tolist() == [0]


def test_no_data_has_neither_trees_nor_area(run, forest, tmp_path):
    with rasterio.open(forest.image) as source:
        pixels = source.read()
    pixels[:, :, 192:] = 0
    image = write_raster(tmp_path / "collar.tif", pixels, north_up(0.1))
    summary, found = run(image, zones=write_geojson(tmp_path / "z.json", [shapely.box(*forest.bounds)]))
    assert np.sum(forest.boxes[:, 2] < WEST + 19.2) <= len(found) <= np.sum(forest.boxes[:, 0] < WEST + 19.2)
    assert shapely.bounds(found.geometries)[:, 2].max() < WEST + 19.3
    assert read_features(summary["zones_out"]).fields["imaged_ha"] == pytest.approx([0.0768], rel=0.01)


def test_a_cancelled_job_leaves_nothing(run, forest, tmp_path):
    cancel = Event()
    with pytest.raises(Cancelled):
        run(forest.image, progress=Progress(lambda done, *_: done > 0.4 and cancel.set(), cancel))
    assert not list(Path(tmp_path).iterdir())
