"""The same algorithm from the toolbox, the modeler, batch mode and ``qgis_process``."""

import json
import os
import subprocess
from pathlib import Path

import pytest
from qgis import processing
from qgis.core import (
    QgsApplication,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelOutput,
    QgsProcessingOutputLayerDefinition,
)
from qgis.core import QgsProcessingModelChildParameterSource as Source
from qgis.PyQt import sip
from qgis.PyQt.QtWidgets import QTextEdit


def step(model, name, algorithm, **sources):
    child = QgsProcessingModelChildAlgorithm(algorithm)
    child.setChildId(name)
    for parameter, source in sources.items():
        child.addParameterSources(parameter, [source if isinstance(source, Source) else Source.fromStaticValue(source)])
    model.addChildAlgorithm(child)
    return model.childAlgorithm(name)


def test_a_model_feeds_count_and_sums_its_density(algorithms, forest, green_counter, halves):
    model = QgsProcessingModelAlgorithm("stands", "tests")
    step(model, "whole", "native:dissolve", INPUT=halves.id())
    whole = Source.fromChildOutput("whole", "OUTPUT")
    step(model, "count", "crownsight:count", INPUT=forest.image, MODEL=green_counter, ZONES=whole)
    density, stands = (Source.fromChildOutput("count", name) for name in ("OUTPUT", "ZONES_OUT"))
    summing = step(model, "sum", "native:zonalstatisticsfb", INPUT=stands, INPUT_RASTER=density, STATISTICS=[1])
    output = QgsProcessingModelOutput("sums", "sums")
    output.setChildId("sum")
    output.setChildOutputName("OUTPUT")
    summing.setModelOutputs({"sums": output})
    model.updateDestinationParameters()

    (name,) = (parameter.name() for parameter in model.destinationParameterDefinitions())
    (stand,) = processing.run(model, {name: "memory:"})[name].getFeatures()

    assert [stand["trees"], stand["_sum"]] == pytest.approx([forest.trees] * 2, rel=0.02)


def test_the_toolbox_loads_styled_layers(count_in_background, project, halves):
    density, stands = (QgsProcessingOutputLayerDefinition(to, project) for to in ("TEMPORARY_OUTPUT", "memory:"))

    count_in_background(ZONES=halves.id(), OUTPUT=density, ZONES_OUT=stands)

    (density,), (stands,) = project.mapLayersByName("Tree density"), project.mapLayersByName("Stand figures")
    assert density.renderer().type() == "singlebandpseudocolor" and stands.labelsEnabled()


def test_batch_mode_writes_every_row(algorithms, forest, green_counter, tmp_path, wait_until):
    from processing.gui.BatchAlgorithmDialog import BatchAlgorithmDialog

    dialog = BatchAlgorithmDialog(QgsApplication.processingRegistry().createAlgorithmById("crownsight:count"))
    outputs = [tmp_path / "first.tif", tmp_path / "second.tif"]
    inputs = {"INPUT": forest.image, "MODEL": green_counter}
    rows = [{"PARAMETERS": inputs, "OUTPUTS": {"OUTPUT": str(output)}} for output in outputs]
    dialog.mainWidget().load_batch_file_3_40_version({"rows": rows})

    dialog.runAlgorithm()
    wait_until(lambda: "Batch execution completed" in dialog.findChild(QTextEdit, "txtLog").toPlainText())

    sip.delete(dialog)
    assert sorted(tmp_path.iterdir()) == outputs


def test_qgis_process_in_a_profile_with_an_odd_name(forest, green_counter, crownsight_home, tmp_path):
    profile = crownsight_home / "profiles" / "default"
    (profile / "python" / "plugins").mkdir(parents=True)
    (profile / "python" / "plugins" / "crownsight_qgis").symlink_to(Path(__file__).parents[3])
    (profile / "QGIS").mkdir()
    (profile / "QGIS" / "QGIS3.ini").write_text("[PythonPlugins]\ncrownsight_qgis=true\n")
    variables = os.environ | dict.fromkeys(("QGIS_CUSTOM_CONFIG_PATH", "QGIS_OPTIONS_PATH"), str(crownsight_home))
    values = [f"INPUT={forest.image}", f"MODEL={green_counter}", f"ZONES={forest.labels}", "OUTPUT=density.tif"]

    printed = subprocess.check_output(
        ["qgis_process", "run", "crownsight:count", "--json", "--", *values], env=variables, cwd=tmp_path
    )

    assert json.loads(printed)["results"]["TREES"] == pytest.approx(forest.trees, rel=0.02)
    assert (tmp_path / "density.tif").is_file()
