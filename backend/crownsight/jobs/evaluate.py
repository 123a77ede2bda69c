"""Measure a model against labelled trees."""

import time
from collections.abc import Sequence
from dataclasses import replace

from crownsight.engine.model import choose_model, load_model
from crownsight.engine.session import Device, Session
from crownsight.errors import InputError
from crownsight.evaluation import predict_scenes, scorer_for
from crownsight.geo.imagery import Images
from crownsight.jobs import Summary
from crownsight.labels.cutting import cut_scenes
from crownsight.labels.reading import read_labels
from crownsight.labels.sources import Sources
from crownsight.paths import StrPath
from crownsight.progress import SILENT, Progress


def evaluate(
    *,
    model: StrPath,
    data: StrPath | Sequence[StrPath],
    without_height: bool = False,
    image: Images | None = None,
    reviewed: StrPath | None = None,
    chm: StrPath | None = None,
    dsm: StrPath | None = None,
    dtm: StrPath | None = None,
    bands: Sequence[int] | None = None,
    gsd: float | None = None,
    crs: str | None = None,
    device: Device = "auto",
    progress: Progress = SILENT,
) -> Summary:
    """Score a model on reviewed ground, with the thresholds in its card.

    Args:
        model: A model's name or file.
        data: Annotation files, folders of labelled images, or a layer of trees with --image and --reviewed.
        without_height: Give the model the imagery alone.
        image: The orthophoto that a plain layer of trees belongs to.
        reviewed: The polygons inside which a plain layer holds every tree.
        chm: A canopy height model, in place of the annotation file's heights.
        dsm: A surface model, likewise.
        dtm: A terrain model to go with --dsm.
        bands: The red, green and blue bands, such as 3,2,1.
        gsd: The pixel size in metres of images without a georeference.
        crs: The CRS of --image, where its file has none or a wrong one.
        device: Where to run the network.
    """
    started = time.perf_counter()
    task = load_model(model).card.task
    images = read_labels(data, Sources(image or (), chm, dsm, dtm, bands, gsd, crs), reviewed)
    chosen = choose_model(task, max(labelled.imagery.grid.gsd_m for labelled in images), False, model)
    scenes = cut_scenes(images, chosen.card.gsd_m, progress=progress.part(0, 0.2))
    if not scenes:
        raise InputError("No ground is marked as reviewed, so there is nothing to score. Review a patch first.")
    if without_height:
        scenes = [replace(scene, heights_m=None) for scene in scenes]
    session = Session(chosen, device)
    predictions = predict_scenes(scenes, chosen.card, session.run, progress.part(0.2, 1))
    report = scorer_for(task).report(predictions, scenes, chosen.card)
    return report | {"model": chosen.name, "device": session.device, "seconds": time.perf_counter() - started}
