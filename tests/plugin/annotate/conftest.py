"""A review on a map in degrees, of imagery in UTM. Places are metres from the image's lower left corner."""

import json
import shutil
from pathlib import Path

import pytest
from crownsight_qgis.plugin.annotate.changes import values_of
from crownsight_qgis.plugin.annotate.controls import Controls
from crownsight_qgis.plugin.annotate.document import Document
from crownsight_qgis.plugin.annotate.panel import ReviewPanel
from crownsight_qgis.plugin.annotate.review import Review
from qgis.core import QgsCoordinateReferenceSystem, QgsCoordinateTransform, QgsGeometry, QgsPointXY, QgsRectangle
from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtCore import QCoreApplication, QEvent, QPointF, Qt
from qgis.PyQt.QtGui import QMouseEvent
from qgis.PyQt.QtTest import QTest

_MAKE_FILES = """
import json, sys
from pathlib import Path
import numpy as np, shapely
from crownsight.geo.vectors import Features
from crownsight.jobs.describe_labels import describe_labels
from crownsight.labels.annotations import write_annotations
from crownsight.labels.sources import Sources

folder, sources = Path(sys.argv[1]), Sources(sys.argv[2])
grid = sources.open_imagery().grid

def discs(*rows):
    x, y, radii, scores = np.transpose(rows)
    return Features(shapely.buffer(shapely.points(x + grid.bounds[0], y + grid.bounds[1]), radii), {"score": scores})

def write(name, proposals=None, **sample):
    write_annotations(folder / name, folder / name, sources, grid.crs, proposals, name, **sample)

write("first.gpkg", discs((5, 5, 2, 0.9), (12, 5, 2, 0.9), (5, 30, 2, 0.6), (30, 30, 2, 0.2), (34, 30, 2, 0.3)))
again = [(5, 5), (12, 5), (5, 30), (30, 30), (34, 30), (30, 8), (14, 34)]
write("second.gpkg", discs(*[(x, y + 0.3, 2, 0.8) for x, y in again]))
plots, spots = discs((30, 10, 6, 0), (10, 30, 6, 0)), discs((8, 8, 1, 0), (20, 20, 1, 0), (30, 30, 1, 0))
sample = {"check_plots": Features(plots.geometries), "cover_points": Features(shapely.centroid(spots.geometries))}
write("check.gpkg", discs((30, 10, 2, 0.5)), **sample)
print(json.dumps(describe_labels(folder / "first.gpkg")))
"""

LEFT, RIGHT, NO_BUTTON = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton, Qt.MouseButton.NoButton
PLAIN, SHIFT = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier


class Hand:
    """Sends the events that a mouse and a keyboard would."""

    def __init__(self, canvas, forest, project):
        self.canvas, self._corner = canvas, forest.bounds[:2]
        degrees = QgsCoordinateReferenceSystem("EPSG:4326")
        self._to_map = QgsCoordinateTransform(QgsCoordinateReferenceSystem(forest.crs), degrees, project)
        canvas.setDestinationCrs(degrees)
        self.look_at(-2, -2, 42, 42)

    def place(self, x, y):
        return QgsPointXY(self._corner[0] + x, self._corner[1] + y)

    def spot(self, x, y):
        return QgsGeometry.fromPointXY(self.place(x, y))

    def extent(self, left, bottom, right, top):
        return QgsRectangle(self.place(left, bottom), self.place(right, top))

    def look_at(self, *bounds):
        self.canvas.setExtent(self._to_map.transformBoundingBox(self.extent(*bounds)))

    def press(self, keys, modifiers=PLAIN):
        for key in keys.split():
            QTest.keyClick(self.canvas, getattr(Qt.Key, f"Key_{key}"), modifiers)

    def undo(self):
        self.press("Z", Qt.KeyboardModifier.ControlModifier)

    def redo(self):
        self.press("Y", Qt.KeyboardModifier.ControlModifier)

    def hover(self, x, y):
        self._send(QEvent.Type.MouseMove, (x, y), NO_BUTTON, NO_BUTTON)

    def click(self, x, y, shift=False):
        self.drag((x, y), modifiers=SHIFT if shift else PLAIN)

    def right_click(self, x, y):
        self.drag((x, y), button=RIGHT)

    def drag(self, *places, button=LEFT, modifiers=PLAIN):
        self._send(QEvent.Type.MouseButtonPress, places[0], button, button, modifiers)
        for place in places[1:]:
            self._send(QEvent.Type.MouseMove, place, NO_BUTTON, button, modifiers)
        self._send(QEvent.Type.MouseButtonRelease, places[-1], button, NO_BUTTON, modifiers)

    def _send(self, kind, place, button, held, modifiers=PLAIN):
        pixel = self.canvas.getCoordinateTransform().transform(self._to_map.transform(self.place(*place)))
        position = QPointF(pixel.x(), pixel.y())
        QCoreApplication.sendEvent(
            self.canvas.viewport(), QMouseEvent(kind, position, position, button, held, modifiers)
        )


@pytest.fixture
def iface(qgis_iface, project, monkeypatch):
    """With a canvas of its own, which has a size."""
    canvas = QgsMapCanvas()
    canvas.setRenderFlag(False)
    canvas.resize(900, 900)
    canvas.show()
    monkeypatch.setattr(qgis_iface, "mapCanvas", lambda: canvas)
    yield qgis_iface
    canvas.close()


@pytest.fixture
def hand(iface, forest, project):
    return Hand(iface.mapCanvas(), forest, project)


@pytest.fixture(scope="session")
def _originals(in_backend, forest, tmp_path_factory):
    folder = tmp_path_factory.mktemp("annotations")
    return folder, json.loads(in_backend(_MAKE_FILES, folder, forest.image))


@pytest.fixture
def files(_originals, tmp_path):
    """A folder with first.gpkg, a second run's second.gpkg, and check.gpkg with a random sample."""
    return Path(shutil.copytree(_originals[0], tmp_path / "relevé 森林"))


@pytest.fixture
def start(iface, project, hand, files, _originals):
    """Starts a review without the backend. It first ends the one before as a crash would: with nothing saved."""
    running = []

    def stop():
        while running:
            running.pop().close()
        project.clear()

    def start_review(name="first.gpkg"):
        stop()
        review = Review(iface, Document(project, files / name, _originals[1]))
        running.extend([review, Controls(iface, review, lambda: True)])
        running[-1].actions["judge"].trigger()
        review.answers = []
        review.said.connect(review.answers.append)
        return review

    yield start_review
    stop()


@pytest.fixture
def panel(iface, hand):
    widget = ReviewPanel(iface)
    yield widget
    widget.shut_down()


@pytest.fixture
def open_in_panel(panel, wait_until):
    def open_file(path):
        panel.open(path)
        wait_until(lambda: panel.path == Path(path) or panel.problem.text())
        assert not panel.problem.text()
        return panel.review

    return open_file


@pytest.fixture
def real_sam(crownsight_home, monkeypatch, in_backend):
    monkeypatch.setenv("CROWNSIGHT_HOME", in_backend("from support.sam import sam_home; print(sam_home())").strip())


@pytest.fixture(scope="session")
def contents():
    """All that a document holds, in a form that compares equal across saving and reopening."""

    def read(document):
        return sorted(
            (layer.name(), feature.geometry().asWkt(), repr(values_of(feature)))
            for layer in document.layers
            for feature in layer.getFeatures()
        )

    return read
