"""What changed in a layer, whether by our tools, by QGIS's, or by undo."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsFeature, QgsFeatureRequest, QgsVariantUtils, QgsVectorLayer
from qgis.PyQt.QtCore import QObject, pyqtSignal

from .connections import Connections


class Changes(QObject):
    happened = pyqtSignal(object)
    """After each step: the features by id as they are now, with None for those that are gone."""
    settled = pyqtSignal()
    """The edits were saved or discarded."""

    def __init__(self, layer: QgsVectorLayer, connections: Connections) -> None:
        super().__init__()
        self._layer = layer
        self._fids: set[int] = set()
        if edits := layer.editBuffer():
            self._fids.update(edits.allAddedOrEditedFeatures(), edits.deletedFeatureIds())
        for signal in (layer.featureAdded, layer.featureDeleted, layer.geometryChanged, layer.attributeValueChanged):
            connections.add(signal, lambda fid, *_: self._fids.add(fid))
        connections.add(layer.undoStack().indexChanged, lambda _: self.announce())
        connections.add(layer.afterCommitChanges, self._settle)
        connections.add(layer.afterRollBack, self._settle)

    def announce(self) -> None:
        if self._fids:
            features: dict[int, QgsFeature | None] = dict.fromkeys(self._fids)
            self._fids = set()
            request = QgsFeatureRequest().setFilterFids(list(features))
            self.happened.emit(features | {feature.id(): feature for feature in self._layer.getFeatures(request)})

    def _settle(self) -> None:
        self.announce()
        self.settled.emit()


def values_of(feature: QgsFeature) -> dict[str, Any]:
    """A feature's fields without its id, and with None for NULL."""
    values = feature.attributeMap()
    return {name: None if QgsVariantUtils.isNull(value) else value for name, value in values.items() if name != "fid"}
