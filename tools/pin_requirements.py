"""Write requirements/SYSTEM/PART.txt from pyproject.toml, or with --check prove that those files install from wheels.

A part is an ONNX Runtime build with the rest of the base tier, or what an extra adds to any of the builds.
"""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
import tomllib
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PYTHON = "3.12"
HEADER = "# Written by `make pins` from pyproject.toml.\n"
RUNTIMES = {"cpu": "onnxruntime", "cuda": "onnxruntime-gpu[cuda,cudnn]", "directml": "onnxruntime-directml"}


@dataclass(frozen=True)
class Target:
    platform: str
    builds: tuple[str, ...] = ("cpu",)
    extras: tuple[str, ...] = ("train", "cluster")
    oldest_macos: str = "14.0"


TARGETS = {
    "linux-x86_64": Target("x86_64-manylinux_2_28", ("cpu", "cuda")),
    "macos-arm64": Target("aarch64-apple-darwin"),
    # PyTorch no longer has wheels for Intel Macs.
    "macos-x86_64": Target("x86_64-apple-darwin", extras=("cluster",), oldest_macos="13.0"),
    "windows-x86_64": Target("x86_64-pc-windows-msvc", ("cpu", "directml")),
}


def resolve(target: Target, requirements: list[str], within: set[str] | None = None) -> set[str]:
    """Every package that the requirements need, as ``name==version``, using wheels alone."""
    with tempfile.TemporaryDirectory() as folder:
        constraints = Path(folder, "constraints.txt")
        constraints.write_text("\n".join(within or ()))
        command = [sys.executable, "-m", "uv", "pip", "compile", "-", "--quiet", "--no-header", "--no-annotate"]
        command += ["--only-binary", ":all:", "--python-platform", target.platform, "--python-version", PYTHON]
        variables = os.environ | {"MACOSX_DEPLOYMENT_TARGET": target.oldest_macos}
        pins = subprocess.check_output(
            [*command, "--constraints", constraints], input="\n".join(requirements), env=variables, text=True
        )
    return set(pins.split())


def write(name: str, target: Target) -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    builds = {
        build: [re.sub(r"^onnxruntime\b", RUNTIMES[build], line) for line in project["dependencies"]]
        for build in target.builds
    }
    extras = {extra: project["optional-dependencies"].get(extra, []) for extra in target.extras}
    # All parts are resolved together first, so that any build and any extras agree on what they share.
    all_lines = [line for part in (builds | extras).values() for line in part]
    everything = resolve(target, all_lines, within=set(_pins_in(ROOT / "requirements" / "dev.txt")))
    parts = {build: resolve(target, lines, within=everything) for build, lines in builds.items()}
    in_every_build = set.intersection(*parts.values())
    parts |= {extra: resolve(target, lines, within=everything) - in_every_build for extra, lines in extras.items()}

    folder = ROOT / "requirements" / name
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for part, pins in parts.items():
        (folder / f"{part}.txt").write_text(HEADER + "".join(f"{pin}\n" for pin in sorted(pins)))


def check(name: str, target: Target) -> None:
    for build in target.builds:
        for parts in ((build,), (build, *target.extras)):
            pins = {pin for part in parts for pin in _pins_in(ROOT / "requirements" / name / f"{part}.txt")}
            if unpinned := resolve(target, sorted(pins)) - pins:
                sys.exit(f"{name} {'+'.join(parts)} also needs {', '.join(unpinned)}")
    print(f"{name}: complete, and wheels for Python {PYTHON}")


def _pins_in(file: Path) -> list[str]:
    return [line for line in file.read_text().splitlines() if line and not line.startswith("#")]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    only_check = parser.parse_args().check
    for name, target in TARGETS.items():
        if not only_check:
            write(name, target)
        check(name, target)
