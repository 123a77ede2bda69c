"""Holding out separate ground, and scoring on it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from crownsight.engine.card import Card
from crownsight.evaluation import Run, predict_scenes, scorer_for
from crownsight.labels.scene import Scene
from crownsight.networks.family import Network
from crownsight.progress import Progress
from crownsight.training.running import torch_run

# Bounds in degrees of plots that merely touch overlap a little.
_SAME_GROUND = 0.1


@dataclass(frozen=True)
class Validation:
    scenes: Sequence[Scene]
    card: Card

    @property
    def metric(self) -> str:
        return scorer_for(self.card.task).HEADLINE

    def is_better(self, score: float, than: float) -> bool:
        return score > than if scorer_for(self.card.task).HIGHER_IS_BETTER else score < than

    def score(self, network: Network, progress: Progress) -> float:
        predictions, card = self.calibrate(torch_run(network), progress)
        return scorer_for(card.task).headline(predictions, self.scenes, card)

    def calibrate(self, run: Run, progress: Progress) -> tuple[list[Any], Card]:
        """The predictions, and the card with the thresholds that suit them best."""
        predictions = predict_scenes(self.scenes, self.card, run, progress)
        thresholds = scorer_for(self.card.task).calibrate(predictions, self.scenes, self.card)
        return predictions, replace(self.card, thresholds=thresholds)


def hold_out(scenes: Sequence[Scene], share: float, seed: int = 0) -> list[Scene]:
    """About `share` of each site's scenes, spread from sparse to dense, and at least one that has trees."""
    random, by_site = np.random.default_rng(seed), defaultdict(list)
    ranked = sorted(scenes, key=lambda scene: (len(scene.boxes_px), scene.name))
    for scene in ranked:
        by_site[scene.site].append(scene)
    held: list[Scene] = []
    for members in by_site.values():
        if count := round(len(members) * share):
            held += [members[int((rank + random.uniform(0.3, 0.7)) * len(members) / count)] for rank in range(count)]
    if not any(len(scene.boxes_px) for scene in held):
        with_trees = [scene for scene in ranked if len(scene.boxes_px)]
        held.append(with_trees[(len(with_trees) - 1) // 2])
    return held


def apart_from(scenes: Sequence[Scene], held: Sequence[Scene]) -> list[Scene]:
    """The scenes that share no ground with the held ones."""
    return [scene for scene in scenes if not any(_same_ground(scene, other) for other in held)]


def _same_ground(first: Scene, second: Scene) -> bool:
    if first.footprint is None or second.footprint is None:
        return first.name == second.name
    bounds = np.reshape([first.footprint, second.footprint], (2, 2, 2))
    shared = (bounds[:, 1].min(axis=0) - bounds[:, 0].max(axis=0)).clip(min=0).prod()
    return shared > _SAME_GROUND * (bounds[:, 1] - bounds[:, 0]).prod(axis=1).min()
