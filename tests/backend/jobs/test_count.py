import csv
import json
import sqlite3
from contextlib import closing

import numpy as np
import onnx
import pyogrio.raw
import pytest
import rasterio
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st

import crownsight
from crownsight.engine import model as model_files
from crownsight.geo.vectors import Features, read_features
from support.forests import CORNER, CRS_CODE, make_forest, write_geojson
from support.models import write_green_counter

X, Y = CORNER
WEST = shapely.box(X, Y - 40, X + 18.3, Y)


@pytest.fixture
def count(forest, green_counter, tmp_path):
    def run(output="density.tif", **options):
        return crownsight.count(forest.image, output and tmp_path / output, model=green_counter, **options)

    return run


@pytest.fixture
def count_in(count):
    return lambda zones: read_features(count(zones=zones, overwrite=True)["zones_out"]).fields


def trees_in(forest, polygon):
    """A crown counts by the share of a mean crown's area that it has inside."""
    crowns = shapely.buffer(shapely.points(forest.tops), forest.radii_m, quad_segs=32)
    return shapely.area(shapely.intersection(crowns, polygon)).sum() / (np.pi * 2**2)


def test_the_density_raster_sums_to_the_count(count, forest):
    summary = count()
    assert summary["trees"] == pytest.approx(forest.trees, rel=0.005)
    assert summary["area_ha"] == pytest.approx(0.16 * 1.0004**2, rel=1e-4)
    assert (summary["model"], summary["device"]) == ("green", "cpu")
    with rasterio.open(summary["output"]) as raster:
        assert raster.read(1).sum() == pytest.approx(summary["trees"])
        assert (raster.crs, raster.res) == (CRS_CODE, (0.8, 0.8))
        assert raster.bounds == pytest.approx(forest.bounds)


def test_counting_alone_writes_nothing(count, forest, tmp_path):
    assert count(None)["trees"] == pytest.approx(forest.trees, rel=0.005)
    assert not list(tmp_path.iterdir())


def test_the_count_token_answers_only_when_asked_for(forest, tmp_path):
    model = onnx.load(path := write_green_counter(tmp_path / "model.onnx"))
    model.graph.node[-1].op_type = "ReduceMax"
    onnx.save(model, path)
    assert crownsight.count(forest.image, model=path)["trees"] == pytest.approx(forest.trees, rel=0.005)
    assert crownsight.count(forest.image, model=path, count_only=True)["trees"] < 1
    with pytest.raises(crownsight.InputError, match="Leave out -o"):
        crownsight.count(forest.image, tmp_path / "density.tif", model=path, count_only=True)


def test_an_extent_gives_the_same_cells_as_the_whole(count, forest):
    extent = (X + 12, Y - 33.6, X + 36, Y - 8)
    whole, part = count("whole.tif"), count("part.tif", extent=extent)
    with rasterio.open(whole["output"]) as larger, rasterio.open(part["output"]) as smaller:
        assert smaller.bounds == pytest.approx(extent)
        assert np.array_equal(smaller.read(1), larger.read(1)[10:42, 15:45])
    assert part["trees"] == pytest.approx(trees_in(forest, shapely.box(*extent)), rel=0.01)


def test_the_model_is_chosen_by_pixel_size_and_heights(forest, tmp_path, monkeypatch):
    monkeypatch.setattr(model_files, "SHIPPED", tmp_path)
    write_green_counter(tmp_path / "dent.onnx")
    write_green_counter(tmp_path / "bcarnet.onnx", height="optional")
    write_green_counter(tmp_path / "adatreeformer.onnx", stride=2, gsd_m=0.4, gsd_range_m=(0.3, 1.0))
    coarse = make_forest(tmp_path, gsd_m=0.5)
    assert crownsight.count(forest.image)["model"] == "dent"
    assert crownsight.count(forest.image, chm=forest.chm)["model"] == "bcarnet"
    summary = crownsight.count(coarse.image, chm=coarse.chm)
    assert summary["model"] == "adatreeformer"
    assert any("does not use heights" in note for note in summary["notes"])
    with pytest.raises(crownsight.InputError, match=r"2\.00 m, too coarse.*1 m or finer"):
        crownsight.count(make_forest(tmp_path, gsd_m=2).image)


def test_a_model_reads_the_bands_that_it_was_trained_on(forest, tmp_path):
    swapped = write_green_counter(tmp_path / "swapped.onnx", training={"bands": [2, 1, 3]})
    summary = crownsight.count(forest.image, model=swapped)
    assert summary["trees"] > 2 * forest.trees
    assert "Bands 2, 1, 3" in summary["notes"][0]
    assert crownsight.count(forest.image, model=swapped, bands=(1, 2, 3))["trees"] == pytest.approx(30, rel=0.01)


def test_zones_may_overlap_or_leave_the_image(count_in, forest, tmp_path):
    ring = shapely.Point(X + 20, Y - 20).buffer(17).difference(shapely.Point(X + 20, Y - 20).buffer(6))
    half_off, elsewhere = shapely.box(X + 20, Y - 40, X + 60, Y), shapely.box(X + 99, Y, X + 109, Y + 10)
    zones = count_in(write_geojson(tmp_path / "zones.geojson", [WEST, ring, half_off, elsewhere]))
    assert zones["trees"][:3] == pytest.approx([trees_in(forest, zone) for zone in (WEST, ring, half_off)], rel=0.02)
    assert zones["area_ha"][2:] == pytest.approx([0.16, 0.01], rel=0.002)
    assert zones["imaged_ha"][2:] == pytest.approx([0.08, 0], rel=0.002)
    assert zones["trees_per_ha"][2] == pytest.approx(zones["trees"][2] / 0.08, rel=0.002)
    assert np.isnan([zones["trees"][3], zones["trees_per_ha"][3]]).all()


