import json
import math

import numpy as np
import pytest
import shapely
from hypothesis import given
from hypothesis import strategies as st
from rasterio.crs import CRS
from scipy.spatial.distance import cdist, pdist

import crownsight
from crownsight.cli import main
from crownsight.errors import InputError
from crownsight.geo.vectors import Features, read_features, write_features
from crownsight.progress import SILENT
from crownsight.survey.stocking import stocked_share, well_spaced
from support.detectors import write_green_detector
from support.forests import CORNER, CRS_CODE, north_up, write_geojson, write_raster

# Where UTM's scale is exactly 1, so that the expected values need no correction.
ORIGIN = np.array([680_000.0, 100_000.0])
STAND = shapely.box(0, 0, 150, 102)
FAILED = [shapely.box(20, 20, 50, 44), shapely.Point(100, 70).buffer(12), shapely.box(126, 0, 150, 30)]


def on_map(shapes):
    return shapely.transform(shapes, lambda xy: xy + ORIGIN)


def plant(size=(150, 102), spacing=(2, 2), alive=0.9, failed=FAILED, jitter=0.15, seed=0):
    """The planted places, and which of them live."""
    rng = np.random.default_rng(seed)
    rows = np.meshgrid(*(np.arange(step / 2, side, step) for side, step in zip(size, spacing, strict=True)))
    places = np.reshape(rows, (2, -1)).T + rng.uniform(-jitter, jitter, (rows[0].size, 2))
    return places, (rng.random(len(places)) < alive) & ~shapely.contains_xy(shapely.union_all(failed), places)


def survey(folder, seedlings, stands=(STAND,), fields=None, classes_of=None, **options):
    named = {"class": classes_of} if classes_of else {}
    points = write_geojson(folder / "seedlings.geojson", on_map(shapely.points(seedlings)), **named)
    zones = write_geojson(folder / "stands.geojson", on_map(np.array(stands)), **fields or {})
    summary = crownsight.regeneration(points, folder / "out.gpkg", zones=zones, overwrite=True, **options)
    return summary, read_features(folder / "out.gpkg").fields, read_features(folder / "out_replant.gpkg")


@pytest.mark.parametrize("spacing", [(2, 2), (3, 1.5)])
def test_survival_is_right_and_the_polygons_cover_the_failed_patches(tmp_path, spacing):
    places, living = plant(spacing=spacing)
    summary, _, patches = survey(tmp_path, places[living], spacing=spacing)

    assert summary["survival"] == pytest.approx(living.mean(), abs=0.001)
    assert summary["patches"] == len(FAILED)
    replant = shapely.union_all(patches.geometries)
    for failed in on_map(FAILED):
        assert replant.intersection(failed).area > 0.95 * failed.area
        assert replant.buffer(0.2).contains(shapely.multipoints(places + ORIGIN).intersection(failed))
    assert replant.area < 1.3 * sum(shapely.area(FAILED))


def test_scattered_deaths_and_the_stands_edge_need_no_replanting(tmp_path):
    places, living = plant(alive=0.8, failed=[])
    summary, _, patches = survey(tmp_path, places[living], spacing=2)
    assert (summary["replant_ha"], len(patches)) == (0, 0)


def test_a_thinly_stocked_patch_is_found_whole_and_across_blocks(tmp_path):
    thin = shapely.box(480, 10, 540, 50)
    places, living = plant((600, 60), alive=1, failed=[thin])
    living |= np.random.default_rng(1).random(len(places)) < 0.2
    _, _, patches = survey(tmp_path, places[living], [shapely.box(0, 0, 600, 60)], spacing=2)

    [patch] = patches.geometries
    assert patch.symmetric_difference(on_map(thin)).area < 0.15 * thin.area


