"""An annotation file that is open in QGIS."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from qgis.core import QgsFeature, QgsFeatureRequest, QgsGeometry, QgsPointXY, QgsProject, QgsRectangle, QgsVectorLayer
from qgis.PyQt.QtCore import QLockFile, QObject, QTimer, pyqtSignal

from ..translation import tr
from .changes import Changes
from .connections import Connections
from .grid import PatchGrid
from .history import EditRefused, History
from .journal import Journal
from .layers import load_imagery, load_tables
from .schema import AREAS, COVER_POINTS, CROWNS, POINTS, REJECTED


class Tree(NamedTuple):
    """A crown or a point, as it was when it was looked up."""

    layer: QgsVectorLayer
    feature: QgsFeature

    @property
    def fid(self) -> int:
        return self.feature.id()

    @property
    def geometry(self) -> QgsGeometry:
        return self.feature.geometry()

    @property
    def status(self) -> str:
        return self.feature["status"]


class Document(QObject):
    """Geometries are in the file's CRS. `description` is the summary of the backend's ``describe_labels``."""

    failed = pyqtSignal(str)

    def __init__(self, project: QgsProject, path: Path, description: dict[str, Any]) -> None:
        super().__init__()
        self.path, self.sources = path, description["sources"]
        self.bounds = QgsRectangle(*description["bounds"])
        self.metres_per_unit = description["metres_per_unit"]
        self.grid = PatchGrid(self.bounds, self.metres_per_unit, description["gsd_m"])
        self._lock = _lock(path)
        tables = load_tables(project, path)
        self.layers = list(tables.values())
        self.crowns, self.points = tables[CROWNS], tables[POINTS]
        self.areas, self.cover_points = tables[AREAS], tables[COVER_POINTS]
        load_imagery(project, self.sources, self.layers)
        # All at once: editing one table locks out those that QGIS still reads without a lock.
        for layer in self.layers:
            layer.startEditing()

        self.connections = Connections()
        self.history = History(self.layers, self.connections)
        self.changes = {layer: Changes(layer, self.connections) for layer in self.layers}
        self._journals = {layer: Journal(path, table, description["id"]) for table, layer in tables.items()}
        # Reviewed areas without their corrections would teach a model wrong, so saving one layer saves them all.
        self._save_the_rest = QTimer(self, singleShot=True, interval=0, timeout=self.save)
        for layer, journal in self._journals.items():
            self.connections.add(self.changes[layer].happened, partial(self._record, journal))
            self.connections.add(self.changes[layer].settled, journal.clear)
            self.connections.add(layer.afterCommitChanges, self._save_the_rest.start)
        for layer in (self.crowns, self.points):
            self.connections.add(layer.beforeRollBack, partial(self._discard_areas_with, layer))

    def recover(self) -> int:
        """Redo, as one gesture, the edits that an earlier run of QGIS did not save, and count them."""
        with self.history.gesture(tr("Recover unsaved edits")) as gesture:
            recovered = sum(journal.replay(layer, gesture) for layer, journal in self._journals.items())
        for layer, journal in self._journals.items():
            self.changes[layer].announce()
            if not layer.isModified():
                journal.clear()
        return recovered

    def save(self) -> bool:
        for layer in self.layers:
            if layer.isModified() and not layer.commitChanges(False):
                text = tr("{file} was not saved, and your edits are still open. QGIS says: {errors}")
                self.failed.emit(text.format(file=self.path.name, errors=" ".join(layer.commitErrors())))
                return False
        self._save_the_rest.stop()
        return True

    def detach(self) -> None:
        """Stop following the layers. They stay in the project, and unsaved edits stay in the journal."""
        self._save_the_rest.stop()
        self.connections.close()
        self._lock.unlock()

    def crowns_touching(self, shape: QgsGeometry) -> list[Tree]:
        """Those that are not rejected."""
        return [tree for tree in trees_touching(self.crowns, shape) if tree.status != REJECTED]

    def trees_in(self, area: QgsGeometry) -> list[Tree]:
        """The crowns and points whose centres lie in an area."""
        trees = trees_touching(self.crowns, area) + trees_touching(self.points, area)
        return [tree for tree in trees if area.intersects(tree.geometry.centroid())]

    def holds_more_than(self, trees: int, extent: QgsRectangle) -> bool:
        request = QgsFeatureRequest(extent).setNoAttributes().setLimit(trees + 1)
        return sum(1 for layer in (self.crowns, self.points) for _ in layer.getFeatures(request)) > trees

    def tree_at(self, place: QgsPointXY, reach: float) -> Tree | None:
        """The nearest point within reach, or else the smallest crown there. Rejected ones come last."""
        spot = QgsGeometry.fromPointXY(place)
        points = sorted(
            trees_touching(self.points, spot.buffer(reach, 4)), key=lambda tree: tree.geometry.distance(spot)
        )
        crowns = sorted(trees_touching(self.crowns, spot), key=lambda tree: tree.geometry.area())
        return min(points + crowns, key=lambda tree: tree.status == REJECTED, default=None)

    def selection(self) -> list[Tree]:
        return [Tree(layer, feature) for layer in (self.crowns, self.points) for feature in layer.selectedFeatures()]

    def select(self, trees: list[Tree]) -> None:
        for layer in (self.crowns, self.points):
            layer.selectByIds([tree.fid for tree in trees if tree.layer is layer])

    def require_on_image(self, shape: QgsGeometry) -> None:
        if not shape.intersects(self.bounds):
            raise EditRefused(tr("That is outside the image of {file}.").format(file=self.path.name))

    def _discard_areas_with(self, trees: QgsVectorLayer) -> None:
        """Ground whose corrections are thrown away is no longer reviewed."""
        if trees.isModified() and self.areas.isModified():
            self.areas.rollBack(False)

    def _record(self, journal: Journal, features: dict[int, QgsFeature | None]) -> None:
        try:
            journal.record(features)
        except OSError as error:
            text = tr("Edits are not protected against a crash: {reason}. Save them now.")
            self.failed.emit(text.format(reason=error.strerror))


def _lock(path: Path) -> QLockFile:
    """A second QGIS would take the first one's journal for a crash, and repeat its edits."""
    lock = QLockFile(f"{path}.lock")
    lock.setStaleLockTime(0)
    if lock.tryLock(0):
        return lock
    if lock.error() == QLockFile.LockError.LockFailedError:
        text = tr("{file} is being reviewed in another QGIS. Close it there. If none is running, delete {file}.lock.")
    else:
        text = tr("The folder of {file} is read-only. Copy the file to another folder.")
    raise EditRefused(text.format(file=path.name))


def touching(layer: QgsVectorLayer, shape: QgsGeometry) -> list[QgsFeature]:
    return [feature for feature in layer.getFeatures(shape.boundingBox()) if feature.geometry().intersects(shape)]


def trees_touching(layer: QgsVectorLayer, shape: QgsGeometry) -> list[Tree]:
    return [Tree(layer, feature) for feature in touching(layer, shape)]
