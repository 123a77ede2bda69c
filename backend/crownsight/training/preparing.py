"""From a user's labels and the starting model's card to a lesson."""

from collections.abc import Sequence
from dataclasses import replace
from math import sqrt

import numpy as np

from crownsight.engine.card import Card
from crownsight.errors import InputError
from crownsight.labels.cutting import cut_scenes
from crownsight.labels.labelled import Labelled
from crownsight.labels.scene import count_trees
from crownsight.progress import Progress
from crownsight.survey.trained import ground_in_degrees
from crownsight.training.lesson import Lesson, split_lesson

MOST_CLASSES = 50
_LEAST_PIECES = 4
_LONGEST_PIECE_PX = 1024
# The networks find crowns of about this many pixels best, and lose them below the smaller figure.
_GOOD_CROWN_PX, _SMALL_CROWN_PX = 28, 13


def prepare_lesson(
    start: Card, images: Sequence[Labelled], source: Sequence[Labelled], least_trees: int, seed: int, progress: Progress
) -> Lesson:
    card = _at_pixel_size(_for_labels(start, images), images)
    piece_m = sqrt(sum(image.ground_m2 for image in images) / _LEAST_PIECES)
    scenes = cut_scenes(images, card.gsd_m, min(piece_m / card.gsd_m + 2, _LONGEST_PIECE_PX), progress.part(0, 0.5))
    if (trees := count_trees(scenes)) < least_trees:
        raise InputError(
            f"The reviewed areas hold {trees} trees, and training needs at least {least_trees}. Label "
            f"{least_trees - trees} more, and mark their ground as reviewed."
        )
    elsewhere = cut_scenes(source, card.gsd_m, progress=progress.part(0.5, 1))
    if source and not count_trees(elsewhere):
        raise InputError("The labels of the other site hold no tree on reviewed ground. Leave out --source.")
    return split_lesson(card, scenes, elsewhere, seed)


def _for_labels(start: Card, images: Sequence[Labelled]) -> Card:
    """The starting card with the labels' classes, bands and ground, and nothing measured yet."""
    names = sorted({str(name) for image in images for name in image.class_names}) if start.task == "detect" else []
    if len(names) > MOST_CLASSES:
        raise InputError(f"The labels have {len(names)} classes, more than {MOST_CLASSES}. Check their class field.")
    training = {name: value for name, value in start.training.items() if name in ("data", "footprints")}
    training["ground"] = sorted({*start.training.get("ground", []), *ground_in_degrees(images)})
    bands, *others = {tuple(image.sources.bands or ()) for image in images}
    if bands and not others:
        training["bands"] = list(bands)
    return replace(start, classes=tuple(names or start.classes), thresholds={}, accuracy={}, training=training)


def _at_pixel_size(card: Card, images: Sequence[Labelled]) -> Card:
    """With finer pixels where the crowns are small, as seedlings are."""
    native_m = max(image.imagery.grid.gsd_m for image in images)
    if not card.serves(native_m):
        raise InputError(
            f"The imagery's pixels are {native_m:.2f} m, and {card.family} needs {card.gsd_range_m[1]:g} m or finer. "
            "For counts on imagery of up to 1 m, start from adatreeformer."
        )
    widths_m = np.concatenate([image.crown_widths_m for image in images])
    if not len(widths_m) or np.median(widths_m) >= _SMALL_CROWN_PX * card.gsd_m or native_m >= 0.8 * card.gsd_m:
        return card
    gsd_m = round(max(native_m, float(np.median(widths_m)) / _GOOD_CROWN_PX), 3)
    smallest_m, largest_m = np.percentile(widths_m, [1, 99]).round(2).tolist()
    gsd_range_m = (min(native_m, card.gsd_range_m[0]), round(2 * gsd_m, 3))
    return replace(card, gsd_m=gsd_m, gsd_range_m=gsd_range_m, crown_range_m=(smallest_m, largest_m))
