"""What an algorithm writes, loads and says."""

import shutil

import pytest
from crownsight_qgis.plugin.runtime.feedback import JobFeedback
from qgis.core import QgsProcessingException, QgsRasterLayer


def test_count_loads_a_legend_per_hectare_and_labelled_stands(count, project, forest, halves, tmp_path):
    output = tmp_path / "densité 森林.tif"

    results = count(load=True, ZONES=halves, OUTPUT=output, ZONES_OUT="TEMPORARY_OUTPUT")

    assert results["TREES"] == pytest.approx(forest.trees, rel=0.02)
    density, stands = (
        next(layer for layer in project.mapLayers().values() if layer.source().startswith(results[name]))
        for name in ("OUTPUT", "ZONES_OUT")
    )
    assert [label.endswith(" trees/ha") for label, _ in density.renderer().legendSymbologyItems()] == [True] * 5
    assert stands.labelsEnabled()
    assert sum(stand["trees"] for stand in stands.getFeatures()) == pytest.approx(results["TREES"], rel=0.001)
    assert list(tmp_path.iterdir()) == [output]


def test_a_memory_layer_can_take_the_result(run, forest, green_detector):
    trees = run("detect", INPUT=forest.image, MODEL=green_detector, OUTPUT="memory:trees")["OUTPUT"]

    assert (trees.providerType(), trees.featureCount(), trees.crs().authid()) == ("memory", forest.trees, forest.crs)


def test_a_file_that_the_project_shows_is_not_replaced(count, project, forest, tmp_path):
    shown = shutil.copy(forest.chm, tmp_path / "earlier.tif")
    project.addMapLayer(QgsRasterLayer(str(shown), "Earlier"))
    before = shown.read_bytes()

    with pytest.raises(QgsProcessingException, match="in use as the layer “Earlier”"):
        count(OUTPUT=shown)
    assert shown.read_bytes() == before


def test_a_refusal_names_the_parameter_and_leaves_no_file(count, tmp_path):
    feedback = JobFeedback()

    with pytest.raises(QgsProcessingException, match=r"^“Red, green and blue bands” takes"):
        count(BANDS=[1, 2, 9], OUTPUT=tmp_path / "density.tif", feedback=feedback)
    assert feedback.error.kind == "input"
    assert "--" not in str(feedback.error)
    assert list(tmp_path.iterdir()) == []


def test_the_scheduler_reaches_the_job(count):
    with pytest.raises(QgsProcessingException, match="No Dask scheduler answers at nonsense://"):
        count(SCHEDULER="nonsense://")
