"""What the project's layers are likely to be. Each guess is the topmost layer that fits."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import Any

from qgis.core import Qgis, QgsMapLayer, QgsProject, QgsRasterLayer, QgsVectorLayer

from ..processing.exports import Area
from ..runtime.errors import BackendError

Test = Callable[[QgsMapLayer], bool]

MADE_BY = "crownsight/made_by"
"""The custom property of a layer that the panel added: the algorithm's name."""

_CHM = re.compile(r"chm|ndsm|ndom|canopy.?height|kronenh", re.IGNORECASE)
_DSM = re.compile(r"(?<![a-z])(dsm|dom|mds)(?![a-z])|surface", re.IGNORECASE)
_DTM = re.compile(r"(?<![a-z])(dtm|dgm|mdt)(?![a-z])|terrain", re.IGNORECASE)
_STANDS = re.compile(r"stand|compartment|cutblock|plots|rodal|talh[aãoõ]|abteilung|小班|林分", re.IGNORECASE)
_PICTURES = (Qgis.DataType.ARGB32, Qgis.DataType.ARGB32_Premultiplied)


def is_raster(layer: QgsMapLayer) -> bool:
    return isinstance(layer, QgsRasterLayer) and layer.isValid()


def is_imagery(layer: QgsMapLayer) -> bool:
    return is_raster(layer) and (layer.bandCount() >= 3 or layer.dataProvider().dataType(1) in _PICTURES)


def may_be_heights(layer: QgsMapLayer) -> bool:
    return is_raster(layer) and not is_imagery(layer) and layer.customProperty(MADE_BY, "height") == "height"


def of_types(types: Sequence[Any]) -> Test:
    """Vector layers of one of Processing's source types."""
    kinds = {
        int(Qgis.ProcessingSourceType.VectorPoint): Qgis.GeometryType.Point,
        int(Qgis.ProcessingSourceType.VectorLine): Qgis.GeometryType.Line,
        int(Qgis.ProcessingSourceType.VectorPolygon): Qgis.GeometryType.Polygon,
    }
    wanted = [kinds.get(int(kind)) for kind in types] or [None]
    return lambda layer: isinstance(layer, QgsVectorLayer) and (None in wanted or layer.geometryType() in wanted)


is_polygons = of_types([Qgis.ProcessingSourceType.VectorPolygon])


def area_of(layer: QgsMapLayer) -> Area:
    return Area(layer.extent(), layer.crs(), layer.transformContext())


def likely_imagery() -> QgsMapLayer | None:
    """Never a web service, which is more often a base map."""
    return _topmost(lambda layer: is_imagery(layer) and layer.providerType() == "gdal")


def likely_heights(imagery: QgsMapLayer | None) -> QgsMapLayer | None:
    chm = _topmost(lambda layer: may_be_heights(layer) and is_chm(layer) and overlaps(layer, imagery))
    return likely_surface(imagery) if chm is None else chm


def likely_surface(imagery: QgsMapLayer | None) -> QgsMapLayer | None:
    return _topmost(lambda layer: may_be_heights(layer) and is_dsm(layer) and overlaps(layer, imagery))


def likely_terrain(imagery: QgsMapLayer | None) -> QgsMapLayer | None:
    return _topmost(lambda layer: may_be_heights(layer) and _named(layer, _DTM) and overlaps(layer, imagery))


def likely_stands(imagery: QgsMapLayer | None) -> QgsMapLayer | None:
    def fits(layer: QgsMapLayer) -> bool:
        return is_polygons(layer) and _named(layer, _STANDS) and not layer.customProperty(MADE_BY)

    return _topmost(lambda layer: fits(layer) and overlaps(layer, imagery))


def is_found_trees(layer: QgsMapLayer) -> bool:
    """Boxes or crowns that a model made."""
    return is_polygons(layer) and "score" in _fields(layer) and "status" not in _fields(layer)


def likely_trees() -> QgsMapLayer | None:
    return _topmost(is_found_trees)


def likely_detections() -> QgsMapLayer | None:
    def fits(layer: QgsMapLayer) -> bool:
        return is_found_trees(layer) and "width_m" in _fields(layer) and layer.customProperty(MADE_BY) != "equations"

    return _topmost(fits)


def likely_stand_table() -> QgsMapLayer | None:
    return _topmost(lambda layer: is_polygons(layer) and "stand_no" in _fields(layer))


def likely_mask() -> QgsMapLayer | None:
    def fits(layer: QgsMapLayer) -> bool:
        return is_raster(layer) and layer.customProperty(MADE_BY) and layer.renderer().type() == "paletted"

    return _topmost(fits)


def is_chm(layer: QgsMapLayer) -> bool:
    return layer.customProperty(MADE_BY) == "height" or _named(layer, _CHM)


def is_dsm(layer: QgsMapLayer) -> bool:
    return _named(layer, _DSM) and not is_chm(layer)


def _topmost(fits: Test) -> QgsMapLayer | None:
    """A visible layer goes before a hidden one."""
    nodes = sorted(QgsProject.instance().layerTreeRoot().findLayers(), key=lambda node: not node.isVisible())
    return next((node.layer() for node in nodes if node.layer() is not None and fits(node.layer())), None)


def _named(layer: QgsMapLayer, pattern: re.Pattern[str]) -> bool:
    return bool(pattern.search(layer.name()))


def _fields(layer: QgsVectorLayer) -> set[str]:
    return set(layer.fields().names())


def overlaps(layer: QgsMapLayer, imagery: QgsMapLayer | None) -> bool:
    try:
        return imagery is not None and area_of(layer).to(imagery.crs()).bounds.intersects(imagery.extent())
    except BackendError:
        return False
