"""Windows and macOS, as far as they can be checked from any system."""

import os
import re
import subprocess
import tomllib
from pathlib import Path
from unittest.mock import Mock

import pytest
from crownsight_qgis.plugin import ROOT
from crownsight_qgis.plugin.runtime.system import System
from crownsight_qgis.plugin.runtime.uv import ARCHIVES
from crownsight_qgis.plugin.runtime.variables import child_variables, without_qgis
from qgis.core import QgsSettings

WINDOWS, MACOS, LINUX = System("windows", "x86_64"), System("macos", "arm64"), System("linux", "x86_64")
ROSETTA = "Darwin Kernel Version 24.1.0: root:xnu-11215.41.3~2/RELEASE_ARM64_T6000"


@pytest.mark.parametrize(
    ("words", "tag"),
    [
        (("Windows", "AMD64"), "windows-x86_64"),
        (("Windows", "ARM64"), "windows-x86_64"),
        (("Darwin", "arm64"), "macos-arm64"),
        (("Darwin", "x86_64", ROSETTA), "macos-arm64"),
        (("Darwin", "x86_64"), "macos-x86_64"),
        (("Linux", "x86_64"), "linux-x86_64"),
    ],
)
def test_each_system_has_pins_for_every_dependency_and_a_release_of_uv(words, tag):
    system = System.named(*words)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    base = {re.match(r"[\w-]+", line)[0] for line in project["dependencies"]}

    def pinned(*parts):
        text = "".join((ROOT / "requirements" / tag / f"{part}.txt").read_text() for part in parts)
        assert "://" not in text
        return re.findall(r"^([\w-]+)==", text, re.MULTILINE)

    assert system.tag == tag and tag in ARCHIVES
    for build in {"cpu", system.gpu_build() or "cpu"}:
        assert base - set(pinned(build)) <= {"onnxruntime"}
        assert sum(name.startswith("onnxruntime") for name in pinned(build)) == 1
    for extra, lines in project["optional-dependencies"].items():
        if (extra, tag) != ("train", "macos-x86_64"):
            assert {re.match(r"[\w-]+", line)[0] for line in lines} <= set(pinned("cpu", extra))


def test_where_the_interpreters_are():
    assert WINDOWS.python_in(Path("env")) == Path("env/Scripts/python.exe")
    assert MACOS.python_in(Path("env")) == Path("env/bin/python")
    apps, macos = Path("/QGIS 3.44/apps"), Path("/Applications/QGIS.app/Contents/MacOS")
    assert WINDOWS.qgis_python(apps / "Python312", Path("qgis-bin.exe")) == apps / "Python312" / "python.exe"
    assert MACOS.qgis_python(Path("elsewhere"), macos / "QGIS") == macos / "bin" / "python3"
    assert "aarch64" in MACOS.python_request


def test_what_belongs_to_qgis():
    assert WINDOWS.qgis_bundle(Path("/OSGeo4W/apps/qgis-ltr")) == Path("/OSGeo4W")
    assert MACOS.qgis_bundle(Path("/Applications/QGIS.app/Contents/MacOS")) == Path("/Applications/QGIS.app")
    assert LINUX.qgis_bundle(Path("/usr")) is None


def test_a_gpu_is_found_by_its_driver(tmp_path, monkeypatch):
    monkeypatch.setenv("SYSTEMROOT", str(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path))
    assert not WINDOWS.has_gpu() and not LINUX.has_gpu()

    (tmp_path / "System32").mkdir()
    (tmp_path / "System32" / "nvcuda.dll").touch()
    (tmp_path / "nvidia-smi").touch(0o700)

    assert WINDOWS.has_gpu() and LINUX.has_gpu()
    assert [system.gpu_build() for system in (WINDOWS, LINUX, MACOS)] == ["directml", "cuda", None]
    assert WINDOWS.torch_options("directml") and not WINDOWS.torch_options("cpu")


def test_windows_shows_no_console_and_ends_the_whole_tree(monkeypatch):
    popen = Mock(return_value=Mock(pid=42, poll=lambda: None))
    monkeypatch.setattr(subprocess, "Popen", popen)

    WINDOWS.kill_tree(WINDOWS.start(["python.exe"], {}))

    assert [call.kwargs["creationflags"] for call in popen.call_args_list] == [0x08000000] * 2
    assert popen.call_args.args[0] == ["taskkill", "/F", "/T", "/PID", "42"]


def test_a_child_inherits_nothing_of_qgis(tmp_path):
    bundle, own = tmp_path / "QGIS", tmp_path / "company.pem"
    bundle.mkdir()
    for certificate in (own, bundle / "ca.crt"):
        certificate.touch()
    poison = dict.fromkeys(("PYTHONHOME", "PYTHONPATH", "PROJ_LIB", "PROJ_DATA", "GDAL_DATA", "LD_LIBRARY_PATH"), "x")
    certificates = {"CURL_CA_BUNDLE": str(bundle / "ca.crt"), "SSL_CERT_DIR": "nowhere", "SSL_CERT_FILE": str(own)}
    path = {"PATH": os.pathsep.join([str(bundle / "bin"), "/usr/bin"])}

    kept = without_qgis(poison | certificates | path | {"HOME": "mine"}, bundle)

    assert kept == {"SSL_CERT_FILE": str(own), "PATH": "/usr/bin", "HOME": "mine"}


def test_a_child_gets_the_proxy_of_qgis():
    settings = QgsSettings()
    values = {"Enabled": True, "Host": "proxy.invalid", "Port": "3128", "User": "a@b", "Password": "p:/"}
    try:
        for key, value in (values | {"Type": "HttpProxy"}).items():
            settings.setValue(f"proxy/proxy{key}", value)
        variables = child_variables()
    finally:
        settings.remove("proxy")

    assert variables["HTTPS_PROXY"] == "http://a%40b:p%3A%2F@proxy.invalid:3128"


def test_the_plugin_and_the_backend_have_one_version():
    version = re.search(r"^version=(.+)$", (ROOT / "metadata.txt").read_text(encoding="utf-8"), re.MULTILINE)[1]

    assert f'__version__ = "{version}"' in (ROOT / "backend" / "crownsight" / "__init__.py").read_text()
