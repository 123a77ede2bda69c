"""Scoring a network on scenes, the same way for PyTorch during training and for ONNX Runtime afterwards.

Each task has a module that follows `Scorer`. They import nothing beyond NumPy and SciPy.
"""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Any, Protocol, cast

import numpy as np

from crownsight.engine.card import Card, Task
from crownsight.labels.scene import Scene
from crownsight.progress import Progress

Run = Callable[[dict[str, np.ndarray]], dict[str, np.ndarray]]
"""One tile's inputs to its outputs, like `Session.run`."""


class Scorer(Protocol):
    HEADLINE: str
    """The name of the figure that `headline` gives."""
    HIGHER_IS_BETTER: bool

    def predict(self, scene: Scene, card: Card, run: Run) -> Any:
        """The network's answer for a scene, before the card's thresholds."""

    def calibrate(self, predictions: Sequence[Any], scenes: Sequence[Scene], card: Card) -> dict[str, float]:
        """The thresholds that score best."""

    def headline(self, predictions: Sequence[Any], scenes: Sequence[Scene], card: Card) -> float:
        """The one figure that picks the best weights. It must be quick."""

    def report(self, predictions: Sequence[Any], scenes: Sequence[Scene], card: Card) -> dict[str, Any]:
        """Every figure, for `crownsight evaluate`."""


def scorer_for(task: Task) -> Scorer:
    return cast(Scorer, import_module(f"{__name__}.{task}"))


def predict_scenes(scenes: Sequence[Scene], card: Card, run: Run, progress: Progress) -> list[Any]:
    predictions = []
    for done, scene in enumerate(scenes):
        progress.update(done / len(scenes), "Scoring")
        predictions.append(scorer_for(card.task).predict(scene, card, run))
    return predictions
