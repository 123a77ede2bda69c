"""Input widgets that show the user's remembered choice, or else a guess."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

from qgis.core import QgsMapLayer, QgsProcessingContext, QgsProcessingParameterDefinition, QgsProject
from qgis.gui import QgsExpressionLineEdit, QgsGui, QgsMapLayerComboBox, QgsProcessingGui
from qgis.PyQt.QtCore import QObject, pyqtSignal
from qgis.PyQt.QtWidgets import QComboBox, QWidget

from ..translation import tr
from .memory import recall, remember
from .widgets import narrow

Guess = Callable[[], Any]

_UNCHOSEN = object()


class Field(QObject):
    """Its value suits Processing and JSON. Fields that share a `key` share their choice."""

    chosen = pyqtSignal()

    def __init__(self, key: str, widget: QWidget, guess: Guess) -> None:
        super().__init__(widget)
        self.key, self.widget, self._guess = key, widget, guess
        self._showing = False

    def value(self) -> Any:
        raise NotImplementedError

    def choose(self, value: Any) -> None:
        """As if the user had."""
        remember(self.key, value)
        self.refresh()
        self.chosen.emit()

    def refresh(self) -> None:
        self._showing = True
        try:
            self._show(self._guess() if (choice := recall(self.key, _UNCHOSEN)) is _UNCHOSEN else choice)
        except KeyError:
            self._show(self._guess())
        finally:
            self._showing = False

    def _show(self, value: Any) -> None:
        """Raises `KeyError` for a value that is no longer on offer."""
        raise NotImplementedError

    def _edited(self) -> None:
        if not self._showing:
            remember(self.key, self.value())
            self.chosen.emit()


class ChoiceField(Field):
    """`options` gives the labels by value. Without a guess, the first is shown."""

    def __init__(self, key: str, options: Callable[[], dict[Any, str]], guess: Guess = lambda: None) -> None:
        super().__init__(key, narrow(QComboBox()), lambda: guess() or next(iter(options()), None))
        self._options = options
        self._shown: dict[Any, str] = {}
        self.widget.activated.connect(self._edited)

    def value(self) -> Any:
        return list(self._shown)[self.widget.currentIndex()] if self._shown else None

    def _show(self, value: Any) -> None:
        if (options := self._options()) != self._shown:
            self._shown = options
            self.widget.clear()
            self.widget.addItems(options.values())
        if options:
            self.widget.setCurrentIndex({option: place for place, option in enumerate(options)}[value])


class LayerField(Field):
    """Offers the project's layers that `fits`. Its value is a layer's id, and `guess` gives a layer."""

    def __init__(self, key: str, fits: Callable[[QgsMapLayer], bool], guess: Guess = lambda: None) -> None:
        super().__init__(key, narrow(QgsMapLayerComboBox()), lambda: _id_of(guess()))
        self._fits = fits
        self.widget.setAllowEmptyLayer(True, tr("None"))
        self.widget.activated.connect(self._edited)

    def layer(self) -> QgsMapLayer | None:
        return self.widget.currentLayer()

    def value(self) -> str | None:
        return _id_of(self.layer())

    def _show(self, value: str | None) -> None:
        layers = QgsProject.instance().mapLayers()
        self.widget.setExceptedLayerList([layer for layer in layers.values() if not self._fits(layer)])
        if value is None:
            self.widget.setCurrentIndex(0)
        else:
            self.widget.setLayer(layers[value])


class ParameterField(Field):
    """Processing's own widget for a number, a text, a choice or a file."""

    def __init__(self, key: str, definition: QgsProcessingParameterDefinition, guess: Guess | None = None) -> None:
        registry = QgsGui.processingGuiRegistry()
        self._definition, self._context = definition, QgsProcessingContext()
        self._wrapper = registry.createParameterWidgetWrapper(definition, QgsProcessingGui.WidgetType.Standard)
        super().__init__(key, self._wrapper.createWrappedWidget(self._context), guess or definition.defaultValue)
        if isinstance(self.widget, QComboBox):
            narrow(self.widget)
        self._wrapper.widgetValueHasChanged.connect(self._edited)

    def value(self) -> Any:
        return self._wrapper.parameterValue()

    def _show(self, value: Any) -> None:
        # Setting the same text again would move the cursor of someone who is typing.
        if value != self.value():
            self._wrapper.setParameterValue(value, self._context)


class ExpressionField(Field):
    """A QGIS expression over the fields of the layer in `parent`."""

    def __init__(self, key: str, parent: LayerField) -> None:
        super().__init__(key, QgsExpressionLineEdit(), str)
        self._parent = parent
        self.widget.expressionChanged.connect(self._edited)

    def value(self) -> str:
        return self.widget.expression()

    def _show(self, value: str) -> None:
        self.widget.setLayer(self._parent.layer())
        if value != self.value():
            self.widget.setExpression(value)


def fixed(options: dict[Any, str]) -> Callable[[], dict[Any, str]]:
    return lambda: options


def field_names(parent: LayerField, optional: bool) -> Callable[[], dict[Any, str]]:
    def options() -> dict[Any, str]:
        layer = parent.layer()
        names: Sequence[str] = [] if layer is None else layer.fields().names()
        return ({None: tr("None")} if optional else {}) | {name: name for name in names}

    return options


def _id_of(layer: QgsMapLayer | None) -> str | None:
    return None if layer is None else layer.id()
