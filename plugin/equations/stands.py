"""Stands that add up what the equations give for their trees."""

from __future__ import annotations

from collections.abc import Sequence

from qgis.core import (
    QgsCoordinateTransform,
    QgsFeature,
    QgsGeometry,
    QgsPoint,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeatureSource,
    QgsRectangle,
    QgsSpatialIndex,
    QgsVectorLayer,
)

from ..ground import ground_ruler
from ..translation import tr
from .trees import number
from .units import METRIC, US, Units


class Stand:
    """One polygon less its exclusions, with running sums by column."""

    def __init__(self, feature: QgsFeature, net: QgsGeometry, area_ha: float, columns: Sequence[str]) -> None:
        self.feature, self.area_ha, self.trees = feature, area_ha, 0
        self.sums, self._known = dict.fromkeys(columns, 0.0), dict.fromkeys(columns, 0)
        # The engine does not keep its geometry alive.
        self._net, self.engine = net, None if net.isEmpty() else QgsGeometry.createGeometryEngine(net.constGet())
        if self.engine:
            self.engine.prepareGeometry()

    def add(self, values: Sequence[float | None]) -> None:
        self.trees += 1
        for column, value in zip(self.sums, values):
            if value is not None:
                self.sums[column] += value
                self._known[column] += 1

    @property
    def has_gaps(self) -> bool:
        return min(self._known.values()) < self.trees

    @property
    def is_stale(self) -> bool:
        """Whether the table's count is a density that was set against other trees than these."""
        return self._is_density and self.trees != field(self.feature, "trees_detected")

    def figures(self, units: Units) -> list[float | None]:
        """In the order of `stand_columns`."""
        diameter, basal, volume = units.tree_columns
        figures = [self._mean(diameter)] if diameter in self.sums else []
        if basal in self.sums:
            mean = self._mean(basal)
            figures.append(mean and units.diameter_of(mean))
        for total in (self._total(column) for column in (basal, volume) if column in self.sums):
            figures += [total, total and total * units.ground_ha / self.area_ha]
        return [*figures, min(self._known.values()) / self.trees if self.trees else None]

    @property
    def _is_density(self) -> bool:
        return self.feature.fieldNameIndex("count_source") >= 0 and self.feature["count_source"] == "density"

    def _mean(self, column: str) -> float | None:
        return self.sums[column] / self._known[column] if self._known[column] else None

    def _total(self, column: str) -> float | None:
        """A tree without a value counts as the mean, and so does each that only the density found."""
        trees: float = self.trees
        if self._is_density:
            counted, detected = (field(self.feature, name) or 0 for name in ("trees", "trees_detected"))
            trees = counted * trees / detected if detected else counted
        mean = self._mean(column) if trees else 0.0
        return mean and mean * trees if self.area_ha else None


class Stands:
    """The polygons of `source`. `path` is its file, which may hold an inventory's exclusions."""

    def __init__(
        self,
        source: QgsProcessingFeatureSource,
        path: str | None,
        columns: Sequence[str],
        context: QgsProcessingContext,
    ) -> None:
        self.crs, self._index = source.sourceCrs(), QgsSpatialIndex()
        self.all: list[Stand] = []
        exclusions = QgsVectorLayer(f"{path}|layername=exclusions", "", "ogr")
        ruler = ground_ruler(self.crs, context.transformContext())
        for feature in source.getFeatures():
            net, imaged_ha = feature.geometry().makeValid(), _hectares(feature, "imaged")
            net_ha, gross_ha = _hectares(feature, "net"), _hectares(feature, "area")
            if net_ha is not None and gross_ha and net_ha < gross_ha:
                net = _without(net, exclusions)
            area_ha = ruler.measureArea(net) / 10_000 if imaged_ha is None else imaged_ha
            self._index.addFeature(len(self.all), net.boundingBox())
            self.all.append(Stand(feature, net, area_ha, columns))

    def holding(self, tree: QgsGeometry, to_stands: QgsCoordinateTransform) -> list[Stand]:
        """By the centre of the tree's box. It is nudged, so that a shared border gives it to one side only."""
        if tree.isEmpty():
            return []
        centre = to_stands.transform(tree.boundingBox().center())
        size = max(abs(centre.x()), abs(centre.y()), 1)
        point = QgsPoint(centre.x() + 1e-13 * size, centre.y() + 1.7e-13 * size)
        near = self._index.intersects(QgsRectangle(point.x(), point.y(), point.x(), point.y()))
        stands = (self.all[place] for place in sorted(near))
        return [stand for stand in stands if stand.engine and stand.engine.intersects(point)]


def stand_columns(tree_columns: Sequence[str], units: Units) -> list[str]:
    diameter, basal, volume = units.tree_columns
    means = {diameter: f"mean_{diameter}", basal: f"qmd_{units.diameter}"}
    totals = (column for column in (basal, volume) if column in tree_columns)
    return [
        *(mean for column, mean in means.items() if column in tree_columns),
        *(name for column in totals for name in (column, f"{column}_per_{units.ground}")),
        "equation_share",
    ]


def field(feature: QgsFeature, name: str) -> float | None:
    return number(feature[name]) if feature.fieldNameIndex(name) >= 0 else None


def _hectares(feature: QgsFeature, area: str) -> float | None:
    """One of a stand table's areas. Any layer may have a field for its area, but only ours has the imaged one."""
    for units in (METRIC, US):
        value = field(feature, f"{area}_{units.ground}")
        if value is not None and feature.fieldNameIndex(f"imaged_{units.ground}") >= 0:
            return value * units.ground_ha
    return None


def _without(stand: QgsGeometry, exclusions: QgsVectorLayer) -> QgsGeometry:
    if not exclusions.isValid():
        raise QgsProcessingException(
            tr("The ground that these stands leave out is only in their GeoPackage. Choose the table's own file.")
        )
    cuts = [feature.geometry() for feature in exclusions.getFeatures(stand.boundingBox())]
    return stand.difference(QgsGeometry.unaryUnion(cuts)) if cuts else stand
