"""An image's ground as patches that a person can judge at a glance."""

from __future__ import annotations

from collections.abc import Sequence

from qgis.core import QgsPointXY, QgsRectangle

Cell = tuple[int, int]
"""A row and a column."""

# About twenty trees at 10 cm.
_PATCH_PX = 250
_LEAST_PATCH_M = 10


class PatchGrid:
    def __init__(self, bounds: QgsRectangle, metres_per_unit: Sequence[float], gsd_m: float) -> None:
        side_m = max(_PATCH_PX * gsd_m, _LEAST_PATCH_M)
        self.columns = max(round(bounds.width() * metres_per_unit[0] / side_m), 1)
        self.rows = max(round(bounds.height() * metres_per_unit[1] / side_m), 1)
        self._left, self._top = bounds.xMinimum(), bounds.yMaximum()
        self._width, self._height = bounds.width() / self.columns, bounds.height() / self.rows

    def rectangle(self, row: int, column: int) -> QgsRectangle:
        return QgsRectangle(self._corner(row, column), self._corner(row + 1, column + 1))

    def patch_around(self, place: QgsPointXY) -> QgsRectangle:
        return QgsRectangle.fromCenterAndSize(place, self._width, self._height)

    def cell_at(self, place: QgsPointXY) -> Cell:
        """The nearest one."""
        row, column = (self._top - place.y()) / self._height, (place.x() - self._left) / self._width
        return min(max(int(row), 0), self.rows - 1), min(max(int(column), 0), self.columns - 1)

    def _corner(self, row: int, column: int) -> QgsPointXY:
        return QgsPointXY(self._left + column * self._width, self._top - row * self._height)
