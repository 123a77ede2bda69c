"""What the Train tab does with each outcome, from a scripted backend. `test_loop` trains for real."""

import shutil
import time
from pathlib import Path

import pytest
from crownsight_qgis.plugin.processing.algorithms.adapt import Adapt
from crownsight_qgis.plugin.processing.algorithms.train import Train
from crownsight_qgis.plugin.runtime import installer
from crownsight_qgis.plugin.runtime.errors import BackendError
from crownsight_qgis.plugin.runtime.feedback import report

CURVE = [{"step": 1, "seconds": 1.0, "loss": 2.0, "score": 0.5}]


@pytest.fixture
def script(panel, monkeypatch, green_detector, forest):
    """Each training takes the next step: an error's kind, or whether the model is better. It returns the calls."""
    steps, calls = [], []

    def execute(_self, arguments, feedback):
        calls.append(arguments)
        if isinstance(step := steps.pop(0), str):
            raise BackendError(step, "It ended.")
        report(feedback, 0.5, "Training", {"curve": CURVE, "metric": "f1"})
        while not (feedback.finishing_early or feedback.isCanceled()):
            time.sleep(0.01)
        shutil.copy(green_detector, arguments["output"])
        scores = {"metric": "f1", "before": 0.4 if step else 0.6, "after": 0.5, "better": step, "curve": CURVE}
        return scores | {"model": arguments["output"].stem, "validation_trees": 9, "notes": ["The verdict."]}

    monkeypatch.setattr(Train, "execute", execute)
    panel.tabs.setCurrentWidget(panel.train)
    panel.train.form.fields["MODEL"].choose("green_boxes")
    panel.train.use_file(forest.labels)
    return lambda *more: steps.extend(more) or calls


def stop_and_keep(page, wait_until):
    wait_until(lambda: page.runner.run and page.curve.points)
    assert not page.curve.grab().isNull()
    page.stop_button.click()
    wait_until(page.result.isVisible)
    return page.result.headline.text()


def selected_detector(panel):
    panel.analyse.job.choose("detect")
    return panel.analyse.picker.parameters().get("MODEL")


def test_a_better_model_is_selected_and_a_worse_one_is_not(panel, script, wait_until):
    script(False, True)
    panel.train.train_button.click()
    assert stop_and_keep(panel.train, wait_until) == "The new model is not better"
    assert "old 0.60, new 0.50" in panel.train.result.details.text()
    assert selected_detector(panel) is None
    panel.train.train_button.click()
    assert stop_and_keep(panel.train, wait_until) == "The new model is better"
    assert selected_detector(panel) == "my-test-2"


def test_missing_libraries_are_offered_and_a_crashed_training_resumes(panel, script, press, wait_until, monkeypatch):
    page, calls, installed = panel.train, script("missing_extra", "crashed", True), []
    monkeypatch.setattr(
        installer, "set_up", lambda _feedback, extras, *_: installed.extend(extras) or {"device": "cpu"}
    )
    press(page, page.train_button)
    press(panel.setup, panel.setup.install_button)
    assert installed == ["train"]

    wait_until(page.resumption.isVisible)
    page.form.fields["MINUTES"].choose(99.0)
    page.resume_button.click()
    assert stop_and_keep(page, wait_until) == "The new model is better"
    assert calls[2] == calls[1]
    assert not page.resumption.isVisible()


def test_the_coarse_counter_adapts_from_a_plain_layer(panel, press, monkeypatch, forest, add_raster, add_strips):
    calls, page = [], panel.train

    def execute(_self, arguments, _feedback):
        calls.append({name: Path(value).name for name, value in arguments.items() if isinstance(value, (str, Path))})
        calls.append(arguments["source"])
        raise BackendError("input", "Label 8 more.")

    monkeypatch.setattr(Adapt, "execute", execute)
    panel.library.models["green"]["family"] = "adatreeformer"
    add_raster(forest.image)
    panel.tabs.setCurrentWidget(page)
    layers = {"TREES": add_strips("trees", (1, 2)).id(), "REVIEWED": add_strips("done", (0, 40)).id()}
    for name, value in {"MODEL": "green", "labels": "layer", "SOURCE": forest.labels, **layers}.items():
        page.form.fields[name].choose(value)
    press(page, page.train_button)
    files = {"model": "green", "data": "trees.gpkg", "reviewed": "done.gpkg", "image": "forest.tif"}
    assert files.items() <= calls[0].items()
    assert calls[1] == [forest.labels]
    assert page.problem.text() == "Label 8 more."
    assert not page.resumption.isVisible()
