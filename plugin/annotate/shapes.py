"""Geometry of crowns, in any one CRS. Tolerances are shares of a crown's size, so they hold in degrees too."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence

from qgis.core import Qgis, QgsGeometry

# A stroke that takes less than this share off a crown only grazed it.
_SLIVER = 0.06


def from_hex(wkb: str) -> QgsGeometry:
    geometry = QgsGeometry()
    geometry.fromWkb(bytes.fromhex(wkb))
    return geometry


def to_hex(geometry: QgsGeometry) -> str:
    return bytes(geometry.asWkb()).hex()


def polygons(geometry: QgsGeometry) -> list[QgsGeometry]:
    """The valid polygons in a geometry, largest first."""
    valid = geometry.makeValid()
    valid.convertGeometryCollectionToSubclass(Qgis.GeometryType.Polygon)
    return sorted((part for part in valid.asGeometryCollection() if part.area() > 0), key=lambda part: -part.area())


def solid(geometry: QgsGeometry) -> QgsGeometry | None:
    """The largest polygon without its holes."""
    return next((part.removeInteriorRings() for part in polygons(geometry)), None)


def is_box(crown: QgsGeometry) -> bool:
    """A detector's boxes may overlap, and stay boxes: training would take any other shape for an outline."""
    # As in training, it is any four corners, since reprojection turns a box a little.
    return crown.constGet().nCoordinates() == 5


def shared_area(one: QgsGeometry, other: QgsGeometry) -> float:
    return max(one.makeValid().intersection(other.makeValid()).area(), 0.0)


def iou(one: QgsGeometry, other: QgsGeometry) -> float:
    shared = shared_area(one, other)
    return shared and shared / (one.area() + other.area() - shared)


def trimmed(crown: QgsGeometry, neighbours: Iterable[QgsGeometry]) -> QgsGeometry:
    """A crown less its outlined neighbours, unless they would take most of it."""
    outlines = [neighbour.makeValid() for neighbour in neighbours if not is_box(neighbour)]
    rest = solid(crown.difference(QgsGeometry.unaryUnion(outlines))) if outlines else crown
    return rest if rest and rest.area() > crown.area() / 2 else crown


def split(crown: QgsGeometry, stroke: QgsGeometry) -> list[QgsGeometry]:
    """The pieces that a stroke cuts a crown into, largest first, or none if it does not cut it."""
    first = crown.makeValid()
    _, others, _ = first.splitGeometry(stroke.asPolyline(), False)
    pieces = [piece for part in (first, *others) for piece in polygons(part)]
    pieces = sorted((piece for piece in pieces if piece.area() > _SLIVER * crown.area()), key=lambda p: -p.area())
    if len(pieces) < 2:
        return []
    return [QgsGeometry.fromRect(piece.boundingBox()) for piece in pieces] if is_box(crown) else pieces


def merged(crowns: Sequence[QgsGeometry]) -> QgsGeometry:
    """One crown over all of them, with the gaps between them closed."""
    union = QgsGeometry.unaryUnion([crown.makeValid() for crown in crowns])
    if all(map(is_box, crowns)):
        return QgsGeometry.fromRect(union.boundingBox())
    reach = 0.2 * math.sqrt(union.area())
    closed = polygons(union.buffer(reach, 4).buffer(-reach, 4).simplify(reach / 20))
    return closed[0].removeInteriorRings() if len(closed) == 1 else union.convexHull()