def test_every_column_against_a_value_worked_out_by_hand(tmp_path):
    # 50 x 50 places at 2 m. A road takes 5 rows, a square of 10 x 10 failed, and 30 have a twin 20 cm away.
    places, living = plant((100, 100), alive=1, failed=[shapely.box(40, 40, 60, 60)], jitter=0)
    seedlings = np.vstack([places[living], places[:30] + 0.14])
    road = write_geojson(tmp_path / "road.geojson", [on_map(shapely.box(-5, 90, 105, 100))])
    stands, fields = [shapely.box(0, 0, 100, 100)], {"Planted": ["2500"]}
    summary, table, patches = survey(
        tmp_path, seedlings, stands, fields, planted_field="planted", exclusions=road, plot_area=math.pi
    )

    replant_ha = patches.geometries[0].area / 1e4
    expected = {
        "stand_no": 1,
        "surveyed_ha": 0.9,
        "seedlings": 2180,
        "seedlings_per_ha": 2180 / 0.9,
        "planted_per_ha": 2500,
        "survival": 2180 / 2250,
        "well_spaced": 2150,
        "well_spaced_per_ha": 2150 / 0.9,
        "replant_ha": replant_ha,
    }
    assert {name: table[name][0] for name in expected} == pytest.approx(expected, rel=1e-3)
    # A plot of 1 m radius holds a seedling of a 2 m grid in pi / 4 of all places.
    assert table["stocked_share"][0] == pytest.approx(math.pi / 4 * (1 - 400 / (98 * 88)), abs=0.005)
    assert replant_ha == pytest.approx(0.04, rel=0.2)
    inside = shapely.intersects_xy(patches.geometries[0], seedlings + ORIGIN).sum()
    of_patch = {"stand_no": 1, "area_ha": replant_ha, "seedlings": inside, "well_spaced_per_ha": inside / replant_ha}
    assert {name: patches.fields[name][0] for name in of_patch} == pytest.approx(of_patch, rel=1e-3)
    assert table["to_plant"][0] == patches.fields["to_plant"][0] == pytest.approx(2500 * replant_ha - inside, abs=0.6)
    assert (table["Planted"][0], summary["survival"]) == ("2500", table["survival"][0])


def test_the_stocked_share_is_the_area_within_reach_of_a_seedling():
    ground = shapely.Polygon([(0, 0), (80, 10), (60, 70), (10, 40)]).difference(shapely.box(30, 20, 40, 30))
    seedlings, radius_m = np.random.default_rng(0).uniform(0, 80, (500, 2)), math.sqrt(10 / math.pi)
    inner = ground.buffer(-radius_m)
    reached = shapely.multipoints(seedlings).buffer(radius_m, quad_segs=32).intersection(inner)
    assert stocked_share(ground, seedlings, 10) == pytest.approx(reached.area / inner.area, abs=0.003)
    assert math.isnan(stocked_share(shapely.box(0, 0, 50, 3), seedlings, 10))


@given(st.integers(0, 1000), st.integers(2, 150), st.floats(0.2, 4))
def test_well_spaced_seedlings_keep_their_distance_and_leave_no_room(seed, count, least_m):
    seedlings = np.random.default_rng(seed).uniform(0, 15, (count, 2))
    chosen = well_spaced(seedlings, least_m, SILENT)
    assert pdist(seedlings[chosen]).min(initial=np.inf) >= 0.999 * least_m
    assert cdist(seedlings, seedlings[chosen]).min(axis=1).max() <= least_m
    assert np.array_equal(well_spaced(seedlings[::-1], least_m, SILENT), chosen[::-1])


def test_every_second_seedling_of_a_crowded_row_is_well_spaced():
    assert well_spaced(np.column_stack([np.arange(101.0), np.zeros(101)]), 2, SILENT).sum() == 51


@pytest.mark.parametrize("crs", ["EPSG:4326", "EPSG:3857", "EPSG:2236"])
def test_boxes_in_any_crs_give_the_same_survey(tmp_path, crs):
    places, living = plant((60, 60))
    plain, _, _ = survey(tmp_path, places[living], [shapely.box(0, 0, 60, 60)], spacing=2)
    boxes = Features(
        on_map(shapely.box(*(places[living] - 0.2).T, *(places[living] + 0.2).T)), crs=CRS.from_string(CRS_CODE)
    )
    write_features(tmp_path / "boxes.gpkg", boxes.to_crs(CRS.from_string(crs)), "boxes", "Polygon")
    other = crownsight.regeneration(
        tmp_path / "boxes.gpkg", tmp_path / "b.gpkg", zones=tmp_path / "stands.geojson", spacing=2
    )

    for name, tolerance in {"survival": 0.001, "stocked_share": 0.005, "replant_ha": 0.005}.items():
        assert other[name] == pytest.approx(plain[name], abs=tolerance)
    assert read_features(other["replant"]).crs == CRS.from_string(crs)


def test_us_units_apply_to_the_options_and_the_results(tmp_path):
    places, _ = plant((30.48, 30.48), (3.048, 3.048))
    summary, table, _ = survey(tmp_path, places, [shapely.box(0, 0, 30.48, 30.48)], spacing=10, units="us")
    assert (summary["planted_per_ac"], summary["survival"]) == pytest.approx((435.6, 1), rel=1e-3)
    assert table["surveyed_ac"][0] == pytest.approx(10_000 / 43_560, rel=1e-3)


