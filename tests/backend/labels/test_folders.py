import numpy as np
import pytest
import shapely

from crownsight.errors import InputError
from crownsight.geo.vectors import Features
from crownsight.labels.cutting import cut_scenes
from crownsight.labels.reading import read_labels
from crownsight.labels.scene import NO_CROWN, NOT_OUTLINED
from crownsight.labels.sources import Sources
from support.forests import CORNER, make_forest, write_geojson

HEADER = "image_path,xmin,ymin,xmax,ymax,label"
BOX = [40.5, 20, 80.5, 100]
FORMATS = {
    "Pascal VOC": (
        "forest.xml",
        "<annotation><object><name>Pine</name><bndbox><xmin>40.5</xmin><ymin>20</ymin><xmax>80.5</xmax>"
        "<ymax>100</ymax></bndbox></object></annotation>",
    ),
    "YOLO": ("forest.txt", "0 0.3025 0.3 0.2 0.4\n"),
    "CSV": ("labels.csv", f"{HEADER}\nforest.tif,40.5,20,80.5,100,Pine\n"),
    "CSV from Excel": ("labels.csv", f"\ufeff{HEADER}\r\nC:\\plots\\forest.tif,40.5,20,80.5,100,Pine\r\n,,,,,\r\n"),
    "CSV from German Excel": ("labels.csv", f"{HEADER.replace(',', ';')}\r\nforest.tif;40,5;20;80,5;100;Pine\r\n"),
    "CSV with a title": ("labels.csv", f'Survey\n\n{HEADER.upper()}\n"forest.tif", 40.5, 20, 80.5, 100, Pine \n'),
}


@pytest.fixture
def plot(tmp_path):
    forest = make_forest(tmp_path, size_m=(20, 20), trees=5)
    forest.labels.unlink()
    return forest


@pytest.mark.parametrize(("name", "text"), FORMATS.values(), ids=FORMATS)
def test_every_format_gives_the_same_box(plot, tmp_path, name, text):
    (tmp_path / name).write_bytes(text.encode())
    (tmp_path / "classes.txt").write_text("pine")
    [scene] = cut_scenes(read_labels(tmp_path), 0.1)
    np.testing.assert_allclose(scene.boxes_px, [BOX], atol=0.1)
    assert scene.class_names.tolist() == ["pine"]
    assert scene.heights_m.max() > 7


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (f"{HEADER}\nforest.tif,40,20,,100,Pine\n".encode(), "line 2"),
        (f"{HEADER}\nforest.tif,40,20,80,100,Föhre\n".encode("cp1252"), "UTF-8"),
        (b"a,b\n1,2\n", "no image with labels"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(plot, tmp_path, content, cause):
    (tmp_path / "labels.csv").write_bytes(content)
    with pytest.raises(InputError, match=cause):
        read_labels(tmp_path)


def test_an_untidy_layer_in_another_crs_gives_the_trees_on_reviewed_ground(plot, tmp_path):
    x, y = CORNER
    shapes = [
        shapely.MultiPoint([(x + 2, y - 2, 300), (x + 6, y - 2, 300)]),
        shapely.Polygon([(x + 2, y - 12), (x + 6, y - 16), (x + 6, y - 12), (x + 2, y - 16)]),
        shapely.box(x + 15, y - 6, x + 19, y - 2),
        shapely.box(x + 500, y, x + 504, y + 4),
    ]
    degrees = Features(np.array(shapes), crs=Sources(plot.image).open_imagery().grid.crs).to_crs("EPSG:4326")
    trees = write_geojson(tmp_path / "trees.geojson", [*degrees.geometries, None], "EPSG:4326")
    reviewed = write_geojson(tmp_path / "reviewed.geojson", [shapely.box(x - 50, y - 50, x + 10, y + 50)])
    [scene] = cut_scenes(read_labels(trees, Sources(plot.image), reviewed), 0.1)
    assert scene.sized[scene.reviewed_trees].tolist() == [True, False, False]
    assert scene.reviewed.sum() == pytest.approx(100 * 200, rel=0.02)


def test_ground_near_a_point_is_not_background_for_the_masks(plot, tmp_path):
    x, y = CORNER
    write_geojson(plot.labels, [shapely.Point(x + 2, y - 2), shapely.Point(x + 3, y - 2)])
    [scene] = cut_scenes(read_labels(tmp_path), 0.1)
    assert (scene.crowns[10, 40], scene.crowns[10, 60]) == (NOT_OUTLINED, NO_CROWN)


def test_a_plain_layer_needs_its_reviewed_areas(forest):
    with pytest.raises(InputError, match="--reviewed"):
        read_labels(forest.labels, Sources(forest.image))


def test_the_public_data_reads_whole(real_data):
    for folder, boxes in [("neon/yell", 774), ("neon/test", 853), ("naip/target-shots", 487)]:
        assert (
            sum(
                len(image.trees)
                for image in read_labels(real_data / folder, Sources((), gsd=None if "/t" in folder else 0.1))
            )
            == boxes
        )
