"""Stand polygons, and what is left of them after the exclusions."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pyogrio
import shapely

from crownsight.errors import InputError
from crownsight.geo.grid import Grid
from crownsight.geo.vectors import Features, polygon_layer, read_features, write_features
from crownsight.geo.zones import Zones
from crownsight.paths import StrPath

STANDS, EXCLUSIONS = "stands", "exclusions"


class Stands:
    """`grid` covers the inventory, and gives the CRS and the scale.

    `net` holds each stand less the exclusions. After those it holds, for each stand that overlaps an earlier one, the
    part that is its own. `distinct` marks the rows of `net` that cover all the ground once, for totals.
    """

    def __init__(self, gross: Zones, exclusions: Features | None, grid: Grid) -> None:
        self.gross, self.grid = gross, grid
        self.excluded = Zones(exclusions, grid).polygons if exclusions else np.empty(0, object)
        net = _without(gross.polygons, self.excluded, *shapely.STRtree(self.excluded).query(gross.polygons))
        later, earlier = shapely.STRtree(net).query(net, predicate="intersects")
        later, earlier = later[later > earlier], earlier[later > earlier]
        overlap = ~shapely.touches(net[later], net[earlier])
        overlaps = np.isin(np.arange(len(net)), later[overlap])
        own = _without(net, net, later[overlap], earlier[overlap])[overlaps]
        self.net = Zones(Features(np.concatenate([net, own]), crs=grid.crs), grid)
        self.distinct = np.append(~overlaps, np.ones(len(own), bool))

    def __len__(self) -> int:
        return len(self.gross)

    def write(self, path: Path, columns: dict[str, np.ndarray]) -> None:
        """The table. A GeoPackage also keeps the exclusions, so that the table can be made again from it."""
        table = Features(self.gross.polygons, self.gross.features.fields, self.grid.crs).with_fields(columns)
        write_features(path, table, STANDS, "MultiPolygon")
        if len(self.excluded) and path.suffix.lower() == ".gpkg":
            write_features(path, Features(self.excluded, crs=self.grid.crs), EXCLUSIONS, "MultiPolygon")


def whole_area(grid: Grid) -> Zones:
    return Zones(Features(np.array([shapely.box(*grid.bounds)]), crs=grid.crs), grid)


def read_exclusions(path: StrPath) -> Features:
    features = read_features(path, polygon_layer(path))
    if np.isin(shapely.get_dimensions(features.geometries), (0, 1)).any():
        raise InputError(f"{path} holds lines or points, which have no area to exclude. Buffer them into polygons.")
    return features


def saved_stands(path: Path, columns: list[str], grid: Grid) -> tuple[Zones, dict[str, np.ndarray]]:
    """The stands of an earlier table with the user's fields only, and those of its `columns` that are still there."""
    table = read_features(path, STANDS)
    theirs = {name: values for name, values in table.fields.items() if name not in columns}
    ours = {name: values for name, values in table.fields.items() if name in columns}
    return Zones(replace(table, fields=theirs), grid), ours


def saved_exclusions(path: Path) -> Features | None:
    return read_features(path, EXCLUSIONS) if EXCLUSIONS in pyogrio.list_layers(path)[:, 0] else None


def _without(polygons: np.ndarray, cutters: np.ndarray, rows: np.ndarray, cuts: np.ndarray) -> np.ndarray:
    """Each of the polygons in `rows`, which ascend, less the cutters in `cuts` beside it."""
    left, (cut_rows, starts) = polygons.copy(), np.unique(rows, return_index=True)
    for row, members in zip(cut_rows, np.split(cuts, starts)[1:], strict=True):
        left[row] = shapely.difference(polygons[row], shapely.union_all(cutters[members]))
    return left
