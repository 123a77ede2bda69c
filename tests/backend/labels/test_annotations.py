import shutil
import sqlite3
import struct
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest
import shapely
from rasterio.crs import CRS

from crownsight.errors import InputError
from crownsight.geo.vectors import Features, read_features
from crownsight.jobs.describe_labels import describe_labels
from crownsight.jobs.review import review
from crownsight.labels.annotations import read_annotations, read_reviewed, read_sources, write_annotations
from crownsight.labels.sources import Sources
from support.annotations import box_m, make_annotations
from support.forests import make_forest, write_geojson


def run_sql(path, script):
    header = b"GP\0\1" + struct.pack("<i", 32617)
    with closing(sqlite3.connect(path)) as database:
        database.create_function("geometry", 1, lambda wkt: header + shapely.from_wkt(wkt).wkb)
        database.executescript(script)


@pytest.fixture
def version_1(tmp_path):
    make_forest(tmp_path / "ortho")
    run_sql(tmp_path / "labels.gpkg", Path(__file__).with_name("annotations_v1.sql").read_text("utf-8"))
    return tmp_path / "labels.gpkg"


def columns(features):
    return {name: values.tolist() for name, values in features.fields.items()}


def test_a_version_1_file_opens_whole(version_1, tmp_path):
    file = read_annotations(version_1)

    assert columns(file.crowns) == {
        "class": ["épicéa", "tree", "tree"],
        "status": ["accepted", "proposed", "rejected"],
        "origin": ["sam2.1-tiny", "asfyolo", "asfyolo"],
        "score": [0.9, 0.4, 0.3],
        "touched": [True, False, True],
    }
    assert [crown.bounds for crown in file.crowns.geometries] == [
        (500002, 3299994, 500006, 3299998),
        (500010, 3299994, 500014, 3299998),
        (500002, 3299986, 500006, 3299990),
    ]
    assert file.points.geometries.tolist() == [shapely.Point(500015, 3299985)]
    assert file.points.fields["origin"].tolist() == ["person"]
    assert columns(file.areas) == {"purpose": ["uncertain", "check"], "reviewed": [True] * 2, "name": [None, "Plot 1"]}
    assert (file.chosen_ground.area, shapely.area(file.check_plots.geometries).tolist()) == (400, [100])
    assert columns(file.cover_points) == {"canopy": [True, False, None]}
    assert file.crowns.crs.to_epsg() == 32617
    ortho = tmp_path / "ortho"
    assert file.sources == Sources(str(ortho / "forest.tif"), str(ortho / "forest_chm.tif"), bands=[3, 2, 1])
    assert describe_labels(version_1)["id"] == "first"

    labels = read_reviewed(version_1)
    assert labels.trees.fields["class"].tolist() == ["épicéa", "tree"]
    assert shapely.area(labels.ground).sum() == pytest.approx(400 - 8)


def test_check_plots_and_cover_points_keep_their_fields_and_wait(forest, tmp_path):
    path, plot = tmp_path / "check.gpkg", np.array([box_m(forest, 5, 5, 15, 15)])
    stratum = {"stratum": np.array(["pine"], object)}
    plots = Features(plot, stratum | {"name": np.array(["1"], object)})
    spots = Features(shapely.centroid(plot), stratum)
    write_annotations(path, path, Sources(forest.image), CRS.from_string(forest.crs), None, "", plots, spots)

    file = read_annotations(path)
    assert columns(file.check_plots) == {"purpose": ["check"], "reviewed": [False], "name": ["1"], "stratum": ["pine"]}
    assert columns(file.cover_points) == {"canopy": [None], "stratum": ["pine"]}
    assert file.chosen_ground.is_empty


def test_new_files_have_the_tables_and_fields_of_version_1(version_1, forest, tmp_path):
    def schema(path):
        with closing(sqlite3.connect(path)) as database:
            tables = [name for (name,) in database.execute("SELECT table_name FROM gpkg_contents")]
            query = "SELECT name, type FROM pragma_table_info(?)"
            return {table: database.execute(query, [table]).fetchall() for table in tables}

    assert schema(make_annotations(tmp_path / "new.gpkg", forest)) == schema(version_1)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("UPDATE crownsight SET value = '2' WHERE key = 'format_version'", "newer Crownsight"),
        ("UPDATE crownsight SET value = '[' WHERE key = 'bands'", "'crownsight' .* is damaged"),
        ("ALTER TABLE crowns DROP COLUMN status", "'crowns' .* lacks a field"),
        ("DELETE FROM sources", "'sources' .* is damaged"),
        ("UPDATE sources SET relative_path = 'gone.tif'", "Put forest.tif in"),
    ],
)
def test_a_newer_or_damaged_file_is_refused(version_1, change, message):
    run_sql(version_1, change)
    with pytest.raises(InputError, match=message):
        read_reviewed(version_1)


