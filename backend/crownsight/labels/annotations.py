"""The annotation file: one GeoPackage of crowns, points and reviewed areas that knows its imagery."""

import json
import sqlite3
import uuid
from collections.abc import Mapping
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pyogrio
import pyogrio.raw
import shapely
from pyogrio.errors import DataLayerError, DataSourceError
from rasterio.crs import CRS

from crownsight.errors import InputError
from crownsight.geo.fields import as_text
from crownsight.geo.vectors import Features, read_features, write_features
from crownsight.labels.sources import Sources, find, remember
from crownsight.paths import StrPath

FORMAT_VERSION = 1

CROWNS, POINTS, AREAS, COVER_POINTS = "crowns", "points", "areas", "cover_points"
_SETTINGS, _SOURCES = "crownsight", "sources"

PROPOSED, ACCEPTED, REJECTED = "proposed", "accepted", "rejected"
CHECK = "check"
"""The purpose of a random check plot. The others are ``training`` and ``uncertain``."""

DEFAULT_CLASS = "tree"

POINT_CROWN_M = 3.0
"""The width of crown that a plain point stands for."""

_TREE_FIELDS = {"class": object, "status": object, "origin": object, "score": float, "touched": bool}
_AREA_FIELDS = {"purpose": object, "reviewed": bool, "name": object}
_COVER_FIELDS = {"canopy": bool}

# In the file, so that an edit with any program protects a proposal from being replaced.
_TOUCH_TRIGGERS = """
CREATE TRIGGER crowns_touched AFTER UPDATE ON crowns WHEN OLD.geom IS NOT NEW.geom OR OLD.class IS NOT NEW.class
    BEGIN UPDATE crowns SET touched = 1 WHERE fid = NEW.fid; END;
CREATE TRIGGER points_touched AFTER UPDATE ON points WHEN OLD.geom IS NOT NEW.geom OR OLD.class IS NOT NEW.class
    BEGIN UPDATE points SET touched = 1 WHERE fid = NEW.fid; END;
"""


@dataclass(frozen=True)
class ReviewedLabels:
    """What a model may learn from, in the imagery's CRS."""

    sources: Sources
    trees: Features
    """The accepted crowns and points that touch `ground`, with the field ``class``."""
    ground: np.ndarray
    """Polygons that do not overlap, inside which every tree is in `trees`. There may be none."""


@dataclass(frozen=True)
class Annotations:
    """Everything in the file. Polygons are valid, and features without a geometry are left out."""

    sources: Sources
    crowns: Features
    points: Features
    areas: Features
    cover_points: Features
    """Their field ``canopy`` is masked where nobody has judged them yet."""

    @property
    def check_plots(self) -> Features:
        """Reviewed or not."""
        return self.areas.take(self.areas.fields["purpose"] == CHECK)

    @property
    def chosen_ground(self) -> shapely.Geometry:
        """The areas that a person or a model's doubt chose. They are no random sample, so they never check a model."""
        return shapely.union_all(self.areas.geometries[self.areas.fields["purpose"] != CHECK])

    def trees(self, status: str) -> Features:
        """The crowns and then the points with a status."""
        parts = [layer.take(layer.fields["status"] == status) for layer in (self.crowns, self.points)]
        fields = {name: np.concatenate([part.fields[name] for part in parts]) for name in _TREE_FIELDS}
        fields["class"] = _texts(fields["class"], DEFAULT_CLASS)
        return Features(np.concatenate([part.geometries for part in parts]), fields, self.crowns.crs)


