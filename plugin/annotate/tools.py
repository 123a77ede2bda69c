"""The map tools that work without SAM."""

from __future__ import annotations

from qgis.core import QgsGeometry, QgsPointXY
from qgis.gui import QgsMapMouseEvent, QgsMapTool
from qgis.PyQt.QtCore import QPoint, Qt

from ..translation import tr
from . import areas, edits, shapes
from .document import Tree
from .history import EditRefused
from .review import Review
from .schema import ACCEPTED, PROPOSED, REJECTED
from .styles import WHITE

# A hand moves this far during a click, and misses a point by as much.
_SLACK_PX = 6


class ReviewTool(QgsMapTool):
    """Turns mouse events into clicks, and drags of a rectangle or a stroke, in the file's CRS."""

    drags_strokes = False

    def __init__(self, review: Review) -> None:
        super().__init__(review.view.canvas)
        self.review, self.document, self.view = review, review.document, review.view
        self._pixels: list[QPoint] = []
        self._sketch, self._highlight = self.view.band(WHITE), self.view.band(WHITE, 1, fill_alpha=30)
        self.setCursor(Qt.CursorShape.CrossCursor)

    def clicked(self, place: QgsPointXY, shift: bool) -> None:
        self.document.select([tree] if (tree := self.tree_at(place)) else [])

    def right_clicked(self, place: QgsPointXY) -> None:
        if tree := self.tree_at(place):
            edits.set_status(self.document, [tree], REJECTED)

    def dragged(self, shape: QgsGeometry) -> None:
        trees = self.review.trees_in(shape)
        self.document.select([tree for tree in trees if tree.status != REJECTED])

    def hovered(self, place: QgsPointXY, shift: bool) -> None:
        self.review.hovered = tree = self.tree_at(place)
        self.view.show(self._highlight, tree and tree.geometry)

    def sketched(self, shape: QgsGeometry) -> None:
        self.view.show(self._sketch, shape)

    def cancel(self) -> bool:
        """Drop the gesture in progress, and say whether there was one."""
        had_gesture, self._pixels = bool(self._pixels), []
        self._sketch.reset()
        self.pointer_left()
        return had_gesture

    def finish(self) -> bool:
        """Complete the gesture in progress, and say whether there was one."""
        return bool(self._pixels)

    def pointer_left(self) -> None:
        self.review.hovered = None
        self._highlight.reset()

    def tree_at(self, place: QgsPointXY) -> Tree | None:
        return self.document.tree_at(place, self.view.length(_SLACK_PX))

    def canvasPressEvent(self, event: QgsMapMouseEvent) -> None:
        self._pixels = [event.originalPixelPoint()] if event.button() == Qt.MouseButton.LeftButton else []

    def canvasMoveEvent(self, event: QgsMapMouseEvent) -> None:
        if not self._pixels:
            self.hovered(self.view.place(event.originalPixelPoint()), _has_shift(event))
            return
        self._pixels.append(event.originalPixelPoint())
        if _is_drag(self._pixels):
            self._highlight.reset()
            self.sketched(self._shape(self._pixels))

    def canvasReleaseEvent(self, event: QgsMapMouseEvent) -> None:
        pixels, self._pixels = [*self._pixels, event.originalPixelPoint()], []
        self._sketch.reset()
        self._highlight.reset()
        with self.review.attempt():
            if event.button() == Qt.MouseButton.RightButton:
                self.right_clicked(self.view.place(pixels[-1]))
            elif _is_drag(pixels):
                self.dragged(self._shape(pixels))
            elif len(pixels) > 1:
                self.clicked(self.view.place(pixels[0]), _has_shift(event))

    def deactivate(self) -> None:
        self.cancel()
        super().deactivate()

    def _shape(self, pixels: list[QPoint]) -> QgsGeometry:
        if not self.drags_strokes:
            return self.view.rectangle(pixels[0], pixels[-1])
        stroke = QgsGeometry.fromPolylineXY([self.view.place(pixel) for pixel in pixels])
        return stroke.simplify(self.view.length(2))


class JudgeTool(ReviewTool):
    def clicked(self, place: QgsPointXY, shift: bool) -> None:
        self.document.select([])
        if tree := self.tree_at(place):
            edits.set_status(self.document, [tree], ACCEPTED)


class DrawTool(ReviewTool):
    """A lasso, or corner by corner."""

    drags_strokes = True

    def __init__(self, review: Review) -> None:
        super().__init__(review)
        self._corners: list[QgsPointXY] = []
        self._draft = self.view.band(WHITE)

    def clicked(self, place: QgsPointXY, shift: bool) -> None:
        if len(self._corners) > 2 and place.distance(self._corners[0]) < self.view.length(_SLACK_PX):
            self.finish()
        else:
            self._corners.append(place)
            self.hovered(place, shift)

    def right_clicked(self, place: QgsPointXY) -> None:
        if not self.finish():
            super().right_clicked(place)

    def dragged(self, shape: QgsGeometry) -> None:
        is_lasso = not self._corners
        self._corners += shape.asPolyline()
        if is_lasso:
            self.finish()

    def hovered(self, place: QgsPointXY, shift: bool) -> None:
        if self._corners:
            self.view.show(self._draft, QgsGeometry.fromPolylineXY([*self._corners, place, self._corners[0]]))
        else:
            super().hovered(place, shift)

    def cancel(self) -> bool:
        had_corners, self._corners = bool(self._corners), []
        self._draft.reset()
        return super().cancel() or had_corners

    def finish(self) -> bool:
        if not self._corners:
            return super().finish()
        outline = shapes.solid(QgsGeometry.fromPolygonXY([self._corners])) if len(self._corners) > 2 else None
        self.cancel()
        if outline is None:
            raise EditRefused(tr("An outline needs at least three corners."))
        edits.put_crown(self.document, edits.fit(self.document, outline), self.review.class_name)
        return True


class SplitTool(ReviewTool):
    drags_strokes = True

    def dragged(self, shape: QgsGeometry) -> None:
        edits.split_crowns(self.document, shape)


class MergeTool(ReviewTool):
    drags_strokes = True

    def dragged(self, shape: QgsGeometry) -> None:
        edits.merge_crowns(self.document, self.document.crowns_touching(shape))


class PointTool(ReviewTool):
    def clicked(self, place: QgsPointXY, shift: bool) -> None:
        tree = self.tree_at(place)
        if tree and (tree.layer is self.document.points or tree.status != REJECTED):
            edits.set_status(self.document, [tree], ACCEPTED)
            self.review.said.emit(tr("That tree is marked already, and is accepted."))
        else:
            edits.add_point(self.document, place, self.review.class_name)


class AreaTool(ReviewTool):
    def right_clicked(self, place: QgsPointXY) -> None:
        areas.unmark_reviewed(self.document, place)

    def dragged(self, shape: QgsGeometry) -> None:
        undecided = sum(tree.status == PROPOSED for tree in self.review.trees_in(shape))
        areas.mark_reviewed(self.document, shape)
        if undecided:
            text = tr("Still proposed there: {n}. Training skips their ground until you accept or reject them.")
            self.review.said.emit(text.format(n=undecided))


def _is_drag(pixels: list[QPoint]) -> bool:
    return any((pixel - pixels[0]).manhattanLength() > _SLACK_PX for pixel in pixels)


def _has_shift(event: QgsMapMouseEvent) -> bool:
    return bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
