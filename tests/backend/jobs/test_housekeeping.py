"""The jobs `models`, `doctor` and `sample`."""

import hashlib
import zipfile
from importlib import import_module

import pytest
import shapely

import crownsight
from crownsight.geo.vectors import read_features
from support.detectors import write_green_detector
from support.forests import CORNER
from support.models import write_green_counter


def own(summary):
    return [model["name"] for model in summary["models"] if not model["shipped"]]


def test_the_five_models_ship_with_their_cards():
    shipped = {model["name"]: model["task"] for model in crownsight.models()["models"] if model["shipped"]}
    counters = dict.fromkeys(["adatreeformer", "bcarnet", "dent"], "count")
    assert shipped == counters | {"asfyolo": "detect", "lgbunet": "segment"}
    assert crownsight.models("show", "dent")["gsd_m"] == 0.1


def test_a_model_is_imported_used_renamed_exported_and_removed(forest, green_counter, tmp_path):
    assert own(crownsight.models("import", green_counter, "Épicéa 林 v1.2")) == ["Épicéa 林 v1.2"]
    assert crownsight.count(forest.image, model="Épicéa 林 v1.2")["trees"] == pytest.approx(30, rel=0.01)
    assert own(crownsight.models("rename", "Épicéa 林 v1.2", "spruce")) == ["spruce"]
    crownsight.models("export", "spruce", tmp_path / "copy.onnx")
    assert own(crownsight.models("remove", "spruce")) == []
    assert (tmp_path / "copy.onnx").read_bytes() == green_counter.read_bytes()


def test_no_model_is_lost_by_accident(green_counter, tmp_path):
    crownsight.models("import", green_counter)
    crownsight.models("import", write_green_detector(tmp_path / "small.onnx", crown_range_m=(0.2, 1.5)))
    for arguments, cause in [
        (("import", green_counter, "small"), "exists"),
        (("rename", "green", "small"), "have a model named small"),
        (("rename", "green", "DENT"), "shipped model"),
        (("rename", "green", "../green"), "cannot name a model"),
        (("import", green_counter, "NUL"), "cannot name a model"),
        (("remove", "dent"), "not one of your own"),
        (("remove", str(green_counter)), "not one of your own"),
        (("export", "green", tmp_path / "small.onnx"), "exists"),
        (("rename", "green"), "Say one of"),
    ]:
        with pytest.raises(crownsight.InputError, match=cause):
            crownsight.models(*arguments)
    kept = {model["name"]: model["seedlings"] for model in crownsight.models()["models"] if not model["shipped"]}
    assert kept == {"green": False, "small": True}


def test_a_damaged_model_is_listed_apart_and_can_be_removed(crownsight_home, forest):
    write_green_counter(crownsight_home / "models" / "sound.onnx")
    (crownsight_home / "models" / "cut.onnx").write_bytes(b"\x3a\x7f")
    summary = crownsight.models()
    assert (own(summary), [model["name"] for model in summary["damaged"]]) == (["sound"], ["cut"])
    assert crownsight.models("remove", "cut")["damaged"] == []
    with pytest.raises(crownsight.InputError, match="not a model file"):
        crownsight.models("import", forest.image)


def test_the_doctor_runs_a_shipped_model():
    summary = crownsight.doctor(device="cpu")
    assert (summary["model"], summary["device"], summary["notes"]) == ("dent", "cpu", [])
    assert {"gdal", "onnxruntime", "scipy"} <= set(summary["libraries"])


@pytest.fixture
def wheel(forest, tmp_path, monkeypatch):
    """A stand-in for the sample's wheel, in a folder that is all that pip can see."""
    path = tmp_path / "index" / "deepforest-2.1.0-py3-none-any.whl"
    path.parent.mkdir()
    with zipfile.ZipFile(path, "w") as archive:
        archive.write(forest.image, "deepforest/data/OSBS_029.tif")
        archive.writestr("deepforest/data/OSBS_029.csv", "image_path,xmin,ymin,xmax,ymax,label\na,10,20,30,60,Tree\n")
        archive.writestr(
            "deepforest-2.1.0.dist-info/METADATA", "Metadata-Version: 2.1\nName: deepforest\nVersion: 2.1.0"
        )
        archive.writestr("deepforest-2.1.0.dist-info/WHEEL", "Wheel-Version: 1.0\nTag: py3-none-any")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(path.parent))
    return path


def test_the_sample_is_checked_fetched_once_and_placed_on_the_map(wheel, tmp_path, monkeypatch):
    with pytest.raises(crownsight.InputError, match="not the real deepforest"):
        crownsight.sample(tmp_path / "sample")
    assert not list((tmp_path / "sample").iterdir())

    job = import_module("crownsight.jobs.sample")
    monkeypatch.setattr(job, "WHEEL_SHA256", hashlib.sha256(wheel.read_bytes()).hexdigest())
    summary, (x, y) = crownsight.sample(), CORNER
    assert shapely.bounds(read_features(summary["labels"]).geometries).tolist() == [[x + 1, y - 6, x + 3, y - 2]]

    wheel.unlink()
    assert crownsight.sample() == summary
    with pytest.raises(crownsight.InputError, match=r"could not be downloaded.*connection"):
        crownsight.sample(overwrite=True)
