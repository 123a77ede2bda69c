import json
import math
from types import SimpleNamespace

import pytest
from qgis.core import (
    NULL,
    QgsFeature,
    QgsGeometry,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsRectangle,
    QgsVectorLayer,
)

_MODELS = """
import json, sys
from pathlib import Path
from support.inventories import write_green_models
print(json.dumps({name.upper(): str(path) for name, path in write_green_models(Path(sys.argv[1])).items()}))
"""


def layer_of(kind, fields, rows, crs="EPSG:32617"):
    """Each row is a geometry, as WKT or as bounds, and then its values."""
    layer = QgsVectorLayer(f"{kind}?crs={crs}" + "".join(f"&field={field}" for field in fields), "given", "memory")
    for shape, *values in rows:
        feature = QgsFeature(layer.fields())
        feature.setGeometry(
            QgsGeometry.fromWkt(shape if isinstance(shape, str) else QgsRectangle(*shape).asWktPolygon())
        )
        feature.setAttributes(values)
        layer.dataProvider().addFeature(feature)
    return layer


def column(layer, name):
    return [None if feature[name] == NULL else feature[name] for feature in layer.getFeatures()]


def test_an_inventory_is_a_styled_group_that_can_be_corrected_and_given_equations(
    run, project, forest, in_backend, tmp_path
):
    west, south, east, north = forest.bounds
    road = layer_of("Polygon", [], [[(west, south, west + 10, north)]])
    models, folder = json.loads(in_backend(_MODELS, tmp_path)), tmp_path / "inventaire é"
    results = run("inventory", load=True, INPUT=forest.image, CHM=forest.chm, EXCLUSIONS=road, OUTPUT=folder, **models)

    off_road = sum(x > west + 10 for x, _ in forest.tops)
    assert results["TREES"] == off_road < forest.trees
    layers = {node.name(): node.layer() for node in project.layerTreeRoot().findGroup("Inventory").findLayers()}
    assert list(layers) == ["Stands", "Ground left out", "Tree tops", "Trees", "Crowns", "Tree density", "Canopy mask"]
    assert layers["Stands"].labelsEnabled()

    trees = layers["Trees"]
    trees.startEditing()
    trees.deleteFeature(next(tree.id() for tree in trees.getFeatures(QgsRectangle(east - 15, south, east, north))))
    table = run("stand_table", INPUT=folder, TREES=trees, UNITS=2, OUTPUT=tmp_path / "corrected.gpkg")["OUTPUT"]
    volumes = run("equations", TREES=trees, STANDS=table, VOLUME="10", OUTPUT="memory:")["OUTPUT"]
    trees.rollBack()
    assert column(volumes, "trees") == [off_road - 1]
    assert column(volumes, "volume_ft3_per_ac") == [pytest.approx(10 * (off_road - 1) / (1200 / 4046.86), rel=2e-3)]


def test_detect_loads_boxes_tops_and_stands(run, project, forest, green_detector):
    stands = layer_of("Polygon", ["name:string"], [[forest.bounds, "Öst"]])
    outputs = dict.fromkeys(["OUTPUT", "ZONES_OUT"], "TEMPORARY_OUTPUT")
    run("detect", load=True, INPUT=forest.image, MODEL=green_detector, ZONES=stands, **outputs)
    layers = {layer.name(): layer for layer in project.mapLayers().values()}
    assert sorted(layer.featureCount() for layer in layers.values()) == [1, forest.trees, forest.trees]
    assert set(column(layers["Tree tops"], "tree_id")) == set(range(1, forest.trees + 1))


class Warnings(QgsProcessingFeedback):
    def __init__(self):
        super().__init__()
        self.texts = []

    def pushWarning(self, text):
        self.texts.append(text)


