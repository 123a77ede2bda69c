"""Round plots that a crew counted: a layer of points, or a table of coordinates."""

import csv
import re
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyogrio.raw
import shapely
from pyogrio.errors import DataLayerError, DataSourceError
from rasterio.crs import CRS

from crownsight.errors import InputError
from crownsight.geo.fields import as_numbers, as_text
from crownsight.geo.georeference import parse_crs
from crownsight.geo.grid import Grid
from crownsight.geo.vectors import Features, read_features
from crownsight.paths import StrPath
from crownsight.stands.units import METRES_PER_FOOT

_NAMES = {
    "count": ("count", "trees", "stems", "tree_count", "n_trees", "n"),
    "radius": ("radius_m", "radius_ft", "radius", "plot_radius"),
    "x": ("x", "x_m", "easting", "easting_m", "east", "lon", "long", "longitude"),
    "y": ("y", "y_m", "northing", "northing_m", "north", "lat", "latitude"),
    "name": ("plot", "plot_id", "name", "id"),
}
_RADII_M = (1, 100)
# With this many corners, a polygon has the area of its circle to within 0.01%.
_RING = shapely.get_coordinates(shapely.Point(0, 0).buffer(1, quad_segs=64))

Table = dict[str, np.ndarray]


@dataclass(frozen=True)
class FieldPlots:
    circles: np.ndarray
    names: np.ndarray
    counts: np.ndarray


def read_field_plots(
    path: StrPath, grid: Grid, count_field: str | None, radius_m: float | None, crs: str | None, us_units: bool
) -> FieldPlots:
    """In the CRS of `grid`. A row that has neither a place nor a radius, such as a total, is no plot."""
    layer = None if Path(path).suffix.lower() in (".csv", ".txt", ".tsv", ".xlsx", ".ods") else read_features(path)
    counted = (_key(count_field),) if count_field else _NAMES["count"]
    table = (
        {_key(name): values for name, values in layer.fields.items()}
        if layer is not None
        else _read_table(path, counted)
    )

    def column(names: tuple[str, ...], cure: str) -> tuple[str, np.ndarray]:
        if not (name := next((name for name in names if name in table), None)):
            raise InputError(f"{path} has no field '{names[0]}' (it has {', '.join(table) or 'none'}). {cure}")
        return name, as_numbers(table[name], name, path)

    _, counts = column(counted, "Name the field of counts with --count-field.")
    if layer is not None:
        places, layer_crs = shapely.centroid(layer.geometries), layer.crs
    else:
        (x_name, x), (_, y) = (column(_NAMES[axis], "Give each plot's centre as x and y.") for axis in "xy")
        places = np.where(np.isnan(x + y), None, shapely.points(np.nan_to_num(x), np.nan_to_num(y)))
        layer_crs = CRS.from_epsg(4326) if x_name.startswith("lon") else None
    radii_m = np.full(len(counts), radius_m, float)
    if radius_m is None:
        name, radii_m = column(_NAMES["radius"], "Add it, or give one for all plots with --radius.")
        if us_units and not name.endswith(("_m", "_ft")):
            raise InputError(f"The field '{name}' of {path} may be in feet or metres. Name it radius_ft or radius_m.")
        radii_m = radii_m * (METRES_PER_FOOT if name.endswith("_ft") else 1)

    placed = shapely.get_num_coordinates(places) > 0
    labels = next((as_text(table[name]) for name in _NAMES["name"] if name in table), [""] * len(counts))
    names = np.array([label or str(row) for row, label in enumerate(labels, 1)], object)
    is_plot = placed | (radius_m is None and ~np.isnan(radii_m))
    faults = {
        "has no centre": ~placed,
        "has no count of 0 or more. Write 0 for a plot without trees": ~(counts >= 0),
        "has no radius from {} to {} m".format(*_RADII_M): ~((radii_m >= _RADII_M[0]) & (radii_m <= _RADII_M[1])),
    }
    for fault, marked in faults.items():
        if (marked & is_plot).any():
            raise InputError(
                f"In {path}, the row of plot “{names[marked & is_plot][0]}” {fault}. Correct it, or remove it."
            )
    middles = Features(places[is_plot], crs=parse_crs(crs) if crs else layer_crs).to_crs(grid.crs)
    xy, radii = shapely.get_coordinates(middles.geometries), radii_m[is_plot, None] / grid.metres_per_unit
    if len(np.unique(xy, axis=0)) < len(xy):
        raise InputError(f"Several rows of {path} have the same centre. Give one row a plot, with all its trees.")
    return FieldPlots(shapely.polygons(xy[:, None] + radii[:, None] * _RING), names[is_plot], counts[is_plot])


def _read_table(path: StrPath, counted: tuple[str, ...]) -> Table:
    """Text columns, from the first row that names the counts."""
    try:
        rows = _sheet_rows(path) if Path(path).suffix.lower() in (".xlsx", ".ods") else _text_rows(path, counted)
    except (OSError, UnicodeError, csv.Error, DataSourceError, DataLayerError) as error:
        raise InputError(f"Cannot read {path} ({error}). Save it as CSV UTF-8, or as a GeoPackage.") from error
    rows = [row for row in rows if any(cell.strip() for cell in row)] or [[]]
    header, *body = rows[_header_row(rows, counted) or 0 :]
    if any(any(cell.strip() for cell in row[len(header) :]) for row in body):
        raise InputError(f"A row of {path} is longer than its header. Use decimal points, or separate by semicolons.")
    return {
        _key(name): np.array([row[place] if place < len(row) else "" for row in body], object)
        for place, name in enumerate(header)
    }


def _text_rows(path: StrPath, counted: tuple[str, ...]) -> list[list[str]]:
    lines = Path(path).read_text(encoding="utf-8-sig").splitlines()
    splits = [list(csv.reader(lines, delimiter=mark, skipinitialspace=True)) for mark in ",;\t|"]
    return next((rows for rows in splits if _header_row(rows, counted) is not None), splits[0])


def _sheet_rows(path: StrPath) -> list[list[str]]:
    columns = pyogrio.raw.read(path, layer=0, HEADERS="DISABLE", FIELD_TYPES="STRING")[3]
    return [list(row) for row in zip(*map(as_text, columns), strict=True)]


def _header_row(rows: list[list[str]], counted: tuple[str, ...]) -> int | None:
    named = (place for place, row in enumerate(rows) if sum(map(bool, row)) > 2 and set(map(_key, row)) & set(counted))
    return next(named, None)


def _key(name: str) -> str:
    """``Radius (m)`` is ``radius_m``."""
    return re.sub(r"\W+", "_", name.lower()).strip("_")
