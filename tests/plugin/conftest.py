"""The plugin in a real QGIS, with the real backend. The checkout is imported as ``crownsight_qgis``, as in the zip."""

import importlib.util
import json
import os
import subprocess
import sys
import time
from pathlib import Path
from types import SimpleNamespace

import pytest
from qgis.core import QgsLayerTreeModel, QgsProject
from qgis.gui import QgsLayerTreeView
from qgis.PyQt.QtCore import QCoreApplication

ROOT = Path(__file__).resolve().parents[2]
BACKEND_PYTHON = os.environ.setdefault("CROWNSIGHT_PYTHON", str(ROOT / ".tools" / "backend" / "bin" / "python"))

_spec = importlib.util.spec_from_file_location("crownsight_qgis", ROOT / "__init__.py")
sys.modules["crownsight_qgis"] = importlib.util.module_from_spec(_spec)
_spec.loader.exec_module(sys.modules["crownsight_qgis"])

_MAKE_SCENE = """
import json, sys
from pathlib import Path
from support.detectors import write_green_detector
from support.forests import make_forest
from support.models import write_green_counter

folder = Path(sys.argv[1])
forest = make_forest(folder)
facts = {name: getattr(forest, name) for name in ("trees", "area_ha", "bounds", "crs")}
facts |= {name: str(getattr(forest, name)) for name in ("image", "chm", "labels")} | {"tops": forest.tops.tolist()}
models = write_green_counter(folder / "green.onnx"), write_green_detector(folder / "green_boxes.onnx")
print(json.dumps([facts, *map(str, models)]))
"""


@pytest.fixture(autouse=True)
def crownsight_home(tmp_path, monkeypatch):
    """Each test has an empty ``CROWNSIGHT_HOME``, with a name as awkward as a real profile's."""
    folder = tmp_path / "profil é 森林"
    monkeypatch.setenv("CROWNSIGHT_HOME", str(folder))
    return folder


@pytest.fixture(scope="session", autouse=True)
def _layer_tree_view(qgis_iface):
    """Processing needs one to load results, and pytest-qgis has none."""
    view = QgsLayerTreeView(qgis_iface.mainWindow())
    view.setModel(QgsLayerTreeModel(QgsProject.instance().layerTreeRoot(), view))
    qgis_iface.layerTreeView.return_value = view


@pytest.fixture
def project():
    yield QgsProject.instance()
    QgsProject.instance().clear()


@pytest.fixture
def algorithms(qgis_iface, qgis_processing, project):
    """The plugin as ``qgis_process`` loads it, without the dock."""
    loaded = sys.modules["crownsight_qgis"].classFactory(qgis_iface)
    loaded.initProcessing()
    yield loaded
    loaded.unload()


@pytest.fixture
def plugin(algorithms):
    """The plugin as the desktop loads it."""
    algorithms.initGui()
    return algorithms


@pytest.fixture
def run(algorithms):
    """``run("count", INPUT=…)`` gives the algorithm's outputs. With `load`, they are added to the project."""
    import processing

    def run_algorithm(name, load=False, feedback=None, **parameters):
        values = {key: str(value) if isinstance(value, Path) else value for key, value in parameters.items()}
        runner = processing.runAndLoadResults if load else processing.run
        return runner(f"crownsight:{name}", values, feedback=feedback)

    return run_algorithm


@pytest.fixture(scope="session")
def in_backend():
    """Runs Python code in the backend's environment, where it can import ``support``, and returns what it printed."""
    from crownsight_qgis.plugin.runtime.variables import child_variables

    def run_code(code, *arguments):
        variables = child_variables() | {"PYTHONPATH": os.pathsep.join([str(ROOT / "backend"), str(ROOT / "tests")])}
        command = [BACKEND_PYTHON, "-c", code, *map(str, arguments)]
        return subprocess.run(command, env=variables, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout

    return run_code


@pytest.fixture(scope="session")
def _scene(in_backend, tmp_path_factory):
    return json.loads(in_backend(_MAKE_SCENE, tmp_path_factory.mktemp("scene") / "forêt 森林"))


@pytest.fixture(scope="session")
def forest(_scene):
    """30 trees on 40 x 40 m at 0.1 m, like `support.forests.Forest` with paths as text. Do not change its files."""
    return SimpleNamespace(**_scene[0])


@pytest.fixture(scope="session")
def green_counter(_scene):
    return _scene[1]


@pytest.fixture(scope="session")
def green_detector(_scene):
    return _scene[2]


@pytest.fixture(scope="session")
def wait_until():
    """Runs Qt's event loop until a condition holds."""

    def wait(condition, timeout_s=120):
        deadline = time.monotonic() + timeout_s
        while not condition():
            assert time.monotonic() < deadline, "The condition never came true."
            QCoreApplication.processEvents()
            time.sleep(0.005)

    return wait
