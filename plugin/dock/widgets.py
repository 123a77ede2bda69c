"""Small widgets that fit a narrow panel in any language and theme."""

from __future__ import annotations

from collections.abc import Callable

from qgis.core import QgsApplication
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import QComboBox, QFrame, QHBoxLayout, QLabel, QPushButton, QVBoxLayout, QWidget


class Note(QLabel):
    """Plain, wrapped text that takes no room while it is empty."""

    def __init__(self, text: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        # A long path must not widen the panel.
        self.setMinimumWidth(1)
        self.setText(text)
        if not text:
            self.hide()

    def say(self, *paragraphs: str) -> None:
        self.setText("\n".join(filter(None, paragraphs)))
        self.setVisible(bool(self.text()))


class Card(QFrame):
    def __init__(self, *widgets: QWidget) -> None:
        super().__init__()
        self.setObjectName("card")
        self.setStyleSheet("#card { border: 1px solid palette(mid); border-radius: 4px }")
        layout = QVBoxLayout(self)
        for widget in widgets:
            layout.addWidget(widget)


def bold(widget: QWidget, scale: float = 1.0) -> QWidget:
    font = widget.font()
    font.setBold(True)
    font.setPointSizeF(font.pointSizeF() * scale)
    widget.setFont(font)
    return widget


def button(text: str, command: Callable[[], object], theme_icon: str = "", tip: str = "") -> QPushButton:
    made = QPushButton(text)
    if theme_icon:
        made.setIcon(QgsApplication.getThemeIcon(f"{theme_icon}.svg"))
    made.setToolTip(tip)
    # Enter presses the button that has the focus, as the space bar does.
    made.setAutoDefault(True)
    made.clicked.connect(lambda: command())
    return made


def row(*widgets: QWidget) -> QWidget:
    return _boxed(QHBoxLayout(), widgets)


def column(*widgets: QWidget) -> QWidget:
    return _boxed(QVBoxLayout(), widgets)


def narrow(combo: QComboBox) -> QComboBox:
    """Its longest entry no longer sets the panel's width."""
    combo.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    combo.setMinimumContentsLength(8)
    return combo


def _boxed(layout: QHBoxLayout | QVBoxLayout, widgets: tuple[QWidget, ...]) -> QWidget:
    box = QWidget()
    box.setLayout(layout)
    layout.setContentsMargins(0, 0, 0, 0)
    for widget in widgets:
        layout.addWidget(widget)
    return box
