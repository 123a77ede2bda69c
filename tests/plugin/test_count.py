import pytest


def test_count_adds_a_density_layer_with_a_legend_per_hectare(run, project, forest, green_counter):
    results = run("count", load=True, INPUT=forest.image, MODEL=green_counter, OUTPUT="TEMPORARY_OUTPUT")

    assert results["TREES"] == pytest.approx(forest.trees, rel=0.02)
    (layer,) = project.mapLayers().values()
    assert all(label.endswith("trees/ha") for label, _ in layer.renderer().legendSymbologyItems())


def test_detect(run, project, forest, green_detector):
    results = run("detect", load=True, INPUT=forest.image, MODEL=green_detector, OUTPUT="TEMPORARY_OUTPUT")
    assert results["TREES"] == 30
