"""A job that is cancelled, killed or unloaded leaves no process and no partial file, and harms no earlier output."""

import os
import signal

import pytest
from crownsight_qgis.plugin.runtime import child
from crownsight_qgis.plugin.runtime.background import BackgroundWorker
from crownsight_qgis.plugin.runtime.feedback import JobFeedback
from qgis.core import QgsApplication, QgsProcessingAlgRunnerTask, QgsProcessingContext


@pytest.fixture(scope="module")
def large_image(forest, tmp_path_factory):
    """400 ha of the same plot."""
    source = """<SimpleSource><SourceFilename>{}</SourceFilename><SourceBand>{}</SourceBand>
        <SrcRect xOff="0" yOff="0" xSize="400" ySize="400"/>
        <DstRect xOff="0" yOff="0" xSize="20000" ySize="20000"/></SimpleSource>"""
    bands = "".join(
        f'<VRTRasterBand dataType="Byte" band="{band}">{source.format(forest.image, band)}</VRTRasterBand>'
        for band in (1, 2, 3)
    )
    place = f"<SRS>{forest.crs}</SRS><GeoTransform>500000, 0.1, 0, 3300000, 0, -0.1</GeoTransform>"
    path = tmp_path_factory.mktemp("large") / "large.vrt"
    path.write_text(f'<VRTDataset rasterXSize="20000" rasterYSize="20000">{place}{bands}</VRTDataset>', "utf-8")
    return path


def cancel(feedback, process, plugin):
    feedback.cancel()


def hang_and_cancel(feedback, process, plugin):
    os.kill(process.pid, signal.SIGSTOP)
    feedback.cancel()


def kill(feedback, process, plugin):
    process.kill()


def unload(feedback, process, plugin):
    plugin.unload()


@pytest.mark.parametrize("interrupt", [cancel, hang_and_cancel, kill, unload])
def test_an_interrupted_job(interrupt, algorithms, large_image, green_counter, tmp_path, wait_until):
    output = tmp_path / "results" / "density.tif"
    output.parent.mkdir()
    output.write_text("earlier")
    parameters = {"INPUT": str(large_image), "MODEL": green_counter, "OUTPUT": str(output)}
    feedback, context, succeeded = JobFeedback(), QgsProcessingContext(), []
    count = QgsApplication.processingRegistry().algorithmById("crownsight:count")
    task = QgsProcessingAlgRunnerTask(count, parameters, context, feedback)
    task.executed.connect(lambda ok, _: succeeded.append(ok))
    QgsApplication.taskManager().addTask(task)
    wait_until(lambda: any(output.parent.glob(".*/density.tif")))
    (process,) = (running._process for running in child._RUNNING)

    interrupt(feedback, process, algorithms)
    wait_until(lambda: succeeded)

    assert (succeeded, feedback.error.kind) == ([False], "crashed" if interrupt is kill else "cancelled")
    assert process.poll() is not None and not child._RUNNING
    assert (list(output.parent.iterdir()), output.read_text()) == ([output], "earlier")


def test_a_background_worker_outlives_a_refusal_and_replaces_a_dead_process(wait_until):
    worker, answers = BackgroundWorker(), []

    def ask(**arguments):
        answers.clear()
        worker.submit("models", arguments, answers.append, answers.append)
        wait_until(lambda: answers)
        return answers[0]

    assert ask(action="show", model="none such").kind == "input"
    (first,) = child._RUNNING
    assert "models" in ask() and {first} == child._RUNNING
    first._process.kill()
    first._process.wait()
    assert "models" in ask()

    worker.close()
    assert not child._RUNNING


def test_unloading_takes_the_provider_away_and_it_loads_again(plugin):
    registry = QgsApplication.processingRegistry()

    plugin.unload()
    assert registry.providerById("crownsight") is None

    plugin.initGui()
    assert registry.algorithmById("crownsight:count")
