"""The models that the backend has, and the quick questions that the panel asks about them."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from qgis.PyQt.QtCore import QObject, pyqtSignal

from ..runtime.background import BackgroundWorker
from ..runtime.installation import Status, status
from ..runtime.worker import Summary
from ..translation import tr, tr_backend

Model = dict[str, Any]
"""An entry of the backend's ``models`` job."""


class Library(QObject):
    changed = pyqtSignal()
    failed = pyqtSignal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.worker = BackgroundWorker(self)
        self.models: dict[str, Model] = {}
        self.damaged: dict[str, str] = {}

    def reload(self) -> None:
        if status() is Status.READY:
            self.change({})

    def change(self, arguments: dict[str, Any], then: Callable[[Summary], None] | None = None) -> None:
        """Run the ``models`` job, which imports, exports, renames or removes a model, and lists them all."""

        def take(summary: Summary) -> None:
            self.models = {model["name"]: model for model in summary["models"]}
            self.damaged = {entry["name"]: tr_backend(entry["error"]) for entry in summary["damaged"]}
            if then:
                then(summary)
            self.changed.emit()

        self.worker.submit("models", arguments, take, self.failed.emit)


def purpose(model: Model) -> str:
    if model["task"] == "detect":
        return tr("Finds seedlings") if model["seedlings"] else tr("Finds single trees")
    if model["task"] == "segment":
        return tr("Outlines crowns")
    if model["family"] == "adatreeformer":
        return tr("Counts on coarse imagery")
    return tr("Counts") if model["height"] == "none" else tr("Counts with heights")


def title(model: Model) -> str:
    return f"{purpose(model)} ({model['name']})" if model["shipped"] else f"{model['name']} ({purpose(model)})"
