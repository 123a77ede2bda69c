"""Making crowns, in metres, share no ground."""

import numpy as np
import shapely

from crownsight.engine.boxes import survivors

_SAME_TREE_IOU = 0.6
_LEAST_REMAINDER = 0.25
# Shares of a crown's width: the gap to its neighbours, the slivers that go with a cut, and the vertices' tolerance.
_GAP, _SLIVER, _TOLERANCE = 0.005, 0.06, 0.02


def are_distinct(polygons: np.ndarray, scores: np.ndarray) -> np.ndarray:
    """Of the outlines of one tree, only the best is true."""
    one, other = shapely.STRtree(polygons).query(polygons, "intersects")
    ranks = np.argsort(np.argsort(-scores, kind="stable"))
    stronger, weaker = (rows[ranks[one] < ranks[other]] for rows in (one, other))
    shared = shapely.area(shapely.intersection(polygons[stronger], polygons[weaker]))
    same = shared > _SAME_TREE_IOU * (shapely.area(polygons[stronger]) + shapely.area(polygons[weaker]) - shared)
    return survivors(len(polygons), stronger[same], weaker[same])


def are_marked(polygons: np.ndarray, trees: np.ndarray) -> np.ndarray:
    """True where a polygon holds the middle of a tree, which is a polygon or a point, or has its middle in one."""
    marked = np.zeros(len(polygons), bool)
    marked[shapely.STRtree(_middles(trees)).query(polygons, "intersects")[0]] = True
    marked[shapely.STRtree(trees).query(_middles(polygons), "intersects")[0]] = True
    return marked


def separated(polygons: np.ndarray, fixed: np.ndarray) -> np.ndarray:
    """Each polygon less the `fixed` ones and the smaller ones, or None where little is left.

    The smaller crown wins because a mask more often swallows a neighbour than stops short of its own edge.
    """
    result = np.concatenate([polygons, fixed])
    index = shapely.STRtree(result)
    settled = np.arange(len(result)) >= len(polygons)
    for row in np.argsort(shapely.area(polygons), kind="stable"):
        neighbours = index.query(polygons[row], "intersects")
        result[row] = _without(polygons[row], shapely.union_all(result[neighbours[settled[neighbours]]]))
        settled[row] = True
    return result[: len(polygons)]


def _without(polygon: shapely.Polygon, others: shapely.Geometry) -> shapely.Polygon | None:
    if not polygon.intersects(others):
        return polygon
    width_m = polygon.area**0.5
    # The gap keeps neighbours apart when their coordinates are rounded or reprojected.
    rest = polygon.difference(others.buffer(_GAP * width_m, join_style="mitre", mitre_limit=2))
    opened = rest.buffer(-_SLIVER * width_m, join_style="mitre").buffer(_SLIVER * width_m, join_style="mitre")
    rest = rest.intersection(opened.simplify(_TOLERANCE * width_m).buffer(_TOLERANCE * width_m, join_style="mitre"))
    largest = max(shapely.get_parts(rest), key=shapely.area, default=None)
    if largest is None or largest.area < _LEAST_REMAINDER * polygon.area:
        return None
    return largest


def _middles(geometries: np.ndarray) -> np.ndarray:
    return shapely.point_on_surface(geometries)
