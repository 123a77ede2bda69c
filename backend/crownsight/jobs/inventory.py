"""Run the three kinds of model over an orthophoto, and sum their results by stand."""

import time
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from crownsight.engine.card import Task
from crownsight.engine.scan import Scan, open_scan
from crownsight.errors import InputError
from crownsight.geo.imagery import Images
from crownsight.geo.zones import read_zones
from crownsight.jobs import Summary
from crownsight.jobs.count import count_trees
from crownsight.jobs.detect import write_trees
from crownsight.jobs.scanning import scan_job
from crownsight.jobs.segment import write_crowns
from crownsight.outputs import Outputs
from crownsight.paths import StrPath
from crownsight.progress import SILENT, Progress
from crownsight.stands.rasters import novelty_map
from crownsight.stands.record import FILES, Answer, Record, better_count, describe_inputs, describe_model, file_names
from crownsight.stands.stands import Stands, read_exclusions, whole_area
from crownsight.stands.table import make_table
from crownsight.stands.trees import read_trees
from crownsight.stands.units import Units

_TASKS: dict[str, Task] = {"detector": "detect", "counter": "count", "segmenter": "segment"}


@scan_job
def inventory(
    image: Images,
    output: StrPath,
    *,
    zones: StrPath | None = None,
    exclusions: StrPath | None = None,
    units: Units = "metric",
    answer: Answer = "auto",
    model: StrPath | None = None,
    counter: StrPath | None = None,
    segmenter: StrPath | None = None,
    overwrite: bool = False,
    progress: Progress = SILENT,
    **scan_options: Any,
) -> Summary:
    """Make single trees, crowns, density, canopy cover and a stand table.

    Args:
        output: The folder to write.
        zones: Stand polygons. Without them, the whole area is one stand.
        exclusions: Polygons of roads, water or buildings, which are left out of every stand.
        units: The units of the stand table.
        answer: Which count is the table's `trees`. With auto, that of the model that did better on validation.
        model: The detector's name or file. By default the shipped one.
        counter: The counting model's name or file. By default the best shipped one for the inputs.
        segmenter: The crown model's name or file. By default the shipped one.
    """
    started, folder = time.perf_counter(), Path(output).absolute()
    if folder.is_file():
        raise InputError(f"{output} is a file. An inventory is a folder: give it another name.")
    scans = {
        role: open_scan(task, image, progress, model=chosen, **scan_options)
        for (role, task), chosen in zip(_TASKS.items(), (model, counter, segmenter), strict=True)
    }
    detector = scans["detector"]
    grid = detector.grid.crop(detector.area)
    gross = read_zones(zones, grid) if zones else whole_area(grid)
    stands = Stands(gross, read_exclusions(exclusions) if exclusions else None, grid)
    detector.check_heights_in(stands.net)
    names = file_names(detector.model.card.training)

    read = [zones, exclusions, *(path for scan in scans.values() for path in scan.paths)]
    with Outputs(read, overwrite) as outputs:
        files = {role: outputs.stage(folder / name) for role, name in names.items()}
        runs = _run_models(scans, files, progress.part(0, 0.95))
        heights = {role: scan_options.get(role) for role in ("chm", "dsm", "dtm")}
        models = {role: describe_model(scan.model, runs[role]["device"]) for role, scan in scans.items()}
        record = Record(
            inputs=describe_inputs(image=image, **heights, zones=zones, exclusions=exclusions),
            settings={"units": units, "answer": answer}
            | {name: scan_options[name] for name in ("extent", "bands", "gsd", "crs") if scan_options.get(name)},
            models=models,
            metres_per_unit=grid.metres_per_unit,
            count_source=better_count(models),
        )
        trees = read_trees(files["trees"], grid, detector.model.card)
        checked = {name: values[: len(stands)] for name, values in detector.height_check.columns().items()}
        table = make_table(stands, trees, files, record, checked, progress.part(0.95, 1))
        stands.write(files["stands"], table.columns)
        for path in files.values():
            table.record.stamp(path)
    if overwrite and "novelty" not in names:
        (folder / FILES["novelty"]).unlink(missing_ok=True)

    summary = table.summary()
    return summary | {
        "smallest_crown_m": runs["detector"]["smallest_crown_m"],
        "model": ", ".join(scan.model.name for scan in scans.values()),
        "device": ", ".join(sorted({run["device"] for run in runs.values()})),
        "seconds": time.perf_counter() - started,
        "output": str(folder),
        "notes": _notes(runs) + summary["notes"],
    }


def _run_models(scans: dict[str, Scan], files: dict[str, Path], progress: Progress) -> dict[str, Summary]:
    with ExitStack() as stack:
        tasks = [stack.enter_context(novelty_map(scans["detector"], files["novelty"]))] if "novelty" in files else []
        found = write_trees(scans["detector"], progress.part(0, 0.35), files["trees"], files["trees"], None, tasks)
    count_trees(scans["counter"], progress.part(0.35, 0.6), files["density"])
    outlined, _ = write_crowns(scans["segmenter"], progress.part(0.6, 1), files["crowns"], files["canopy"])
    return {"detector": found, "counter": scans["counter"].summary(), "segmenter": outlined}


def _notes(runs: dict[str, Summary]) -> list[str]:
    """The scans say much the same of their inputs, in figures that differ a little. The first to say it is kept."""
    first: dict[str, str] = {}
    for note in (note for run in runs.values() for note in run["notes"]):
        first.setdefault("".join(filter(str.isalpha, note))[:60], note)
    return list(first.values())
