import csv
import json
from zipfile import ZipFile

import numpy as np
import pytest
import rasterio

from crownsight.errors import InputError
from crownsight.jobs.export_labels import export_labels
from support.annotations import box_m, make_annotations

CHIP, BARE_CHIP = "0_200_200_200", "300_0_100_100"


@pytest.fixture(scope="module")
def labels(forest, tmp_path_factory):
    trees = [
        (box_m(forest, 2, 14, 6, 18), "accepted", "=pine"),
        (box_m(forest, 18, 2, 22, 6), "accepted", "oak"),
        (box_m(forest, 9, 9, 11, 11).centroid, "accepted", "oak"),
        (box_m(forest, 2, 2, 6, 6), "proposed", "oak"),
        (box_m(forest, 12, 14, 16, 18), "rejected", "oak"),
    ]
    areas = [(box_m(forest, 0, 0, 20, 20), "training", True), (box_m(forest, 30, 30, 40, 40), "uncertain", True)]
    return make_annotations(tmp_path_factory.mktemp("labels") / "a.gpkg", forest, trees=trees, areas=areas)


def exported(labels, folder, **options):
    export_labels(labels, folder / "labels.zip", **options)
    with ZipFile(folder / "labels.zip") as archive:
        archive.extractall(folder)
    return folder


@pytest.mark.filterwarnings("ignore:Dataset has no geotransform")
def test_coco_holds_the_accepted_trees_and_only_reviewed_pixels(labels, forest, tmp_path):
    coco = json.loads((exported(labels, tmp_path) / "annotations.json").read_text())

    assert [category["name"] for category in coco["categories"]] == ["=pine", "oak"]
    assert [tree["category_id"] for tree in coco["annotations"]] == [1, 2, 2]
    boxes = [tree["bbox"] for tree in coco["annotations"]]
    assert np.allclose(boxes, [[20, 20, 40, 40], [180, 140, 20, 40], [85, 85, 30, 30]], atol=0.02)
    assert sorted(coco["annotations"][0]["segmentation"][0]) == [20] * 4 + [60] * 4
    with rasterio.open(tmp_path / "images" / f"{CHIP}.png") as chip, rasterio.open(forest.image) as image:
        expected = image.read()[:, 200:, :200]
        expected[:, 140:180, 20:60] = 0
        assert np.array_equal(chip.read(), expected)


def test_yolo_boxes_are_shares_of_the_image(labels, tmp_path):
    exported(labels, tmp_path, format="yolo")

    assert np.allclose(np.loadtxt(tmp_path / "labels" / f"{CHIP}.txt")[1], [1, 0.95, 0.8, 0.1, 0.2])
    assert (tmp_path / "labels" / f"{BARE_CHIP}.txt").read_text() == ""
    assert 'names: ["=pine", "oak"]' in (tmp_path / "data.yaml").read_text()


def test_deepforest_rows_mark_bare_ground_and_hold_no_formula(labels, tmp_path):
    rows = list(csv.reader((exported(labels, tmp_path, format="deepforest") / "annotations.csv").read_text().split()))

    assert rows[0] == ["image_path", "xmin", "ymin", "xmax", "ymax", "label"]
    assert [f"images/{CHIP}.png", "20.0", "20.0", "60.0", "60.0", "'=pine"] in rows
    assert [f"images/{BARE_CHIP}.png", "0", "0", "0", "0", "'=pine"] in rows


def test_large_areas_are_cut_into_tiles_that_share_no_pixel(labels, tmp_path):
    images = json.loads((exported(labels, tmp_path, tile_size=70) / "annotations.json").read_text())["images"]

    assert max(max(image["width"], image["height"]) for image in images) <= 70
    assert sum(image["width"] * image["height"] for image in images) == 200**2 + 100**2


def test_nothing_reviewed_is_refused(forest, tmp_path):
    with pytest.raises(InputError, match="no reviewed area"):
        export_labels(make_annotations(tmp_path / "a.gpkg", forest), tmp_path / "labels.zip")


@pytest.mark.parametrize("options", [{"tile_size": 1}, {"point_size": float("nan")}, {"format": "voc"}])
def test_impossible_options_are_refused(labels, tmp_path, options):
    with pytest.raises(InputError):
        export_labels(labels, tmp_path / "labels.zip", **options)