def test_another_kind_of_file_is_refused(forest, tmp_path):
    (tmp_path / "empty.gpkg").touch()
    for path in (forest.labels, tmp_path / "empty.gpkg", tmp_path / "missing.gpkg"):
        with pytest.raises(InputError, match="not a Crownsight annotation file"):
            read_reviewed(path)


def test_the_imagery_is_found_after_a_move(tmp_path):
    forest = make_forest(tmp_path / "survey" / "ortho é")
    labels = make_annotations(tmp_path / "survey" / "labels" / "a.gpkg", forest)
    assert Path(read_sources(shutil.copy(labels, tmp_path)).image) == forest.image

    moved = (tmp_path / "survey").rename(tmp_path / "moved")
    assert Path(read_sources(moved / "labels" / "a.gpkg").image) == moved / "ortho é" / "forest.tif"

    (moved / "ortho é").rename(tmp_path / "flat")
    beside = shutil.copy(moved / "labels" / "a.gpkg", tmp_path / "flat")
    assert Path(read_sources(beside).chm) == tmp_path / "flat" / "forest_chm.tif"


def test_only_settled_ground_outside_check_plots_is_fit_for_training(forest, tmp_path):
    def box(*bounds):
        return box_m(forest, *bounds)

    trees = [
        (box(1, 1, 3, 3), "accepted", "kept"),
        (box(5, 5, 5.1, 5.1).centroid, "accepted", "kept point"),
        (box(1, 5, 3, 7), "rejected", "rejected"),
        (box(1, 10, 3, 12), "proposed", "proposed"),
        (box(14, 1, 18, 3), "accepted", "in a check plot, and over its edge"),
        (box(30, 30, 32, 32), "accepted", "on unreviewed ground"),
    ]
    areas = [
        (box(-10, 0, 20, 20), "training", True),
        (box(0, 10, 20, 25), "uncertain", True),
        (box(15, 0, 25, 10), "check", False),
        (box(25, 25, 35, 35), "training", False),
        (box(30, 0, 40, 10), "check", True),
    ]
    labels = read_reviewed(make_annotations(tmp_path / "a.gpkg", forest, trees=trees, areas=areas))

    assert labels.trees.fields["class"].tolist() == ["kept", "kept point"]
    unknown = shapely.union_all([box(15, 0, 25, 10), box(1, 10, 3, 12), box(14, 1, 18, 3)])
    assert shapely.union_all(labels.ground).equals(box(0, 0, 20, 25) - unknown)


def test_a_result_in_another_crs_opens_as_proposals(forest, tmp_path):
    in_degrees = read_features(forest.labels).to_crs("EPSG:4326").geometries
    shapes = [
        shapely.MultiPolygon([in_degrees[0], shapely.buffer(in_degrees[1].centroid, 1e-6)]),
        in_degrees[2].centroid,
        in_degrees[3].exterior.envelope.boundary,
        None,
        shapely.box(-80, 29, -79.9, 29.1),
    ]
    fields = {"score": [0.9, 0.5, 0, 0, 0], "class": ["Dead", None, "", "", ""], "model": ["mine", *[None] * 4]}
    trees = write_geojson(tmp_path / "found.geojson", shapes, "EPSG:4326", **fields)

    summary = review(forest.image, tmp_path / "a.gpkg", trees=trees)

    proposed = read_annotations(tmp_path / "a.gpkg").trees("proposed")
    assert summary["trees"] == 2
    assert "3 features" in summary["notes"][0]
    assert np.allclose(proposed.geometries[0].bounds, forest.boxes[0], atol=0.01, rtol=0)
    assert columns(proposed) == {
        "class": ["Dead", "tree"],
        "status": ["proposed"] * 2,
        "origin": ["mine", "found"],
        "score": [0.9, 0.5],
        "touched": [False] * 2,
    }


def test_rejected_crowns_are_not_proposed_again(version_1, forest, tmp_path):
    assert review(forest.image, tmp_path / "again.gpkg", trees=version_1)["trees"] == 2


def test_trees_off_the_image_are_refused(forest, tmp_path):
    trees = write_geojson(tmp_path / "far.geojson", [shapely.box(0, 0, 5, 5)])
    with pytest.raises(InputError, match="lies on the image"):
        review(forest.image, tmp_path / "a.gpkg", trees=trees)
    assert not (tmp_path / "a.gpkg").exists()
