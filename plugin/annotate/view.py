"""The map canvas as seen from an annotation file, whose CRS may be another."""

from __future__ import annotations

from qgis.core import Qgis, QgsGeometry, QgsPointXY, QgsRectangle, QgsVectorLayer
from qgis.gui import QgsMapCanvas, QgsRubberBand
from qgis.PyQt.QtCore import QPoint, QRect, Qt
from qgis.PyQt.QtGui import QColor

from .styles import translucent


class View:
    def __init__(self, canvas: QgsMapCanvas, layer: QgsVectorLayer) -> None:
        self.canvas, self._layer = canvas, layer
        self._bands: list[QgsRubberBand] = []

    def place(self, pixel: QPoint) -> QgsPointXY:
        on_map = self.canvas.getCoordinateTransform().toMapCoordinates(pixel)
        return self.canvas.mapSettings().mapToLayerCoordinates(self._layer, on_map)

    def rectangle(self, corner: QPoint, opposite: QPoint) -> QgsGeometry:
        corners = (corner, QPoint(opposite.x(), corner.y()), opposite, QPoint(corner.x(), opposite.y()))
        return QgsGeometry.fromPolygonXY([[self.place(pixel) for pixel in corners]])

    def visible(self) -> QgsGeometry:
        screen = QRect(QPoint(), self.canvas.mapSettings().outputSize())
        return self.rectangle(screen.topLeft(), screen.bottomRight())

    def length(self, pixels: int) -> float:
        """The length in the file's units of some pixels on the screen."""
        return self.place(QPoint(0, 0)).distance(self.place(QPoint(0, pixels)))

    def shows(self, area: QgsRectangle) -> bool:
        """Whether some of it is on the screen, and as more than a speck."""
        on_map, screen = self._on_map(area), self.canvas.extent()
        return screen.intersects(on_map) and 100 * on_map.area() > screen.area()

    def zoom_to(self, area: QgsRectangle) -> None:
        self.canvas.setExtent(self._on_map(area).scaled(1.3))
        self.canvas.refresh()

    def band(self, colour: str, width_px: int = 2, fill_alpha: int = 40) -> QgsRubberBand:
        """An overlay, to be filled by `show`. It lasts until `close`."""
        band = QgsRubberBand(self.canvas, Qgis.GeometryType.Polygon)
        band.setStrokeColor(QColor(colour))
        band.setFillColor(translucent(colour, fill_alpha))
        band.setWidth(width_px)
        band.setLineStyle(Qt.PenStyle.SolidLine if width_px else Qt.PenStyle.NoPen)
        self._bands.append(band)
        return band

    def show(self, band: QgsRubberBand, shape: QgsGeometry | None) -> None:
        if shape is None:
            band.reset()
        else:
            band.setToGeometry(shape, self._layer.crs())

    def close(self) -> None:
        while self._bands:
            self.canvas.scene().removeItem(self._bands.pop())

    def _on_map(self, area: QgsRectangle) -> QgsRectangle:
        return self.canvas.mapSettings().layerExtentToOutputExtent(self._layer, area)