def write_annotations(
    staged: Path,
    output: StrPath,
    sources: Sources,
    crs: CRS | None,
    proposals: Features | None = None,
    origin: str = "",
    check_plots: Features | None = None,
    cover_points: Features | None = None,
) -> None:
    """Write a new file at `staged`, from where it will be moved to `output`.

    `proposals` are polygons or points in `crs`, the imagery's. They keep their ``class`` and ``score``.
    Their ``origin`` or ``model``, where they have one, comes before `origin`.
    `check_plots` and `cover_points` are in `crs` too. They keep all their fields, and wait for review.
    """
    if staged.suffix.lower() != ".gpkg":
        raise InputError(f"{staged.name} would be a GeoPackage. Give it the extension .gpkg.")
    nothing = Features(np.empty(0, object))
    trees = _as_proposed(proposals or nothing, origin, crs)
    is_point = shapely.get_dimensions(trees.geometries) == 0
    write_features(staged, trees.take(~is_point), CROWNS, "Polygon")
    write_features(staged, trees.take(is_point), POINTS, "Point")
    plots, spots = check_plots or nothing, cover_points or nothing
    waiting = {
        "purpose": np.full(len(plots), CHECK, object),
        "reviewed": np.zeros(len(plots), bool),
        "name": np.full(len(plots), None),
    }
    write_features(staged, Features(plots.geometries, waiting | plots.fields, crs), AREAS, "Polygon")
    unjudged = {"canopy": np.ma.masked_array(np.zeros(len(spots), bool), True)}
    write_features(staged, Features(spots.geometries, unjudged | spots.fields, crs), COVER_POINTS, "Point")

    settings = {"format_version": FORMAT_VERSION, "id": uuid.uuid4().hex} | sources.settings
    _write_table(staged, _SETTINGS, ["key", "value"], [(key, json.dumps(value)) for key, value in settings.items()])
    folder = Path(output).resolve().parent
    places = [(role, *remember(path, folder)) for role, path in sources.by_role()]
    _write_table(staged, _SOURCES, ["role", "relative_path", "absolute_path"], places)
    with closing(sqlite3.connect(staged)) as database:
        database.executescript(_TOUCH_TRIGGERS)


def is_annotation_file(path: StrPath) -> bool:
    try:
        return Path(path).suffix.lower() == ".gpkg" and _SETTINGS in pyogrio.list_layers(path)[:, 0]
    except DataSourceError:
        return False


def read_settings(path: StrPath) -> dict[str, Any]:
    """The file's ``format_version``, its ``id``, and how its imagery is read."""
    if not is_annotation_file(path):
        raise InputError(f"{path} is not a Crownsight annotation file. Make one with preannotate or review.")
    try:
        settings = {key: json.loads(value) for key, value in _read_table(path, _SETTINGS, ["key", "value"])}
        if settings["format_version"] > FORMAT_VERSION:
            raise InputError(f"{path} was made by a newer Crownsight. Upgrade Crownsight to use it.")
        return {key: settings[key] for key in ("format_version", "id", "bands", "gsd", "crs")}
    except (ValueError, TypeError, KeyError) as error:
        raise _damaged(path, _SETTINGS) from error


def read_sources(path: StrPath) -> Sources:
    """The file's rasters, where they are now."""
    settings = read_settings(path)
    found: dict[str, list[str]] = {}
    for role, relative, absolute in _read_table(path, _SOURCES, ["role", "relative_path", "absolute_path"]):
        found.setdefault(role, []).append(find(relative, absolute, Path(path).resolve()))
    if "image" not in found:
        raise _damaged(path, _SOURCES)
    image = found["image"] if len(found["image"]) > 1 else found["image"][0]
    chm, dsm, dtm = (found[role][0] if role in found else None for role in ("chm", "dsm", "dtm"))
    return Sources(image, chm, dsm, dtm, settings["bands"], settings["gsd"], settings["crs"])


def read_annotations(path: StrPath) -> Annotations:
    return Annotations(
        read_sources(path),
        _read_layer(path, CROWNS, _TREE_FIELDS),
        _read_layer(path, POINTS, _TREE_FIELDS),
        _read_layer(path, AREAS, _AREA_FIELDS),
        _read_layer(path, COVER_POINTS, _COVER_FIELDS),
    )


