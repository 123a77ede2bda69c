"""The layers that the equations' results are written to."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from qgis.core import (
    QgsFeature,
    QgsFeatureSink,
    QgsField,
    QgsFields,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeatureSource,
)
from qgis.PyQt.QtCore import QMetaType

from ..translation import tr


class Output:
    """A copy of `source` with more columns. A field of the same name is kept, with ``_input`` after its name."""

    def __init__(
        self,
        algorithm: QgsProcessingAlgorithm,
        name: str,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        source: QgsProcessingFeatureSource,
        columns: Sequence[str],
    ) -> None:
        fields = QgsFields()
        for field in map(QgsField, source.fields()):
            while field.name().lower() in columns or fields.lookupField(field.name()) >= 0:
                field.setName(f"{field.name()}_input")
            fields.append(field)
        for column in columns:
            fields.append(QgsField(column, QMetaType.Type.QString if column == "equations" else QMetaType.Type.Double))
        layout = (fields, source.wkbType(), source.sourceCrs())
        self._name, (self._sink, self.target) = name, algorithm.parameterAsSink(parameters, name, context, *layout)

    def add(self, feature: QgsFeature, values: Sequence[Any]) -> None:
        if self._sink is not None:
            copy = QgsFeature(feature)
            copy.setAttributes([*feature.attributes(), *values])
            self._check(self._sink.addFeature(copy, QgsFeatureSink.Flag.FastInsert))

    def finish(self) -> dict[str, str]:
        if self._sink is None:
            return {}
        self._check(self._sink.flushBuffer())
        return {self._name: self.target}

    def _check(self, written: bool) -> None:
        if not written:
            text = tr("Cannot write to {target} ({reason}). Choose another output.")
            raise QgsProcessingException(text.format(target=self.target, reason=self._sink.lastError()))
