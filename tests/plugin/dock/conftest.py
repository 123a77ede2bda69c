"""The panel as QGIS shows it. The user's models are tiny ones that are right on the generated forest."""

import shutil
from pathlib import Path

import pytest
from crownsight_qgis.plugin.dock.entry import Dock
from qgis.core import QgsFeature, QgsGeometry, QgsRasterLayer, QgsRectangle, QgsVectorLayer
from qgis.gui import QgsMessageBar


@pytest.fixture
def open_panel(algorithms, qgis_iface, wait_until):
    """Builds the panel, and waits until it knows the models."""
    dock = Dock(qgis_iface)

    def build():
        dock.setFloating(True)
        dock.show()
        wait_until(lambda: dock.panel.library.models or dock.panel.setup.is_needed())
        return dock.panel

    yield build
    dock.shut_down()


@pytest.fixture
def panel(open_panel, project, crownsight_home, green_counter, green_detector, tmp_path):
    (crownsight_home / "models").mkdir(parents=True)
    for model in (green_counter, green_detector):
        shutil.copy(model, crownsight_home / "models")
    project.setPresetHomePath(str(tmp_path))
    return open_panel()


@pytest.fixture
def add_raster(project):
    return lambda path, name=None: project.addMapLayer(QgsRasterLayer(str(path), name or Path(path).stem))


@pytest.fixture
def add_strips(project, forest):
    """Polygons across the forest, each between two distances in metres from its west side."""

    def add(name, *spans):
        layer, (west, south, _, north) = QgsVectorLayer(f"Polygon?crs={forest.crs}", name, "memory"), forest.bounds
        for start, end in spans:
            feature = QgsFeature()
            feature.setGeometry(QgsGeometry.fromRect(QgsRectangle(west + start, south, west + end, north)))
            layer.dataProvider().addFeature(feature)
        return project.addMapLayer(layer)

    return add


@pytest.fixture
def press(wait_until):
    """Presses a page's button, and waits for the job that it starts."""

    def press_and_wait(page, button):
        assert button.isVisible()
        button.click()
        wait_until(lambda: not page.runner.run)

    return press_and_wait


@pytest.fixture
def messages(qgis_iface, monkeypatch):
    """The texts that reach a real message bar."""
    bar = QgsMessageBar()
    monkeypatch.setattr(qgis_iface, "messageBar", lambda: bar)
    return lambda: [item.text() for item in bar.items()]
