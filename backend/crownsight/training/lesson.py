"""Labelled scenes, split into those to learn from and those to validate on."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from crownsight.engine.card import Card
from crownsight.errors import InputError
from crownsight.labels.scene import Scene, count_trees
from crownsight.training.validation import apart_from, hold_out, same_ground

_VALIDATION_SHARE = 0.2


@dataclass(frozen=True)
class Lesson:
    """What to learn from. With scenes of a `source` domain, AdaTreeFormer adapts by its paper's whole method."""

    card: Card
    training: Sequence[Scene]
    held: Sequence[Scene]
    source: Sequence[Scene] = ()


def split_lesson(card: Card, scenes: Sequence[Scene], source: Sequence[Scene] = (), seed: int = 0) -> Lesson:
    """Hold out ground that the models before this one were not trained on either, and record the rest in the card."""
    earlier = card.training.get("footprints", [])
    unseen = [scene for scene in scenes if not any(same_ground(scene.footprint, other) for other in earlier)]
    if not count_trees(unseen):
        raise InputError(
            "The starting model was trained on all of this ground, which leaves none to compare on. "
            "Review another patch, or start from a shipped model."
        )
    held = hold_out(unseen, min(_VALIDATION_SHARE * len(scenes) / len(unseen), 1), seed)
    training = apart_from(scenes, held)
    if not count_trees(training):
        raise InputError("All the trees stand in one spot, which leaves none to validate on. Review a second patch.")
    footprints = sorted({*map(tuple, earlier), *(scene.footprint for scene in training if scene.footprint)})
    facts = {
        "footprints": footprints,
        "with_height": card.height != "none" and any(scene.heights_m is not None for scene in training),
        "data": [*card.training.get("data", []), {"name": "the user's own labels", "trees": count_trees(training)}],
    }
    return Lesson(replace(card, training=card.training | facts), training, held, apart_from(source, held))
