"""The whole loop with the real backend: propose crowns, correct them, train, and run the new model."""

import pytest
from crownsight_qgis.plugin.dock import reviewing
from qgis.core import Qgis

_MAKE_FILES = """
import sys
from pathlib import Path
from support.forests import make_forest
from support.green_sam import write_green_sam

write_green_sam(Path(sys.argv[1], "sam"))
print(make_forest(Path(sys.argv[1]), size_m=(36, 36), trees=46, radius_m=1.3).image, end="")
"""


@pytest.mark.skipif(Qgis.versionInt() < 34400, reason="training is slow, and is the same under every QGIS")
def test_corrections_train_a_model_that_then_runs(
    panel, press, wait_until, add_raster, in_backend, qgis_canvas, tmp_path, monkeypatch
):
    image = add_raster(in_backend(_MAKE_FILES, tmp_path))
    qgis_canvas.setDestinationCrs(image.crs())
    monkeypatch.setattr(reviewing, "chosen_sam", lambda: str(tmp_path / "sam"))
    page, tools = panel.review, panel.review.tools
    panel.tabs.setCurrentWidget(page)
    page.job.choose("preannotate")
    page.picker.form.fields["detect"].choose("green_boxes")
    press(page, page.start_button)
    assert page.problem.text() == ""
    wait_until(lambda: tools.path)

    crowns = tools.review.document.crowns
    assert crowns.featureCount() == 46
    crowns.selectByIds([min(crowns.allFeatureIds())])
    tools.review.reject()
    tools.review.next_patch()
    while tools.review.patch:
        tools.review.finish_patch()

    tools.file_actions["train"].trigger()
    page = panel.train
    page.form.fields["MODEL"].choose("dent")
    page.form.fields["MINUTES"].choose(0.01)
    page.train_button.click()
    training = page.runner.run
    wait_until(lambda: page.result.isVisible() or page.problem.text(), timeout_s=600)
    assert page.problem.text() == ""
    assert training.summary["trees"] + training.summary["validation_trees"] == 45
    assert page.curve.points

    panel.use_model("my-dent-1")
    press(panel.analyse, panel.analyse.run_button)
    assert "my-dent-1 took" in panel.analyse.result.details.text()
