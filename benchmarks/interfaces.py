"""One run of a job, through each door to it. Every run starts a fresh process."""

import json
import os
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from benchmarks.jobs import Job
from benchmarks.scenes import Scene
from benchmarks.time_dock import ROOT, time_dock

QGIS = ROOT / ".tools" / "qgis-3.44"

_CALL = """
import json, sys, time, crownsight
job, (positional, keywords) = crownsight.load_job(sys.argv[1]), json.loads(sys.argv[2])
started = time.perf_counter()
summary = job(*positional, **keywords)
print(json.dumps([time.perf_counter() - started, summary]))
"""
_IN_THE_DOCK = ("count", "detect", "segment", "inventory")


@dataclass(frozen=True)
class Timing:
    seconds: float
    peak_mb: float | None = None
    summary: dict[str, Any] = field(default_factory=dict)


def stopwatch(command: list[Any], folder: Path, **variables: str) -> tuple[str, float, float]:
    """What a command printed, its seconds and its peak memory in MB."""
    watched = [sys.executable, "-P", str(ROOT / "benchmarks" / "stopwatch.py"), *map(str, command)]
    # An installed package is compiled once, and not at every start.
    variables["PYTHONDONTWRITEBYTECODE"] = ""
    finished = subprocess.run(watched, cwd=folder, env=os.environ | variables, capture_output=True, text=True)
    if finished.returncode:
        raise RuntimeError(f"{' '.join(map(str, command))} failed:\n{finished.stderr}")
    measured = json.loads(finished.stdout)
    return measured["printed"], measured["seconds"], measured["peak_mb"]


def through_python(job: Job, scene: Scene, folder: Path) -> Timing:
    """The call alone, after its imports."""
    command = [sys.executable, "-c", _CALL, job.command, json.dumps(job.arguments(scene, folder))]
    printed, _, peak_mb = stopwatch(command, folder)
    seconds, summary = json.loads(printed)
    return Timing(seconds, peak_mb, summary)


def through_cli(job: Job, scene: Scene, folder: Path) -> Timing:
    positional, keywords = job.arguments(scene, folder)
    options = [f"--{name.replace('_', '-')}={value}".removesuffix("=True") for name, value in keywords.items()]
    command = [sys.executable, "-m", "crownsight", job.command, *positional, *options, "--json"]
    printed, seconds, peak_mb = stopwatch(command, folder)
    return Timing(seconds, peak_mb, json.loads(printed))


def through_qgis_process(job: Job, scene: Scene, folder: Path) -> Timing | None:
    """The whole command, less the same command's time to start QGIS and show the algorithm's help."""
    if not job.output:
        return None
    profile = folder / "profiles" / "default"
    (profile / "python" / "plugins").mkdir(parents=True)
    (profile / "python" / "plugins" / "crownsight_qgis").symlink_to(ROOT)
    (profile / "QGIS").mkdir()
    (profile / "QGIS" / "QGIS3.ini").write_text("[PythonPlugins]\ncrownsight_qgis=true\n")
    variables = dict.fromkeys(("QGIS_CUSTOM_CONFIG_PATH", "QGIS_OPTIONS_PATH"), str(folder))
    variables |= {"QT_QPA_PLATFORM": "offscreen", "CROWNSIGHT_PYTHON": sys.executable}

    def seconds(verb: str, *more: str) -> float:
        algorithm = f"crownsight:{job.command.replace('-', '_')}"
        command = ["micromamba", "run", "-p", QGIS, "qgis_process", verb, algorithm, *more]
        return stopwatch(command, folder, **variables)[1]

    positional, keywords = job.arguments(scene, folder)
    values = [*(f"INPUT={path}" for path in positional), *(f"{key.upper()}={value}" for key, value in keywords.items())]
    if "zones" in keywords and job.command == "count":
        values.append(f"ZONES_OUT={folder / 'zones.gpkg'}")
    # The first start also fills the new profile.
    start_s = min(seconds("help"), seconds("help"))
    return Timing(seconds("run", "--", *values) - start_s)


def through_dock(job: Job, scene: Scene, _folder: Path) -> Timing | None:
    """From pressing Run until the styled layers are in the project. None for what the dock does not offer."""
    if job.command not in _IN_THE_DOCK or not job.output or ("zones" in job.files and job.command != "inventory"):
        return None
    chm = Path(scene.file(job.files["chm"])) if "chm" in job.files else None
    timing = time_dock(job.command, Path(scene.file("image.tif")), chm, QGIS)
    return Timing(timing["seconds"], None, timing["summary"])


INTERFACES: dict[str, Callable[[Job, Scene, Path], Timing | None]] = {
    "python": through_python,
    "cli": through_cli,
    "qgis_process": through_qgis_process,
    "dock": through_dock,
}
