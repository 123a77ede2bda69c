"""Annotation files as a person leaves them."""

import numpy as np
import shapely
from rasterio.crs import CRS

import crownsight.jobs.review
from crownsight.geo.vectors import Features, write_features


def make_annotations(path, forest, *, trees=(), areas=()):
    """`trees` are (geometry, status, class), and `areas` are (polygon, purpose, reviewed)."""
    crownsight.jobs.review.review(forest.image, path, chm=forest.chm)
    for geometry, status, name in trees:
        layer = "points" if geometry.geom_type == "Point" else "crowns"
        _append(path, layer, geometry, forest.crs, {"status": status, "class": name})
    for polygon, purpose, reviewed in areas:
        _append(path, "areas", polygon, forest.crs, {"purpose": purpose, "reviewed": reviewed})
    return path


def box_m(forest, left, bottom, right, top):
    """A rectangle in metres from the forest's lower left corner."""
    return shapely.box(*np.add([left, bottom, right, top], forest.bounds[:2] * 2))


def _append(path, layer, geometry, crs, values):
    fields = {name: np.array([value], bool if isinstance(value, bool) else object) for name, value in values.items()}
    features = Features(np.array([geometry]), fields, CRS.from_user_input(crs))
    write_features(path, features, layer, geometry.geom_type, append=True)