def test_ground_without_imagery_is_not_a_failure(tmp_path):
    places, _ = plant((40, 40))
    pixels = np.full((3, 80, 120), 90, np.uint8)
    pixels[:, :, 80:] = 0
    image = write_raster(tmp_path / "ortho.tif", pixels, north_up(0.5, np.add(ORIGIN, (0, 40))), nodata=0)
    stands = [shapely.box(0, 0, 80, 40), shapely.box(200, 0, 240, 40)]
    summary, table, _ = survey(tmp_path, places, stands, spacing=2, image=image)

    assert (summary["survival"], summary["replant_ha"]) == pytest.approx((1, 0), abs=0.001)
    assert np.isnan(table["survival"][1])
    assert summary["notes"] == ["Stands without ground to survey: 1 of 2."]


def test_dead_seedlings_empty_stands_and_stands_without_a_density(tmp_path):
    places, _ = plant((40, 20))
    stands, fields = [shapely.box(x, 0, x + 20, 20) for x in (0, 20, 40)], {"n": [2500, None, 2000]}
    classes = ["Dead" if y < 2 else "pine" for _, y in places]
    summary, table, patches = survey(tmp_path, places, stands, fields, classes, planted_field="n")

    np.testing.assert_allclose(table["survival"], [0.9, np.nan, 0], atol=0.001)
    assert summary["survival"] == pytest.approx(90 / 180, abs=0.001)
    assert patches.fields["stand_no"].tolist() == [3]
    assert (table["replant_ha"][2], table["to_plant"][2]) == pytest.approx((0.04, 80), rel=0.001)
    assert "20 seedlings do not count" in summary["notes"][0]
    assert survey(tmp_path, places, stands, fields, classes, planted=2500, classes=["dead"])[0]["seedlings"] == 20


def test_seedlings_that_a_reviewer_rejected_do_not_count(tmp_path):
    places = on_map(shapely.points([(1, 1), (3, 1), (5, 1)]))
    layer = write_geojson(tmp_path / "layer.geojson", places, status=["accepted", "rejected", "proposed"])
    zones = write_geojson(tmp_path / "zones.geojson", [on_map(shapely.box(0, 0, 6, 2))])
    assert crownsight.regeneration(layer, tmp_path / "out.gpkg", zones=zones, spacing=2)["seedlings"] == 2


def test_natural_regeneration_has_no_survival(tmp_path):
    seedlings = np.random.default_rng(0).uniform(0, (40, 60), (1500, 2))
    summary, _, patches = survey(tmp_path, seedlings, [shapely.box(0, 0, 80, 60)], replant_below=800)
    assert summary["survival"] is None
    assert patches.geometries[0].symmetric_difference(on_map(shapely.box(40, 0, 80, 60))).area < 200


def test_trees_from_the_tree_model_come_with_a_warning(forest, tmp_path, capsys):
    crownsight.detect(forest.image, tmp_path / "trees.gpkg", model=write_green_detector(tmp_path / "grown.onnx"))
    zones = write_geojson(tmp_path / "stand.geojson", [shapely.box(*forest.bounds)])
    command = [tmp_path / "trees.gpkg", "-o", tmp_path / "out.gpkg", "--zones", zones, "--spacing", "8,5", "--json"]
    assert main(["regeneration", *map(str, command)]) == 0
    summary = json.loads(capsys.readouterr().out)
    assert summary["survival"] == pytest.approx(30 / 40, abs=0.002)
    assert "grown is a model for grown trees" in summary["notes"][0]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "Say what was planted"),
        ({"spacing": 2, "planted": 2500}, "in one way"),
        ({"spacing": 200}, "--spacing cannot be 200"),
        ({"spacing": (2, 2, 2)}, "one distance, or two"),
        ({"planted": 0}, "cannot be 0"),
        ({"planted_field": "stems"}, "no field 'stems'. Choose one of: n"),
        ({"planted_field": "n"}, "'2,500' in row 1"),
        ({"spacing": 2, "classes": ["oak"]}, "Its classes are: tree"),
        ({"spacing": 2, "stands": [shapely.Point(CORNER)]}, "holds no polygons"),
        ({"spacing": 2, "stands": [shapely.box(500, 0, 520, 20)]}, "No seedling"),
    ],
)
def test_bad_input_is_refused_and_leaves_nothing(tmp_path, options, message):
    with pytest.raises(InputError, match=message):
        survey(tmp_path, plant((10, 10))[0], fields={"n": ["2,500"]}, **options)
    assert {path.suffix for path in tmp_path.iterdir()} == {".geojson"}
