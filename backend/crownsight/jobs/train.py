"""Train or fine-tune a model."""

import time
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from crownsight.engine.session import Device
from crownsight.errors import InputError, require_extra
from crownsight.geo.imagery import Images
from crownsight.jobs import Summary
from crownsight.labels.reading import read_labels
from crownsight.labels.sources import Sources
from crownsight.outputs import Outputs
from crownsight.paths import StrPath
from crownsight.progress import SILENT, Progress


def train(
    output: StrPath,
    *,
    model: StrPath,
    data: StrPath | Sequence[StrPath],
    minutes: float = 5.0,
    preset: Literal["compact", "paper"] | None = None,
    from_scratch: bool = False,
    image: Images | None = None,
    reviewed: StrPath | None = None,
    chm: StrPath | None = None,
    dsm: StrPath | None = None,
    dtm: StrPath | None = None,
    bands: Sequence[int] | None = None,
    gsd: float | None = None,
    crs: str | None = None,
    device: Device = "auto",
    overwrite: bool = False,
    progress: Progress = SILENT,
) -> Summary:
    """Train a model on labelled trees, and compare it with the starting model on ground that training never saw.

    Args:
        output: The model file to write, ending in .onnx.
        model: The model to start from: a name or a file.
        data: Annotation files, folders of labelled images, or a layer of trees with --image and --reviewed.
        minutes: How long to train. Reading and exporting come on top.
        preset: The network's size. By default the starting model's. 'paper' starts from ImageNet weights.
        from_scratch: Take only the model's structure, and download ImageNet weights for its backbone.
        image: The orthophoto that a plain layer of trees belongs to.
        reviewed: The polygons inside which a plain layer holds every tree.
        chm: A canopy height model, in place of the annotation file's heights.
        dsm: A surface model, likewise.
        dtm: A terrain model to go with --dsm.
        bands: The three bands to train on, such as 4,1,2 for near infrared, red and green.
        gsd: The pixel size in metres of images without a georeference.
        crs: The CRS of --image, where its file has none or a wrong one.
        device: Where to train.
        overwrite: Replace an existing output.
    """
    require_extra("train", "torch")
    from crownsight.training.fine_tuning import train_model
    from crownsight.training.preparing import card_for, choose_start, split_scenes
    from crownsight.training.running import torch_device

    started = time.perf_counter()
    if not minutes > 0:
        raise InputError("--minutes must be more than zero.")
    if Path(output).suffix != ".onnx":
        raise InputError(f"{output} would be a model file. Give it the extension .onnx.")
    start, where = choose_start(model, preset, from_scratch), torch_device(device)
    images = read_labels(data, Sources(image or (), chm, dsm, dtm, bands, gsd, crs), reviewed)
    training_card = card_for(start.card, images)
    with Outputs([start.model.path if start.model else None], overwrite) as outputs:
        path = outputs.stage(output)
        training, held = split_scenes(images, training_card.gsd_m, progress.part(0, 0.03))
        summary = train_model(start, training_card, training, held, path, minutes, where, progress.part(0.03, 1))
    return summary | {"model": Path(output).stem, "output": str(output), "seconds": time.perf_counter() - started}
