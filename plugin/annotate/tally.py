"""How far the review has come, and where the model was least certain."""

from __future__ import annotations

from collections import Counter, defaultdict
from functools import partial
from itertools import islice
from typing import NamedTuple

from qgis.core import QgsFeature, QgsGeometry, QgsVectorLayer
from qgis.PyQt.QtCore import QObject, QTimer, pyqtSignal

from .areas import is_reviewed, reviewed_ground
from .document import Document
from .grid import Cell
from .schema import CHECK, PROPOSED, REJECTED

_TREES_AT_ONCE = 1000
_SQUARE_METRES_PER_HECTARE = 10_000


class _Entry(NamedTuple):
    status: str
    class_name: str
    cell: Cell
    doubt: float
    """How far its score falls short of 1."""


class Tally(QObject):
    """Reads the trees a few at a time, so that a large file does not hold QGIS up, and then follows the edits."""

    changed = pyqtSignal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.statuses: Counter[str] = Counter()
        self.classes: Counter[str] = Counter()
        self._document = document
        self._entries: dict[tuple[QgsVectorLayer, int], _Entry | None] = {}
        self._proposals: Counter[Cell] = Counter()
        self._doubts: dict[Cell, float] = defaultdict(float)
        self._ha_per_unit = document.metres_per_unit[0] * document.metres_per_unit[1] / _SQUARE_METRES_PER_HECTARE
        self.image_ha = document.bounds.area() * self._ha_per_unit
        self._read_areas()
        self.waiting_points: dict[int, QgsFeature] = {}
        self._update_cover_points({point.id(): point for point in document.cover_points.getFeatures()})
        trees = (document.crowns, document.points)
        self._unread = ((layer, feature) for layer in trees for feature in layer.getFeatures())
        self._reader = QTimer(self, interval=0, timeout=self._read_some)
        self._reader.start()
        self._read_some()
        for layer in trees:
            document.connections.add(document.changes[layer].happened, partial(self._update, layer))
        document.connections.add(document.changes[document.areas].happened, lambda _: self._read_areas())
        document.connections.add(document.changes[document.cover_points].happened, self._update_cover_points)

    @property
    def sample_size(self) -> int:
        return self.plots + self.cover_points

    def close(self) -> None:
        self._reader.stop()
        self._unread.close()

    def doubtful_cells(self) -> list[Cell]:
        """Those that hold proposals, least certain first."""
        # One certain tree more in each, so that a lone doubtful tree does not outrank a doubtful stand.
        return sorted(+self._proposals, key=lambda cell: (-self._doubts[cell] / (self._proposals[cell] + 1), cell))

    def _read_some(self) -> None:
        batch = list(islice(self._unread, _TREES_AT_ONCE))
        for layer, feature in batch:
            if (layer, feature.id()) not in self._entries:
                self._enter(layer, feature.id(), feature)
        if len(batch) < _TREES_AT_ONCE:
            self._reader.stop()
        self.changed.emit()

    def _update(self, layer: QgsVectorLayer, features: dict[int, QgsFeature | None]) -> None:
        for fid, feature in features.items():
            self._enter(layer, fid, feature)
        self.changed.emit()

    def _enter(self, layer: QgsVectorLayer, fid: int, feature: QgsFeature | None) -> None:
        new = self._entry(feature) if feature is not None and feature.hasGeometry() else None
        for entry, step in ((self._entries.get((layer, fid)), -1), (new, 1)):
            if entry:
                self.statuses[entry.status] += step
                self.classes[entry.class_name] += step * (entry.status != REJECTED)
                if entry.status == PROPOSED:
                    self._proposals[entry.cell] += step
                    self._doubts[entry.cell] += step * entry.doubt
        self._entries[layer, fid] = new

    def _entry(self, feature: QgsFeature) -> _Entry:
        cell, score = self._document.grid.cell_at(feature.geometry().boundingBox().center()), feature["score"]
        doubt = 1 - score if isinstance(score, float) else 0.5
        return _Entry(feature["status"] or "", feature["class"] or "", cell, doubt)

    def _read_areas(self) -> None:
        image = QgsGeometry.fromRect(self._document.bounds)
        self.reviewed_ha = max(reviewed_ground(self._document, image).intersection(image).area(), 0) * self._ha_per_unit
        plots = [area for area in self._document.areas.getFeatures() if area["purpose"] == CHECK and area.hasGeometry()]
        self.plots, self.waiting_plots = len(plots), {plot.id(): plot for plot in plots if not is_reviewed(plot)}
        self.changed.emit()

    def _update_cover_points(self, points: dict[int, QgsFeature | None]) -> None:
        self.cover_points = self._document.cover_points.featureCount()
        for fid, point in points.items():
            self.waiting_points.pop(fid, None)
            if point is not None and point.hasGeometry() and not isinstance(point["canopy"], bool):
                self.waiting_points[fid] = point
        self.changed.emit()
