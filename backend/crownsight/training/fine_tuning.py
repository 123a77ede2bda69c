"""Training a user's model from start to finish."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch

from crownsight.engine.card import Card
from crownsight.labels.scene import Scene
from crownsight.networks.family import Network
from crownsight.progress import Progress
from crownsight.training.atlas import Source
from crownsight.training.comparing import compare_models
from crownsight.training.finishing import describe_training, finish
from crownsight.training.loop import Objective, Plan, fit
from crownsight.training.preparing import Start
from crownsight.training.resuming import checkpoint_for
from crownsight.training.sampler import Sampler
from crownsight.training.validation import Validation

ObjectiveMaker = Callable[[Network, Sampler, int], Objective]
"""From the network, the sampler of the training scenes and the batch size."""

_CPU_BATCH_SIZE = 3
_VARIETY = 0.15
_FINE_TUNING_RATE = 0.3


def supervised(network: Network, sampler: Sampler, batch_size: int) -> Objective:
    return lambda done: network.loss(sampler.batch(batch_size, done), done)


def train_model(
    start: Start,
    card: Card,
    training: Sequence[Scene],
    held: Sequence[Scene],
    path: Path,
    minutes: float,
    device: torch.device,
    progress: Progress,
    objective: ObjectiveMaker = supervised,
) -> dict[str, Any]:
    """Write the model to `path`, and return the summary."""
    torch.manual_seed(0)
    network, fresh = start.network(len(card.classes))
    network.to(device)
    sampler = Sampler([Source(training)], start.preset, card.classes, device, _VARIETY)
    batch_size = start.preset.batch_size if device.type == "cuda" else _CPU_BATCH_SIZE
    same_task = start.model is not None and card.gsd_m == start.card.gsd_m
    plan = Plan(
        minutes, learning_rate=_FINE_TUNING_RATE if same_task else 1, checks=min(2 + int(minutes), 10), first=fresh
    )
    trees = sum(len(scene.reviewed_trees) for scene in training)
    data = [*start.card.training.get("data", []), {"name": "the user's own labels", "trees": trees}]
    validation = Validation(held, describe_training(card, training, data=data))

    with checkpoint_for([*training, *held], start.card, card, minutes, objective.__name__) as checkpoint:
        resumed = checkpoint.exists()
        losses = objective(network, sampler, batch_size)
        history = fit(network, start.preset, losses, validation, plan, progress.part(0, 0.9), checkpoint)
        facts = {"started_from": start.model.name if start.model else "ImageNet weights", "steps": history.steps}
        validation = replace(validation, card=replace(validation.card, training=validation.card.training | facts))
        card = finish(network, sampler, validation, path, progress.part(0.9, 0.97))
        comparison = compare_models(start.model, card, held, progress.part(0.97, 1))
    return (
        comparison
        | facts
        | {
            "task": card.task,
            "trees": trees,
            "validation_trees": sum(len(scene.reviewed_trees) for scene in held),
            "classes": card.classes,
            "gsd_m": card.gsd_m,
            "thresholds": card.thresholds,
            "device": device.type,
            "resumed": resumed,
            "curve": history.curve,
        }
    )
