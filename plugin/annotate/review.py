"""The state of a review, and the commands that need no mouse."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from qgis.core import QgsGeometry, QgsProject
from qgis.gui import QgisInterface
from qgis.PyQt.QtCore import QObject, pyqtSignal

from ..translation import tr
from . import areas, edits
from .document import Document, Tree
from .history import EditRefused
from .outliner import Outliner
from .patches import Patch, Patches
from .schema import ACCEPTED, DEFAULT_CLASS, PROPOSED, REJECTED
from .styles import WHITE
from .tally import Tally
from .view import View

# Nobody has looked at more trees than this on one screen.
MOST_TREES_IN_VIEW = 2000


class Review(QObject):
    said = pyqtSignal(str)
    """A short answer to a gesture."""
    tasked = pyqtSignal(str)
    """What to do in the patch that is shown."""

    def __init__(self, iface: QgisInterface, document: Document) -> None:  # noqa: QGS105
        super().__init__()
        self.document, self._iface = document, iface
        self.view = View(iface.mapCanvas(), document.crowns)
        self.tally = Tally(document)
        self.outliner = Outliner(document, self.view)
        self.class_name = DEFAULT_CLASS
        self.hovered: Tree | None = None
        self.patch: Patch | None = None
        self._patches = Patches(document, self.tally)
        self._finished: list[Patch] = []
        self._shade, self._frame = self.view.band("black", 0, fill_alpha=70), self.view.band(WHITE, fill_alpha=0)
        for layer in (document.areas, document.cover_points):
            document.connections.add(document.changes[layer].happened, lambda _: self._return_to_undone_patch())
        document.connections.add(self.view.canvas.destinationCrsChanged, self._draw_patch)
        for layer in document.layers:
            # QGIS's own Undo acts on the active layer.
            document.connections.add(layer.editCommandEnded, lambda layer=layer: iface.setActiveLayer(layer))

    def bring_into_view(self) -> None:
        self._iface.setActiveLayer(self.document.crowns)
        if not self.view.shows(self.document.bounds):
            self.view.zoom_to(self.document.bounds)

    def close(self) -> None:
        self.outliner.close()
        self.tally.close()
        self.view.close()
        self.document.detach()

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """Tell the user why a gesture was refused."""
        try:
            self.said.emit("")
            yield
        except EditRefused as refusal:
            self.said.emit(str(refusal))

    def accept(self) -> None:
        self._judge(ACCEPTED)

    def reject(self) -> None:
        self._judge(REJECTED)

    def apply_class(self) -> None:
        edits.set_class(self.document, self._targets(), self.class_name)

    def accept_in_view(self) -> None:
        proposed = [tree for tree in self.trees_in(self.view.visible()) if tree.status == PROPOSED]
        edits.set_status(self.document, proposed, ACCEPTED)
        self.said.emit(tr("Accepted: {n}").format(n=len(proposed)))

    def trees_in(self, area: QgsGeometry) -> list[Tree]:
        if self.document.holds_more_than(MOST_TREES_IN_VIEW, area.boundingBox()):
            raise EditRefused(tr("That is more than {n} trees. Zoom in.").format(n=MOST_TREES_IN_VIEW))
        return self.document.trees_in(area)

    def next_patch(self) -> None:
        self._go_to(self._patches.next())
        if self.patch is None:
            is_sample = self.tally.sample_size
            self.said.emit(
                tr("The whole sample is reviewed. Save it.") if is_sample else tr("The whole image is reviewed.")
            )

    def finish_patch(self) -> None:
        """Only a patch that is on the screen is finished. Otherwise this shows it."""
        if self.patch and (self.patch.cover_point is not None or not self._is_in_view(self.patch)):
            self._go_to(self.patch)
            return
        if self.patch and not self._patches.is_reviewed(self.patch):
            areas.finish_patch(self.document, self.patch.geometry, self.patch.check_plot)
            self._finished.append(self.patch)
        self.next_patch()

    def dismiss(self) -> None:
        """Drop the selection, or else the patch."""
        if not self.document.selection():
            self._go_to(None)
        self.document.select([])

    def undo(self) -> None:
        step = self.document.history.undo()
        self.said.emit(tr("Undone: {step}").format(step=step) if step else tr("Nothing to undo."))

    def redo(self) -> None:
        step = self.document.history.redo()
        self.said.emit(tr("Redone: {step}").format(step=step) if step else tr("Nothing to redo."))

    def toggle_outlines(self) -> None:
        root = QgsProject.instance().layerTreeRoot()
        nodes = [node for layer in self.document.layers if (node := root.findLayer(layer))]
        visible = not nodes[0].itemVisibilityChecked()
        for node in nodes:
            node.setItemVisibilityChecked(visible)

    def _judge(self, status: str) -> None:
        """The cover point that is being shown, or else trees."""
        if self.patch is None or self.patch.cover_point is None:
            edits.set_status(self.document, self._targets(), status)
        elif not self._is_in_view(self.patch):
            self._go_to(self.patch)
        else:
            edits.judge_cover(self.document, self.patch.cover_point, is_canopy=status == ACCEPTED)
            self._finished.append(self.patch)
            self.next_patch()

    def _is_in_view(self, patch: Patch) -> bool:
        return self.view.visible().contains(patch.geometry.centroid())

    def _targets(self) -> list[Tree]:
        """The selection, unless the pointer is on a tree outside it."""
        trees, hovered = self.document.selection(), self.hovered
        if hovered and hovered.fid not in hovered.layer.selectedFeatureIds():
            feature = hovered.layer.getFeature(hovered.fid)
            trees = [Tree(hovered.layer, feature)] if feature.isValid() else []
        if not trees:
            raise EditRefused(tr("Point at a tree, or select some first."))
        return trees

    def _go_to(self, patch: Patch | None) -> None:
        self.patch, self.hovered = patch, None
        self._draw_patch()
        if patch is None:
            self.tasked.emit("")
            return
        self.document.select([])
        if patch.cover_point is not None:
            extent = self.document.grid.patch_around(patch.geometry.asPoint())
            task = tr("{patch}. Is a tree's crown at the centre of the ring? Press Y for yes, X for no.")
        elif patch.check_plot is not None:
            extent = patch.geometry.boundingBox()
            task = tr("{patch}. Mark every tree whose centre is inside, then press Enter.")
        else:
            extent, task = patch.geometry.boundingBox(), tr("{patch}. Correct it, then press Enter.")
        self.view.zoom_to(extent)
        self.tasked.emit(task.format(patch=patch.title))

    def _draw_patch(self) -> None:
        patch = self.patch.geometry if self.patch else None
        if self.patch and self.patch.cover_point is not None:
            patch = self.patch.geometry.buffer(self.document.grid.rectangle(0, 0).height() / 6, 16)
        self.view.show(self._frame, patch)
        self.view.show(self._shade, patch and QgsGeometry.fromRect(patch.boundingBox().scaled(20)).difference(patch))

    def _return_to_undone_patch(self) -> None:
        if self._finished and not self._patches.is_reviewed(self._finished[-1]):
            if self.patch:
                self._patches.put_back(self.patch)
            self._go_to(self._finished.pop())
