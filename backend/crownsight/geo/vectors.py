"""Vector layers as columns of Shapely geometries and NumPy fields."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

import numpy as np
import pyogrio
import pyogrio.raw
import shapely
from pyogrio.errors import DataLayerError, DataSourceError
from rasterio._err import CPLE_BaseError
from rasterio.crs import CRS
from rasterio.warp import transform as reproject_points

from crownsight.errors import InputError
from crownsight.paths import StrPath

# A GeoPackage's own columns.
_RESERVED = {"fid", "geom"}
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
_DRIVERS = {".json": "GeoJSON", ".kml": "KML"}
_SPREADSHEETS = {"CSV", "XLSX", "ODS"}
# Trees keep their place. Zones do not, because their outlines would overflow a spreadsheet's cell.
_CSV_GEOMETRY = {"Point": {"GEOMETRY": "AS_XY"}, "Polygon": {"GEOMETRY": "AS_WKT"}}


@dataclass(frozen=True)
class Features:
    """A field of whole numbers or booleans that has empty values is a masked array."""

    geometries: np.ndarray
    fields: dict[str, np.ndarray] = field(default_factory=dict)
    crs: CRS | None = None

    def __len__(self) -> int:
        return len(self.geometries)

    def take(self, rows: np.ndarray) -> "Features":
        return Features(self.geometries[rows], {name: values[rows] for name, values in self.fields.items()}, self.crs)

    def values_of(self, *names: str) -> np.ndarray:
        """The first of these fields that exists, in any case, or else empty values."""
        lowered = {name.lower(): values for name, values in self.fields.items()}
        return next((lowered[name] for name in names if name in lowered), np.full(len(self), None))

    def with_single_points(self) -> "Features":
        """Each point of a multipoint is a tree, but a crown in several pieces is one."""
        is_points = shapely.get_type_id(self.geometries) == shapely.GeometryType.MULTIPOINT
        points, owners = shapely.get_parts(self.geometries[is_points], return_index=True)
        rows = np.concatenate([np.flatnonzero(~is_points), np.flatnonzero(is_points)[owners]])
        return Features(np.concatenate([self.geometries[~is_points], points]), self.take(rows).fields, self.crs)

    def to_crs(self, crs: CRS | None) -> "Features":
        """A layer or a target without a CRS is taken to be in the other's."""
        geometries = self.geometries
        if crs and self.crs and crs != self.crs and len(self):
            geometries = shapely.transform(geometries, partial(_reprojected, self.crs, crs))
        return Features(geometries, self.fields, crs)

    def with_fields(self, ours: dict[str, np.ndarray]) -> "Features":
        """Add our columns. A user's column of the same name is kept, with ``_input`` after its name."""
        taken, theirs = _RESERVED | {name.lower() for name in ours}, {}
        for name, values in self.fields.items():
            while name.lower() in taken:
                name += "_input"
            taken.add(name.lower())
            theirs[name] = values
        return Features(self.geometries, theirs | ours, self.crs)


def read_features(
    path: StrPath, layer: str | None = None, skip_features: int = 0, max_features: int | None = None
) -> Features:
    """A layer, by default the file's first, in two dimensions and with curves as short lines."""
    with _reading(path):
        meta, _, wkb, columns = pyogrio.raw.read(
            path, layer=layer or 0, force_2d=True, skip_features=skip_features, max_features=max_features
        )
    if wkb is None:
        raise InputError(f"{path} is a table without geometry. Give a layer of polygons or points.")
    fields = {
        name: _as_declared(values, dtype)
        for name, dtype, values in zip(meta["fields"], meta["dtypes"], columns, strict=True)
    }
    crs = CRS.from_user_input(meta["crs"]) if meta["crs"] else None
    return Features(shapely.from_wkb(wkb, on_invalid="fix"), fields, crs)


def polygon_layer(path: StrPath) -> str | None:
    """The name of a file's first layer that is declared as polygons, if it has one."""
    with _reading(path):
        return next((name for name, kind in pyogrio.list_layers(path) if "Polygon" in (kind or "")), None)


def write_driver(path: Path) -> str:
    """The format that a file's extension names."""
    try:
        return _DRIVERS.get(path.suffix.lower()) or pyogrio.detect_write_driver(str(path))
    except ValueError as error:
        raise InputError(f"The extension of {path.name} names no single vector format. Use .gpkg.") from error


def write_features(path: Path, features: Features, layer: str, geometry_type: str, append: bool = False) -> None:
    """Write a layer, or more rows of one, in the format that the extension names."""
    driver, fields, options = write_driver(path), features.fields, {}
    if driver == "CSV":
        fields = {inert(name): _inert_column(values) for name, values in fields.items()}
        options = {"WRITE_BOM": "YES"} | _CSV_GEOMETRY.get(geometry_type, {})
    if driver == "FlatGeobuf" and shapely.is_missing(features.geometries).any():
        options = {"SPATIAL_INDEX": "NO"}
    is_table = driver in _SPREADSHEETS and "GEOMETRY" not in options
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "'crs' was not provided|Normalized/laundered field name")
            pyogrio.raw.write(
                path,
                None if is_table else shapely.to_wkb(features.geometries),
                [np.ma.getdata(values) for values in fields.values()],
                list(fields),
                [np.ma.getmask(values) if np.ma.is_masked(values) else None for values in fields.values()],
                layer=layer,
                driver=driver,
                geometry_type=None if is_table else geometry_type,
                crs=features.crs.to_wkt() if features.crs and not is_table else None,
                promote_to_multi=geometry_type.startswith("Multi"),
                append=append,
                layer_options=options,
            )
    except (DataSourceError, DataLayerError, ValueError) as error:
        raise InputError(f"Cannot write {path.name} ({error}). Check its disk for room, or use .gpkg.") from error


@contextmanager
def _reading(path: StrPath) -> Iterator[None]:
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Measured|Non closed ring|Several features with id")
            yield
    except (DataSourceError, DataLayerError, UnicodeError) as error:
        raise InputError(f"Cannot read {path} as a vector layer ({error}). Save it again as a GeoPackage.") from error


def _as_declared(values: np.ndarray, dtype: str) -> np.ndarray:
    """pyogrio turns whole numbers into floats when some are empty, which would make stand 12 into stand 12.0."""
    if values.dtype.kind == "f" and dtype.startswith(("int", "bool")):
        return np.ma.masked_array(np.nan_to_num(values).astype(dtype), np.isnan(values))
    return values


def _reprojected(source: CRS, target: CRS, xy: np.ndarray) -> np.ndarray:
    try:
        return np.transpose(reproject_points(source, target, *xy.T)).reshape(-1, 2)
    except CPLE_BaseError as error:
        raise InputError(
            f"A layer's coordinates do not fit its CRS, {source.to_string()[:60]} ({error}). "
            "Assign the right CRS and save it as a GeoPackage."
        ) from error


def inert(text: str) -> str:
    """Text that a spreadsheet will not take for a formula."""
    return f"'{text}" if text.startswith(_FORMULA_STARTS) else text


def _inert_column(values: np.ndarray) -> np.ndarray:
    if values.dtype.kind not in "OU":
        return values
    return np.fromiter((inert(value) if isinstance(value, str) else value for value in values), object, len(values))
