"""Fixtures for every test. QGIS's Python loads this too, so the backend's libraries are imported only on use."""

import os
from importlib.util import find_spec
from pathlib import Path

import pytest

REAL_DATA = Path(__file__).parents[2] / "shared" / "data"

# Some tests import ONNX Runtime before the package that turns its telemetry off.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

if find_spec("hypothesis"):
    from hypothesis import settings

    settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=40)
    settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def crownsight_home(tmp_path_factory, monkeypatch):
    """An empty home for each test, so that none sees or changes the developer's own models."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("CROWNSIGHT_HOME", str(home))
    return home


@pytest.fixture(scope="session")
def real_data():
    if not REAL_DATA.is_dir():
        pytest.skip("the labelled plots are not in ../shared/data")
    return REAL_DATA


@pytest.fixture(scope="session")
def forest(tmp_path_factory):
    """30 trees on 40 x 40 m at 0.1 m. It is shared: do not change its files."""
    from support.forests import make_forest

    return make_forest(tmp_path_factory.mktemp("forest"))


@pytest.fixture(scope="session")
def green_counter(tmp_path_factory):
    """The file of a counting model that is right on generated forests."""
    from support.models import write_green_counter

    return write_green_counter(tmp_path_factory.mktemp("models") / "green.onnx")


@pytest.fixture(scope="session")
def green_models(tmp_path_factory, green_counter):
    """Such a model's file for each of `count`, `detect` and `segment`."""
    from support.detectors import write_green_detector
    from support.segmenters import write_green_segmenter

    folder = tmp_path_factory.mktemp("models")
    detector, segmenter = write_green_detector(folder / "boxes.onnx"), write_green_segmenter(folder / "crowns.onnx")
    return {"count": green_counter, "detect": detector, "segment": segmenter}


@pytest.fixture(scope="session")
def endless_image(tmp_path_factory, forest):
    """Imagery that takes minutes to scan and no room on disk, for jobs that are stopped on the way."""
    from support.forests import write_stretched

    return write_stretched(tmp_path_factory.mktemp("endless") / "endless.vrt", forest.image, 40_000)
