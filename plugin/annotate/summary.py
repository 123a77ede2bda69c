"""The progress of a review, in words and as a bar."""

from __future__ import annotations

from qgis.PyQt.QtWidgets import QLabel, QProgressBar, QVBoxLayout, QWidget

from ..translation import tr
from .schema import ACCEPTED, PROPOSED, REJECTED
from .tally import Tally


class ProgressSummary(QWidget):
    def __init__(self, tally: Tally) -> None:
        super().__init__()
        self._tally = tally
        self.bar, self.trees = QProgressBar(maximum=1000), QLabel(wordWrap=True)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.bar)
        layout.addWidget(self.trees)
        tally.changed.connect(self._show)
        self._show()

    def _show(self) -> None:
        tally = self._tally
        if tally.sample_size:
            plots, points = tally.plots - len(tally.waiting_plots), tally.cover_points - len(tally.waiting_points)
            share = (plots + points) / tally.sample_size
            parts = [
                text.format(done=done, all=size)
                for text, done, size in (
                    (tr("Plots: {done} of {all}"), plots, tally.plots),
                    (tr("Cover points: {done} of {all}"), points, tally.cover_points),
                )
                if size
            ]
        else:
            share = tally.reviewed_ha / tally.image_ha
            parts = [tr("Reviewed: {done:.2f} of {all:.2f} ha").format(done=tally.reviewed_ha, all=tally.image_ha)]
        self.bar.setValue(round(share * self.bar.maximum()))
        self.bar.setFormat(" · ".join(parts))
        counts = {status: tally.statuses[status] for status in (ACCEPTED, PROPOSED, REJECTED)}
        self.trees.setText(tr("Accepted: {accepted} · Proposed: {proposed} · Rejected: {rejected}").format(**counts))
