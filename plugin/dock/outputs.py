"""Where a run writes, and how its layers get onto the map."""

from __future__ import annotations

import itertools
import re
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsLayerTreeGroup,
    QgsMapLayer,
    QgsProcessingAlgorithm,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingUtils,
    QgsProject,
)
from qgis.PyQt.QtCore import QStandardPaths

from ..runtime.errors import BackendError
from ..translation import tr
from .layers import MADE_BY, overlaps
from .runner import Run

_PREVIEW = "crownsight/preview"
_LAYERS = ("rasterDestination", "vectorDestination", "sink")


def default_folder() -> str:
    """Results are never temporary files, which QGIS would delete when it closes."""
    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    return str(Path(QgsProject.instance().homePath() or documents, "Crownsight"))


def fresh_stem(folder: Path, wanted: str) -> Path:
    """A name that nothing in the folder starts with, so that no run replaces another's files."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        taken = [path.name.casefold() for path in folder.iterdir()]
    except OSError as error:
        text = tr("Cannot save in {folder}: {reason}. Choose another folder.")
        raise BackendError("input", text.format(folder=folder, reason=error.strerror)) from error
    wanted = re.sub(r"[^\w-]+", "_", wanted).strip("_")[-80:]
    stems = (f"{wanted}_{number}" for number in itertools.count(1))
    return folder / next(stem for stem in stems if not any(name.startswith(stem.casefold()) for name in taken))


def destinations(algorithm: QgsProcessingAlgorithm, stem: Path, also: Collection[str] = ()) -> dict[str, Any]:
    """A file for each of the algorithm's usual outputs, and for those in `also`."""
    values: dict[str, Any] = {}
    for definition in algorithm.destinationParameterDefinitions():
        name = definition.name()
        if not (definition.createByDefault() or name in also):
            continue
        path = f"{stem}" if name == "OUTPUT" else f"{stem}_{name.lower().removesuffix('_out')}"
        values[name] = path + (f".{definition.defaultFileExtension()}" if definition.defaultFileExtension() else "")
        if definition.type() in _LAYERS:
            values[name] = QgsProcessingOutputLayerDefinition(values[name], QgsProject.instance())
            values[name].destinationName = definition.description()
    return values


def load_layers(run: Run, title: str, preview: bool = False) -> list[QgsMapLayer]:
    """As a group on top. Processing would put them above the active layer, which may be under the orthophoto."""
    project, wanted = QgsProject.instance(), run.context.layersToLoadOnCompletion()
    if not wanted:
        return []
    _remove_preview()
    group, loaded = project.layerTreeRoot().insertGroup(0, title), []
    group.setCustomProperty(_PREVIEW, preview)
    for source, details in sorted(wanted.items(), key=lambda entry: (-entry[1].layerSortKey, ".tif" in entry[0])):
        layer = QgsProcessingUtils.mapLayerFromString(source, run.context, typeHint=details.layerTypeHint)
        if layer is None or run.context.takeResultLayer(layer.id()) is None:
            continue
        layer.setName(details.name)
        layer.setCustomProperty(MADE_BY, run.algorithm.name())
        group.addLayer(project.addMapLayer(layer, False))
        if details.postProcessor():
            details.postProcessor().postProcessLayer(layer, run.context, run.feedback)
        loaded.append(layer)
    return loaded


def hide_results(jobs: Collection[str] | None = None, under: Sequence[QgsMapLayer] | None = None) -> None:
    """Untick the groups that the panel added: by default all, or else those of `jobs` that lie `under` these layers."""
    for group in QgsProject.instance().layerTreeRoot().findGroups():
        held = [node.layer() for node in group.findLayers() if node.layer() is not None]
        made_by = {layer.customProperty(MADE_BY) for layer in held}
        if len(made_by) != 1 or made_by & {None, "sample"} or (jobs is not None and made_by.isdisjoint(jobs)):
            continue
        if under is None or (held[0] not in under and any(overlaps(layer, held[0]) for layer in under)):
            group.setItemVisibilityChecked(False)
            group.setExpanded(False)


def _remove_preview() -> None:
    project = QgsProject.instance()
    groups: list[QgsLayerTreeGroup] = project.layerTreeRoot().findGroups(True)
    for group in [group for group in groups if group.customProperty(_PREVIEW) in (True, "true")]:
        project.removeMapLayers([node.layerId() for node in group.findLayers() if node.layer().customProperty(MADE_BY)])
        if not group.children():
            group.parent().removeChildNode(group)
