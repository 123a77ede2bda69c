"""An annotation file's layers in the project."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from qgis.core import QgsMapLayer, QgsProject, QgsProviderRegistry, QgsRasterLayer, QgsVectorLayer

from ..translation import tr
from .schema import AREAS, COVER_POINTS, CROWNS, POINTS
from .styles import style_areas, style_cover_points, style_trees

_STYLED = "crownsight/styled"


def file_of(layer: QgsMapLayer) -> Path:
    return Path(_source_parts(layer).get("path") or layer.source()).resolve()


def is_annotation_layer(layer: QgsMapLayer) -> bool:
    """Whether it looks like the crowns of an annotation file. The backend has the last word."""
    return (
        isinstance(layer, QgsVectorLayer)
        and layer.providerType() == "ogr"
        and {"status", "origin", "touched"} <= set(layer.fields().names())
        and file_of(layer).suffix.lower() == ".gpkg"
    )


def open_table(path: Path, table: str) -> QgsVectorLayer:
    uri = QgsProviderRegistry.instance().encodeUri("ogr", {"path": str(path), "layerName": table})
    options = QgsVectorLayer.LayerOptions()
    options.skipCrsValidation = True
    return QgsVectorLayer(uri, table, "ogr", options)


def load_tables(project: QgsProject, path: Path) -> dict[str, QgsVectorLayer]:
    """The styled layers by table. Those that the project has already are used as they are."""
    ours = [layer for layer in project.mapLayers().values() if layer.providerType() == "ogr" and file_of(layer) == path]
    layers = {_source_parts(layer).get("layerName") or CROWNS: layer for layer in ours}
    for table, title, style in (
        (AREAS, tr("{file}: reviewed areas"), style_areas),
        (CROWNS, tr("{file}: crowns"), style_trees),
        (POINTS, tr("{file}: points"), style_trees),
        (COVER_POINTS, tr("{file}: cover points"), style_cover_points),
    ):
        if table not in layers:
            layers[table] = open_table(path, table)
            layers[table].setName(title.format(file=path.stem))
            if table == COVER_POINTS and not layers[table].featureCount():
                project.addMapLayer(layers[table], addToLegend=False)
            else:
                _add_below(project, layers[table], [])
        if not layers[table].customProperty(_STYLED):
            style(layers[table])
            layers[table].setCustomProperty(_STYLED, True)
    return {table: layers[table] for table in (CROWNS, POINTS, AREAS, COVER_POINTS)}


def images_of(sources: dict[str, Any]) -> list[str]:
    return [sources["image"]] if isinstance(sources["image"], str) else sources["image"]


def load_imagery(project: QgsProject, sources: dict[str, Any], ours: Sequence[QgsVectorLayer]) -> None:
    """Put the orthophoto under the annotation layers, unless the project shows it already."""
    shown = {file_of(layer) for layer in project.mapLayers().values() if isinstance(layer, QgsRasterLayer)}
    for image in images_of(sources):
        if Path(image).resolve() not in shown and (layer := QgsRasterLayer(image, Path(image).stem)).isValid():
            if sources["crs"]:
                layer.setCrs(ours[0].crs())
            _add_below(project, layer, ours)


def _add_below(project: QgsProject, layer: QgsMapLayer, others: Sequence[QgsMapLayer]) -> None:
    """Below the lowest of `others`, or on top if there is none."""
    root, ids = project.layerTreeRoot(), {other.id() for other in others}
    nodes = [node for node in root.findLayers() if node.layerId() in ids]
    group = nodes[-1].parent() if nodes else root
    group.insertLayer(group.children().index(nodes[-1]) + 1 if nodes else 0, project.addMapLayer(layer, False))


def _source_parts(layer: QgsMapLayer) -> dict[str, Any]:
    return QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source())
