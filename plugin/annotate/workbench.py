"""The buttons and read-outs of one open file."""

from __future__ import annotations

from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import (
    QAction,
    QComboBox,
    QGridLayout,
    QLabel,
    QSizePolicy,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from ..translation import tr
from .controls import Controls
from .review import Review
from .schema import DEFAULT_CLASS
from .summary import ProgressSummary

_COLUMNS = 4
_CLASSES = "classes"
_ROWS = (
    ("next", "finish"),
    ("judge", "add", "draw", "point"),
    ("split", "merge", "area", "hide"),
    ("accept", "reject", "undo", "redo"),
    ("accept_in_view", "sam"),
    (_CLASSES, "class"),
    ("save", "train", "export", "close"),
)


class Workbench(QWidget):
    def __init__(self, review: Review, controls: Controls, file_actions: dict[str, QAction]) -> None:
        super().__init__()
        self._review = review
        self.progress = ProgressSummary(review.tally)
        self.classes = QComboBox(editable=True, insertPolicy=QComboBox.InsertPolicy.NoInsert)
        self.classes.setToolTip(tr("The class of new trees. Type a name to start another class."))
        self.classes.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.task, self.answer, self.hint, self.sam_status = (plain_label() for _ in range(4))
        self.task.setStyleSheet("font-weight: bold")
        self.answer.setStyleSheet("font-weight: bold")

        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.progress)
        layout.addLayout(self._buttons(controls.actions | file_actions))
        for label in (self.task, self.answer, self.hint, self.sam_status):
            layout.addWidget(label)

        controls.hinted.connect(lambda text: show_text(self.hint, text))
        review.tasked.connect(lambda text: show_text(self.task, text))
        review.said.connect(lambda text: show_text(self.answer, text))
        review.outliner.status.connect(lambda text: show_text(self.sam_status, text))
        review.tally.changed.connect(self._list_classes)
        self.classes.currentTextChanged.connect(self._choose_class)
        self.classes.addItem(next(iter(dict((+review.tally.classes).most_common())), "") or DEFAULT_CLASS)
        self._list_classes()
        controls.hint()
        show_text(self.task, tr("Press N to go to the first patch."))

    def _buttons(self, actions: dict[str, QAction]) -> QGridLayout:
        grid = QGridLayout()
        grid.setSpacing(2)
        for row, names in enumerate(_ROWS):
            span = _COLUMNS // len(names)
            for place, name in enumerate(names):
                widget = self.classes if name == _CLASSES else _button(actions[name], is_wide=span > 1)
                grid.addWidget(widget, row, place * span, 1, span)
        for column in range(_COLUMNS):
            grid.setColumnStretch(column, 1)
        return grid

    def _choose_class(self, name: str) -> None:
        self._review.class_name = name.strip() or DEFAULT_CLASS

    def _list_classes(self) -> None:
        listed = {self.classes.itemText(row) for row in range(self.classes.count())}
        self.classes.addItems(sorted((+self._review.tally.classes).keys() - listed - {""}))


def plain_label() -> QLabel:
    """Names of files and classes are the user's, and are never read as HTML."""
    return QLabel(wordWrap=True, textFormat=Qt.TextFormat.PlainText, visible=False)


def show_text(label: QLabel, text: str) -> None:
    label.setText(text)
    label.setVisible(bool(text))


def _button(action: QAction, is_wide: bool) -> QToolButton:
    style = Qt.ToolButtonStyle.ToolButtonTextBesideIcon if is_wide else Qt.ToolButtonStyle.ToolButtonTextUnderIcon
    button = QToolButton(toolButtonStyle=style, focusPolicy=Qt.FocusPolicy.TabFocus)
    button.setDefaultAction(action)
    button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return button
