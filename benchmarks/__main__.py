"""Time Crownsight's jobs beside DeepForest, and print a Markdown table.

Without a choice of sizes, jobs or interfaces, it runs the essential rows. With one, it runs every combination.
"""

import argparse
import os
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from subprocess import CalledProcessError
from tempfile import TemporaryDirectory

from benchmarks import tables
from benchmarks.interfaces import INTERFACES, ROOT, Timing, stopwatch
from benchmarks.jobs import JOBS
from benchmarks.scenes import SCENES, Scene, build, scene_named

import crownsight

_SIZES = ("plot", "25ha", "750ha", "2cm")
_ESSENTIAL = [
    *product(["plot", "25ha"], ["count", "count-chm", "detect", "segment", "inventory", "cover", "height"], ["cli"]),
    *product(["25ha"], ["count", "detect"], ["python", "qgis_process", "dock"]),
    *product(["2cm", "750ha"], ["count", "detect"], ["cli"]),
]
_DEEPFOREST_PYTHON = ROOT / ".tools" / "deepforest" / "bin" / "python"
# Exactly three of DeepForest's windows across, so that it wastes nothing at the edges.
_DEEPFOREST_SCENE = Scene("deepforest", SCENES / "deepforest", 116, 0.1)
_SHORT_S = 3


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--sizes", nargs="+", help="plot, 2cm, or any hectares such as 250ha. By default all four.")
    parser.add_argument("--jobs", nargs="+", choices=JOBS, help="By default all.")
    parser.add_argument("--interfaces", nargs="+", choices=INTERFACES, help="By default all.")
    parser.add_argument("--all", action="store_true", help="Every combination, which takes hours.")
    parser.add_argument("--no-deepforest", action="store_true", help="Leave out the comparison.")
    chosen = parser.parse_args()
    runs = _ESSENTIAL
    if chosen.all or chosen.sizes or chosen.jobs or chosen.interfaces:
        runs = list(product(chosen.sizes or _SIZES, chosen.jobs or JOBS, chosen.interfaces or INTERFACES))
    scenes = {size: scene_named(size, SCENES) for size, _, _ in runs}
    for scene in scenes.values():
        build(scene)

    machine = crownsight.doctor()
    runtime = f"ONNX Runtime {machine['libraries']['onnxruntime']} on the {machine['device']} device"
    print(f"{machine['platform']}, {os.cpu_count()} cores, {runtime}.")
    deepforest_s_per_ha = None if chosen.no_deepforest else _time_deepforest()
    tables.header("Imagery", "Job", "Interface", "Seconds", "s/ha", "Times DeepForest", "Peak MB", "In the network")
    failures = []
    for size, job, interface in runs:
        try:
            if timing := _median_run(job, scenes[size], interface):
                compared = deepforest_s_per_ha if JOBS[job].source == "image.tif" else None
                tables.row(size, job, interface, *_figures(timing, scenes[size], compared))
        except (RuntimeError, CalledProcessError, crownsight.CrownsightError) as error:
            failures.append(f"{size} {job} {interface}: {error}")
            tables.row(size, job, interface, "failed", *[""] * 4)
    if failures:
        raise SystemExit("\n".join(failures))


def _time_deepforest() -> float:
    build(scene := _DEEPFOREST_SCENE)
    with TemporaryDirectory() as folder:
        command = [_DEEPFOREST_PYTHON, "-P", ROOT / "benchmarks" / "time_deepforest.py", scene.file("image.tif")]
        printed, _, peak_mb = stopwatch(command, Path(folder), HF_HUB_OFFLINE="1")
    s_per_ha = float(printed.split()[-1]) / scene.area_ha
    print(f"DeepForest takes {s_per_ha:.1f} s/ha and {peak_mb:,.0f} MB, timed on {scene.area_ha:.2f} ha.")
    return s_per_ha


def _median_run(job: str, scene: Scene, interface: str) -> Timing | None:
    """A short run is made three times, unless that would start QGIS three times."""
    needs_heights = {"chm.tif", "dsm.tif"} & {JOBS[job].source, *JOBS[job].files.values()}
    if needs_heights and not Path(scene.file("chm.tif")).exists():
        return None
    timings: list[Timing] = []
    while not timings or (len(timings) < 3 and timings[0].seconds < _SHORT_S and interface in ("python", "cli")):
        with TemporaryDirectory(dir=SCENES) as folder:
            if not (timing := INTERFACES[interface](JOBS[job], scene, Path(folder))):
                return None
        timings.append(timing)
    return sorted(timings, key=lambda timing: timing.seconds)[len(timings) // 2]


def _figures(timing: Timing, scene: Scene, deepforest_s_per_ha: float | None) -> Iterator[str]:
    s_per_ha, network_s = timing.seconds / scene.area_ha, timing.summary.get("network_seconds")
    yield f"{timing.seconds:.2f}"
    yield f"{s_per_ha:.3f}"
    yield f"{deepforest_s_per_ha / s_per_ha:.0f}" if deepforest_s_per_ha else ""
    yield f"{timing.peak_mb:.0f}" if timing.peak_mb else ""
    yield f"{network_s / timing.seconds:.0%}" if network_s else ""


if __name__ == "__main__":
    main()
