"""The Review tab: a way to start an annotation file, and then the tools to correct it."""

from __future__ import annotations

from pathlib import Path

from qgis.core import QgsMapLayer, QgsProject
from qgis.gui import QgisInterface
from qgis.PyQt.QtWidgets import QFileDialog

from ..annotate.layers import file_of
from ..annotate.outliner import chosen_sam
from ..annotate.panel import ReviewPanel
from ..translation import tr
from . import layers
from .job_page import JobPage
from .library import Library
from .outputs import default_folder, hide_results
from .runner import Run
from .widgets import bold, button


class ReviewPage(JobPage):
    LEFT_OUT = ("ANNOTATIONS",)

    def __init__(self, iface: QgisInterface, library: Library) -> None:  # noqa: QGS105
        super().__init__(
            iface.mapCanvas(), library, "review_job", {"review": {"TREES": layers.likely_trees}, "preannotate": {}}
        )
        self.tools = ReviewPanel(iface)
        # The form's "Or a text" follows on from the model.
        self.choices.layout().insertWidget(self.choices.layout().indexOf(self.inputs) + 1, self.picker)
        self.add(self.tools, self.choices)
        self.start_button = bold(button(tr("Start"), self.start, "mActionStart"))
        self.open_button = button(tr("Open a file…"), self._browse, "mActionFileOpen")
        more_tip = tr("Add proposals to the open file. What you have touched stays as it is.")
        self.propose_button = button(tr("Propose crowns…"), self._unfold, tip=more_tip)
        self.propose_button.setCheckable(True)
        self.add_buttons(self.open_button, self.propose_button, self.start_button)
        self.tools.changed.connect(self._fold)
        self.tools.setup_needed.connect(lambda error: self.failed.emit(error, None))

    def refresh(self) -> None:
        super().refresh()
        reviewing = self.tools.path is not None
        for widget in (self.job.widget, self.about, self.open_button):
            widget.setVisible(not reviewing)
        self.propose_button.setVisible(reviewing)
        for widget in (self.choices, self.start_button):
            widget.setVisible(not reviewing or self.propose_button.isChecked())

    def shut_down(self) -> None:
        super().shut_down()
        self.tools.shut_down()

    def start(self) -> None:
        def prepare() -> Run:
            sam = {"SAM": chosen_sam()} if self.algorithm.parameterDefinition("SAM") else {}
            stem = self.stem("proposals" if sam and self.tools.path else "labels")
            return Run(self.algorithm, self.parameters() | sam | self.destinations(stem), self._open)

        self.launch(prepare)

    def review(self, trees: QgsMapLayer | None) -> None:
        """Start a new file from these trees, or an empty one."""
        self.job.choose("review")
        self.form.fields["TREES"].choose(None if trees is None else trees.id())
        self.start()

    def open_file(self, path: Path) -> None:
        # Their outlines would hide the proposals, and would stay where a tree is rejected.
        hide_results()
        self.tools.open(path)

    def _unfold(self) -> None:
        self.job.choose("preannotate")
        self.reveal(self.choices)

    def _fold(self) -> None:
        self.propose_button.setChecked(False)
        self.refresh()

    def _open(self, run: Run) -> None:
        project, made = QgsProject.instance(), Path(run.outputs["OUTPUT"])
        imagery = project.mapLayer(run.parameters["INPUT"])
        if run.algorithm.name() == "preannotate" and imagery is not None and file_of(imagery) in self.tools.imagery:
            self.tools.merge(made)
            self._fold()
            return
        node = project.layerTreeRoot().findLayer(run.parameters.get("TREES", ""))
        if node and node.layer().customProperty(layers.MADE_BY, "sample") == "sample":
            node.setItemVisibilityChecked(False)
        self.open_file(made)

    def _browse(self) -> None:
        folder = self.saving.values().get("folder") or default_folder()
        path, _ = QFileDialog.getOpenFileName(self, tr("Annotation file"), folder, tr("Annotation files (*.gpkg)"))
        if path:
            self.open_file(Path(path))
