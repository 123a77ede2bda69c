"""Labelled fields in rows, named as the algorithms' parameters are."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Any, TypeVar

from qgis.core import Qgis, QgsProcessingAlgorithm, QgsProcessingParameterDefinition
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QGridLayout, QLabel, QSizePolicy, QWidget

from . import layers
from .fields import ChoiceField, ExpressionField, Field, Guess, LayerField, ParameterField, field_names

F = TypeVar("F", bound=Field)

_LABEL_CHARACTERS = 15


class Form(QWidget):
    chosen = pyqtSignal()

    def __init__(self) -> None:
        super().__init__()
        self.fields: dict[str, Field] = {}
        self._labels: dict[str, QLabel] = {}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setVerticalSpacing(4)
        self._grid.setColumnStretch(1, 1)

    def add(self, name: str, text: str, field: F, tip: str = "") -> F:
        label = self._labels[name] = QLabel(text)
        label.setWordWrap(True)
        label.setBuddy(field.widget)
        # The same in every form, so that forms above each other line up.
        label.setFixedWidth(self.fontMetrics().horizontalAdvance("n" * _LABEL_CHARACTERS))
        label.setToolTip(tip)
        field.widget.setToolTip(tip)
        field.widget.setAccessibleName(text)
        field.widget.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        place = self._grid.rowCount()
        self._grid.addWidget(label, place, 0)
        self._grid.addWidget(field.widget, place, 1)
        self.fields[name] = field
        field.chosen.connect(self.chosen)
        return field

    def add_parameter(
        self, key: str, definition: QgsProcessingParameterDefinition, guess: Guess | None = None, label: str = ""
    ) -> Field:
        field: Field
        if definition.type() == "raster":
            field = LayerField(key, layers.is_raster, guess or (lambda: None))
        elif definition.type() in ("source", "vector"):
            field = LayerField(key, layers.of_types(definition.dataTypes()), guess or (lambda: None))
        elif definition.type() == "field" and not definition.allowMultiple():
            parent: Any = self.fields[definition.parentLayerParameterName()]
            field = ChoiceField(key, field_names(parent, is_optional(definition)))
        elif definition.type() == "expression":
            parent = self.fields[definition.parentLayerParameterName()]
            field = ExpressionField(key, parent)
        else:
            field = ParameterField(key, definition, guess)
        return self.add(definition.name(), label or definition.description(), field, definition.help())

    def offer(self, name: str, offered: bool) -> None:
        """A row that is not on offer is hidden, and gives no value."""
        self._labels[name].setVisible(offered)
        self.fields[name].widget.setVisible(offered)

    def refresh(self) -> None:
        for field in self.fields.values():
            field.refresh()

    def values(self) -> dict[str, Any]:
        values = {name: field.value() for name, field in self.fields.items() if field.widget.isVisibleTo(self)}
        return {name: value for name, value in values.items() if value not in (None, "", [])}


def form_for(
    algorithm: QgsProcessingAlgorithm, without: Collection[str], also: Collection[str], guesses: Mapping[str, Guess]
) -> Form:
    """The algorithm's everyday inputs, `without` those named, and `also` the advanced ones with these keys."""
    form = Form()
    for definition in algorithm.parameterDefinitions():
        name, key = definition.name(), f"{algorithm.name()}/{definition.name()}"
        if key in also or not (name in without or is_advanced(definition) or definition.isDestination()):
            form.add_parameter(key, definition, guesses.get(name))
    return form


def is_optional(definition: QgsProcessingParameterDefinition) -> bool:
    return bool(definition.flags() & Qgis.ProcessingParameterFlag.Optional)


def is_advanced(definition: QgsProcessingParameterDefinition) -> bool:
    return bool(definition.flags() & Qgis.ProcessingParameterFlag.Advanced)
