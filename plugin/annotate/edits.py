"""What a person does to trees. Each function is one gesture, and raises `EditRefused` if there is nothing to do."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from qgis.core import QgsGeometry, QgsPointXY

from ..translation import tr
from . import shapes
from .changes import values_of
from .document import Document, Tree, trees_touching
from .history import EditRefused, Gesture
from .schema import ACCEPTED, PERSON, PROPOSED, REJECTED

# Two shapes that overlap this much (IoU) are the same tree.
SAME_TREE = 0.5
_COVERED = 0.7


class Fit(NamedTuple):
    outline: QgsGeometry
    """Less the neighbours that stay."""
    replaced: Tree | None
    covered: list[Tree]
    """The proposals that it mostly covers, which are rejected."""


def set_status(document: Document, trees: Sequence[Tree], status: str) -> None:
    with document.history.gesture(tr("Reject") if status == REJECTED else tr("Accept")) as gesture:
        mark(gesture, trees, status)


def mark(gesture: Gesture, trees: Sequence[Tree], status: str) -> None:
    for tree in trees:
        if tree.status != status:
            gesture.change(tree.layer, tree.fid, {"status": status, "touched": True})


def set_class(document: Document, trees: Sequence[Tree], name: str) -> None:
    with document.history.gesture(tr("Set class")) as gesture:
        for tree in trees:
            gesture.change(tree.layer, tree.fid, {"class": name, "status": ACCEPTED, "touched": True})


def add_point(document: Document, place: QgsPointXY, class_name: str) -> None:
    point = QgsGeometry.fromPointXY(place)
    document.require_on_image(point)
    with document.history.gesture(tr("Add point")) as gesture:
        gesture.add(document.points, point, _accepted(PERSON) | {"class": class_name})


def judge_cover(document: Document, fid: int, is_canopy: bool) -> None:
    with document.history.gesture(tr("Judge cover point")) as gesture:
        gesture.change(document.cover_points, fid, {"canopy": is_canopy})


def fit(document: Document, outline: QgsGeometry, replaced: Tree | None = None) -> Fit:
    """Where an outline stands among its neighbours. By default it replaces the crown of the same tree, if any."""
    nearby = document.crowns_touching(outline)
    replaced = replaced or next((tree for tree in nearby if shapes.iou(tree.geometry, outline) > SAME_TREE), None)
    others = [tree for tree in nearby if not replaced or tree.fid != replaced.fid]
    covered = [
        tree
        for tree in others
        if tree.status == PROPOSED and shapes.shared_area(tree.geometry, outline) > _COVERED * tree.geometry.area()
    ]
    return Fit(shapes.trimmed(outline, [tree.geometry for tree in others if tree not in covered]), replaced, covered)


def put_crown(document: Document, fit: Fit, class_name: str, origin: str = PERSON, score: float | None = None) -> Tree:
    """Only a new crown takes the class. It also takes the place of the plain point that counted its tree."""
    document.require_on_image(fit.outline)
    points = [point for point in trees_touching(document.points, fit.outline) if point.status != REJECTED]
    with document.history.gesture(tr("Refine crown") if fit.replaced else tr("Add crown")) as gesture:
        mark(gesture, fit.covered, REJECTED)
        if fit.replaced:
            fid = fit.replaced.fid
            gesture.change(document.crowns, fid, _accepted(origin, score), fit.outline)
        else:
            if len(points) == 1:
                gesture.delete(document.points, points[0].fid)
            fid = gesture.add(document.crowns, fit.outline, _accepted(origin, score) | {"class": class_name})
    return Tree(document.crowns, document.crowns.getFeature(fid))


def split_crowns(document: Document, stroke: QgsGeometry) -> None:
    """Cut the crowns that a stroke crosses. One that stops short is carried on through the crown it mostly lies in."""
    crossed = document.crowns_touching(stroke)
    cuts = [(crown, pieces) for crown in crossed if (pieces := shapes.split(crown.geometry, stroke))]
    if crossed and not cuts:
        crown = max(crossed, key=lambda tree: stroke.intersection(tree.geometry).length())
        reach = crown.geometry.length()
        pieces = shapes.split(crown.geometry, stroke.extendLine(reach, reach))
        cuts = [(crown, pieces)] if pieces else []
    if not cuts:
        raise EditRefused(tr("Drag across a crown to split it."))
    with document.history.gesture(tr("Split crown")) as gesture:
        for crown, (largest, *others) in cuts:
            gesture.change(document.crowns, crown.fid, _accepted(PERSON), largest)
            for piece in others:
                gesture.add(document.crowns, piece, values_of(crown.feature) | _accepted(PERSON))


def merge_crowns(document: Document, crowns: Sequence[Tree]) -> None:
    """The largest takes in the others, and keeps its class."""
    if len(crowns) < 2:
        raise EditRefused(tr("Drag from one crown into another to merge them."))
    largest, *others = sorted(crowns, key=lambda crown: -crown.geometry.area())
    whole = shapes.merged([crown.geometry for crown in crowns])
    with document.history.gesture(tr("Merge crowns")) as gesture:
        gesture.change(document.crowns, largest.fid, _accepted(PERSON), whole)
        for crown in others:
            gesture.delete(document.crowns, crown.fid)


def _accepted(origin: str, score: float | None = None) -> dict[str, Any]:
    return {"status": ACCEPTED, "touched": True, "origin": origin, "score": score}
