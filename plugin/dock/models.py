"""The Models tab: what each model is for, the user's own models, and the installation."""

from __future__ import annotations

from pathlib import Path

from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QFileDialog, QInputDialog, QMessageBox, QTreeWidget, QTreeWidgetItem

from ..icons import icon
from ..runtime.worker import Summary
from ..translation import tr
from .library import Library, Model, purpose
from .memory import recall, remember
from .outputs import default_folder
from .page import Page
from .picker import kind_of, model_key
from .results import Result
from .runner import Run, algorithm_named
from .setup import show_log
from .widgets import Card, Note, bold, button, row
from .wording import length


class ModelsPage(Page):
    use_asked = pyqtSignal(str)
    repair_asked = pyqtSignal()
    sample_asked = pyqtSignal()

    def __init__(self, library: Library) -> None:
        super().__init__()
        self._library = library
        self.list = QTreeWidget()
        self.list.setHeaderLabels([tr("Model"), tr("Job")])
        self.list.setRootIsDecorated(False)
        self.list.setAccessibleName(tr("Models"))
        self.list.setFixedHeight(11 * self.fontMetrics().height())
        self.list.currentItemChanged.connect(self._describe)
        self.list.itemActivated.connect(self._use)
        self.details, self.result = Note(), Result()
        self._for_any = [button(tr("Use it"), self._use), button(tr("Export…"), self.export)]
        self._for_own = [button(tr("Rename…"), self.rename), button(tr("Remove…"), self.remove)]
        installation = Card(
            bold(Note(tr("Installation"))),
            row(button(tr("Check"), self.check), button(tr("Repair"), self.repair_asked.emit)),
            row(
                button(tr("Show the log"), lambda: show_log(self)), button(tr("Try the sample"), self.sample_asked.emit)
            ),
        )
        first = row(self._for_any[0], button(tr("Import…"), self.import_), self._for_any[1])
        self.add(self.list, first, row(*self._for_own), self.details, installation, self.result)

    @property
    def current(self) -> str:
        return self.list.currentItem().text(0) if self.list.currentItem() else ""

    def refresh(self) -> None:
        current = self.current
        self.list.clear()
        for name, model in self._library.models.items():
            QTreeWidgetItem(self.list, [name, purpose(model)]).setIcon(0, icon(model["task"]))
        for name in self._library.damaged:
            QTreeWidgetItem(self.list, [name, tr("Damaged")])
        self.list.resizeColumnToContents(0)
        self.select(current)

    def select(self, name: str) -> None:
        items = [self.list.topLevelItem(place) for place in range(self.list.topLevelItemCount())]
        self.list.setCurrentItem(next((item for item in items if item.text(0) == name), items[0] if items else None))
        self._describe()

    def import_(self) -> None:
        path, _ = QFileDialog.getOpenFileName(self, tr("Import a model"), "", tr("Crownsight models (*.onnx)"))
        if path:
            self._library.change({"action": "import", "model": path}, self._select_changed)

    def export(self) -> None:
        suggestion = str(Path(default_folder()).parent / f"{self.current}.onnx")
        path, _ = QFileDialog.getSaveFileName(
            self, tr("Export the model"), suggestion, tr("Crownsight models (*.onnx)")
        )
        if path:
            # The dialog has asked about the name that was typed, but not about one with the extension added.
            complete = path.endswith(".onnx")
            change = {"to": path if complete else f"{path}.onnx", "overwrite": complete}
            self._library.change({"action": "export", "model": self.current, **change}, self._say_exported)

    def rename(self) -> None:
        old = self.current
        new, accepted = QInputDialog.getText(self, tr("Rename the model"), tr("New name"), text=old)
        if accepted and new != old:
            self._library.change({"action": "rename", "model": old, "to": new}, lambda done: self._renamed(old, done))

    def remove(self) -> None:
        question = tr("Delete {model}? This cannot be undone.").format(model=self.current)
        answers = QMessageBox.StandardButton
        if QMessageBox.question(self, "Crownsight", question, answers.Yes | answers.No, answers.No) == answers.Yes:
            self._library.change({"action": "remove", "model": self.current})

    def check(self) -> None:
        self.launch(lambda: Run(algorithm_named("doctor"), {}, self._show_check))

    def _use(self) -> None:
        if self.current in self._library.models:
            self.use_asked.emit(self.current)

    def _describe(self) -> None:
        model = self._library.models.get(self.current)
        for widget in self._for_any:
            widget.setEnabled(model is not None)
        for widget in self._for_own:
            widget.setEnabled(bool(self.current) and not (model and model["shipped"]))
        self.details.say(_facts(model) if model else self._library.damaged.get(self.current, ""))

    def _select_changed(self, summary: Summary) -> None:
        self.refresh()
        self.select(summary["model"])

    def _renamed(self, old: str, summary: Summary) -> None:
        """A model that was selected stays selected."""
        if model := self._library.models.get(summary["model"]):
            key = model_key(kind_of(model))
            if recall(key, None) == old:
                remember(key, model["name"])
        self._select_changed(summary)

    def _say_exported(self, summary: Summary) -> None:
        self.result.present(tr("Done"), [summary["output"]], {})

    def _show_check(self, run: Run) -> None:
        summary = run.summary
        training = tr("The training libraries are installed.") if "train" in summary["extras"] else ""
        device = tr("Crownsight is ready, and runs on: {device}").format(device=summary["device"].upper())
        self.result.present(f"Crownsight {summary['version']}", [device, training, *summary["notes"]], {})
        self.reveal(self.result)


def _facts(model: Model) -> str:
    low, high = map(length, model["gsd_range_m"])
    facts = [
        tr("Comes with Crownsight.") if model["shipped"] else tr("Your own model."),
        tr("For pixels of {low} to {high}.").format(low=low, high=high),
        tr("It does not use heights.") if model["height"] == "none" else tr("It uses heights if you have them."),
    ]
    if model["crown_range_m"]:
        low, high = map(length, model["crown_range_m"])
        facts.append(tr("It learnt crowns of {low} to {high} across.").format(low=low, high=high))
    if len(model["classes"]) > 1:
        facts.append(tr("Classes: {names}.").format(names=", ".join(model["classes"])))
    return " ".join(facts)
