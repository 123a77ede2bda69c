"""The plugin in a real QGIS, with the real backend. The checkout is imported as ``crownsight_qgis``, as in the zip."""

import importlib.util
import os
import subprocess
import sys
import time
from pathlib import Path

import pytest
from qgis.core import QgsProject
from qgis.PyQt.QtCore import QCoreApplication

ROOT = Path(__file__).resolve().parents[2]
BACKEND_PYTHON = os.environ.setdefault("CROWNSIGHT_PYTHON", str(ROOT / ".venv" / "bin" / "python"))

_spec = importlib.util.spec_from_file_location("crownsight_qgis", ROOT / "__init__.py")
sys.modules["crownsight_qgis"] = importlib.util.module_from_spec(_spec)
_spec.loader.exec_module(sys.modules["crownsight_qgis"])


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Each test has an empty ``CROWNSIGHT_HOME``, with a name as awkward as a real profile's."""
    folder = tmp_path / "profil é 森林"
    monkeypatch.setenv("CROWNSIGHT_HOME", str(folder))
    return folder


@pytest.fixture
def project():
    yield QgsProject.instance()
    QgsProject.instance().clear()


@pytest.fixture
def plugin(qgis_iface, qgis_processing, project):
    """The loaded plugin: its algorithms can be run with ``processing.run``."""
    loaded = sys.modules["crownsight_qgis"].classFactory(qgis_iface)
    loaded.initGui()
    yield loaded
    loaded.unload()


@pytest.fixture(scope="session")
def in_backend():
    """Runs Python code in the backend's environment, where it can import ``support``, and returns what it printed."""
    from crownsight_qgis.plugin.runtime.variables import child_variables

    def run(code, *arguments):
        variables = child_variables() | {"PYTHONPATH": os.pathsep.join([str(ROOT / "backend"), str(ROOT / "tests")])}
        command = [BACKEND_PYTHON, "-c", code, *map(str, arguments)]
        return subprocess.run(command, env=variables, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout

    return run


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
