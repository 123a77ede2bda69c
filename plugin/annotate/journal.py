"""Unsaved edits, on disk after each step. Saving that often instead would clear QGIS's undo stack."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from qgis.core import QgsFeature, QgsVectorLayer

from .changes import values_of
from .history import Gesture
from .shapes import from_hex, to_hex

_PLAIN_VALUES = (str, int, float, type(None))


class Journal:
    """One layer's journal, beside its file. Each line is a step: the features by id as it left them."""

    def __init__(self, labels: Path, layer_name: str, file_id: str) -> None:
        self._path = labels.with_name(f"{labels.name}.{layer_name}.unsaved")
        self._file_id = file_id
        self._started = False

    def record(self, features: Mapping[int, QgsFeature | None]) -> None:
        states = {fid: None if feature is None else _state(feature) for fid, feature in features.items()}
        # The ids of unsaved features last for one run of QGIS, so an older journal is replaced once it is replayed.
        target = self._path if self._started else self._path.with_suffix(".starting")
        with target.open("a" if self._started else "w", encoding="utf-8") as file:
            file.write(json.dumps({"file": self._file_id, "features": states}) + "\n")
            file.flush()
            os.fsync(file.fileno())
        if not self._started:
            target.replace(self._path)
            self._started = True

    def clear(self) -> None:
        self._path.unlink(missing_ok=True)
        self._started = False

    def replay(self, layer: QgsVectorLayer, gesture: Gesture) -> int:
        """Redo what an earlier run left unsaved, and count it. What the layer has already is not done twice."""
        redone = 0
        for fid, state in self._last_states().items():
            saved = layer.getFeature(fid) if fid >= 0 else QgsFeature()
            if state is None:
                if not saved.isValid():
                    continue
                gesture.delete(layer, fid)
            else:
                geometry = from_hex(state["wkb"])
                if any(_state(feature) == state for feature in layer.getFeatures(geometry.boundingBox())):
                    continue
                if saved.isValid():
                    gesture.change(layer, fid, state["values"], geometry)
                else:
                    gesture.add(layer, geometry, state["values"])
            redone += 1
        return redone

    def _last_states(self) -> dict[int, dict[str, Any] | None]:
        states: dict[int, dict[str, Any] | None] = {}
        for line in self._path.read_bytes().splitlines() if self._path.exists() else []:
            # A crash can cut the last line short.
            with suppress(ValueError):
                step = json.loads(line)
                if step["file"] == self._file_id:
                    states |= {int(fid): state for fid, state in step["features"].items()}
        return states


def _state(feature: QgsFeature) -> dict[str, Any]:
    values = {name: value for name, value in values_of(feature).items() if isinstance(value, _PLAIN_VALUES)}
    return {"wkb": to_hex(feature.geometry()), "values": values}
