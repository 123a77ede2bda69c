"""The four tabs in the order of the work, and how they lead to each other."""

from __future__ import annotations

import html
from collections.abc import Callable
from pathlib import Path
from typing import Any

from qgis.core import Qgis, QgsMapLayer, QgsProject
from qgis.gui import QgisInterface
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QTimer
from qgis.PyQt.QtGui import QShowEvent
from qgis.PyQt.QtWidgets import QStackedWidget, QTabWidget

from ..runtime.errors import BackendError
from ..translation import tr
from .analyse import AnalysePage
from .library import Library
from .memory import remember
from .models import ModelsPage
from .picker import kind_of, model_key
from .reviewing import ReviewPage
from .setup import SetupPage
from .training import TrainPage


class Panel(QStackedWidget):
    def __init__(self, iface: QgisInterface) -> None:  # noqa: QGS105
        super().__init__()
        self._iface, self._message = iface, None
        self.library, self.tabs, self.setup = Library(self), QTabWidget(), SetupPage()
        self.analyse, self.review = AnalysePage(iface, self.library), ReviewPage(iface, self.library)
        self.train, self.models = TrainPage(iface, self.library, self.review.tools), ModelsPage(self.library)
        self._pages = (self.analyse, self.review, self.train, self.models, self.setup)
        for page, name in zip(self._pages, (tr("Analyse"), tr("Review"), tr("Train"), tr("Models"))):
            self.tabs.addTab(page, name)
        self.addWidget(self.tabs)
        self.addWidget(self.setup)
        self.setFocusProxy(self.tabs)

        # Many layers arrive at once, and their places in the layer tree only after them.
        self._soon = QTimer(self)
        self._soon.setSingleShot(True)
        self._soon.timeout.connect(self.refresh)
        self._connect()
        self.refresh()
        self.library.reload()

    def showEvent(self, _event: QShowEvent) -> None:
        self._refresh_soon()

    def refresh(self) -> None:
        needs_setup = self.setup.is_needed()
        self.setCurrentWidget(self.setup if needs_setup else self.tabs)
        (self.setup if needs_setup else self.tabs.currentWidget()).refresh()

    def shut_down(self) -> None:
        self._soon.stop()
        self._clear_message()
        for page in self._pages:
            page.shut_down()
        self.library.worker.close()

    def use_model(self, name: str) -> None:
        """Get the Analyse tab ready to run it."""
        if not (model := self.library.models.get(name)):
            return
        remember(model_key(kind_of(model)), name)
        self.analyse.job.choose(model["task"])
        if model["task"] == "detect":
            self.analyse.form.fields["TARGET"].choose(int(model["seedlings"]))
        self.tabs.setCurrentWidget(self.analyse)

    def _connect(self) -> None:
        project = QgsProject.instance()
        for signal in (project.layersAdded, project.layersRemoved, project.readProject, project.homePathChanged):
            signal.connect(self._refresh_soon)
        project.cleared.connect(self._forget_results)
        self.tabs.currentChanged.connect(self._turn)
        self.library.changed.connect(self.refresh)
        self.library.failed.connect(self._fail)
        for page in self._pages:
            page.failed.connect(self._fail)
            page.runner.started.connect(self._clear_message)
        self.setup.runner.started.connect(self.refresh)
        self.setup.closed.connect(self._leave_setup)
        self.analyse.review_asked.connect(self._review)
        self.analyse.saving_asked.connect(self.review.tools.save)
        self.analyse.annotations_made.connect(self._open_annotations)
        self.review.tools.train_requested.connect(self._train_on)
        self.train.use_asked.connect(self.use_model)
        self.models.use_asked.connect(self.use_model)
        self.models.repair_asked.connect(self.setup.repair)
        self.models.sample_asked.connect(self._fetch_sample)

    def _refresh_soon(self) -> None:
        if self.isVisible():
            self._soon.start(0)

    def _forget_results(self) -> None:
        self.analyse.result.hide()
        for page in self._pages:
            page.problem.say()
        self._refresh_soon()

    def _turn(self) -> None:
        self.refresh()
        if self.tabs.currentWidget() is self.models:
            # Processing, or another QGIS window, may have trained one since.
            self.library.reload()

    def _review(self, trees: QgsMapLayer | None) -> None:
        self.tabs.setCurrentWidget(self.review)
        self.review.review(trees)

    def _open_annotations(self, path: Path) -> None:
        self.tabs.setCurrentWidget(self.review)
        self.review.open_file(path)

    def _train_on(self, path: Path) -> None:
        self.tabs.setCurrentWidget(self.train)
        self.train.use_file(path)

    def _fetch_sample(self) -> None:
        self.tabs.setCurrentWidget(self.analyse)
        self.analyse.fetch_sample()

    def _leave_setup(self, summary: dict[str, Any] | None) -> None:
        self.refresh()
        if summary:
            self.library.reload()
            text = tr("Crownsight is ready, and runs on: {device}").format(device=summary["device"].upper())
            self._tell(" ".join([text, *summary.get("notes", [])]), Qgis.MessageLevel.Success)

    def _fail(self, error: BackendError, again: Callable[[], None] | None = None) -> None:
        """Where installing is the cure, the panel offers that."""
        if error.kind == "missing_extra":
            self.setup.offer_training(again)
        else:
            self._tell(str(error), Qgis.MessageLevel.Warning, error.details)
        self.refresh()

    def _tell(self, text: str, level: Qgis.MessageLevel, details: str = "") -> None:
        """A warning stays until it is closed or the next job starts."""
        self._clear_message()
        bar, seconds = self._iface.messageBar(), 0 if level == Qgis.MessageLevel.Warning else 8
        text = html.escape(text, quote=False)
        if details:
            bar.pushMessage("Crownsight", text, details, level, seconds)
        else:
            bar.pushMessage("Crownsight", text, level, seconds)
        self._message = bar.currentItem()

    def _clear_message(self) -> None:
        if self._message is not None and not sip.isdeleted(self._message):
            self._iface.messageBar().popWidget(self._message)
        self._message = None
