"""Taking a new file's proposals into the open one, without altering or repeating a person's work."""

from __future__ import annotations

from pathlib import Path

from qgis.core import QgsCoordinateTransform, QgsFeature, QgsFeatureRequest, QgsGeometry, QgsProject, QgsVectorLayer

from ..translation import tr
from . import shapes
from .areas import reviewed_ground
from .changes import values_of
from .document import Document, Tree, trees_touching
from .edits import SAME_TREE
from .history import EditRefused
from .layers import open_table
from .schema import CROWNS, POINTS, PROPOSED, REJECTED

# A proposal repeats a crown when they share this much of the smaller one.
_REPEATS = 0.4
_SAME_POINT_M = 1.0
# QGIS waits for a merge.
MOST_PROPOSALS = 5000


def merge_proposals(document: Document, path: Path) -> int:
    """Add a file's proposals as one gesture, and count them.

    They replace the untouched proposals that they repeat. Reviewed ground stays as it is.
    """
    reviewed = reviewed_ground(document, QgsGeometry.fromRect(document.bounds))
    stale: list[Tree] = []
    fresh = []
    for table, layer in ((CROWNS, document.crowns), (POINTS, document.points)):
        for proposal in _features(path, table, layer):
            repeated = _repeated_by(document, proposal.geometry())
            if _is_open(Tree(layer, proposal), reviewed) and all(_is_open(tree, reviewed) for tree in repeated):
                stale += repeated
                fresh.append((layer, proposal))
    with document.history.gesture(tr("Propose crowns")) as gesture:
        for layer, fid in {(tree.layer, tree.fid) for tree in stale}:
            gesture.delete(layer, fid)
        for layer, feature in fresh:
            gesture.add(layer, feature.geometry(), values_of(feature))
    return len(fresh)


def _features(path: Path, table: str, target: QgsVectorLayer) -> list[QgsFeature]:
    source, request = open_table(path, table), QgsFeatureRequest()
    if source.featureCount() > MOST_PROPOSALS:
        text = tr("{file} holds more than {n} proposals. Open it by itself, or propose crowns in a smaller area.")
        raise EditRefused(text.format(file=path, n=MOST_PROPOSALS))
    request.setCoordinateTransform(QgsCoordinateTransform(source.crs(), target.crs(), QgsProject.instance()))
    return [feature for feature in source.getFeatures(request) if feature.hasGeometry()]


def _is_open(tree: Tree, reviewed: QgsGeometry) -> bool:
    """Whether no person has had a say on it. Removing a proposal from reviewed ground would make it background."""
    return tree.status == PROPOSED and not tree.feature["touched"] and not reviewed.intersects(tree.geometry.centroid())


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
