"""The Analyse tab: from imagery to layers, tables and reports."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from qgis.core import QgsMapLayer, QgsProcessingUtils, QgsProject
from qgis.gui import QgisInterface
from qgis.PyQt.QtCore import QUrl, pyqtSignal
from qgis.PyQt.QtGui import QDesktopServices

from ..runtime.errors import BackendError
from ..translation import tr
from . import layers
from .fields import Guess
from .handover import hand_over
from .inputs import takes_imagery
from .job_page import JobPage
from .library import Library
from .outputs import hide_results, load_layers
from .results import Result, describe
from .runner import Run, algorithm_named
from .widgets import Card, Note, bold, button

# A preview is for a quick look.
_MOST_PREVIEW_HA = 50


class AnalysePage(JobPage):
    review_asked = pyqtSignal(object)
    """The layer of trees to correct, or None to start with nothing."""
    saving_asked = pyqtSignal()
    """A job is about to read the annotation file."""
    annotations_made = pyqtSignal(object)

    def __init__(self, iface: QgisInterface, library: Library) -> None:  # noqa: QGS105
        super().__init__(iface.mapCanvas(), library, "analyse_job", self._jobs())
        self._iface = iface
        self.sample_button = button(tr("Try the sample"), self.fetch_sample, tip=tr("It downloads 21 MB, once."))
        self.welcome = Card(Note(tr("Add an orthophoto to the project, or start with a sample.")), self.sample_button)
        no_model = tr("Seedlings need a model trained on your own imagery. Mark 40 or more of them, then train it.")
        self.mark_button = button(tr("Mark seedlings"), lambda: self.review_asked.emit(None))
        self.seedling_route = Card(Note(no_model), self.mark_button)
        self.result = Result()
        self.add(self.welcome, self.choices, self.seedling_route, self.result)

        preview_tip = tr("Try the job on the map view, and keep no files.")
        self.preview_button = button(tr("Preview"), self.preview, tip=preview_tip)
        self.run_button = bold(button(tr("Run"), self.run, "mActionStart"))
        more_tip = tr("Open this job's Processing dialog, with all its options.")
        self.add_buttons(button(tr("More…"), self._open_dialog, tip=more_tip), self.preview_button, self.run_button)
        iface.mapCanvas().extentsChanged.connect(self._explain)
        iface.mapCanvas().selectionChanged.connect(self._explain)
        self.runner.started.connect(self.result.hide)
        self.job.chosen.connect(self.result.hide)

    def refresh(self) -> None:
        super().refresh()
        lacking = self.picker.lacks_seedling_model()
        self.welcome.setVisible(not any(map(layers.is_imagery, QgsProject.instance().mapLayers().values())))
        self.seedling_route.setVisible(lacking)
        self.preview_button.setVisible(takes_imagery(self.algorithm))
        self.preview_button.setEnabled(not lacking)
        self.run_button.setEnabled(not lacking)

    def run(self) -> None:
        def prepare() -> Run:
            parameters, stem = self.parameters(), self.stem(self.job.value())
            if "CHECKS" in parameters:
                self.saving_asked.emit()
            # Exporting an atlas would freeze QGIS. Its layout opens instead, and exports with a progress bar.
            files = {} if self.job.value() == "atlas" else self.destinations(stem)
            return Run(self.algorithm, parameters | files, partial(self._show, stem))

        self.launch(prepare)

    def preview(self) -> None:
        def prepare() -> Run:
            parameters, stem = self.parameters("view"), self.stem("preview", QgsProcessingUtils.tempFolder())
            if self.inputs.hectares("view") > _MOST_PREVIEW_HA:
                text = tr("A preview covers up to {n} ha. Zoom in, or press Run.")
                raise BackendError("input", text.format(n=_MOST_PREVIEW_HA))
            return Run(self.algorithm, parameters | self.destinations(stem), self._show_preview)

        self.launch(prepare)

    def fetch_sample(self) -> None:
        self.launch(lambda: Run(algorithm_named("sample"), {}, self._show_sample))

    def _jobs(self) -> dict[str, dict[str, Guess]]:
        """In the order of the work."""

        def stands() -> QgsMapLayer | None:
            return self.inputs.stands.layer()

        return {
            "inventory": {},
            "count": {},
            "detect": {},
            "segment": {},
            "cover": {"INPUT": layers.likely_mask, "ZONES": stands},
            "height": {
                "DSM": lambda: layers.likely_surface(self.inputs.imagery.layer()),
                "DTM": lambda: layers.likely_terrain(self.inputs.imagery.layer()),
            },
            "stand_table": {},
            "equations": {"TREES": layers.likely_detections, "STANDS": layers.likely_stand_table},
            "regeneration": {"INPUT": layers.likely_detections, "ZONES": stands},
            "check_plots": {},
            "accuracy": {},
            "report": {},
            "atlas": {},
        }

    def _explain(self) -> None:
        if self.isVisible():
            self.picker.explain()

    def _show(self, stem: Path, run: Run) -> None:
        loaded = load_layers(run, f"{run.algorithm.displayName()} {stem.name.rpartition('_')[2]}")
        output, steps = run.outputs.get("OUTPUT") or "", self._next_steps(run, loaded)
        # Two answers to one question cannot be read on top of each other.
        hide_results(None if takes_imagery(run.algorithm) else [run.algorithm.name()], under=loaded)
        hand_over(run, loaded)
        if run.algorithm.name() == "check_plots":
            self.annotations_made.emit(Path(output))
        if layout := QgsProject.instance().layoutManager().layoutByName(run.outputs.get("LAYOUT", "")):
            self._iface.openLayoutDesigner(layout)
        if output.endswith(".html"):
            steps[tr("Open")] = partial(_open, Path(output))
        if output:
            steps[tr("Files")] = partial(_open, stem if stem.is_dir() else stem.parent)
        self.result.present(*describe(run, loaded), steps)
        self.reveal(self.result)

    def _next_steps(self, run: Run, loaded: list[QgsMapLayer]) -> dict[str, Callable[[], Any]]:
        steps: dict[str, Callable[[], Any]] = {}
        if run.algorithm.name() == "inventory":
            steps[tr("Report")] = self._report
        trees = [layer.id() for layer in loaded if layers.is_found_trees(layer)]
        if trees and takes_imagery(run.algorithm):
            steps[tr("Correct")] = partial(self._correct, trees[0], run.parameters["INPUT"])
        return steps

    def _correct(self, trees_id: str, imagery_id: str) -> None:
        self.inputs.imagery.choose(imagery_id)
        self.review_asked.emit(QgsProject.instance().mapLayer(trees_id))

    def _report(self) -> None:
        self.job.choose("report")
        self.run()

    def _show_preview(self, run: Run) -> None:
        headline, details = describe(run, load_layers(run, tr("Preview"), preview=True))
        self.result.present(headline, [tr("This is a preview of the map view. Run keeps the results."), *details], {})
        self.reveal(self.result)

    def _show_sample(self, run: Run) -> None:
        imagery = next(filter(layers.is_imagery, load_layers(run, tr("Sample"))))
        self.inputs.imagery.choose(imagery.id())
        canvas = self._iface.mapCanvas()
        if len(QgsProject.instance().layerTreeRoot().children()) == 1:
            QgsProject.instance().setCrs(imagery.crs())
        canvas.zoomToFeatureExtent(canvas.mapSettings().layerExtentToOutputExtent(imagery, imagery.extent()))
        self.run_button.setFocus()

    def _open_dialog(self) -> None:
        from qgis import processing

        parameters = {}
        with suppress(BackendError):
            parameters = self.parameters()
        processing.execAlgorithmDialog(self.algorithm.id(), parameters)


def _open(path: Path) -> None:
    QDesktopServices.openUrl(QUrl.fromLocalFile(str(path)))
