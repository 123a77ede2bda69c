"""Signal connections to objects of QGIS that outlive ours."""

from __future__ import annotations

from collections.abc import Callable

from qgis.PyQt.QtCore import QMetaObject, QObject, pyqtBoundSignal


class Connections:
    def __init__(self) -> None:
        self._made: list[QMetaObject.Connection] = []

    def add(self, signal: pyqtBoundSignal, slot: Callable[..., object]) -> None:
        self._made.append(signal.connect(slot))

    def close(self) -> None:
        while self._made:
            QObject.disconnect(self._made.pop())
