"""The learning curve, drawn in the theme's colours."""

from __future__ import annotations

from collections.abc import Sequence

from qgis.PyQt.QtCore import QPointF, QRectF, Qt
from qgis.PyQt.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from qgis.PyQt.QtWidgets import QWidget

from ..translation import tr
from .wording import duration, number

_SCORE = QColor("#2fa84f")


def metric_name(metric: str) -> str:
    return tr("F1 (higher is better)") if metric == "f1" else tr("Count error (lower is better)")


class Curve(QWidget):
    """The score on held-out ground against time, over the training loss, which has no scale."""

    def __init__(self) -> None:
        super().__init__()
        self.points: Sequence[dict[str, float]] = []
        self._metric, self._seconds = "", 1.0
        self._before: float | None = None
        self.setMinimumHeight(9 * self.fontMetrics().height())
        self.setAccessibleName(tr("Learning curve"))
        self.setToolTip(tr("Green: the score on ground kept out of training. Dotted: the training loss."))
        self.hide()

    def begin(self, seconds: float) -> None:
        self._seconds = seconds
        self.plot([], "")

    def plot(self, points: Sequence[dict[str, float]], metric: str, before: float | None = None) -> None:
        self.points, self._metric, self._before = points, metric, before
        self.setAccessibleDescription(", ".join(number(point["score"], 2) for point in points))
        self.show()
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        painter, line = QPainter(self), self.fontMetrics().height()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        frame = QRectF(self.rect()).adjusted(2.6 * line, 1.4 * line, -0.4 * line, -1.2 * line)
        painter.fillRect(frame, self.palette().base())
        painter.setPen(self.palette().text().color())
        if self.points:
            self._draw(painter, frame, line)
        else:
            painter.drawText(frame, Qt.AlignmentFlag.AlignCenter, tr("Waiting for the first score"))
        painter.end()

    def _draw(self, painter: QPainter, frame: QRectF, line: float) -> None:
        seconds, text = max(self._seconds, self.points[-1]["seconds"]), self.palette().text().color()
        scores = [point["score"] for point in self.points]
        low, high = _span([*scores, *([] if self._before is None else [self._before])])
        right = Qt.AlignmentFlag.AlignRight
        painter.drawText(QRectF(frame.left(), 0, frame.width(), line), metric_name(self._metric))
        painter.drawText(QRectF(frame.left(), frame.bottom(), frame.width(), line), right, duration(seconds))
        for value, top in ((high, frame.top()), (low, frame.bottom() - line)):
            painter.drawText(QRectF(0, top, frame.left() - 4, line), right, number(value))

        def trace(values: Sequence[float], low: float, high: float) -> list[QPointF]:
            return [
                QPointF(frame.left() + frame.width() * point["seconds"] / seconds, _height(frame, value, low, high))
                for point, value in zip(self.points, values)
            ]

        losses = [point["loss"] for point in self.points]
        painter.setPen(QPen(text, 1, Qt.PenStyle.DotLine))
        painter.drawPolyline(QPolygonF(trace(losses, *_span(losses))))
        if self._before is not None:
            level = _height(frame, self._before, low, high)
            painter.setPen(QPen(text, 1, Qt.PenStyle.DashLine))
            painter.drawLine(QPointF(frame.left(), level), QPointF(frame.right(), level))
            top = level - line if level > frame.center().y() else level
            painter.drawText(QRectF(frame.left() + 4, top, frame.width(), line), tr("Old model"))
        painter.setPen(QPen(_SCORE, 2))
        painter.setBrush(_SCORE)
        painter.drawPolyline(QPolygonF(trace(scores, low, high)))
        for place in trace(scores, low, high):
            painter.drawEllipse(place, 2.5, 2.5)


def _span(values: Sequence[float]) -> tuple[float, float]:
    margin = 0.1 * (max(values) - min(values)) + 0.01
    return (max(min(values) - margin, 0.0) if min(values) >= 0 else min(values) - margin), max(values) + margin


def _height(frame: QRectF, value: float, low: float, high: float) -> float:
    return frame.bottom() - frame.height() * (value - low) / (high - low)
