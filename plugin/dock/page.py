"""What the tabs share: content that scrolls, buttons that stay in sight, and one job at a time."""

from __future__ import annotations

from collections.abc import Callable

from qgis.gui import QgsScrollArea
from qgis.PyQt.QtCore import Qt, QTimer, pyqtSignal
from qgis.PyQt.QtWidgets import QApplication, QFrame, QVBoxLayout, QWidget

from ..runtime.errors import BackendError
from .runner import Run, Runner
from .widgets import Note, row


class Page(QWidget):
    failed = pyqtSignal(object, object)
    """A `BackendError`, and a function that tries again."""

    def __init__(self) -> None:
        super().__init__()
        self.runner, self.problem, self.buttons = Runner(), Note(), row()
        self.problem.setStyleSheet("QLabel { border: 0; border-left: 3px solid #f08c1e; padding-left: 4px }")
        self._main_button: QWidget = self.buttons
        self._again: Callable[[], None] | None = None
        content = QWidget()
        self._body = QVBoxLayout(content)
        self._body.setContentsMargins(0, 0, 0, 0)
        self._body.addStretch(1)
        self._scroll = QgsScrollArea()
        self._scroll.setFrameShape(QFrame.Shape.NoFrame)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setWidgetResizable(True)
        self._scroll.setWidget(content)
        for widget in (content, self._scroll.viewport()):
            widget.setAutoFillBackground(False)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(6, 6, 6, 6)
        layout.addWidget(self._scroll, 1)
        for widget in (self.problem, self.runner, self.buttons):
            layout.addWidget(widget)
        self.runner.started.connect(self._make_way)
        self.runner.ended.connect(self._end)

    def refresh(self) -> None:
        """Show the project's layers and choices as they now are."""
        raise NotImplementedError

    def shut_down(self) -> None:
        self.runner.shut_down()

    def add(self, *widgets: QWidget) -> None:
        for widget in widgets:
            self._body.insertWidget(self._body.count() - 1, widget)

    def add_buttons(self, *buttons: QWidget) -> None:
        """The last is the main one."""
        for button in buttons:
            self.buttons.layout().addWidget(button)
        self._main_button = buttons[-1]

    def reveal(self, widget: QWidget) -> None:
        """Scroll to it, once the layout has made room for it."""
        timer = QTimer(self)
        timer.setSingleShot(True)
        timer.timeout.connect(lambda: self._scroll.ensureWidgetVisible(widget, 0, 0))
        timer.timeout.connect(timer.deleteLater)
        timer.start(50)

    def launch(self, prepare: Callable[[], Run]) -> None:
        """`prepare` may refuse with a `BackendError`."""
        if self.runner.run:
            return
        self._again = lambda: self.launch(prepare)
        self.problem.say()
        try:
            self.runner.start(prepare())
        except BackendError as error:
            self._end(error)

    def _make_way(self) -> None:
        if self.isAncestorOf(QApplication.focusWidget()):
            self.runner.cancel_button.setFocus()
        self.buttons.hide()

    def _end(self, error: BackendError | None) -> None:
        self.buttons.show()
        if self.runner.had_focus:
            self.runner.had_focus = False
            self._main_button.setFocus()
        self.refresh()
        if error and error.kind not in ("needs_setup", "missing_extra"):
            self.problem.say(str(error))
        if error and error.kind != "cancelled":
            self.failed.emit(error, self._again)
