"""Gestures as steps of QGIS's own undo, which has one stack for each layer."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from itertools import count
from typing import Any

from qgis.core import QgsFeature, QgsGeometry, QgsVectorLayer

from ..translation import tr
from .connections import Connections


class EditRefused(Exception):
    """A gesture that cannot be done. Its text tells the user why."""


class Gesture:
    """Changes to any of the layers. A layer gets an undo step only if it is changed."""

    def __init__(self, text: str) -> None:
        self._text = text
        self.layers: list[QgsVectorLayer] = []

    def add(self, layer: QgsVectorLayer, geometry: QgsGeometry, values: Mapping[str, Any]) -> int:
        """The new feature's id."""
        self._begin(layer)
        feature = QgsFeature(layer.fields())
        feature.setGeometry(geometry)
        for index, value in _by_index(layer, values).items():
            feature.setAttribute(index, value)
        _check(layer, layer.addFeature(feature))
        return feature.id()

    def change(
        self, layer: QgsVectorLayer, fid: int, values: Mapping[str, Any], geometry: QgsGeometry | None = None
    ) -> None:
        self._begin(layer)
        _check(layer, layer.changeAttributeValues(fid, _by_index(layer, values), {}, True))
        if geometry is not None:
            _check(layer, layer.changeGeometry(fid, geometry, True))

    def delete(self, layer: QgsVectorLayer, fid: int) -> None:
        self._begin(layer)
        _check(layer, layer.deleteFeature(fid))

    def _begin(self, layer: QgsVectorLayer) -> None:
        if layer not in self.layers:
            _check(layer, layer.isEditable() or layer.startEditing())
            layer.beginEditCommand(self._text)
            self.layers.append(layer)


class History:
    """Numbers the steps on the layers' stacks. Steps of one gesture share a number, and are undone together."""

    def __init__(self, layers: Iterable[QgsVectorLayer], connections: Connections) -> None:
        self._numbers: dict[QgsVectorLayer, list[int]] = {layer: [] for layer in layers}
        self._counter = count(1)
        self._gesture_number: int | None = None
        for layer in self._numbers:
            connections.add(layer.editCommandStarted, partial(self._number_step, layer))
            connections.add(layer.undoStack().indexChanged, partial(self._follow, layer))

    @contextmanager
    def gesture(self, text: str) -> Iterator[Gesture]:
        """One undo step, or none if the block fails."""
        gesture, self._gesture_number = Gesture(text), next(self._counter)
        finish = QgsVectorLayer.destroyEditCommand
        try:
            yield gesture
            finish = QgsVectorLayer.endEditCommand
        finally:
            for layer in gesture.layers:
                finish(layer)
                layer.triggerRepaint()
            self._gesture_number = None

    def undo(self) -> str:
        """Take back the latest step of any layer, and name it."""
        stack = max(self._numbers, key=self._last_done).undoStack()
        text = stack.undoText()
        stack.undo()
        return text

    def redo(self) -> str:
        layers = [layer for layer in self._numbers if layer.undoStack().canRedo()]
        if not layers:
            return ""
        stack = min(layers, key=lambda layer: self._undone(layer)[:1]).undoStack()
        text = stack.redoText()
        stack.redo()
        return text

    def _done(self, layer: QgsVectorLayer) -> list[int]:
        """A script may edit without naming a step, which then has the number 0."""
        steps = layer.undoStack().index()
        return (self._numbers[layer] + [0] * steps)[:steps]

    def _undone(self, layer: QgsVectorLayer) -> list[int]:
        return self._numbers[layer][layer.undoStack().index() : layer.undoStack().count()]

    def _last_done(self, layer: QgsVectorLayer) -> list[int]:
        return self._done(layer)[-1:]

    def _number_step(self, layer: QgsVectorLayer, _text: str) -> None:
        self._numbers[layer] = [*self._done(layer), self._gesture_number or next(self._counter)]

    def _follow(self, moved: QgsVectorLayer, _index: int) -> None:
        moved.triggerRepaint()
        if self._gesture_number:
            return
        done, undone = set(self._done(moved)) - {0}, set(self._undone(moved)) - {0}
        for layer in self._numbers.keys() - {moved}:
            if undone.intersection(self._last_done(layer)):
                layer.undoStack().undo()
            elif done.intersection(self._undone(layer)[:1]):
                layer.undoStack().redo()


def _by_index(layer: QgsVectorLayer, values: Mapping[str, Any]) -> dict[int, Any]:
    fields = layer.fields()
    return {index: value for name, value in values.items() if (index := fields.indexOf(name)) >= 0}


def _check(layer: QgsVectorLayer, succeeded: bool) -> None:
    if not succeeded:
        text = tr("QGIS cannot change the layer “{name}”. Check that its file is not read-only.")
        raise EditRefused(text.format(name=layer.name()))
