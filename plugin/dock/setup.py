"""Installing the backend with one button: at first, for training, or as a repair."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtGui import QFontDatabase, QTextCursor
from qgis.PyQt.QtWidgets import QDialog, QDialogButtonBox, QPlainTextEdit, QVBoxLayout, QWidget

from ..runtime.installation import Status, explain, external_python, status
from ..runtime.installer import log_path
from ..translation import tr
from .page import Page
from .runner import Run, algorithm_named
from .widgets import Note, bold, button, row


class SetupPage(Page):
    """It takes the place of the tabs for as long as it `is_needed`."""

    closed = pyqtSignal(object)
    """The self-test's summary, or None if the user declined."""

    def __init__(self) -> None:
        super().__init__()
        self._offer: dict[str, Any] = {}
        self._then: Callable[[], None] | None = None
        self._title, self.text = bold(Note(), 1.25), Note()
        self.install_button = bold(button("", self.install, "mActionStart"))
        self.decline_button = button(tr("Not now"), lambda: self._close(None))
        self.repair_button = button(tr("Repair"), self.repair, tip=tr("Download everything again."))
        self._log_button = button(tr("Show the log"), lambda: show_log(self))
        self.add_buttons(self.decline_button, self.install_button)
        # On an otherwise empty page, the button belongs under its text.
        self.add(
            self._title, self.text, self.buttons, self.runner, self.problem, row(self.repair_button, self._log_button)
        )
        self.runner.started.connect(self.refresh)
        self.runner.reported.connect(lambda: self._log_button.show())

    def is_needed(self) -> bool:
        return bool(self._offer or self.runner.run) or status() is not Status.READY

    def offer_training(self, then: Callable[[], None] | None) -> None:
        self._offer, self._then = {"TRAIN": True}, then

    def refresh(self) -> None:
        state = status()
        # A running installation looks like one that was interrupted.
        state = Status.MISSING if state is Status.INTERRUPTED and self.runner.run else state
        title, text, action = _training_offer() if self._offer.get("TRAIN") else _wording(state)
        self._title.say(title)
        self.text.say(explain(state) if external_python() and state is not Status.READY else text)
        self.install_button.setText(action)
        self.decline_button.setVisible(state is Status.READY)
        self.repair_button.setVisible(bool(self.problem.text()) and not self.runner.run)
        self._log_button.setVisible(log_path().exists())

    def install(self) -> None:
        self.launch(lambda: Run(algorithm_named("setup"), self._offer, lambda run: self._close(run.summary)))

    def repair(self) -> None:
        self._offer = self._offer | {"REPAIR": True}
        self.install()

    def _close(self, summary: dict[str, Any] | None) -> None:
        then, self._then, self._offer = self._then, None, {}
        self.problem.say()
        self.closed.emit(summary)
        if summary and then:
            then()


def show_log(parent: QWidget) -> None:
    log = log_path()
    text = QPlainTextEdit(log.read_text(encoding="utf-8", errors="replace").strip() if log.exists() else "")
    text.setPlaceholderText(tr("Nothing has been installed from here yet."))
    text.setReadOnly(True)
    text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
    text.moveCursor(QTextCursor.MoveOperation.End)
    dialog, close = QDialog(parent), QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
    dialog.setWindowTitle(tr("Installation log"))
    close.rejected.connect(dialog.reject)
    dialog.finished.connect(dialog.deleteLater)
    layout = QVBoxLayout(dialog)
    for widget in (Note(str(log)), text, close):
        layout.addWidget(widget)
    dialog.resize(45 * parent.fontMetrics().height(), 28 * parent.fontMetrics().height())
    dialog.show()


def _wording(state: Status) -> tuple[str, str, str]:
    """The title, the text and the button."""
    if state is Status.MISSING:
        text = tr(
            "Crownsight counts trees, outlines crowns and makes stand tables from your orthophotos.\n\nFirst it "
            "downloads its libraries, once. They go into a folder of their own, and nothing in QGIS is changed. Your "
            "imagery never leaves this computer."
        )
        return tr("Welcome to Crownsight"), text, tr("Install")
    kept = tr("Your models are kept.")
    if state is Status.INTERRUPTED:
        return tr("Finish the installation"), tr("The installation did not finish."), tr("Install")
    if state is Status.OUTDATED:
        return tr("Update"), f"{tr('This version of Crownsight needs newer libraries.')} {kept}", tr("Update")
    return tr("Repair"), f"{tr('Crownsight downloads its libraries again.')} {kept}", tr("Repair")


def _training_offer() -> tuple[str, str, str]:
    text = tr(
        "Training and outlining with SAM need PyTorch, which is not installed yet. It is a large download: several "
        "gigabytes on a computer with a GPU. Your job goes on when it is done."
    )
    return tr("Add the training libraries"), text, tr("Install")
