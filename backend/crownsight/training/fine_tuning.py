"""Training a user's model from start to finish."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import torch

from crownsight.labels.scene import count_trees
from crownsight.networks.adatreeformer.adaptation import Adaptation
from crownsight.networks.adatreeformer.network import AdaTreeFormer
from crownsight.networks.family import Network
from crownsight.progress import Progress
from crownsight.training.atlas import Source
from crownsight.training.comparing import compare_models
from crownsight.training.finishing import describe_training, finish
from crownsight.training.lesson import Lesson
from crownsight.training.loop import Objective, Plan, fit
from crownsight.training.resuming import checkpoint_for
from crownsight.training.sampler import Sampler
from crownsight.training.starting import Start
from crownsight.training.validation import Validation

# A few patches are seen hundreds of times. Bold crops and small steps keep the network from learning them by heart.
_VARIETY = 0.6
# The batch size on a CPU, and the factor on the learning rate. The full method's steps cost more, and so go further.
_PLAIN_STEPS, _FULL_METHOD_STEPS = (3, 0.15), (2, 0.3)


def train_model(
    start: Start, lesson: Lesson, path: Path, minutes: float, device: torch.device, progress: Progress, seed: int = 0
) -> dict[str, Any]:
    """Write the model to `path`, and return the summary."""
    card = lesson.card
    torch.manual_seed(seed)
    network, fresh = start.network(len(card.classes))
    samplers = [
        Sampler([Source(scenes)], start.preset, card.classes, device, _VARIETY, seed)
        for scenes in (lesson.training, lesson.source)
        if scenes
    ]
    size, rate = _FULL_METHOD_STEPS if lesson.source else _PLAIN_STEPS
    learner, objective = _method(network, samplers, start.preset.batch_size if device.type == "cuda" else size)
    plan = Plan(minutes, checks=min(2 + int(minutes), 10), first=fresh)
    if start.model and card.gsd_m == start.card.gsd_m:
        plan = replace(plan, learning_rate=rate, settles_from=0)
    scenes = [*lesson.training, *lesson.held, *lesson.source]
    with checkpoint_for(scenes, start.card, card, minutes, start.preset.module_rates) as checkpoint:
        resumed, validation = checkpoint.exists(), Validation(lesson.held, card)
        history = fit(learner.to(device), start.preset, objective, validation, plan, progress.part(0, 0.9), checkpoint)
        facts = {"started_from": start.model.name if start.model else "ImageNet weights", "steps": history.steps}
        card = describe_training(card, lesson.training, **facts)
        card = finish(
            network, samplers[0], lesson.training, Validation(lesson.held, card), path, progress.part(0.9, 0.97)
        )
        comparison = compare_models(start.model, card, lesson.held, progress.part(0.97, 1))
    return comparison | {
        **facts,
        "task": card.task,
        "trees": count_trees(lesson.training),
        "validation_trees": count_trees(lesson.held),
        "classes": card.classes,
        "gsd_m": card.gsd_m,
        "thresholds": card.thresholds,
        "device": device.type,
        "resumed": resumed,
        "curve": history.curve,
    }


def _method(network: Network, samplers: Sequence[Sampler], size: int) -> tuple[Network, Objective]:
    """The module whose parameters learn, and its loss."""
    target, *source = samplers
    if not (source and isinstance(network, AdaTreeFormer)):
        return network, lambda done: network.loss(target.batch(size, done), done)
    adaptation = Adaptation(network)
    return adaptation, lambda done: adaptation.loss_across(source[0].batch(size), target.batch(size), done)
