"""Taking a new file's proposals into the open one, without altering or repeating a person's work."""

from __future__ import annotations

from pathlib import Path

from qgis.core import QgsCoordinateTransform, QgsFeature, QgsFeatureRequest, QgsGeometry, QgsProject, QgsVectorLayer

from ..translation import tr
from . import shapes
from .areas import reviewed_ground
from .changes import values_of
from .document import Document, Tree, touching, trees_touching
from .edits import SAME_TREE
from .layers import open_table
from .schema import AREAS, CROWNS, POINTS, PROPOSED, REJECTED

# A proposal repeats a crown when they share this much of the smaller one.
_REPEATS = 0.4
_SAME_POINT_M = 1.0


def merge_proposals(document: Document, path: Path, searched: QgsGeometry | None = None) -> int:
    """Add a file's proposals and waiting areas as one gesture, and count the trees added.

    They replace the untouched proposals that they repeat, and all those in `searched`, the area that was run again.
    Reviewed ground stays as it is.
    """
    reviewed = reviewed_ground(document, QgsGeometry.fromRect(document.bounds))
    stale = [tree for tree in document.trees_in(searched) if _is_open(tree, reviewed)] if searched else []
    fresh = []
    for table, layer in ((CROWNS, document.crowns), (POINTS, document.points)):
        for proposal in _features(path, table, layer):
            repeated = _repeated_by(document, proposal.geometry())
            if _is_open(Tree(layer, proposal), reviewed) and all(_is_open(tree, reviewed) for tree in repeated):
                stale += repeated
                fresh.append((layer, proposal))
    areas = [(document.areas, area) for area in _features(path, AREAS, document.areas) if _is_new(document, area)]
    with document.history.gesture(tr("Propose crowns")) as gesture:
        for layer, fid in {(tree.layer, tree.fid) for tree in stale}:
            gesture.delete(layer, fid)
        for layer, feature in fresh + areas:
            gesture.add(layer, feature.geometry(), values_of(feature))
    return len(fresh)


def _features(path: Path, table: str, target: QgsVectorLayer) -> list[QgsFeature]:
    source, request = open_table(path, table), QgsFeatureRequest()
    request.setCoordinateTransform(QgsCoordinateTransform(source.crs(), target.crs(), QgsProject.instance()))
    return [feature for feature in source.getFeatures(request) if feature.hasGeometry()]


def _is_open(tree: Tree, reviewed: QgsGeometry) -> bool:
    """Whether no person has had a say on it. Removing a proposal from reviewed ground would make it background."""
    return tree.status == PROPOSED and not tree.feature["touched"] and not reviewed.intersects(tree.geometry.centroid())


def _is_new(document: Document, area: QgsFeature) -> bool:
    known = touching(document.areas, area.geometry())
    return not area["reviewed"] and not any(other.geometry().equals(area.geometry()) for other in known)


def _repeated_by(document: Document, proposal: QgsGeometry) -> list[Tree]:
    if not proposal.area():
        around = proposal.buffer(_SAME_POINT_M / document.metres_per_unit[1], 4)
        return document.crowns_touching(proposal) + trees_touching(document.points, around)
    crowns = [crown for crown in trees_touching(document.crowns, proposal) if _repeats(proposal, crown)]
    return crowns + [point for point in trees_touching(document.points, proposal) if point.status != REJECTED]


def _repeats(proposal: QgsGeometry, crown: Tree) -> bool:
    # Rejecting a shape says nothing against a different tree inside it.
    if crown.status == REJECTED:
        return shapes.iou(proposal, crown.geometry) > SAME_TREE
    return shapes.shared_area(proposal, crown.geometry) > _REPEATS * min(proposal.area(), crown.geometry.area())
