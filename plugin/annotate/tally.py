"""How far the review has come, and where the model was least certain."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple

from qgis.core import QgsFeature, QgsGeometry, QgsPointXY, QgsVectorLayer
from qgis.PyQt.QtCore import QObject, QTimer, pyqtSignal

from .areas import reviewed_ground
from .document import Document
from .schema import PROPOSED, REJECTED

_TREES_AT_ONCE = 1000
_SQUARE_METRES_PER_HECTARE = 10_000


class _Entry(NamedTuple):
    status: str
    class_name: str
    doubt: tuple[float, float, float] | None
    """A proposal's x, y and how far its score falls short of 1."""


class Tally(QObject):
    """Reads the trees a few at a time, so that a large file does not hold QGIS up, and then follows the edits."""

    changed = pyqtSignal()

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.statuses: Counter[str] = Counter()
        self.classes: Counter[str] = Counter()
        self._document = document
        self._entries: dict[tuple[QgsVectorLayer, int], _Entry | None] = {}
        self._ha_per_unit = document.metres_per_unit[0] * document.metres_per_unit[1] / _SQUARE_METRES_PER_HECTARE
        self.image_ha = document.bounds.area() * self._ha_per_unit
        self._measure_areas()
        trees = (document.crowns, document.points)
        self._unread = ((layer, feature) for layer in trees for feature in layer.getFeatures())
        self._reader = QTimer(self, interval=0, timeout=self._read_some)
        self._reader.start()
        for layer in trees:
            document.connections.add(document.changes[layer].happened, partial(self._update, layer))
        document.connections.add(document.changes[document.areas].happened, lambda _: self._measure_areas())

    def close(self) -> None:
        self._reader.stop()
        self._unread.close()

    def doubts(self) -> Iterator[tuple[QgsPointXY, float]]:
        """The centre of each proposal, and its doubt from 0 to 1."""
        while self._reader.isActive():
            self._read_some()
        doubts = (entry.doubt for entry in self._entries.values() if entry and entry.doubt)
        return ((QgsPointXY(x, y), doubt) for x, y, doubt in doubts)

    def _read_some(self) -> None:
        batch = list(islice(self._unread, _TREES_AT_ONCE))
        for layer, feature in batch:
            if (layer, feature.id()) not in self._entries:
                self._enter(layer, feature.id(), feature)
        if not batch:
            self._reader.stop()
        self.changed.emit()

    def _update(self, layer: QgsVectorLayer, features: dict[int, QgsFeature | None]) -> None:
        for fid, feature in features.items():
            self._enter(layer, fid, feature)
        self.changed.emit()

    def _enter(self, layer: QgsVectorLayer, fid: int, feature: QgsFeature | None) -> None:
        new = _entry(feature) if feature is not None and feature.hasGeometry() else None
        for entry, step in ((self._entries.get((layer, fid)), -1), (new, 1)):
            if entry:
                self.statuses[entry.status] += step
                self.classes[entry.class_name] += step * (entry.status != REJECTED)
        self._entries[layer, fid] = new

    def _measure_areas(self) -> None:
        image = QgsGeometry.fromRect(self._document.bounds)
        self.reviewed_ha = max(reviewed_ground(self._document, image).intersection(image).area(), 0) * self._ha_per_unit
        self.changed.emit()


def _entry(feature: QgsFeature) -> _Entry:
    status, score, centre = feature["status"] or "", feature["score"], feature.geometry().boundingBox().center()
    doubt = (centre.x(), centre.y(), 1 - score if isinstance(score, float) else 0.5)
    return _Entry(status, feature["class"] or "", doubt if status == PROPOSED else None)
