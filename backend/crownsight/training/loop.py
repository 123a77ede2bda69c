"""The training loop: a budget, an average of the weights, regular validation and a checkpoint."""

import time
from collections import defaultdict
from collections.abc import Callable, Collection
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path

import torch
from torch import Tensor

from crownsight.errors import InputError
from crownsight.networks.family import Network, Preset
from crownsight.progress import Progress
from crownsight.training.running import training_precision
from crownsight.training.validation import Validation

Objective = Callable[[float], Tensor]
"""From the progress through training to the loss on a fresh batch."""

_WARM_UP = 0.05
_AVERAGED_SHARE = 0.1


@dataclass(frozen=True)
class Plan:
    """Training ends after `minutes` or `steps`, whichever comes first, and validates `checks` times on the way."""

    minutes: float = float("inf")
    steps: float = float("inf")
    learning_rate: float = 1.0
    """A factor on the preset's."""
    checks: int = 8
    first: Collection[str] = ()
    """The parameters that alone learn during the warm-up, because they start afresh while the rest is trained."""
    keeps_last: bool = False
    """Whether the last weights stay whatever they score. After a long run, a few plots' best is mostly luck."""
    settles_from: float = 0.75
    """From this progress on, the network runs as in inference: without dropout, and with fixed batch statistics."""


@dataclass
class History:
    steps: int = 0
    seconds: float = 0.0
    curve: list[dict[str, float]] = field(default_factory=list)
    """At each validation: ``step``, ``seconds``, ``loss`` and the validation's ``score``."""

    def progress(self, plan: Plan) -> float:
        return min(max(self.steps / plan.steps, self.seconds / 60 / plan.minutes), 1.0)


def fit(
    network: Network,
    preset: Preset,
    objective: Objective,
    validation: Validation,
    plan: Plan,
    progress: Progress,
    checkpoint: Path | None = None,
) -> History:
    """Train `network`, on its own device, and leave it with the latest weights that no earlier ones clearly beat.

    A `checkpoint` that exists is resumed. Each validation is reported to `progress` as ``curve`` and ``metric``.
    """
    trainer = _Trainer(network, preset, plan)
    if checkpoint and checkpoint.exists():
        trainer.restore(checkpoint)
    history, losses = trainer.history, []
    started, reported = time.monotonic() - history.seconds, 0.0
    while history.progress(plan) < 1:
        losses.append(trainer.step(objective))
        history.seconds = time.monotonic() - started
        done, stopping = history.progress(plan), progress.finish_early.is_set()
        if history.seconds > reported + 0.25:
            progress.update(done, "Training")
            reported = history.seconds
        if done * plan.checks >= len(history.curve) + 1 or done >= 1 or stopping:
            trainer.validate(validation, float(torch.stack(losses).mean()), progress.part(done, done))
            losses.clear()
            progress.update(done, "Training", curve=history.curve, metric=validation.metric)
            if checkpoint:
                trainer.save(checkpoint)
        if stopping:
            break
    network.load_state_dict(trainer.best)
    network.eval()
    return history


class _Trainer:
    def __init__(self, network: Network, preset: Preset, plan: Plan) -> None:
        self.network, self.preset, self.plan = network.train(), preset, plan
        network.to(memory_format=torch.channels_last)
        self.precision = training_precision(preset, next(network.parameters()).device)
        by_rate = defaultdict(list)
        for name, parameter in network.named_parameters():
            by_rate[preset.rate_of(name)].append(parameter)
        self.optimiser = preset.optimiser([{"params": parameters} for parameters in by_rate.values()])
        self.peak_rates = [self.optimiser.defaults["lr"] * plan.learning_rate * rate for rate in by_rate]
        self.average = deepcopy(network).eval()
        self.best: dict[str, Tensor] = {}
        self.history = History()
        self._weights, self._averages = (
            [value for value in module.state_dict().values() if value.is_floating_point()]
            for module in (network, self.average)
        )

    def step(self, objective: Objective) -> Tensor:
        done = self.history.progress(self.plan)
        for group, rate in zip(self.optimiser.param_groups, self.peak_rates, strict=True):
            group["lr"] = rate * min(done / _WARM_UP + 0.02, 1) * self.preset.schedule(done)
        self.network.train(done < self.plan.settles_from)
        with self.precision:
            loss = objective(done)
        self.optimiser.zero_grad()
        loss.backward()
        if self.plan.first and done < _WARM_UP:
            for name, parameter in self.network.named_parameters():
                parameter.grad = parameter.grad if name in self.plan.first else None
        torch.nn.utils.clip_grad_norm_(self.network.parameters(), self.preset.max_gradient_norm)
        with self.precision:  # for Muon's matrix products
            self.optimiser.step()
        self.history.steps += 1
        torch._foreach_lerp_(self._averages, self._weights, 1 / (1 + _AVERAGED_SHARE * self.history.steps))
        return loss.detach()

    def validate(self, validation: Validation, loss: float, progress: Progress) -> None:
        if not all(weights.isfinite().all() for weights in self._averages):
            raise InputError("Training diverged. Check the labels and heights, or start from another model.")
        score, curve = validation.score(self.average, progress), self.history.curve
        if not any(validation.is_clearly_better(earlier["score"], score) for earlier in curve) or self.plan.keeps_last:
            self.best = deepcopy(self.average.state_dict())
        curve.append({"step": self.history.steps, "seconds": self.history.seconds, "loss": loss, "score": score})

    def save(self, path: Path) -> None:
        parts = {name: getattr(self, name).state_dict() for name in ("network", "average", "optimiser")}
        unfinished = path.with_suffix(".partial")
        torch.save(parts | {"best": self.best, "history": vars(self.history)}, unfinished)
        unfinished.replace(path)

    def restore(self, path: Path) -> None:
        saved = torch.load(path, map_location="cpu", weights_only=True)
        for name in ("network", "average", "optimiser"):
            getattr(self, name).load_state_dict(saved[name])
        self.best, self.history = saved["best"], History(**saved["history"])