@pytest.fixture
def solve(run):
    """Three trees in the first stand, one on the border of the second, one beyond all, and two stands without any."""
    places = [(1, 10.0, 3.0), (2, 20.0, 4.0), (3, None, 5.0), (100, 30.0, 6.0), (900, 10.0, 3.0)]
    trees = layer_of("Point", ["height_m:double", "width_m:double"], [[f"POINT({x} 5)", *rest] for x, *rest in places])
    fields = ["site:double", "width_m:double", "imaged_ha:double", "trees:double", "trees_detected:double"]
    rows = [
        [(0, 0, 100, 100), 2.0, 9.0, 0.5, 3, 3, "detections"],
        [(100, 0, 200, 100), 1.0, 9.0, 1.0, 4, 1, "density"],
        [(200, 0, 300, 100), 1.0, 9.0, 1.0, 0, 0, "detections"],
        [(300, 0, 400, 100), 1.0, 9.0, 0.0, None, None, "detections"],
    ]
    stands = layer_of("Polygon", [*fields, "count_source:string"], rows)

    def solved(**parameters):
        feedback, outputs = Warnings(), dict.fromkeys(["OUTPUT", "TREES_OUT"], "memory:")
        results = run("equations", feedback=feedback, **{"TREES": trees, "STANDS": stands} | outputs | parameters)
        return SimpleNamespace(stands=results["OUTPUT"], trees=results["TREES_OUT"], warnings=feedback.texts)

    return solved


def test_every_column_of_the_equations(solve):
    solved = solve(DIAMETER='"height_m" * "site"', VOLUME='"basal_m2" * "height_m" / 2')
    assert column(solved.trees, "dbh_cm") == [20, 40, None, 30, None]
    assert column(solved.trees, "basal_m2") == pytest.approx([0.0314159, 0.1256637, None, 0.0706858, None], rel=1e-5)
    assert column(solved.trees, "volume_m3") == pytest.approx([0.15708, 1.256637, None, 1.060288, None], rel=1e-5)
    expected = {
        "mean_dbh_cm": [30, 30, None, None],
        "qmd_cm": [math.sqrt(1000), 30, None, None],
        "basal_m2": [0.235619, 0.282743, 0, None],
        "basal_m2_per_ha": [0.471239, 0.282743, 0, None],
        "volume_m3": [2.120575, 4.24115, 0, None],
        "volume_m3_per_ha": [4.24115, 4.24115, 0, None],
        "equation_share": [2 / 3, 1, None, None],
    }
    for name, values in expected.items():
        assert column(solved.stands, name) == pytest.approx(values, rel=1e-5), name
    assert column(solved.stands, "equations")[0].startswith('dbh_cm = "height_m" * "site"; basal_m2 = ')
    assert len(solved.warnings) == 1


def test_us_units_and_a_name_that_trees_and_stands_share(solve):
    solved = solve(DIAMETER="stand_width_m + width_m", VOLUME="height_ft", UNITS=2)
    assert column(solved.trees, "dbh_in")[0] == 12
    assert column(solved.trees, "basal_ft2")[0] == pytest.approx(math.pi / 4)
    assert column(solved.stands, "volume_ft3_per_ac")[1] == pytest.approx(4 * 98.4252 / 2.471054, rel=1e-5)


def test_plain_polygons_in_degrees_are_measured_on_the_ground(solve):
    trees = layer_of("Point", ["dbh_cm:double"], [["POINT(500050 50)", 20.0], ["POINT(500060 50)", None]])
    stands = layer_of("Polygon", [], [[(-81, 0, -80.999, 0.001)]], "EPSG:4326")
    solved = solve(TREES=trees, STANDS=stands, DIAMETER="coalesce(dbh_cm, -5)", VOLUME="dbh_cm")
    assert (column(solved.trees, "dbh_cm"), column(solved.trees, "dbh_cm_input")) == ([20, 0], [20, None])
    assert column(solved.stands, "volume_m3_per_ha") == [pytest.approx(20 / (111.319 * 110.574 / 10_000), rel=1e-4)]
    assert "below zero" in solved.warnings[0]


@pytest.mark.parametrize(
    ("parameters", "message"),
    [
        ({}, "None is built in"),
        ({"DIAMETER": "2 *"}, "not a QGIS expression"),
        ({"DIAMETER": "hieght_m"}, "uses hieght_m"),
        ({"VOLUME": "dbh_cm"}, "uses dbh_cm"),
        ({"DIAMETER": "count_source"}, "is not a number"),
        ({"DIAMETER": "count_source * 2"}, "fails on feature 1"),
    ],
)
def test_a_wrong_equation_is_named(solve, parameters, message):
    with pytest.raises(QgsProcessingException, match=message):
        solve(**parameters)


def test_a_table_parted_from_its_exclusions_is_refused(solve):
    stands = layer_of(
        "Polygon", ["area_ha:double", "net_ha:double", "imaged_ha:double"], [[(0, 0, 100, 100), 1, 0.5, 0.5]]
    )
    with pytest.raises(QgsProcessingException, match="own file"):
        solve(STANDS=stands, DIAMETER="1")