@settings(max_examples=8)
@given(st.lists(st.tuples(st.integers(-5, 45), st.integers(-45, 5)), min_size=2, max_size=30, unique=True))
def test_zones_that_partition_the_image_sum_to_its_total(forest, green_counter, tmp_path_factory, seeds):
    folder, around = tmp_path_factory.mktemp("partition"), shapely.box(*forest.bounds).buffer(10)
    cells = shapely.voronoi_polygons(shapely.MultiPoint(np.add(seeds, CORNER)), extend_to=around).geoms
    zones = write_geojson(folder / "zones.geojson", list(cells))
    summary = crownsight.count(forest.image, model=green_counter, zones=zones, zones_out=folder / "out.gpkg")
    fields = read_features(summary["zones_out"]).fields
    assert np.nansum(fields["trees"]) == pytest.approx(summary["trees"], rel=1e-6)
    assert fields["imaged_ha"].sum() == pytest.approx(summary["area_ha"], rel=1e-6)


def test_zones_as_users_draw_them(count_in, forest, tmp_path):
    parts = shapely.MultiPolygon([shapely.box(X, Y - 10, X + 10, Y), shapely.box(X + 20, Y - 40, X + 40, Y - 20)])
    bow_tie = shapely.Polygon([(X, Y), (X + 40, Y - 40), (X + 40, Y), (X, Y - 40)])
    mixed = shapely.GeometryCollection([WEST, shapely.LineString([(X, Y), (X + 30, Y - 30)])])
    drawn = [parts, shapely.force_3d(WEST, 812.5), WEST.reverse(), bow_tie, mixed, shapely.Polygon(), None]
    zones = count_in(write_geojson(tmp_path / "zones.geojson", drawn))
    meant = [parts, WEST, WEST, shapely.make_valid(bow_tie), WEST]
    assert zones["trees"][:5] == pytest.approx([trees_in(forest, zone) for zone in meant], rel=0.02)
    assert np.isnan(zones["trees"][5:]).all()


def test_a_curved_zone(count_in, forest, tmp_path):
    table = tmp_path / "zones.csv"
    table.write_text(f'id,WKT\n1,"CURVEPOLYGON(CIRCULARSTRING({X + 5} {Y - 20},{X + 35} {Y - 20},{X + 5} {Y - 20}))"\n')
    circle = shapely.Point(X + 20, Y - 20).buffer(15, 64)
    assert count_in(table)["trees"] == pytest.approx([trees_in(forest, circle)], rel=0.02)


@pytest.mark.parametrize(("name", "crs"), [("z.gpkg", "EPSG:4326"), ("z.shp", "EPSG:2236"), ("林 é.kml", "EPSG:4326")])
def test_zones_in_another_crs_and_format(name, crs, count_in, forest, tmp_path):
    moved = Features(np.array([WEST]), crs=rasterio.CRS.from_string(CRS_CODE)).to_crs(rasterio.CRS.from_string(crs))
    driver = "KML" if name.endswith("kml") else None
    pyogrio.raw.write(
        tmp_path / name, shapely.to_wkb(moved.geometries), [], [], geometry_type="Polygon", crs=crs, driver=driver
    )
    zones = count_in(tmp_path / name)
    assert zones["trees"] == pytest.approx([trees_in(forest, WEST)], rel=0.02)
    assert zones["area_ha"] == pytest.approx([WEST.area / 10_000], rel=0.002)


def test_the_users_fields_survive_beside_ours(count, tmp_path):
    theirs = {"TREES": ["many", "few"], "fid": [7, 7], "stand": [12, None], "名前": ["Forêt", "林"]}
    summary = count(zones=write_geojson(tmp_path / "zones.geojson", [WEST, WEST], **theirs))
    with closing(sqlite3.connect(summary["zones_out"])) as database:
        rows = database.execute('SELECT TREES_input, fid_input, stand, "名前", trees > 1 FROM zones').fetchall()
    assert json.dumps(rows) == json.dumps([("many", 7, 12, "Forêt", 1), ("few", 7, None, "林", 1)])


def test_a_table_of_zones_holds_no_formula(count, tmp_path):
    zones = write_geojson(tmp_path / "zones.geojson", [WEST], **{"name": ["=1+1"], "@note": ["Forêt, est"]})
    table = count(zones=zones, zones_out=tmp_path / "zones.csv")["zones_out"]
    with open(table, encoding="utf-8-sig", newline="") as file:  # noqa: PTH123
        [row] = csv.DictReader(file)
    assert (row["name"], row["'@note"]) == ("'=1+1", "Forêt, est")
    assert float(row["trees"]) > 1


@pytest.mark.parametrize("name", ["out.xlsx", "out.shp", "out.geojson", "out.fgb"])
def test_zones_are_written_in_the_format_of_their_extension(name, count, forest, tmp_path):
    zones = write_geojson(tmp_path / "zones.geojson", [WEST, None])
    meta, _, _, columns = pyogrio.raw.read(count(zones=zones, zones_out=tmp_path / name)["zones_out"])
    assert columns[list(meta["fields"]).index("trees")][0] == pytest.approx(trees_in(forest, WEST), rel=0.02)
