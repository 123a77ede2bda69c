"""Layers that the backend cannot read as QGIS sees them give the same answer as a plain file."""

import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from osgeo import gdal
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsProcessingException,
    QgsProcessingFeatureSourceDefinition,
    QgsRasterLayer,
    QgsRectangle,
    QgsReferencedRectangle,
    QgsVectorFileWriter,
    QgsVectorLayer,
)

gdal.UseExceptions()


@pytest.fixture(scope="module")
def server(forest):
    script = Path(__file__).parents[2] / "support" / "map_server.py"
    with subprocess.Popen([sys.executable, script, forest.image], stdout=subprocess.PIPE, text=True) as process:
        yield f"http://127.0.0.1:{int(process.stdout.readline())}"
        process.kill()


@pytest.fixture
def area(forest):
    return QgsReferencedRectangle(QgsRectangle(*forest.bounds), QgsCoordinateReferenceSystem(forest.crs))


def xyz(address):
    return QgsRasterLayer(f"type=xyz&url={address}/{{z}}/{{x}}/{{y}}&zmin=0&zmax=22", "Tiles", "wms")


def wms(address):
    return QgsRasterLayer(f"url={address}/wms&layers=ortho&styles=&format=image/png&crs=EPSG:32617", "Service", "wms")


def stands_in(results):
    return list(QgsVectorLayer(results["ZONES_OUT"]).getFeatures())


def test_xyz_tiles(count, server, forest, area):
    results = count(INPUT=xyz(f"{server}/xyz"), EXTENT=area)

    assert results["TREES"] == pytest.approx(forest.trees, rel=0.05)
    assert results["AREA_HA"] == pytest.approx(forest.area_ha, rel=0.05)


def test_a_wms_needs_a_pixel_size(count, server, forest, area):
    with pytest.raises(QgsProcessingException, match="pixel size"):
        count(INPUT=wms(server), EXTENT=area)

    assert count(INPUT=wms(server), EXTENT=area, GSD=0.1)["TREES"] == pytest.approx(forest.trees, rel=0.05)


def test_a_whole_service_is_refused(count, server):
    with pytest.raises(QgsProcessingException, match="smaller area"):
        count(INPUT=xyz(f"{server}/xyz"))


def test_tiles_that_fail_to_load_are_not_taken_for_bare_ground(count_in_background, server, area):
    message = str(count_in_background(INPUT=xyz(f"{server}/flaky"), EXTENT=area).error)

    assert "could not copy “Tiles”" in message and "Service Unavailable" in message


def test_a_service_is_no_height_model(count, server):
    with pytest.raises(QgsProcessingException, match="pictures, not values"):
        count(CHM=wms(server))


def test_imagery_and_heights_inside_an_archive(run, forest, green_detector, tmp_path):
    with zipfile.ZipFile(tmp_path / "delivery.zip", "w") as archive:
        archive.write(forest.image, "ortho.tif")
        archive.write(forest.chm, "chm.tif")
    image, chm = (f"/vsizip/{tmp_path}/delivery.zip/{name}.tif" for name in ("ortho", "chm"))

    trees = run("detect", INPUT=image, CHM=chm, MODEL=green_detector, OUTPUT="memory:")["OUTPUT"]

    assert trees.featureCount() == forest.trees
    assert all(7 < tree["height_m"] < 25 for tree in trees.getFeatures())


def test_a_crs_assigned_only_in_qgis(run, forest, green_detector, tmp_path):
    """The imagery's file names a wrong CRS, and the heights' file none."""
    layers = []
    for source, wrong in ((forest.image, "EPSG:2263"), (forest.chm, "")):
        path = shutil.copy(source, tmp_path)
        raster = gdal.Open(path, gdal.GA_Update)
        raster.SetProjection(QgsCoordinateReferenceSystem(wrong).toWkt())
        del raster
        layers.append(QgsRasterLayer(path, Path(path).stem))
        layers[-1].setCrs(QgsCoordinateReferenceSystem(forest.crs))

    results = run("detect", INPUT=layers[0], CHM=layers[1], MODEL=green_detector, OUTPUT="memory:")

    assert results["AREA_HA"] == pytest.approx(forest.area_ha, rel=0.01)
    assert (results["OUTPUT"].featureCount(), results["OUTPUT"].crs().authid()) == (forest.trees, forest.crs)
    assert all(7 < tree["height_m"] < 25 for tree in results["OUTPUT"].getFeatures())


def test_selected_stands_in_another_crs(count, halves, forest, project):
    degrees = QgsCoordinateReferenceSystem("EPSG:4326")
    for stand in halves.getFeatures():
        outline = stand.geometry()
        outline.transform(QgsCoordinateTransform(halves.crs(), degrees, project))
        halves.dataProvider().changeGeometryValues({stand.id(): outline})
    halves.setCrs(degrees)
    halves.selectByExpression("name = 'east'")

    (stand,) = stands_in(count(ZONES=QgsProcessingFeatureSourceDefinition(halves.id(), selectedFeaturesOnly=True)))

    middle = (forest.bounds[0] + forest.bounds[2]) / 2
    assert stand["name"] == "east"
    assert stand["trees"] == pytest.approx(sum(x > middle for x, _ in forest.tops), abs=2)


def test_unsaved_edits_count_and_stay_unsaved(count, halves, project, tmp_path):
    path, options = str(tmp_path / "stands.gpkg"), QgsVectorFileWriter.SaveVectorOptions()
    options.attributes = [0]
    QgsVectorFileWriter.writeAsVectorFormatV3(halves, path, project.transformContext(), options)
    edited = project.addMapLayer(QgsVectorLayer(path, "stands"))
    edited.startEditing()
    edited.deleteFeature(1)
    edited.changeAttributeValue(2, edited.fields().indexOf("name"), "renamed")

    assert [stand["name"] for stand in stands_in(count(ZONES=edited))] == ["renamed"]
    assert edited.isModified() and edited.dataProvider().featureCount() == 2
    edited.rollBack()


def test_evaluate_takes_a_plain_layer_of_trees(run, forest, green_detector, halves):
    results = run("evaluate", MODEL=green_detector, TREES=forest.labels, REVIEWED=halves, INPUT=forest.image)

    assert results["F1"] == pytest.approx(1)
