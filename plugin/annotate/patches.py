"""The order of review: areas that wait for it, then a grid of patches, least certain first."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, product
from typing import NamedTuple

from qgis.core import QgsGeometry, QgsPointXY, QgsRectangle

from ..translation import tr
from .areas import reviewed_ground, waiting_areas
from .document import Document
from .schema import CHECK
from .tally import Tally

# About twenty trees at 10 cm: few enough to judge at a glance.
_PATCH_PX = 250
_LEAST_PATCH_M = 10


class Patch(NamedTuple):
    geometry: QgsGeometry
    title: str
    is_waiting_area: bool = False


class Patches:
    def __init__(self, document: Document, tally: Tally) -> None:
        self._document, self._tally = document, tally
        side_m, bounds = max(_PATCH_PX * document.gsd_m, _LEAST_PATCH_M), document.bounds
        self._across = max(round(bounds.width() * document.metres_per_unit[0] / side_m), 1)
        self._down = max(round(bounds.height() * document.metres_per_unit[1] / side_m), 1)
        self._width, self._height = bounds.width() / self._across, bounds.height() / self._down
        self._shown: set[str] = set()

    def next(self) -> Patch | None:
        """The first unreviewed patch that has not been shown. Skipped ones come round again at the end."""
        for _ in range(2):
            for patch in self._in_order():
                if (key := patch.geometry.asWkt()) not in self._shown and not self.is_reviewed(patch):
                    self._shown.add(key)
                    return patch
            self._shown.clear()
        return None

    def is_reviewed(self, patch: Patch) -> bool:
        if patch.is_waiting_area:
            return not any(area.geometry().equals(patch.geometry) for area in waiting_areas(self._document))
        covered = reviewed_ground(self._document, patch.geometry).intersection(patch.geometry)
        return covered.area() > 0.99 * patch.geometry.area()

    def _in_order(self) -> Iterator[Patch]:
        for area in waiting_areas(self._document):
            title = tr("Check plot") if area["purpose"] == CHECK else tr("Area to review")
            yield Patch(area.geometry(), f"{title} {area['name'] or ''}".strip(), is_waiting_area=True)
        doubts: dict[tuple[int, int], list[float]] = defaultdict(list)
        for centre, doubt in self._tally.doubts():
            doubts[self._cell_at(centre)].append(doubt)
        # One certain tree more in each patch, so that a lone doubtful tree does not outrank a doubtful stand.
        doubtful = sorted(doubts, key=lambda cell: (-sum(doubts[cell]) / (len(doubts[cell]) + 1), cell))
        for row, column in chain(doubtful, product(range(self._down), range(self._across))):
            title = tr("Patch in row {row}, column {column}").format(row=row + 1, column=column + 1)
            yield Patch(QgsGeometry.fromRect(QgsRectangle(self._corner(row, column), self._corner(row + 1, column + 1))), title)

    def _corner(self, row: int, column: int) -> QgsPointXY:
        bounds = self._document.bounds
        return QgsPointXY(bounds.xMinimum() + column * self._width, bounds.yMaximum() - row * self._height)

    def _cell_at(self, place: QgsPointXY) -> tuple[int, int]:
        bounds = self._document.bounds
        row, column = (bounds.yMaximum() - place.y()) / self._height, (place.x() - bounds.xMinimum()) / self._width
        return min(max(int(row), 0), self._down - 1), min(max(int(column), 0), self._across - 1)
