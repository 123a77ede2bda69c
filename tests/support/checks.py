"""A forest with a miscounting model, and a reviewer who knows the truth."""

import sqlite3
from contextlib import closing

import numpy as np
import shapely

import crownsight
from crownsight.geo.vectors import Features, read_features, write_features
from support.forests import make_forest, write_geojson
from support.inventories import write_green_models


def make_inventory(folder, **options):
    """150 trees on 120 x 80 m in three stands, of which two are pine. A road of 4 m crosses them."""
    forest = make_forest(folder, size_m=(120, 80), trees=150)
    left, bottom, _, top = forest.bounds
    stands = [shapely.box(left + west, bottom, left + east, top) for west, east in ((0, 40), (40, 80), (80, 120))]
    fields = {"name": ["North <b>", "=1+1", "Épinière"], "type": ["pine", "oak", "pine"]}
    given = {
        "chm": forest.chm,
        "zones": write_geojson(folder / "stands.geojson", stands, **fields),
        "exclusions": write_geojson(folder / "road.geojson", [shapely.box(left, top - 4, left + 120, top)]),
        **write_green_models(folder),
    }
    crownsight.inventory(forest.image, folder / "inventory", **given | options)
    return forest, folder / "inventory"


def review_checks(path, forest, hidden=(), plots=10_000, canopy=None):
    """Accept the proposals, add the `hidden` trees, finish the first plots, and judge the points by `canopy`."""
    points = read_features(path, "cover_points")
    if len(hidden):
        fields = {
            name: np.full(len(hidden), value, object) for name, value in (("status", "accepted"), ("origin", "person"))
        }
        write_features(path, Features(shapely.points(hidden), fields, points.crs), "points", "Point", append=True)
    if canopy is None:
        canopy = shapely.union_all(shapely.buffer(shapely.points(forest.tops), forest.radii_m))
    answers = shapely.contains(canopy, points.geometries).tolist()
    edit(path, "UPDATE crowns SET status = 'accepted'")
    edit(path, "UPDATE areas SET reviewed = 1 WHERE CAST(name AS INTEGER) <= ?", [(plots,)])
    edit(path, "UPDATE cover_points SET canopy = ? WHERE fid = ?", [(one, fid) for fid, one in enumerate(answers, 1)])


def edit(path, statement, rows=((),)):
    """Change a GeoPackage's attributes. Its index's triggers name functions that plain SQLite lacks."""
    with closing(sqlite3.connect(path)) as database, database:
        for name in ("ST_IsEmpty", "ST_MinX", "ST_MaxX", "ST_MinY", "ST_MaxY"):
            database.create_function(name, 1, lambda _: 0)
        database.executemany(statement, rows)
