import hashlib
import json
import re
import shutil
from pathlib import Path

import numpy as np
import pyogrio
import pytest
import rasterio
import shapely
from rasterio.crs import CRS

import crownsight
from crownsight import InputError
from crownsight.cli import main
from crownsight.engine.familiarity import training_range
from crownsight.geo.vectors import Features, read_features, write_features
from crownsight.labels.cutting import cut_scenes
from crownsight.labels.reading import read_labels
from crownsight.stands.flags import FLAGS
from crownsight.stands.record import better_count, describe_inputs
from support.forests import CORNER, CRS_CODE, north_up, write_geojson, write_raster
from support.inventories import write_green_models
from support.models import write_green_counter

WEST, NORTH = CORNER
GROUND_HA = 1.0004**2 / 10_000
"""Of a square metre on the map."""


def strip(left, right):
    """Across the forest, from and to that many metres east of its corner."""
    return shapely.box(WEST + left, NORTH - 40, WEST + right, NORTH)


@pytest.fixture(scope="module")
def models(tmp_path_factory, forest):
    seen = training_range(cut_scenes(read_labels(forest.image.parent), 0.1)) | {"max_trees_per_ha": 400}
    return write_green_models(tmp_path_factory.mktemp("models"), tall_m=14, training=seen)


@pytest.fixture(scope="module")
def made(tmp_path_factory, forest, models):
    """The first stand is partly off the image and has a road. The second overlaps it, and the third has no imagery."""
    folder = tmp_path_factory.mktemp("inventory")
    stands = [strip(-10, 25), strip(20, 40), strip(100, 110)]
    zones = write_geojson(folder / "stands.geojson", stands, name=["=A1", "Öst", None], trees=[1, None, 3])
    road = write_geojson(folder / "road.geojson", [strip(5, 9), strip(8, 12)])
    options = {"chm": forest.chm, "zones": zones, "exclusions": road}
    return crownsight.inventory(forest.image, folder / "out", **options, **models)


@pytest.fixture
def folder(made):
    return Path(made["output"])


@pytest.fixture
def recompute(folder, tmp_path):
    def stand_table(inventory=folder, **options):
        summary = crownsight.stand_table(inventory, tmp_path / "table.gpkg", overwrite=True, **options)
        return summary, read_features(summary["output"]).fields

    return stand_table


def table_of(folder):
    return read_features(folder / "stands.gpkg").fields


def crown_areas_m2(forest, ground):
    discs = shapely.buffer(shapely.points(forest.tops), forest.radii_m, quad_segs=32)
    return shapely.area(shapely.intersection(discs, ground))


def test_every_column_has_its_independently_worked_value(folder, forest):
    table, found = table_of(folder), read_features(folder / "trees.gpkg")
    ground = strip(0, 5) | strip(12, 25)
    inside = found.take(shapely.within(shapely.centroid(found.geometries), ground))
    trees, heights_m = shapely.contains_xy(ground, *forest.tops.T).sum(), inside.fields["height_m"]
    imaged_ha, canopy_m2 = 18 * 40 * GROUND_HA, crown_areas_m2(forest, ground).sum()
    exact = {
        "stand_no": 1,
        "area_ha": 35 * 40 * GROUND_HA,
        "net_ha": 28 * 40 * GROUND_HA,
        "imaged_ha": imaged_ha,
        "imaged_share": 18 / 28,
        "trees": trees,
        "trees_per_ha": trees / imaged_ha,
        "mean_spacing_m": np.sqrt(imaged_ha * 10_000 / trees),
        "n_short": np.sum(inside.fields["class"] == "short"),
        "n_tall": np.sum(inside.fields["class"] == "tall"),
        "trees_detected": trees,
        "mean_height_m": heights_m.mean(),
        "top_height_m": np.sort(heights_m)[-7:].mean(),
        **{f"height_p{share}_m": np.percentile(heights_m, share) for share in (10, 25, 50, 75, 90)},
        "height_share": 1,
        "mean_width_m": inside.fields["width_m"].mean(),
        "height_cover": 1,
    }
    texts = {"count_source": "detections", "height_flag": "", "flags": "partly_imaged"}
    rasterised = {"trees_density": canopy_m2 / (np.pi * 2**2), "canopy_cover": canopy_m2 / (18 * 40)}
    assert {name: table[name][0] for name in exact} == pytest.approx(exact, rel=1e-4)
    assert {name: table[name][0] for name in rasterised} == pytest.approx(rasterised, rel=0.04)
    assert {name: table[name][0] for name in texts} == texts
    assert table.keys() == {"name", "trees_input", *texts, *exact, *rasterised}
    assert (table["name"].tolist(), table["trees_input"].tolist()) == (["=A1", "Öst", None], [1, None, 3])


