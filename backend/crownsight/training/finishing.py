"""From trained weights to a model file whose card was measured on that very file."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from pathlib import Path
from typing import Any

import numpy as np

from crownsight.engine.card import Card
from crownsight.engine.familiarity import training_range
from crownsight.engine.model import Model
from crownsight.engine.session import Session
from crownsight.evaluation import predict_scenes, scorer_for
from crownsight.evaluation.count import scene_counts
from crownsight.labels.scene import Scene
from crownsight.networks.family import Network
from crownsight.progress import Progress
from crownsight.training.export import export_graph, save_model, scale_outputs
from crownsight.training.sampler import Sampler
from crownsight.training.validation import Validation

_MOST_LEVELLING_SCENES = 100
_LARGEST_FACTOR = 2.0


def finish(
    network: Network,
    sampler: Sampler,
    typical: Sequence[Scene],
    validation: Validation,
    path: Path,
    progress: Progress,
    tiles: int = 2,
) -> Card:
    """Export, with activation ranges from that many `tiles`, then choose the thresholds and score on validation.

    A counter is first scaled to be right in total on the `typical` training scenes.
    """
    progress.update(0, "Exporting the model")
    graph = export_graph(network, sampler.tiles(tiles))
    save_model(graph, validation.card, path)
    model = Model(path, validation.card)
    if model.card.task == "count":
        scale_outputs(graph, _levelling_factor(model, typical, progress.part(0.3, 0.8)))
        save_model(graph, model.card, path)
    predictions, card = validation.calibrate(Session(model, "cpu").run, progress.part(0.8, 1))
    report = scorer_for(card.task).report(predictions, validation.scenes, card)
    card = replace(card, accuracy={"validation": {name: value for name, value in report.items() if np.isscalar(value)}})
    save_model(graph, card, path)
    return card


def _levelling_factor(model: Model, scenes: Sequence[Scene], progress: Progress) -> float:
    """Augmented crops and int8 arithmetic both leave a counter's totals on plain imagery some percent off."""
    scenes = scenes[:: ceil(len(scenes) / _MOST_LEVELLING_SCENES)]
    predictions = predict_scenes(scenes, model.card, Session(model, "cpu").run, progress)
    predicted, labelled = (counts.sum() for counts in scene_counts(predictions, scenes))
    return float(np.clip(labelled / max(predicted, 1e-6), 1 / _LARGEST_FACTOR, _LARGEST_FACTOR))


def describe_training(card: Card, scenes: Sequence[Scene], **facts: Any) -> Card:
    """The card with what the model has seen: its crown sizes, densities and kind of imagery."""
    sides_m = np.concatenate(
        [(scene.boxes_px[:, 2:] - scene.boxes_px[:, :2])[scene.sized].mean(axis=1) * scene.gsd_m for scene in scenes]
    )
    smallest_m, largest_m = np.percentile(sides_m, [1, 99.9]).tolist() if len(sides_m) else (0, 0)
    crown_range_m = (round(smallest_m, 2), round(largest_m, 2)) if largest_m else card.crown_range_m
    return replace(card, crown_range_m=crown_range_m, training=card.training | training_range(scenes) | facts)
