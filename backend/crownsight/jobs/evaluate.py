"""Measure a model against labelled trees."""

import time
from dataclasses import replace
from typing import Any

from crownsight.engine.model import choose_model, load_model
from crownsight.engine.session import Device, Session
from crownsight.errors import InputError
from crownsight.evaluation import predict_scenes, scorer_for
from crownsight.jobs import Summary
from crownsight.jobs.learning import Data, label_job, open_labels
from crownsight.labels.cutting import cut_scenes
from crownsight.paths import StrPath
from crownsight.progress import SILENT, Progress


@label_job
def evaluate(
    *,
    model: StrPath,
    data: Data,
    without_height: bool = False,
    device: Device = "auto",
    progress: Progress = SILENT,
    **label_options: Any,
) -> Summary:
    """Score a model on reviewed ground, with the thresholds in its card.

    Args:
        model: A model's name or file.
        without_height: Give the model the imagery alone.
    """
    started = time.perf_counter()
    card = load_model(model).card
    task, bands = card.task, label_options.pop("bands", None) or card.training.get("bands")
    images = open_labels(data, bands=bands, **label_options)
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
