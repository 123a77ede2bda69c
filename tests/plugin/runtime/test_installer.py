"""The real uv installs from a folder. Its one wheel points at the test backend's libraries."""

import hashlib
import os
import shutil
import socket
import tarfile
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from crownsight_qgis.plugin import ROOT
from crownsight_qgis.plugin.runtime import installation, installer, uv
from crownsight_qgis.plugin.runtime.errors import BackendError
from crownsight_qgis.plugin.runtime.feedback import JobFeedback
from crownsight_qgis.plugin.runtime.installation import Status, environments, installed, status
from crownsight_qgis.plugin.runtime.system import SYSTEM, System
from crownsight_qgis.plugin.runtime.transcript import Transcript
from crownsight_qgis.plugin.runtime.worker import Worker
from qgis.core import QgsProcessingException

BACKEND = ROOT / ".tools" / "backend"


def write_wheel(folder, name, version, files):
    info = f"{name}-{version}.dist-info"
    files[f"{info}/METADATA"] = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
    files[f"{info}/WHEEL"] = "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    files[f"{info}/RECORD"] = "".join(f"{path},,\n" for path in [*files, f"{info}/RECORD"])
    with zipfile.ZipFile(folder / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        for path, text in files.items():
            wheel.writestr(path, text)


@pytest.fixture(autouse=True)
def pins(tmp_path, monkeypatch):
    """The folder of pinned requirements. Nothing can reach the network."""
    folder = tmp_path / "requirements" / SYSTEM.tag
    folder.mkdir(parents=True)
    libraries = next(BACKEND.glob("lib/python*/site-packages"))
    for version in ("1", "2"):
        write_wheel(tmp_path, "libraries", version, {"libraries.pth": str(libraries)})
    write_wheel(tmp_path, "extra", "1", {})
    for part, pin in {"cpu": "libraries==1", "gpu": "libraries==2", "cluster": "extra==1"}.items():
        (folder / f"{part}.txt").write_text(pin)
    monkeypatch.setattr(installation, "ROOT", tmp_path)
    monkeypatch.setattr(System, "has_gpu", lambda _: False)
    monkeypatch.setattr(System, "gpu_build", lambda _: "gpu")
    monkeypatch.setattr(System, "python_request", str(BACKEND / "bin" / "python"))
    monkeypatch.setattr(uv, "RELEASES", tmp_path.as_uri())
    monkeypatch.delenv("CROWNSIGHT_PYTHON")
    variables = {"UV_OFFLINE": "1", "UV_NO_CONFIG": "1", "PIP_NO_INDEX": "1", "PATH": str(BACKEND / "bin")}
    for name, value in (variables | dict.fromkeys(("UV_FIND_LINKS", "PIP_FIND_LINKS"), str(tmp_path))).items():
        monkeypatch.setenv(name, value)
    return folder


@pytest.fixture
def set_up(monkeypatch):
    """Without the self-test, which is slow."""
    monkeypatch.setattr(installer, "_self_test", lambda *_: {})
    return lambda feedback=None, **choices: installer.set_up(feedback or JobFeedback(), **choices)


def test_a_missing_or_damaged_backend_is_named_and_setup_cures_it(run, forest, green_counter):
    def count():
        return run("count", INPUT=forest.image, MODEL=green_counter)["TREES"]

    with pytest.raises(QgsProcessingException, match=r"not installed yet.*crownsight:setup"):
        count()
    assert run("setup")["SUMMARY"]["model"] == "dent"
    assert "Testing with a real inference" in installer.log_path().read_text(encoding="utf-8")

    next(environments().rglob("libraries.pth")).write_text("")
    with pytest.raises(QgsProcessingException, match=r"damaged.*crownsight:setup"):
        count()
    assert status() is Status.BROKEN

    run("setup")
    assert count() == pytest.approx(forest.trees, rel=0.02)
    assert len(list(environments().iterdir())) == 1


def test_libraries_that_fail_the_self_test_are_never_used(pins):
    (pins / "cpu.txt").write_text("extra==1")

    with pytest.raises(BackendError, match="stopped at “Testing with a real inference”"):
        installer.set_up(JobFeedback())
    assert installed() is None
    assert "No module named" in installer.log_path().read_text(encoding="utf-8")


def test_a_cancelled_setup_can_be_run_again(set_up):
    feedback = JobFeedback()
    feedback.progressChanged.connect(lambda percent: percent >= 10 and feedback.cancel())

    with pytest.raises(BackendError, match="Cancelled"):
        set_up(feedback)
    assert (status(), list(environments().iterdir())) == (Status.INTERRUPTED, [])

    set_up()
    assert status() is Status.READY


def test_what_a_killed_setup_left_is_cleared(set_up):
    (environments() / "half" / "bin").mkdir(parents=True)
    (installation.runtime_folder() / "setup.lock").write_text(f"4194304\nqgis\n{socket.gethostname()}\n")
    assert status() is Status.INTERRUPTED

    set_up()

    assert [folder.name for folder in environments().iterdir()] == [installed().folder]


def test_a_repair_without_a_connection_says_so_and_takes_nothing_away(set_up, monkeypatch):
    set_up()
    before = installed()
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("UV_DEFAULT_INDEX", f"http://me:hush@127.0.0.1:{deaf.getsockname()[1]}")
        monkeypatch.setenv("UV_HTTP_RETRIES", "0")
        monkeypatch.delenv("UV_OFFLINE")
        monkeypatch.delenv("UV_FIND_LINKS")

        with pytest.raises(BackendError, match="Check the internet connection and the proxy"):
            set_up(repair=True)

    assert (status(), installed()) == (Status.READY, before)
    assert "hush" not in installer.log_path().read_text(encoding="utf-8")


def test_an_upgrade_brings_new_libraries_and_keeps_extras_and_models(set_up, pins, crownsight_home, green_counter):
    set_up(extras=["cluster"])
    (crownsight_home / "models").mkdir()
    mine = shutil.copy(green_counter, crownsight_home / "models")

    (pins / "cpu.txt").write_text("libraries==2")
    assert status() is Status.OUTDATED
    set_up()

    assert {info.name for info in environments().rglob("*.dist-info")} == {"libraries-2.dist-info", "extra-1.dist-info"}
    assert status() is Status.READY and Path(mine).is_file()


def test_the_gpu_build_is_chosen_where_there_is_a_gpu_and_a_choice_is_kept(set_up, monkeypatch):
    monkeypatch.setattr(System, "has_gpu", lambda _: True)
    builds = []
    for choices in ({}, {"gpu": False}, {"repair": True}):
        set_up(**choices)
        builds.append(installed().build)

    assert builds == ["gpu", "cpu", "cpu"]


def test_two_windows_set_up_at_once(set_up):
    with ThreadPoolExecutor(2) as windows:
        list(windows.map(lambda _: set_up(), range(2)))

    assert status() is Status.READY and len(list(environments().iterdir())) == 1


def test_a_repair_spares_the_environment_that_another_window_runs_in(set_up):
    set_up()
    old = installed().python
    with Worker() as other_window:
        other_window.run("models", {})
        set_up(repair=True)
        assert old.is_file() and installed().python != old

    set_up(repair=True)
    assert not old.exists()


def test_a_wrong_crownsight_python_is_named(run, monkeypatch, tmp_path):
    monkeypatch.setenv("CROWNSIGHT_PYTHON", str(tmp_path / "gone"))

    with pytest.raises(QgsProcessingException, match=r"CROWNSIGHT_PYTHON names .*gone"):
        run("setup")


@pytest.fixture
def transcript_without_uv(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", os.devnull)
    installation.runtime_folder().mkdir(parents=True)
    return Transcript(tmp_path / "setup.log", JobFeedback())


def test_uv_comes_through_pip(transcript_without_uv, tmp_path):
    write_wheel(tmp_path, "uv", uv.VERSION, {f"uv-{uv.VERSION}.data/scripts/uv": "from pip"})

    program = uv.obtain_uv(transcript_without_uv)

    assert (program.parent, program.read_text()) == (installation.runtime_folder(), "from pip")


def test_without_pip_uv_comes_from_its_release_if_the_hash_is_right(transcript_without_uv, tmp_path, monkeypatch):
    monkeypatch.setattr(System, "qgis_python", lambda *_: tmp_path / "no python")
    name = uv.ARCHIVES[SYSTEM.tag][0]
    (tmp_path / "uv").write_text("from the release")
    with tarfile.open(tmp_path / name, "w:gz") as archive:
        archive.add(tmp_path / "uv", f"{name.removesuffix('.tar.gz')}/uv")

    with pytest.raises(BackendError, match="does not match its checksum"):
        uv.obtain_uv(transcript_without_uv)

    monkeypatch.setitem(uv.ARCHIVES, SYSTEM.tag, (name, hashlib.sha256((tmp_path / name).read_bytes()).hexdigest()))
    assert uv.obtain_uv(transcript_without_uv).read_text() == "from the release"


def test_progress_follows_the_bytes_downloaded():
    lines = ["Downloading scipy (30.0MiB)\n", "Downloading numpy (10.0MiB)\n", " Downloaded numpy\n"]

    assert list(map(installer.Downloads().share_after, lines)) == [0, 0, 0.25]
