"""Stand polygons, and what is left of them after the exclusions."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pyogrio
import shapely

from crownsight.errors import InputError
from crownsight.geo.grid import Grid
from crownsight.geo.vectors import Features, read_features, write_features
from crownsight.geo.zones import Zones
from crownsight.paths import StrPath

STANDS, EXCLUSIONS = "stands", "exclusions"


class Stands:
    """`grid` covers the inventory, and gives the CRS and the scale."""

    def __init__(self, gross: Zones, exclusions: Features | None, grid: Grid) -> None:
        self.gross, self.net, self.grid = gross, gross, grid
        self._excluded = Zones(exclusions, grid).polygons if exclusions else None
        if self._excluded is not None:
            index = shapely.STRtree(self._excluded)
            cuts = [shapely.union_all(self._excluded[index.query(polygon)]) for polygon in gross.polygons]
            self.net = Zones(Features(shapely.difference(gross.polygons, cuts), crs=grid.crs), grid)

    def write(self, path: Path, columns: dict[str, np.ndarray]) -> None:
        """The table. A GeoPackage also keeps the exclusions, so that the table can be made again from it."""
        table = Features(self.gross.polygons, self.gross.features.fields, self.grid.crs).with_fields(columns)
        write_features(path, table, STANDS, "MultiPolygon")
        if self._excluded is not None and path.suffix.lower() == ".gpkg":
            write_features(path, Features(self._excluded, crs=self.grid.crs), EXCLUSIONS, "MultiPolygon")


def whole_area(grid: Grid) -> Zones:
    return Zones(Features(np.array([shapely.box(*grid.bounds)]), crs=grid.crs), grid)


def read_exclusions(path: StrPath) -> Features:
    features = read_features(path)
    if np.isin(shapely.get_dimensions(features.geometries), (0, 1)).any():
        raise InputError(f"{path} holds lines or points, which have no area to exclude. Buffer them into polygons.")
    return features


def saved_stands(path: Path, columns: list[str], grid: Grid) -> Zones:
    """The stands of an earlier table, with the user's fields only."""
    table = read_features(path, STANDS)
    theirs = {name: values for name, values in table.fields.items() if name not in columns}
    return Zones(replace(table, fields=theirs), grid)


def saved_exclusions(path: Path) -> Features | None:
    return read_features(path, EXCLUSIONS) if EXCLUSIONS in pyogrio.list_layers(path)[:, 0] else None
