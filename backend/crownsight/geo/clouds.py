"""Reading LAS and LAZ files in chunks."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import laspy
import numpy as np
from affine import Affine
from lazrs import LazrsError
from rasterio.crs import CRS
from rasterio.errors import CRSError

from crownsight.errors import InputError
from crownsight.geo.surfaces import checked_grid, vertical_unit_m
from crownsight.paths import StrPath, as_list

Clouds = StrPath | Sequence[StrPath]

POINT = np.dtype([("x", "f8"), ("y", "f8"), ("z_m", "f4"), ("is_ground", "?"), ("has_echoes", "?")])
"""Map coordinates, the elevation, whether it is classed as ground, and whether its pulse returned more than once."""

_CHUNK_POINTS = 500_000
_GROUND_CLASS, _NOISE_CLASSES = 2, (7, 18)
_PROJECTED_KEY, _GEOGRAPHIC_KEY, _VERTICAL_KEY, _VERTICAL_UNIT_KEY = 3072, 2048, 4096, 4099
_EPSG_UNITS_M = {9001: 1.0, 9002: 0.3048, 9003: 1200 / 3937}
_USER_DEFINED = 32767


@dataclass(frozen=True)
class Cloud:
    """One or more files in one CRS. `unit_m` is the ground metres in a map unit along x and y, and in a unit of z."""

    paths: list[Path]
    crs: CRS | None
    unit_m: tuple[float, float, float]
    points: int
    points_per_m2: float

    def chunks(self) -> Iterator[np.ndarray]:
        """Arrays of `POINT`, without those that are withheld or classed as noise."""
        for path in self.paths:
            with _reading(path) as reader:
                unread = reader.header.point_count
                for records in reader.chunk_iterator(_CHUNK_POINTS):
                    unread -= len(records)
                    classes = np.asarray(records.classification)
                    points = np.empty(len(records), POINT)
                    points["x"], points["y"] = records.x, records.y
                    points["z_m"] = np.asarray(records.z) * self.unit_m[2]
                    points["is_ground"] = classes == _GROUND_CLASS
                    points["has_echoes"] = np.asarray(records.number_of_returns) > 1
                    yield points[~np.isin(classes, _NOISE_CLASSES) & (np.asarray(records.withheld) == 0)]
                if unread:
                    raise ValueError(f"{unread} points are missing")


def open_cloud(points: Clouds, crs: CRS | None = None) -> Cloud:
    """A file, a folder or a list of them. `crs` is for headers with none; without either, units are metres."""
    paths = _files(points)
    headers = [header for path in paths if (header := _header(path)).point_count]
    if not headers:
        raise InputError(f"{paths[0]} holds no points. Give a LAS or LAZ file that does.")
    declared = [own for header in headers if (own := _declared_crs(header))]
    if any(own != declared[0] for own in declared):
        raise InputError("The point clouds are in different CRSs. Run each set on its own, or reproject them first.")
    crs = declared[0] if declared else crs
    unit_m = (*_xy_unit_m(headers[0], crs, str(paths[0])), _z_unit_m(headers[0], crs))
    count = sum(header.point_count for header in headers)
    area_m2 = sum(np.prod((header.maxs - header.mins)[:2] * unit_m[:2]) for header in headers)
    return Cloud(paths, crs, unit_m, count, count / max(area_m2, 1))


def _files(points: Clouds) -> list[Path]:
    paths = []
    for path in map(Path, as_list(points)):
        found = sorted(path.glob("*.[lL][aA][sSzZ]")) if path.is_dir() else [path]
        if not found:
            raise InputError(f"{path} holds no .las or .laz file. Give the folder that has the point clouds.")
        paths += found
    return paths


@contextmanager
def _reading(path: Path) -> Iterator[laspy.LasReader]:
    try:
        with laspy.open(path) as reader:
            yield reader
    except (laspy.LaspyException, LazrsError, OSError, ValueError) as error:
        raise InputError(f"Cannot read {path} as a point cloud ({error}). Check that the file is complete.") from error


def _header(path: Path) -> laspy.LasHeader:
    with _reading(path) as reader:
        return reader.header


def _geo_keys(header: laspy.LasHeader) -> dict[int, int]:
    keys = [key for record in header.vlrs.get("GeoKeyDirectoryVlr") for key in record.geo_keys]
    return {key.id: key.value_offset for key in keys if not key.tiff_tag_location and key.value_offset}


def _declared_crs(header: laspy.LasHeader) -> CRS | None:
    """Read here because laspy's own reader needs pyproj, a second copy of PROJ."""
    records = [*header.vlrs, *(header.evlrs or [])]
    texts = [record.string for record in records if isinstance(record, laspy.vlrs.known.WktCoordinateSystemVlr)]
    keys = _geo_keys(header)
    code, vertical = keys.get(_PROJECTED_KEY) or keys.get(_GEOGRAPHIC_KEY), keys.get(_VERTICAL_KEY)
    if code and code != _USER_DEFINED:
        texts += [f"EPSG:{code}+{vertical}", f"EPSG:{code}"] if vertical else [f"EPSG:{code}"]
    for text in texts:
        with suppress(CRSError):
            return CRS.from_user_input(text)
    return None


def _xy_unit_m(header: laspy.LasHeader, crs: CRS | None, name: str) -> tuple[float, float]:
    if not crs:
        return 1.0, 1.0
    x, y, _ = (header.mins + header.maxs) / 2
    step = 1e-4 if crs.is_geographic else 1.0
    across_m, down_m = checked_grid(name, crs, Affine(step, 0, x, 0, -step, y), 1, 1).metres_per_unit
    # A half-metre grid should have round coordinates, whatever the projection's slight scale.
    nominal_m = crs.linear_units_factor[1] if crs.is_projected else math.nan
    return (nominal_m, nominal_m) if math.isclose(across_m, nominal_m, rel_tol=0.01) else (across_m, down_m)


def _z_unit_m(header: laspy.LasHeader, crs: CRS | None) -> float:
    """The declared vertical unit, or else that of x and y, as LAS files have it."""
    declared = _EPSG_UNITS_M.get(_geo_keys(header).get(_VERTICAL_UNIT_KEY, 0)) or vertical_unit_m(crs)
    return declared or (crs.linear_units_factor[1] if crs and crs.is_projected else 1.0)
