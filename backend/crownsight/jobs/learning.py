"""What the jobs that read labelled trees have in common."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from crownsight.engine.model import model_file
from crownsight.engine.session import Device
from crownsight.errors import InputError
from crownsight.geo.imagery import Images
from crownsight.jobs import Job, Summary
from crownsight.jobs.sharing import with_shared_options
from crownsight.labels.labelled import Labelled
from crownsight.labels.reading import read_labels
from crownsight.labels.sources import Sources
from crownsight.outputs import Outputs
from crownsight.paths import StrPath
from crownsight.progress import Progress

if TYPE_CHECKING:
    from crownsight.training.starting import Start

Data = StrPath | Sequence[StrPath]

LONGEST_MINUTES = 7 * 24 * 60

_SHARED_HELP = {
    "data": "Annotation files, folders of labelled images, or a layer of trees with --image and --reviewed.",
    "image": "The orthophoto that a plain layer of trees belongs to.",
    "reviewed": "The polygons inside which a plain layer holds every tree.",
    "chm": "A canopy height model, in place of the annotation file's heights.",
    "dsm": "A surface model, likewise.",
    "bands": "The three bands to read, such as 4,1,2 for near infrared, red and green.",
    "crs": "The CRS of --image, where its file has none or a wrong one.",
    "output": "The model file to write, ending in .onnx.",
    "minutes": "How long to train. Reading and exporting come on top.",
    "seed": "The seed for the crops and for the choice of held-out ground.",
}


def open_labels(
    data: Data,
    *,
    image: Images | None = None,
    reviewed: StrPath | None = None,
    chm: StrPath | None = None,
    dsm: StrPath | None = None,
    dtm: StrPath | None = None,
    bands: Sequence[int] | None = None,
    gsd: float | None = None,
    crs: str | None = None,
) -> list[Labelled]:
    return read_labels(data, Sources(image or (), chm, dsm, dtm, bands, gsd, crs), reviewed)


def label_job[J: Job](job: J) -> J:
    """Give a job the options of `open_labels`."""
    return with_shared_options(job, open_labels, **_SHARED_HELP)


def learn(
    start: "Start",
    images: Sequence[Labelled],
    source: Sequence[Labelled],
    output: StrPath,
    least_trees: int,
    minutes: float,
    seed: int,
    device: Device,
    overwrite: bool,
    progress: Progress,
) -> Summary:
    from crownsight.training.fine_tuning import train_model
    from crownsight.training.preparing import prepare_lesson
    from crownsight.training.running import torch_device

    started, where = time.perf_counter(), torch_device(device)
    if not 0 < minutes <= LONGEST_MINUTES:
        raise InputError(f"--minutes must be more than zero, and at most {LONGEST_MINUTES}.")
    if seed < 0:
        raise InputError("--seed must not be negative.")
    with Outputs([start.model.path if start.model else None], overwrite) as outputs:
        path = outputs.stage(model_file(output))
        lesson = prepare_lesson(start.card, images, source, least_trees, seed, progress.part(0, 0.03))
        summary = train_model(start, lesson, path, minutes, where, progress.part(0.03, 1), seed)
    written = {"model": Path(output).stem, "output": str(Path(output).absolute())}
    return summary | written | {"seconds": time.perf_counter() - started}
