"""Measuring on the ground, whatever the CRS and the project's own ellipsoid."""

from __future__ import annotations

from qgis.core import QgsCoordinateReferenceSystem, QgsCoordinateTransformContext, QgsDistanceArea

_WGS_84 = "EPSG:7030"


def ground_ruler(crs: QgsCoordinateReferenceSystem, transforms: QgsCoordinateTransformContext) -> QgsDistanceArea:
    ruler = QgsDistanceArea()
    ruler.setSourceCrs(crs, transforms)
    ruler.setEllipsoid(_WGS_84)
    return ruler
