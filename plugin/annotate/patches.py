"""The order of review: a random sample if the file holds one, or else a grid of patches, least certain first."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import chain, product
from typing import NamedTuple

from qgis.core import QgsGeometry

from ..translation import tr
from .areas import reviewed_ground
from .document import Document
from .tally import Tally


class Patch(NamedTuple):
    """A cell of the grid, a check plot or a cover point. The last two have the id of their feature."""

    geometry: QgsGeometry
    title: str
    check_plot: int | None = None
    cover_point: int | None = None

    @property
    def key(self) -> tuple[str, int | None]:
        return self.title, self.check_plot


class Patches:
    def __init__(self, document: Document, tally: Tally) -> None:
        self._document, self._tally = document, tally
        self._shown: set[tuple[str, int | None]] = set()

    def next(self) -> Patch | None:
        """The first unreviewed patch that has not been shown. Skipped ones come round again at the end."""
        for _ in range(2):
            for patch in self._sample() if self._tally.sample_size else self._grid():
                if patch.key not in self._shown and not self.is_reviewed(patch):
                    self._shown.add(patch.key)
                    return patch
            self._shown.clear()
        return None

    def put_back(self, patch: Patch) -> None:
        """It keeps its turn, because only the whole of a sample's first part is still random."""
        self._shown.discard(patch.key)

    def is_reviewed(self, patch: Patch) -> bool:
        if patch.check_plot is not None:
            return patch.check_plot not in self._tally.waiting_plots
        if patch.cover_point is not None:
            return patch.cover_point not in self._tally.waiting_points
        covered = reviewed_ground(self._document, patch.geometry).intersection(patch.geometry)
        return covered.area() > 0.99 * patch.geometry.area()

    def _sample(self) -> Iterator[Patch]:
        for fid, plot in self._tally.waiting_plots.items():
            yield Patch(plot.geometry(), tr("Check plot {name}").format(name=plot["name"] or fid), check_plot=fid)
        for fid in sorted(self._tally.waiting_points):
            point = self._tally.waiting_points[fid]
            yield Patch(point.geometry(), tr("Cover point {number}").format(number=fid), cover_point=fid)

    def _grid(self) -> Iterator[Patch]:
        grid = self._document.grid
        for row, column in chain(self._tally.doubtful_cells(), product(range(grid.rows), range(grid.columns))):
            title = tr("Patch in row {row}, column {column}").format(row=row + 1, column=column + 1)
            yield Patch(QgsGeometry.fromRect(grid.rectangle(row, column)), title)
