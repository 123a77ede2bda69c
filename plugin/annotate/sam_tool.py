"""Adding and refining crowns with SAM."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from functools import partial

from qgis.core import QgsGeometry, QgsPointXY
from qgis.PyQt.QtCore import Qt

from ..translation import tr
from . import edits
from .document import Tree
from .history import EditRefused
from .outliner import Outline, Prompt
from .review import Review
from .schema import REJECTED
from .shapes import to_hex
from .styles import CYAN
from .tools import ReviewTool

Request = tuple[Prompt, "Tree | None"]
"""What to ask SAM, and the crown to refine if it is not a new one."""

_NEIGHBOURS, _NEIGHBOUR_M = 4, 8


class SamTool(ReviewTool):
    """Gestures wait in turn for SAM, and each starts from the result of the one before."""

    def __init__(self, review: Review) -> None:
        super().__init__(review)
        self._waiting: deque[Callable[[], Request]] = deque()
        # By outline, so that refining goes on from the right clicks after an undo or a save.
        self._prompts: dict[str, Prompt] = {}
        self._preview = self.view.band(CYAN, 2, fill_alpha=60)
        self._wanted_preview: Request | None = None
        self._previewing = False

    @property
    def is_busy(self) -> bool:
        return bool(self._waiting)

    def activate(self) -> None:
        super().activate()
        self.review.outliner.follow_view()

    def clicked(self, place: QgsPointXY, shift: bool) -> None:
        if shift:
            self._queue(partial(self._grow, place))
        elif crown := self._crown_at(place):
            self.document.select([crown])
        else:
            self._queue(partial(self._add_at, place))

    def right_clicked(self, place: QgsPointXY) -> None:
        self._queue(partial(self._shrink, place))

    def dragged(self, shape: QgsGeometry) -> None:
        self.document.require_on_image(shape)
        self._queue(lambda: (Prompt(shape.boundingBox().intersect(self.document.bounds)), None))

    def hovered(self, place: QgsPointXY, shift: bool) -> None:
        super().hovered(place, shift)
        try:
            adding = None if self._crown_at(place) else self._add_at(place)
            self._ask_preview(self._grow(place) if shift else adding)
        except EditRefused:
            self._ask_preview(None)

    def sketched(self, shape: QgsGeometry) -> None:
        super().sketched(shape)
        box = shape.boundingBox().intersect(self.document.bounds)
        self._ask_preview(None if box.isEmpty() else (Prompt(box), None))

    def pointer_left(self) -> None:
        super().pointer_left()
        self._ask_preview(None)

    def finish(self) -> bool:
        return super().finish() or self.is_busy

    def _crown_at(self, place: QgsPointXY) -> Tree | None:
        tree = self.tree_at(place)
        return tree if tree and tree.layer is self.document.crowns and tree.status != REJECTED else None

    def _add_at(self, place: QgsPointXY) -> Request:
        """The neighbours are given as what the crown is not, or SAM often takes a group for one tree."""
        spot = QgsGeometry.fromPointXY(place)
        self.document.require_on_image(spot)
        nearby = self.document.crowns_touching(spot.buffer(_NEIGHBOUR_M / self.document.metres_per_unit[1], 4))
        middles = sorted((crown.geometry.centroid().asPoint() for crown in nearby), key=place.distance)
        return Prompt(positive=(place,), negative=tuple(middles[:_NEIGHBOURS])), None

    def _grow(self, place: QgsPointXY) -> Request:
        prompt, crown = self._refining(place, self._selected_crown() or self._crown_at(place))
        box = prompt.box
        if box and not box.contains(place):
            box = crown.geometry.combine(QgsGeometry.fromPointXY(place).buffer(box.width() / 10, 1)).boundingBox()
        return Prompt(box, (*prompt.positive, place), prompt.negative), crown

    def _shrink(self, place: QgsPointXY) -> Request:
        prompt, crown = self._refining(place, self._crown_at(place) or self._selected_crown())
        return prompt._replace(negative=(*prompt.negative, place)), crown

    def _refining(self, place: QgsPointXY, crown: Tree | None) -> tuple[Prompt, Tree]:
        spot = QgsGeometry.fromPointXY(place)
        self.document.require_on_image(spot)
        if crown is None or crown.geometry.distance(spot) > crown.geometry.length() / 2:
            raise EditRefused(tr("Click the crown to refine first."))
        return self._prompts.get(to_hex(crown.geometry), Prompt(crown.geometry.boundingBox())), crown

    def _selected_crown(self) -> Tree | None:
        selected = self.document.crowns.selectedFeatures()
        return Tree(self.document.crowns, selected[0]) if len(selected) == 1 else None

    def _queue(self, request: Callable[[], Request]) -> None:
        self._ask_preview(None)
        self.review.outliner.follow_view()
        self._waiting.append(request)
        if len(self._waiting) == 1:
            self._ask_next()

    def _ask_next(self) -> None:
        while self._waiting:
            with self.review.attempt():
                prompt, crown = self._waiting[0]()
                self.review.outliner.outline(prompt, partial(self._apply, prompt, crown))
                break
            self._waiting.popleft()
        self.setCursor(Qt.CursorShape.BusyCursor if self._waiting else Qt.CursorShape.CrossCursor)

    def _apply(self, prompt: Prompt, crown: Tree | None, outline: Outline | None) -> None:
        self._waiting.popleft()
        if not self.review.outliner.is_running:
            self._waiting.clear()
        else:
            with self.review.attempt():
                crown = self._edit(crown, outline)
                self._prompts[to_hex(crown.geometry)] = prompt
                self.document.select([crown])
        self._ask_next()

    def _edit(self, crown: Tree | None, outline: Outline | None) -> Tree:
        if outline is None:
            raise EditRefused(tr("SAM sees no crown there. Drag a box round it, or draw it."))
        if crown and not self.document.crowns.getFeature(crown.fid).geometry().equals(crown.geometry):
            raise EditRefused(tr("The crown has changed meanwhile. Click again."))
        fit = edits.fit(self.document, outline.geometry, crown)
        return edits.put_crown(self.document, fit, self.review.class_name, outline.origin, outline.score)

    def _ask_preview(self, request: Request | None) -> None:
        """Only the latest position is asked for, so previews never pile up in front of a click."""
        self._wanted_preview = request if self.review.outliner.is_running and not self._waiting else None
        if self._wanted_preview is None:
            self._preview.reset()
        elif not self._previewing:
            self._previewing = True
            done = partial(self._show_preview, self._wanted_preview)
            self.review.outliner.outline(self._wanted_preview[0], done, encoded_only=True)

    def _show_preview(self, request: Request, outline: Outline | None) -> None:
        self._previewing = False
        if self._wanted_preview is None:
            return
        self.view.show(self._preview, outline and edits.fit(self.document, outline.geometry, request[1]).outline)
        if self._wanted_preview is not request:
            self._ask_preview(self._wanted_preview)
