"""The old model against the new one, on ground that training never saw."""

from collections.abc import Sequence
from typing import Any

from crownsight.engine.card import Card
from crownsight.engine.model import Model
from crownsight.engine.session import Session
from crownsight.evaluation import predict_scenes, scorer_for
from crownsight.labels.scene import Scene
from crownsight.progress import Progress
from crownsight.training.validation import Validation


def compare_models(old: Model | None, new: Card, held: Sequence[Scene], progress: Progress) -> dict[str, Any]:
    """`metric`, `before`, `after`, `better` and a sentence under `notes`. Each model has its own thresholds."""
    validation = Validation(held, new)
    after = new.accuracy["validation"][validation.metric]
    summary = {"metric": validation.metric, "before": None, "after": after, "better": True}
    label = validation.metric.replace("_", " ").replace("mae", "error").replace("f1", "F1")
    if old is None or old.card.gsd_m != new.gsd_m:
        return summary | {"notes": [f"On held-out ground the {label} is {after:.2f}. No earlier model compares."]}
    predictions = predict_scenes(held, old.card, Session(old, "cpu").run, progress)
    before = scorer_for(new.task).headline(predictions, held, old.card)
    better = validation.is_better(after, before)
    verdict = "The new model is better." if better else f"The new model is not better: keep {old.name}, or review more."
    note = f"On held-out ground the {label} went from {before:.2f} to {after:.2f}. {verdict}"
    return summary | {"before": before, "better": bool(better), "notes": [note]}
