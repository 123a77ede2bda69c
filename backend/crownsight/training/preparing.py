"""From a user's labels and starting model to what the loop needs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import sqrt

import numpy as np

from crownsight.engine.card import Card
from crownsight.engine.model import Model, load_model
from crownsight.errors import InputError
from crownsight.labels.cutting import cut_scenes
from crownsight.labels.labelled import Labelled
from crownsight.labels.scene import Scene
from crownsight.networks import FAMILIES, load_preset
from crownsight.networks.family import Network, Preset
from crownsight.paths import StrPath
from crownsight.progress import Progress
from crownsight.training.export import load_weights
from crownsight.training.validation import apart_from, hold_out

LEAST_TREES = 40
MOST_CLASSES = 50
_VALIDATION_SHARE = 0.2
_LEAST_PIECES = 4
_LONGEST_PIECE_PX = 1024
# The networks find crowns of about this many pixels best, and lose them below the smaller figure.
_GOOD_CROWN_PX, _SMALL_CROWN_PX = 28, 13


@dataclass(frozen=True)
class Start:
    """A preset, and the trained model to go on from if there is one."""

    preset: Preset
    model: Model | None

    @property
    def card(self) -> Card:
        return self.model.card if self.model else self.preset.card

    def network(self, classes: int) -> tuple[Network, set[str]]:
        """With the names of the parameters that a trained model could not fill."""
        try:
            network = self.preset.build(classes, self.model is None)
        except OSError as error:
            raise InputError(
                f"Cannot download the backbone's ImageNet weights ({error}). Go online, or start from a trained model."
            ) from error
        return network, load_weights(network, self.model) if self.model else set()


def choose_start(model: StrPath, preset: str | None = None, from_scratch: bool = False) -> Start:
    """A family's name with the preset ``paper``, or with `from_scratch`, starts from ImageNet weights."""
    if model in FAMILIES and (from_scratch or preset == "paper"):
        return Start(load_preset(str(model), preset or "compact"), None)
    trained = load_model(model)
    if trained.card.family not in FAMILIES or trained.card.preset not in ("compact", "paper"):
        raise InputError(f"{trained.name} is of a kind that this Crownsight cannot train. Start from another model.")
    if preset not in (None, trained.card.preset):
        raise InputError(f"{trained.name} has the preset {trained.card.preset}. Leave --preset out to go on from it.")
    return Start(load_preset(trained.card.family, trained.card.preset), None if from_scratch else trained)


def card_for(start: Card, images: Sequence[Labelled]) -> Card:
    """The starting card, with the labels' classes, and with finer pixels where their crowns are small."""
    names = sorted({str(name) for image in images for name in image.class_names}) if start.task == "detect" else []
    if len(names) > MOST_CLASSES:
        raise InputError(f"The labels have {len(names)} classes, more than {MOST_CLASSES}. Check their class field.")
    card = replace(start, classes=tuple(names or start.classes), thresholds={}, accuracy={})

    native_m = max(image.imagery.grid.gsd_m for image in images)
    if not card.serves(native_m):
        raise InputError(
            f"The imagery's pixels are {native_m:.2f} m, and {card.family} needs {card.gsd_range_m[1]:g} m or finer. "
            "For counts on imagery of up to 1 m, start from adatreeformer."
        )
    widths_m = np.concatenate([image.crown_widths_m for image in images])
    if len(widths_m) and np.median(widths_m) < _SMALL_CROWN_PX * card.gsd_m and native_m < 0.8 * card.gsd_m:
        gsd_m = round(max(native_m, float(np.median(widths_m)) / _GOOD_CROWN_PX), 3)
        card = replace(card, gsd_m=gsd_m, gsd_range_m=(min(native_m, card.gsd_range_m[0]), round(2 * gsd_m, 3)))
    return card


def split_scenes(images: Sequence[Labelled], gsd_m: float, progress: Progress) -> tuple[list[Scene], list[Scene]]:
    """Scenes to train on, and scenes on other ground to validate on."""
    longest_px = min(sqrt(sum(image.ground_m2 for image in images) / _LEAST_PIECES) / gsd_m + 2, _LONGEST_PIECE_PX)
    scenes = cut_scenes(images, gsd_m, longest_px, progress)
    if (trees := sum(len(scene.reviewed_trees) for scene in scenes)) < LEAST_TREES:
        raise InputError(
            f"The reviewed areas hold {trees} trees, and training needs at least {LEAST_TREES}. Label "
            f"{LEAST_TREES - trees} more, and mark their ground as reviewed."
        )
    held = hold_out(scenes, _VALIDATION_SHARE)
    training = apart_from(scenes, held)
    if not any(len(scene.reviewed_trees) for scene in training):
        raise InputError("All the trees stand in one spot, which leaves none to validate on. Review a second patch.")
    return training, held
