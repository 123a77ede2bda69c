"""Reviewed ground: only there does an unmarked pixel mean "no tree"."""

from __future__ import annotations

from qgis.core import QgsFeature, QgsGeometry, QgsPointXY

from ..translation import tr
from .document import Document, touching
from .edits import mark
from .history import EditRefused
from .schema import ACCEPTED, CHECK, PROPOSED, TRAINING, UNCERTAIN
from .shapes import polygons


def is_reviewed(area: QgsFeature) -> bool:
    return bool(area["reviewed"])


def reviewed_ground(document: Document, around: QgsGeometry) -> QgsGeometry:
    """The reviewed areas that touch a shape, as one geometry."""
    areas = touching(document.areas, around)
    return QgsGeometry.unaryUnion([area.geometry().makeValid() for area in areas if is_reviewed(area)])


def mark_reviewed(document: Document, area: QgsGeometry) -> None:
    parts = polygons(area.intersection(QgsGeometry.fromRect(document.bounds)))
    if not parts:
        raise EditRefused(tr("Drag a rectangle over the image."))
    with document.history.gesture(tr("Mark as reviewed")) as gesture:
        gesture.add(document.areas, parts[0], {"purpose": TRAINING, "reviewed": True})


def unmark_reviewed(document: Document, place: QgsPointXY) -> None:
    """A check plot is not removed, because that would bias the sample. It waits for review again."""
    with document.history.gesture(tr("Mark as not reviewed")) as gesture:
        for area in filter(is_reviewed, touching(document.areas, QgsGeometry.fromPointXY(place))):
            if area["purpose"] == CHECK:
                gesture.change(document.areas, area.id(), {"reviewed": False})
            else:
                gesture.delete(document.areas, area.id())


def finish_patch(document: Document, patch: QgsGeometry, check_plot: int | None) -> None:
    """Accept what is still proposed in a patch, and mark it, or the check plot that it is, as reviewed."""
    with document.history.gesture(tr("Finish patch")) as gesture:
        mark(gesture, [tree for tree in document.trees_in(patch) if tree.status == PROPOSED], ACCEPTED)
        if check_plot is None:
            gesture.add(document.areas, patch, {"purpose": UNCERTAIN, "reviewed": True})
        else:
            gesture.change(document.areas, check_plot, {"reviewed": True})
