"""The ground that a check speaks for: the stands' imaged net area, in strata that do not overlap."""

import numpy as np
import shapely

from crownsight.errors import InputError
from crownsight.geo.fields import as_text, find_field
from crownsight.geo.vectors import Features, read_features
from crownsight.stands.stands import STANDS
from crownsight.survey.footprint import clipped, only_area
from crownsight.survey.inventory import Inventory

_ALL, _EMPTY = "all", "(empty)"


def make_strata(inventory: Inventory, field: str | None, imaged: shapely.Geometry) -> Features:
    """One polygon for each value of a stand field, named by ``stratum``. Shared ground goes to the earlier stand."""
    stands, path = inventory.stands, inventory.files["stands"]
    labels = [_ALL] * len(stands)
    if field:
        labels = [text or _EMPTY for text in as_text(find_field(read_features(path, STANDS).fields, field, path))]
    own = stands.net.polygons[: len(stands)].copy()
    own[~stands.distinct[: len(stands)]] = stands.net.polygons[len(stands) :]
    names, stratum = np.unique(np.array(labels, object), return_inverse=True)
    merged = np.array([shapely.union_all(own[stratum == number]) for number in range(len(names))])
    polygons = np.array([shapely.MultiPolygon(list(only_area(one))) for one in clipped(merged, imaged)])
    strata = Features(polygons, {"stratum": names}, inventory.grid.crs).take(~shapely.is_empty(polygons))
    if not len(strata):
        raise InputError(f"No stand of {inventory.folder} has imagery, so there is nothing to check.")
    return strata


def without(polygons: np.ndarray, ground: shapely.Geometry) -> np.ndarray:
    return polygons if ground.is_empty else shapely.difference(polygons, ground)
