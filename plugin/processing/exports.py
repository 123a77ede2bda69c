"""Files that QGIS writes for the backend, of what another process cannot read for itself."""

from __future__ import annotations

import math
from dataclasses import dataclass
from pathlib import Path

from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCoordinateTransformContext,
    QgsCsException,
    QgsFeatureRequest,
    QgsPointXY,
    QgsProcessingFeatureSource,
    QgsProcessingFeedback,
    QgsRasterBlockFeedback,
    QgsRasterFileWriter,
    QgsRasterLayer,
    QgsRasterPipe,
    QgsRectangle,
    QgsVectorFileWriter,
)
from qgis.PyQt.QtCore import Qt

from ..ground import ground_ruler
from ..runtime.errors import BackendError
from ..translation import tr
from .request_watch import RequestWatch

MOST_EXPORTED_PX = 2_000_000_000
# The networks look beyond an area's edge, to judge the trees on it.
_MARGIN_M = 15.0
# No shipped model uses finer pixels, so a service's deeper zoom levels would only cost time.
_FINEST_USEFUL_M = 0.07


@dataclass(frozen=True)
class Area:
    bounds: QgsRectangle
    crs: QgsCoordinateReferenceSystem
    transforms: QgsCoordinateTransformContext

    def to(self, crs: QgsCoordinateReferenceSystem) -> Area:
        try:
            bounds = QgsCoordinateTransform(self.crs, crs, self.transforms).transformBoundingBox(self.bounds)
        except QgsCsException as error:
            raise BackendError("input", tr("The area lies outside the layer's CRS. Check the layers' CRS.")) from error
        return Area(bounds, crs, self.transforms)

    @property
    def metres_per_unit(self) -> tuple[float, float]:
        """On the ground at the centre, along x and y."""
        ruler = ground_ruler(self.crs, self.transforms)
        centre, step = self.bounds.center(), 1e-5 if self.crs.isGeographic() else 1.0
        east, north = QgsPointXY(centre.x() + step, centre.y()), QgsPointXY(centre.x(), centre.y() + step)
        return ruler.measureLine(centre, east) / step, ruler.measureLine(centre, north) / step


def wkt(crs: QgsCoordinateReferenceSystem) -> str | None:
    return crs.toWkt(Qgis.CrsWktVariant.Preferred) or None


class Export:
    """Made on the main thread, and written on the job's."""

    is_raster = True

    def write(self, folder: Path, feedback: QgsProcessingFeedback) -> Path:
        raise NotImplementedError


class FeatureExport(Export):
    """Features as QGIS sees them: with its selection, filter, unsaved edits, joins and CRS."""

    is_raster = False

    def __init__(self, source: QgsProcessingFeatureSource, transforms: QgsCoordinateTransformContext) -> None:
        self._source, self._transforms = source, transforms

    def write(self, folder: Path, feedback: QgsProcessingFeedback) -> Path:
        source = self._source
        path = folder / f"{_file_stem(source.sourceName())}.gpkg"
        options = QgsVectorFileWriter.SaveVectorOptions()
        options.driverName, options.layerName = "GPKG", "features"
        # A field called fid may hold text or repeats, which the format's own key of that name cannot.
        options.layerOptions = ["FID=crownsight_row", "GEOMETRY_NAME=crownsight_geometry", "SPATIAL_INDEX=NO"]
        writer = QgsVectorFileWriter.create(
            str(path), source.fields(), Qgis.WkbType.Unknown, source.sourceCrs(), self._transforms, options
        )
        # The backend repairs invalid rings.
        unchecked = Qgis.ProcessingFeatureSourceFlag.SkipGeometryValidityChecks
        try:
            for feature in source.getFeatures(QgsFeatureRequest(), unchecked):
                _stop_if_cancelled(feedback)
                if not writer.addFeature(feature):
                    raise _failure(source.sourceName(), writer.errorMessage())
        finally:
            del writer  # It commits its transaction when destroyed.
        return path


class CrsAssignment(Export):
    """A view of a raster file in the CRS that it has only in QGIS."""

    def __init__(self, layer: QgsRasterLayer) -> None:
        self._name, self._source, self._wkt = layer.name(), layer.source(), wkt(layer.crs())

    def write(self, folder: Path, feedback: QgsProcessingFeedback) -> Path:
        from osgeo import gdal

        path = folder / f"{_file_stem(self._name)}.vrt"
        try:
            with gdal.ExceptionMgr(useExceptions=True):
                gdal.Translate(str(path), str(Path(self._source).absolute()), format="VRT", outputSRS=self._wkt)
        except RuntimeError as error:
            raise _failure(self._name, str(error)) from error
        return path


