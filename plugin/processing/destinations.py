"""Options that say where a job writes, and that load and style what it wrote."""

from __future__ import annotations

import glob
import shutil
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsFeatureSink,
    QgsProcessing,
    QgsProcessingDestinationParameter,
    QgsProcessingParameterFileDestination,
    QgsProcessingParameterFolderDestination,
    QgsProcessingParameterRasterDestination,
    QgsProcessingParameterVectorDestination,
    QgsProcessingUtils,
    QgsProviderRegistry,
    QgsVectorLayer,
)

from ..runtime.errors import BackendError
from ..translation import tr
from .loading import ExtraLayer, Style, load_as_group, style_on_load
from .options import Flag, Given, Option, Outcome


class Destination(Option):
    """One that `needs` another parameter is written if, and only if, that is given."""

    def __init__(self, definition: QgsProcessingDestinationParameter, needs: str = "", **more: Any) -> None:
        super().__init__(definition, **more)
        self._needs = needs
        self.path: Path | None = None

    def arguments(self, given: Given) -> dict[str, Any]:
        if self._needs and not given.has(self._needs):
            return {}
        if self._needs and not given.has(self.name):
            given.parameters = given.parameters | {self.name: QgsProcessing.TEMPORARY_OUTPUT}
        self.path = self.locate(given)
        if self.path is None:
            return {}
        self._refuse_open_files(self.path, given)
        # Processing's dialogs have already asked.
        return {self.argument: self.path, "overwrite": True}

    def locate(self, given: Given) -> Path | None:
        target = given.read("FileOutput", self.name)
        return Path(target).absolute() if target else None

    def results(self, outcome: Outcome) -> dict[str, Any]:
        return {self.name: str(self.path)} if self.path else {}

    def remove_leftovers(self) -> None:
        """A backend that was killed could not remove the folders in which it staged this output."""
        if self.path:
            pattern = ".crownsight-*" if self.path.is_dir() else f".crownsight-{glob.escape(self.path.stem[:60])}-*"
            for folder in (self.path if self.path.is_dir() else self.path.parent).glob(pattern):
                shutil.rmtree(folder, ignore_errors=True)

    def replaces(self, path: Path, file: Path) -> bool:
        return file == path

    def _refuse_open_files(self, path: Path, given: Given) -> None:
        if not path.exists():
            return
        for layer, file in given.open_files():
            if self.replaces(path.resolve(), file):
                text = tr("{path} is in use as the layer “{layer}”. Choose another name for the output.")
                raise BackendError("input", text.format(path=file, layer=layer.name()))


class FileOut(Destination):
    def __init__(self, name: str, label: str, file_filter: str, optional: bool = False, **more: Any) -> None:
        definition = QgsProcessingParameterFileDestination(name, label, file_filter, None, optional, not optional)
        super().__init__(definition, **more)


class FolderOut(Destination):
    """A folder of `layers`, from top to bottom, which are loaded as a group. Their sources are relative to it."""

    def __init__(self, name: str, label: str, layers: Sequence[ExtraLayer], **more: Any) -> None:
        super().__init__(QgsProcessingParameterFolderDestination(name, label), **more)
        self._label, self._layers = label, layers
        self._load = Flag("LOAD", tr("Add the results to the project"), True, advanced=True)
        self.definitions[:0] = self._load.definitions

    def arguments(self, given: Given) -> dict[str, Any]:
        self._loading = self._load.value(given)
        return super().arguments(given)

    def results(self, outcome: Outcome) -> dict[str, Any]:
        if self.path and self._loading:
            written = [layer for layer in self._layers if (self.path / layer.file).exists()]
            placed = [replace(layer, source=str(self.path / layer.source)) for layer in written]
            load_as_group(outcome.context, self._label, placed)
        return super().results(outcome)

    def replaces(self, path: Path, file: Path) -> bool:
        return any(file == path / layer.file for layer in self._layers)


class _LayerOut(Destination):
    DEFINITION: type[QgsProcessingDestinationParameter]

    def __init__(
        self, name: str, label: str, style: Style, optional: bool = False, by_default: bool = False, **more: Any
    ) -> None:
        definition = self.DEFINITION(name, label, optional=optional, createByDefault=by_default or not optional)
        super().__init__(definition, **more)
        self._style = style
        self.target = ""

    def locate(self, given: Given) -> Path | None:
        self.target = given.read("OutputLayer", self.name)
        return Path(self.target).absolute() if self.target else None

    def results(self, outcome: Outcome) -> dict[str, Any]:
        if not self.target:
            return {}
        style_on_load(outcome.context, self.target, self._style)
        return {self.name: self.target}


class RasterOut(_LayerOut):
    DEFINITION = QgsProcessingParameterRasterDestination


class VectorOut(_LayerOut):
    """The backend writes a file directly. For a memory layer or a database table, QGIS copies a temporary one."""

    DEFINITION = QgsProcessingParameterVectorDestination

    def locate(self, given: Given) -> Path | None:
        path = super().locate(given)
        scheme, colon, _ = self.target.partition(":")
        self._is_sink = bool(colon) and scheme in (*QgsProviderRegistry.instance().providerList(), "postgis")
        return Path(QgsProcessingUtils.generateTempFilename(f"{self.name}.gpkg")) if self._is_sink else path

    def results(self, outcome: Outcome) -> dict[str, Any]:
        if self.target and self._is_sink:
            self.target = self._copy_to_sink(outcome)
        return super().results(outcome)

    def _copy_to_sink(self, outcome: Outcome) -> str:
        written, context = QgsVectorLayer(str(self.path), "", "ogr"), outcome.context
        sink, layer_id = QgsProcessingUtils.createFeatureSink(
            self.target, context, written.fields(), written.wkbType(), written.crs()
        )
        if not (sink.addFeatures(written.getFeatures(), QgsFeatureSink.Flag.FastInsert) and sink.flushBuffer()):
            text = tr("Cannot write to {target} ({reason}). The result is in {path}.")
            raise BackendError("input", text.format(target=self.name, reason=sink.lastError(), path=self.path))
        to_load = context.layersToLoadOnCompletion()
        if self.target in to_load:
            to_load[layer_id] = to_load.pop(self.target)
            context.setLayersToLoadOnCompletion(to_load)
        return layer_id