def test_the_docs_define_every_column_flag_and_key(folder):
    documented = set(re.findall(r"`(\w+)`", (Path(__file__).parents[3] / "docs" / "inventory.md").read_text("utf-8")))
    record = json.loads((folder / "inventory.json").read_text("utf-8"))
    assert {re.sub("^n_.*", "n_CLASS", name) for name in [*record["columns"], *record, *FLAGS]} <= documented


def test_a_stand_without_imagery_has_no_figures(folder):
    table = table_of(folder)
    assert table["flags"][1:].tolist() == ["", "not_imaged"]
    assert np.isnan([table[name][2] for name in ("trees", "n_tall", "trees_density", "canopy_cover")]).all()


def test_totals_count_shared_ground_once(made, forest):
    ground = strip(0, 5) | strip(12, 40)
    assert made["trees"] == shapely.contains_xy(ground, *forest.tops.T).sum()
    assert made["area_ha"] == pytest.approx(33 * 40 * GROUND_HA, rel=1e-4)
    assert made["canopy_cover"] == pytest.approx(crown_areas_m2(forest, ground).sum() / ground.area, rel=0.04)
    assert made["flags"] == {"not_imaged": 1, "partly_imaged": 1}


def test_each_file_records_how_it_was_made(folder, forest, models):
    text = (folder / "inventory.json").read_text("utf-8")
    record = json.loads(text)
    assert (record["inputs"]["image"], record["inputs"]["chm"]) == ([str(forest.image)], [str(forest.chm)])
    assert record["models"]["counter"]["sha256"] == hashlib.sha256(models["counter"].read_bytes()).hexdigest()
    assert record["settings"] == {"units": "metric", "answer": "auto"}
    for name in ("stands", "trees", "crowns"):
        assert json.loads(pyogrio.read_info(folder / f"{name}.gpkg", 0)["layer_metadata"]["CROWNSIGHT"]) == record
    for name in ("density", "canopy", "novelty"):
        with rasterio.open(folder / f"{name}.tif") as raster:
            assert json.loads(raster.tags()["CROWNSIGHT"]) == record
    assert len(list(folder.iterdir())) == 7


def test_the_record_holds_no_login():
    given = describe_inputs(image="/vsicurl/https://me:secret@host.invalid/a.tif?token=secret", chm=None)
    assert given == {"image": ["/vsicurl/https://host.invalid/a.tif"]}


def test_the_table_is_recomputed_without_any_model(folder, recompute, monkeypatch):
    monkeypatch.setattr("onnxruntime.InferenceSession", None)
    summary, table = recompute()
    assert not summary["corrected"]
    assert list(table) == list(table_of(folder))
    for name, values in table_of(folder).items():
        assert table[name].tolist() == pytest.approx(values.tolist(), nan_ok=True), name


def test_us_units(folder, recompute):
    metric, us = table_of(folder), recompute(units="us")[1]
    assert not [name for name in us if name.endswith(("_ha", "_m"))]
    assert us["net_ac"][0] == pytest.approx(metric["net_ha"][0] * 2.471054, rel=1e-4)
    assert us["trees_per_ac"][0] == pytest.approx(us["trees"][0] / us["imaged_ac"][0], rel=1e-4)
    assert us["top_height_ft"][0] == pytest.approx(metric["top_height_m"][0] * 3.28084, rel=1e-4)


def test_the_density_as_the_answer_is_shared_among_the_classes(recompute):
    table = recompute(answer="density")[1]
    assert table["trees"][0] == round(table["trees_density"][0]) != table["trees_detected"][0]
    assert table["n_tall"][0] + table["n_short"][0] == pytest.approx(table["trees"][0])


def test_corrected_points_in_degrees_get_classes_and_heights(recompute, forest, tmp_path):
    chosen = np.flatnonzero(forest.tops[:, 0] > WEST + 26)[:4]
    points = shapely.points([*forest.tops[chosen], (WEST + 105, NORTH - 5)])
    fields = {"Class": np.array(["Tall ", None, "dead", "tall", "tall"], object)}
    fields["height_m"] = np.ma.masked_array([40, 0, 0, 0, 0], [0, 1, 1, 1, 1])
    write_features(
        tmp_path / "mine.gpkg", Features(points, fields, CRS_CODE).to_crs(CRS.from_epsg(4326)), "mine", "Point"
    )
    summary, table = recompute(trees=tmp_path / "mine.gpkg")
    assert summary["corrected"]
    assert [table[name][1] for name in ("trees", "n_tall", "n_short", "n_dead")] == [4, 2, 1, 1]
    assert table["mean_height_m"][1] == pytest.approx((40 + forest.heights_m[chosen[1:]].sum()) / 4, rel=0.07)
    assert table["flags"][1] == "counts_disagree"


def test_an_annotation_file_serves_as_corrected_trees(made, folder, recompute, forest, tmp_path):
    crownsight.review(forest.image, tmp_path / "labels.gpkg", trees=folder / "trees.gpkg")
    table = recompute(trees=tmp_path / "labels.gpkg")[1]
    for name in ("trees", "n_tall", "mean_width_m", "top_height_m"):
        assert table[name][:2] == pytest.approx(table_of(folder)[name][:2], rel=1e-3), name


