"""The widget in which an annotation file is reviewed."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from qgis import processing
from qgis.core import QgsApplication, QgsMapLayer, QgsProject
from qgis.gui import QgisInterface
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtWidgets import QAction, QInputDialog, QVBoxLayout, QWidget
from qgis.utils import OverrideCursor

from ..runtime.background import BackgroundWorker
from ..runtime.errors import BackendError
from ..runtime.worker import Summary
from ..translation import tr
from .connections import Connections
from .controls import Controls
from .document import Document
from .history import EditRefused
from .layers import file_of, images_of, is_annotation_layer
from .merging import merge_proposals
from .outliner import SAMS, chosen_sam
from .review import Review
from .workbench import Workbench, plain_label, show_text


class ReviewPanel(QWidget):
    """While it has no file, it opens an annotation file that is in the project, which recovers unsaved edits."""

    changed = pyqtSignal()
    """A file was opened or closed."""
    train_requested = pyqtSignal(object)
    """With the file's path, once it is saved."""
    setup_needed = pyqtSignal(object)
    """With the `BackendError` that installing would cure."""

    def __init__(self, iface: QgisInterface, parent: QWidget | None = None) -> None:  # noqa: QGS105
        super().__init__(parent)
        self._iface, self._project = iface, QgsProject.instance()
        self.review: Review | None = None
        self.controls: Controls | None = None
        self.workbench: Workbench | None = None
        self._opening: Path | None = None
        self._asked = False
        self._ending = ExitStack()
        self._worker = BackgroundWorker(self)

        self.title, self.problem = plain_label(), plain_label()
        self.title.setStyleSheet("font-weight: bold")
        self.problem.setStyleSheet("background: #ffe9a8; color: black; padding: 4px")
        self._layout = QVBoxLayout(self)
        self._layout.setContentsMargins(0, 0, 0, 0)
        self._layout.addWidget(self.title)
        self._layout.addWidget(self.problem)
        self._layout.addStretch()
        self.file_actions = self._make_file_actions()

        self._connections = Connections()
        self._connections.add(self._project.layersAdded, self._adopt)
        self._connections.add(self._project.layerWillBeRemoved[str], self._lose_layer)
        self._adopt(self._project.mapLayers().values())

    @property
    def path(self) -> Path | None:
        return self.review.document.path if self.review else None

    @property
    def imagery(self) -> list[Path]:
        return [Path(image) for image in images_of(self.review.document.sources)] if self.review else []

    def open(self, path: Path) -> None:
        """It returns at once, and `changed` follows. A file that is open is saved and closed first."""
        self._load(Path(path).resolve(), asked=True)

    def merge(self, path: Path) -> None:
        """Take another file's proposals into the open one, as one step that can be undone."""
        if self.review is None:
            self.open(path)
            return
        with self.review.attempt(), OverrideCursor(Qt.CursorShape.WaitCursor):
            added = merge_proposals(self.review.document, Path(path))
            self.review.said.emit(tr("New proposals: {n}").format(n=added))

    def save(self) -> bool:
        return self.review is None or self.review.document.save()

    def close_file(self) -> bool:
        """Save it, and take its layers off the map."""
        if self.review and self.save():
            self._project.removeMapLayers([layer.id() for layer in self.review.document.layers])
            self._iface.mapCanvas().refresh()
        return self.review is None

    def shut_down(self) -> None:
        """The layers stay in the project, with their unsaved edits."""
        self._connections.close()
        self._worker.close()
        self._end()

    def _make_file_actions(self) -> dict[str, QAction]:
        actions = {}
        for name, command, text, icon, hint in (
            ("save", self.save, tr("Save"), "mActionFileSave", tr("Save the edits. They can then not be undone.")),
            ("train", self._train, tr("Train"), "mActionStart", tr("Save, and train on the reviewed ground.")),
            ("export", self._export, tr("Export"), "mActionSharingExport", tr("Save, and export the labels.")),
            ("close", self.close_file, tr("Close"), "mActionFileExit", tr("Save and close the file.")),
            ("sam", self._choose_sam, tr("SAM…"), "mActionOptions", tr("Choose the SAM that outlines crowns.")),
        ):
            actions[name] = QAction(QgsApplication.getThemeIcon(f"{icon}.svg"), text, self, toolTip=hint)
            actions[name].triggered.connect(partial(_call, command))
        return actions

    def _adopt(self, layers: Iterable[QgsMapLayer]) -> None:
        if not self.review and not self._opening and (layer := next(filter(is_annotation_layer, layers), None)):
            self._load(file_of(layer), asked=False)

    def _lose_layer(self, layer_id: str) -> None:
        if self.review and any(layer.id() == layer_id for layer in self.review.document.layers):
            self._end()

    def _load(self, path: Path, asked: bool) -> None:
        """Only a file that the user asked for takes over the map."""
        self._opening, self._asked = path, asked
        if path == self.path:
            self._settle()
            return
        show_text(self.problem, "")
        show_text(self.title, tr("Opening {file}…").format(file=path.name))
        self._worker.submit(
            "describe_labels", {"labels": path}, partial(self._begin, path), partial(self._give_up, path)
        )

    def _begin(self, path: Path, description: Summary) -> None:
        if path != self._opening:
            return
        try:
            if self.close_file():
                self._start_review(Document(self._project, path, description))
        except EditRefused as refusal:
            show_text(self.problem, str(refusal))
        finally:
            self._settle()

    def _start_review(self, document: Document) -> None:
        self.review = review = Review(self._iface, document)
        self.controls = Controls(self._iface, review, self.isVisible)
        self.workbench = Workbench(review, self.controls, self.file_actions)
        self._layout.insertWidget(2, self.workbench)
        for undo in (review.close, self.controls.close, self.workbench.deleteLater, self.workbench.hide):
            self._ending.callback(undo)
        document.failed.connect(partial(show_text, self.problem))
        review.outliner.failed.connect(self._show_error)
        review.said.connect(self._forget_problem)
        with review.attempt():
            if recovered := document.recover():
                review.said.emit(tr("Recovered unsaved edits: {n}").format(n=recovered))

    def _give_up(self, path: Path, error: BackendError) -> None:
        if path == self._opening:
            self._show_error(error)
            self._settle()

    def _settle(self) -> None:
        if self._asked and self.review and self.controls and self._opening == self.path:
            self.review.bring_into_view()
            self.controls.choose(self.controls.tools["judge"])
        self._opening = None
        self._worker.close()
        self._announce()

    def _end(self) -> None:
        self._ending.close()
        self.review = self.controls = self.workbench = None
        self._announce()

    def _announce(self) -> None:
        show_text(self.title, self.path.name if self.path else "")
        self.title.setToolTip(str(self.path or ""))
        self.changed.emit()

    def _forget_problem(self, answer: str) -> None:
        """An empty answer starts each gesture."""
        if not answer:
            show_text(self.problem, "")

    def _show_error(self, error: BackendError) -> None:
        show_text(self.problem, str(error))
        if error.kind in ("needs_setup", "missing_extra"):
            self.setup_needed.emit(error)

    def _train(self) -> None:
        if self.save():
            self.train_requested.emit(self.path)

    def _export(self) -> None:
        if self.save():
            self._dialog = processing.createAlgorithmDialog("crownsight:export_labels", {"INPUT": str(self.path)})
            self._dialog.show()

    def _choose_sam(self) -> None:
        names = list(dict.fromkeys([chosen_sam(), *SAMS]))
        label = tr("A name, a folder of weights, or one of Meta's .pth files:")
        name, accepted = QInputDialog.getItem(self, tr("SAM model"), label, names)
        if accepted and self.review:
            self.review.outliner.choose_sam(name.strip() or SAMS[0])


def _call(command: Callable[[], object], _checked: bool = False) -> None:
    command()