class RasterExport(Export):
    """The pixels of a web service, or of a format that only QGIS reads, over an area and a margin around it."""

    def __init__(self, layer: QgsRasterLayer, area: Area, gsd_m: float | None = None) -> None:
        self._name, self._area, whole = layer.name(), area.to(layer.crs()), layer.extent()
        metres_per_unit = self._area.metres_per_unit
        across, down = _pixel_size(layer, metres_per_unit, gsd_m)
        wanted = self._area.bounds.buffered(_MARGIN_M / min(metres_per_unit)).intersect(whole)
        if wanted.isEmpty():
            raise BackendError("input", tr("The area misses “{layer}”. Choose another.").format(layer=self._name))

        # Whole pixels of the layer's own grid need no resampling.
        left = whole.xMinimum() + math.floor((wanted.xMinimum() - whole.xMinimum()) / across) * across
        top = whole.yMaximum() - math.floor((whole.yMaximum() - wanted.yMaximum()) / down) * down
        self._size = (math.ceil((wanted.xMaximum() - left) / across), math.ceil((top - wanted.yMinimum()) / down))
        self._bounds = QgsRectangle(left, top - self._size[1] * down, left + self._size[0] * across, top)
        if math.prod(self._size) > MOST_EXPORTED_PX:
            text = tr("QGIS must first copy “{layer}”, and can copy {limit} megapixels. Choose a smaller area.")
            raise BackendError("input", text.format(layer=self._name, limit=MOST_EXPORTED_PX // 10**6))
        self._requests = RequestWatch(layer.source())
        self._pipe = QgsRasterPipe()
        self._pipe.set(layer.dataProvider().clone())

    def write(self, folder: Path, feedback: QgsProcessingFeedback) -> Path:
        feedback.setProgressText(tr("Copying “{layer}”").format(layer=self._name))
        path = folder / f"{_file_stem(self._name)}.tif"
        reading = QgsRasterBlockFeedback()
        reading.progressChanged.connect(feedback.setProgress, Qt.ConnectionType.DirectConnection)
        feedback.canceled.connect(reading.cancel, Qt.ConnectionType.DirectConnection)
        _stop_if_cancelled(feedback)
        writer = QgsRasterFileWriter(str(path))
        writer.setCreateOptions(["TILED=YES", "COMPRESS=DEFLATE", "ZLEVEL=1", "BIGTIFF=IF_SAFER"])
        writer.setMaxTileWidth(1024)
        writer.setMaxTileHeight(1024)
        with self._requests.failures() as failures:
            place = (self._bounds, self._area.crs, self._area.transforms)
            result = writer.writeRaster(self._pipe, *self._size, *place, reading)
        _stop_if_cancelled(feedback)
        reasons = [*failures, *reading.errors()]
        if result != Qgis.RasterFileWriterResult.Success or reasons:
            raise _failure(self._name, next(iter(reasons), tr("it could not be read or written")))
        return path


def _pixel_size(
    layer: QgsRasterLayer, metres_per_unit: tuple[float, float], gsd_m: float | None
) -> tuple[float, float]:
    """In the layer's units."""
    if layer.width() and layer.height():
        return layer.rasterUnitsPerPixelX(), layer.rasterUnitsPerPixelY()
    if gsd_m:
        return gsd_m / metres_per_unit[0], gsd_m / metres_per_unit[1]
    if levels := layer.dataProvider().nativeResolutions():
        size = min((level for level in levels if level * max(metres_per_unit) >= _FINEST_USEFUL_M), default=max(levels))
        return size, size
    text = tr("The service “{layer}” does not say how fine its imagery is. Enter its pixel size (GSD) in metres.")
    raise BackendError("input", text.format(layer=layer.name()))


def _file_stem(layer_name: str) -> str:
    """The backend's messages name files, and so the layer."""
    return "".join(letter if letter.isalnum() else "_" for letter in layer_name)[:40] or "layer"


def _stop_if_cancelled(feedback: QgsProcessingFeedback) -> None:
    if feedback.isCanceled():
        raise BackendError("cancelled", tr("Cancelled."))


def _failure(layer_name: str, reason: str) -> BackendError:
    text = tr("QGIS could not copy “{layer}” for Crownsight ({reason}). Check the layer, the connection and the disk.")
    return BackendError("input", text.format(layer=layer_name, reason=reason))