def test_a_dense_stand_is_flagged(recompute, tmp_path):
    crowd = write_geojson(
        tmp_path / "crowd.json", [shapely.multipoints([(WEST + 30, NORTH - 1 - n) for n in range(33)])]
    )
    assert recompute(trees=crowd)[1]["flags"][1] == "counts_disagree, denser_than_training"


def test_odd_imagery_and_stale_heights_are_flagged(forest, models, tmp_path):
    with rasterio.open(forest.image) as source:
        pixels = source.read()
    pixels[:, :, 192:] = np.reshape([200, 190, 230], (3, 1, 1))
    image = write_raster(tmp_path / "felled.tif", pixels, north_up(0.1))
    chm = np.zeros((80, 80), np.float32)
    chm[:, 40:] = 20
    chm = write_raster(tmp_path / "old.tif", chm, north_up(0.5))
    zones = write_geojson(tmp_path / "zones.json", [strip(0, 15), strip(24, 40)])
    crownsight.inventory(image, tmp_path / "out", chm=chm, zones=zones, **models)
    kept, felled = table_of(tmp_path / "out")["flags"]
    assert "unfamiliar_imagery" not in kept
    assert felled == "unfamiliar_imagery, heights_disagree"


def test_the_users_own_counter_answers_until_the_trees_are_corrected(forest, models, recompute, tmp_path, capsys):
    counter = write_green_counter(tmp_path / "generous.onnx", 1.5, accuracy={"validation": {"count_mae": 1}})
    options = [f"--{name}={path}" for name, path in (models | {"counter": counter}).items()]
    assert main(["inventory", str(forest.image), "-o", str(tmp_path / "out"), "--json", *options]) == 0
    summary = json.loads(capsys.readouterr().out)
    assert (summary["count_source"], summary["flags"]) == ("density", {"counts_disagree": 1})
    assert summary["trees"] == pytest.approx(forest.trees * (2 / 1.5) ** 2, abs=1)
    assert recompute(tmp_path / "out")[0]["trees"] == summary["trees"]

    trees = tmp_path / "out" / "trees.gpkg"
    write_features(trees, read_features(trees).take(np.arange(20)), "trees", "Polygon")
    assert recompute(tmp_path / "out")[0]["trees"] == 20


@pytest.mark.parametrize(
    ("detector", "counter", "answer"),
    [((True, 3), (True, 4), "detections"), ((True, 4), (True, 3), "density"), ((False, 9), (True, 3), "detections")],
)
def test_the_answer_is_chosen_on_validation(detector, counter, answer):
    def described(shipped, error):
        return {"shipped": shipped, "card": {"accuracy": {"validation": {"count_mae": error}}}}

    assert better_count({"detector": described(*detector), "counter": described(*counter)}) == answer


def test_imagery_without_a_georeference_and_an_extent(forest, models, recompute, tmp_path):
    with rasterio.open(forest.image) as source:
        image = write_raster(tmp_path / "plain.png", source.read(), None, None, driver="PNG")
    summary = crownsight.inventory(image, tmp_path / "out", gsd=0.1, extent=(0, -400, 224, 0), **models)
    assert summary["trees"] == np.sum(forest.tops[:, 0] < WEST + 22.4)
    assert summary["area_ha"] == pytest.approx(0.0896) == recompute(tmp_path / "out")[0]["area_ha"]
    assert summary["flags"] == {}


def test_bad_input_is_named_and_nothing_is_written(folder, forest, models, recompute, tmp_path):
    line = write_geojson(tmp_path / "line.json", [strip(0, 9).exterior.simplify(0).intersection(strip(5, 20))])
    with pytest.raises(InputError, match="Buffer them"):
        crownsight.inventory(forest.image, tmp_path / "new", exclusions=line, **models)
    with pytest.raises(InputError, match="--overwrite"):
        crownsight.inventory(forest.image, folder, **models)
    with pytest.raises(InputError, match="is also an input"):
        crownsight.stand_table(folder, folder / "stands.gpkg", overwrite=True)
    with pytest.raises(InputError, match=r"no inventory\.json"):
        recompute(tmp_path)
    with pytest.raises(InputError, match="No tree of"):
        recompute(trees=write_geojson(tmp_path / "far.json", [shapely.Point(WEST + 900, NORTH)]))
    with pytest.raises(InputError, match="holds text"):
        recompute(trees=write_geojson(tmp_path / "text.json", [shapely.Point(WEST + 1, NORTH - 1)], height_m=["12,5"]))
    (shutil.copytree(folder, tmp_path / "copy") / "density.tif").unlink()
    with pytest.raises(InputError, match=r"lacks density\.tif"):
        recompute(tmp_path / "copy")
    assert {path.name for path in tmp_path.iterdir()} == {"line.json", "far.json", "text.json", "copy"}