def read_reviewed(path: StrPath) -> ReviewedLabels:
    """The reviewed areas, less the check plots, their trees and whatever is still only proposed, with their trees."""
    file = read_annotations(path)
    grid = file.sources.open_imagery().grid
    accepted, proposed = (file.trees(status).to_crs(grid.crs) for status in (ACCEPTED, PROPOSED))
    areas = file.areas.to_crs(grid.crs)
    is_check = areas.fields["purpose"] == CHECK
    check_plots = shapely.union_all(areas.geometries[is_check])
    reviewed = shapely.union_all(areas.geometries[~is_check & (areas.fields["reviewed"] == 1)])

    held_out = shapely.intersects(shapely.centroid(accepted.geometries), check_plots)
    unknown = np.concatenate([proposed.geometries, accepted.geometries[held_out]])
    is_point = shapely.get_dimensions(unknown) == 0
    unknown[is_point] = shapely.buffer(unknown[is_point], POINT_CROWN_M / 2 / grid.metres_per_unit[1])
    shapely.prepare(reviewed)
    unknown = shapely.union_all([check_plots, *unknown[shapely.intersects(reviewed, unknown)]])
    ground = shapely.intersection(shapely.difference(reviewed, unknown), shapely.box(*grid.bounds))
    shapely.prepare(ground)
    trees = accepted.take(~held_out & shapely.intersects(ground, accepted.geometries))
    parts = shapely.get_parts(ground)
    return ReviewedLabels(file.sources, trees, parts[shapely.area(parts) > 0])


def _as_proposed(proposals: Features, origin: str, crs: CRS | None) -> Features:
    """One row for each proposal that has a shape, which is its largest part."""
    size, scores = len(proposals), proposals.values_of("score")
    fields = {
        "class": _texts(proposals.values_of("class"), DEFAULT_CLASS),
        "status": np.full(size, PROPOSED, object),
        "origin": _texts(proposals.values_of("origin", "model"), origin),
        "score": scores.astype(float) if scores.dtype.kind in "fiu" else np.full(size, np.nan),
        "touched": np.zeros(size, bool),
    }
    parts, rows = shapely.get_parts(_valid(proposals.geometries), return_index=True)
    order = np.lexsort((-shapely.area(parts), rows))
    largest = order[np.unique(rows[order], return_index=True)[1]]
    largest = largest[~shapely.is_empty(parts[largest]) & (shapely.get_dimensions(parts[largest]) != 1)]
    return Features(parts[largest], {name: values[rows[largest]] for name, values in fields.items()}, crs)


def _texts(values: np.ndarray, default: str) -> np.ndarray:
    return np.array([text or default for text in as_text(values)], object)


def _valid(geometries: np.ndarray) -> np.ndarray:
    return shapely.make_valid(geometries, method="structure", keep_collapsed=False)


def _read_layer(path: StrPath, layer: str, fields: Mapping[str, type]) -> Features:
    features = read_features(path, layer)
    if fields.keys() - features.fields.keys():
        raise _damaged(path, layer)
    features = Features(_valid(features.geometries), features.fields, features.crs)
    return features.take(shapely.get_num_coordinates(features.geometries) > 0)


def _write_table(path: Path, table: str, names: list[str], rows: list[Any]) -> None:
    pyogrio.raw.write(path, None, list(np.array(rows, object).T.copy()), names, layer=table)


def _read_table(path: StrPath, table: str, names: list[str]) -> list[tuple[Any, ...]]:
    try:
        meta, _, _, columns = pyogrio.raw.read(path, layer=table)
        by_name = dict(zip(meta["fields"], columns, strict=True))
        return list(zip(*(by_name[name] for name in names), strict=True))
    except (DataSourceError, DataLayerError, KeyError) as error:
        raise _damaged(path, table) from error


def _damaged(path: StrPath, table: str) -> InputError:
    return InputError(f"The table '{table}' of {path} is damaged or lacks a field. Restore the file from a backup.")
