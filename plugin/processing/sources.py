"""Options whose value is a QGIS layer."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from qgis.core import (
    Qgis,
    QgsProcessingParameterBand,
    QgsProcessingParameterExtent,
    QgsProcessingParameterFeatureSource,
    QgsProcessingParameterMultipleLayers,
    QgsProcessingParameterRasterLayer,
    QgsRasterLayer,
)

from ..runtime.errors import BackendError
from ..translation import tr
from .exports import Area, CrsAssignment, Export, FeatureExport, RasterExport, wkt
from .options import File, Given, Number, Option, described

POLYGONS = (Qgis.ProcessingSourceType.VectorPolygon,)
TREES = (Qgis.ProcessingSourceType.VectorPolygon, Qgis.ProcessingSourceType.VectorPoint)

# Their drivers are proprietary, so QGIS may have them and the backend's GDAL never does.
_ONLY_QGIS_READS = (".ecw", ".sid")


class Features(Option):
    def __init__(
        self, name: str, label: str, types: Sequence[Any] = POLYGONS, optional: bool = True, **more: Any
    ) -> None:
        super().__init__(QgsProcessingParameterFeatureSource(name, label, list(types), optional=optional), **more)

    def value(self, given: Given) -> Export:
        source = given.read("Source", self.name)
        if source is None:
            raise BackendError("input", given.algorithm.invalidSourceError(given.parameters, self.name))
        if layer := given.read("VectorLayer", self.name):
            given.layers.append(layer)
        return FeatureExport(source, given.context.transformContext())


class Raster(Option):
    """A raster of values, such as heights. If QGIS has to export it, it does so over the imagery's area."""

    def __init__(self, name: str, label: str, optional: bool = True, **more: Any) -> None:
        super().__init__(QgsProcessingParameterRasterLayer(name, label, optional=optional), **more)

    def value(self, given: Given) -> str | Export:
        layer = _raster_layer(given, self.name)
        if _backend_reads(layer):
            return CrsAssignment(layer) if _has_crs_only_in_qgis(layer) else layer.source()
        if layer.dataProvider().dataType(1) in (Qgis.DataType.ARGB32, Qgis.DataType.ARGB32_Premultiplied):
            text = tr("“{layer}” serves pictures, not values. Download the raster itself, and choose that.")
            raise BackendError("input", text.format(layer=layer.name()))
        return RasterExport(layer, given.area or _whole(layer, given))


class Imagery(Option):
    """The orthophoto with its further tiles, area, bands and pixel size.

    With `whole`, the job has no extent, and the area only bounds what QGIS exports.
    """

    def __init__(self, whole: bool = False, label: str = "", optional: bool = False) -> None:
        definition = QgsProcessingParameterRasterLayer("INPUT", label or tr("Orthophoto"), optional=optional)
        super().__init__(definition, argument="image")
        self._whole = whole
        self._gsd = Number(
            "GSD",
            tr("Pixel size in metres"),
            None,
            0.001,
            tip=tr("Only for imagery without a georeference, and for a web service."),
            advanced=True,
        )
        area_label = tr("Area to copy from a web service") if whole else tr("Area")
        tiles = QgsProcessingParameterMultipleLayers(
            "TILES", tr("More tiles of the orthophoto"), Qgis.ProcessingSourceType.Raster, optional=True
        )
        bands = QgsProcessingParameterBand("BANDS", tr("Red, green and blue bands"), None, "INPUT", True, True)
        self.definitions += [
            described(QgsProcessingParameterExtent("EXTENT", area_label, optional=True), advanced=whole),
            described(tiles, tr("All tiles give one seamless result."), advanced=True),
            described(bands, tr("In this order. Only needed if the file does not name its bands."), advanced=True),
            *self._gsd.definitions,
        ]

    def arguments(self, given: Given) -> dict[str, Any]:
        gsd_m, bands = self._gsd.arguments(given)["gsd"], given.read("Ints", "BANDS") or None
        if not given.has("INPUT"):
            return {"gsd": gsd_m, "bands": bands}
        layer = _raster_layer(given, "INPUT")
        tiles = [tile for tile in given.read("LayerList", "TILES") if tile.source() != layer.source()]
        given.layers += tiles
        given.area, extent = _whole(layer, given), None
        if given.has("EXTENT"):
            box = given.read("Extent", "EXTENT", layer.crs())
            given.area = Area(box, layer.crs(), given.context.transformContext())
            extent = None if self._whole else [box.xMinimum(), box.yMinimum(), box.xMaximum(), box.yMaximum()]
        arguments = {"extent": extent, "bands": bands}
        if all(map(_backend_reads, [layer, *tiles])):
            image = [tile.source() for tile in (layer, *tiles)] if tiles else layer.source()
            # QGIS may have given the project's CRS to a file without a georeference, for which the user gave `gsd_m`.
            crs = wkt(layer.crs()) if _has_crs_only_in_qgis(layer) and not gsd_m else None
            return arguments | {"image": image, "crs": crs, "gsd": gsd_m}
        if tiles:
            raise BackendError("input", tr("Several tiles must be files such as GeoTIFF. Convert them first."))
        return arguments | {"image": RasterExport(layer, given.area, gsd_m)}


class AnnotationFile(File):
    """The backend reads it from the disk, so it must have no unsaved edits."""

    def __init__(self, name: str, label: str, optional: bool = False, **more: Any) -> None:
        super().__init__(name, label, tr("Annotation files (*.gpkg)"), optional, **more)

    def value(self, given: Given) -> str | None:
        path = super().value(given)
        return path and saved(path, given)


def saved(path: str, given: Given) -> str:
    for layer, file in given.open_files():
        if file == Path(path).resolve() and layer.isModified():
            text = tr("The layer “{layer}” has unsaved edits. Save them first.")
            raise BackendError("input", text.format(layer=layer.name()))
    return path


def _raster_layer(given: Given, name: str) -> QgsRasterLayer:
    layer = given.read("RasterLayer", name)
    if layer is None or not layer.isValid():
        raise BackendError("input", given.algorithm.invalidRasterError(given.parameters, name))
    given.layers.append(layer)
    return layer


def _whole(layer: QgsRasterLayer, given: Given) -> Area:
    return Area(layer.extent(), layer.crs(), given.context.transformContext())


def _backend_reads(layer: QgsRasterLayer) -> bool:
    """A plain file. A table in a file, a member of an archive or a URL may need QGIS's drivers, options or logins."""
    path = Path(layer.source())
    is_plain = layer.providerType() == "gdal" and path.suffix.lower() not in _ONLY_QGIS_READS
    try:
        return is_plain and path.exists()
    except OSError:
        return False


def _has_crs_only_in_qgis(layer: QgsRasterLayer) -> bool:
    return layer.crs().isValid() and layer.crs() != layer.dataProvider().crs()
