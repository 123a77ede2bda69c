"""Holding out separate ground, and scoring on it."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from crownsight.engine.card import Card
from crownsight.evaluation import Run, predict_scenes, scorer_for
from crownsight.labels.scene import Scene, count_trees
from crownsight.networks.family import Network
from crownsight.progress import Progress
from crownsight.training.running import torch_run

# Bounds in degrees of plots that merely touch overlap a little.
_SAME_GROUND = 0.1
_SPREAD_OF_A_SHARE = 0.5


@dataclass(frozen=True)
class Validation:
    scenes: Sequence[Scene]
    card: Card

    @property
    def metric(self) -> str:
        return scorer_for(self.card.task).HEADLINE

    def is_better(self, score: float, than: float) -> bool:
        return score > than if scorer_for(self.card.task).HIGHER_IS_BETTER else score < than

    def is_clearly_better(self, score: float, than: float) -> bool:
        """By more than about one standard error, as if each held-out tree were a separate draw."""
        trees = max(count_trees(self.scenes), 1)
        spread = trees / len(self.scenes) if self.card.task == "count" else _SPREAD_OF_A_SHARE
        return self.is_better(score, than) and abs(score - than) > spread / trees**0.5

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
    rng, by_site = np.random.default_rng(seed), defaultdict(list)
    ranked = sorted(scenes, key=lambda scene: (len(scene.boxes_px), scene.name))
    for scene in ranked:
        by_site[scene.site].append(scene)
    held: list[Scene] = []
    for members in by_site.values():
        if count := round(len(members) * share):
            held += [members[int((rank + rng.uniform(0.3, 0.7)) * len(members) / count)] for rank in range(count)]
    if not any(len(scene.boxes_px) for scene in held):
        with_trees = [scene for scene in ranked if len(scene.boxes_px)]
        held.append(with_trees[(len(with_trees) - 1) // 2])
    return held


def apart_from(scenes: Sequence[Scene], held: Sequence[Scene]) -> list[Scene]:
    """The scenes that share no ground with the held ones. Without a georeference, only the name can tell."""

    def shared(scene: Scene, other: Scene) -> bool:
        placed = scene.footprint and other.footprint
        return same_ground(scene.footprint, other.footprint) if placed else scene.name == other.name

    return [scene for scene in scenes if not any(shared(scene, other) for other in held)]


def same_ground(first: Sequence[float] | None, second: Sequence[float] | None) -> bool:
    """Whether two footprints overlap."""
    if first is None or second is None:
        return False
    width, height = (min(first[axis + 2], second[axis + 2]) - max(first[axis], second[axis]) for axis in (0, 1))
    smaller = min((east - west) * (north - south) for west, south, east, north in (first, second))
    return min(width, height) > 0 and width * height > _SAME_GROUND * smaller
