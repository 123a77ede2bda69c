"""The card in a model file's metadata: all that the engine and the user need to know about the weights."""

import json
import math
from dataclasses import asdict, dataclass, field
from typing import Any, Literal, get_args

from crownsight.engine.inputs import HEIGHT_STRIDE
from crownsight.errors import InputError

FORMAT_VERSION = 1
METADATA_KEY = "crownsight"

# Measured pixel sizes stray a little from their nominal value.
_GSD_TOLERANCE = 1.02
_SEEDLING_CROWN_M = 3.0
_FINEST_GSD_M, _COARSEST_GSD_M, _LARGEST_TILE_PX = 0.001, 10.0, 4096

Task = Literal["count", "detect", "segment"]
HeightUse = Literal["none", "optional"]


@dataclass(frozen=True)
class Card:
    family: str
    preset: str
    task: Task
    gsd_m: float
    gsd_range_m: tuple[float, float]
    tile_px: int
    margin_px: int
    height: HeightUse = "none"
    bands: tuple[str, ...] = ("red", "green", "blue")
    normalisation: str = "image: bytes; height: metres above ground, -1 where unknown; both scaled inside the graph"
    classes: tuple[str, ...] = ("tree",)
    thresholds: dict[str, float] = field(default_factory=dict)
    crown_range_m: tuple[float, float] | None = None
    training: dict[str, Any] = field(default_factory=dict)
    accuracy: dict[str, Any] = field(default_factory=dict)
    format_version: int = FORMAT_VERSION

    @property
    def uses_heights(self) -> bool:
        """Training without heights leaves a network's height branch useless, even if it once worked."""
        return self.height != "none" and self.training.get("with_height", True)

    def serves(self, gsd_m: float) -> bool:
        """Finer imagery can always be averaged down. Coarser imagery cannot be sharpened."""
        return gsd_m <= self.gsd_range_m[1] * _GSD_TOLERANCE

    @property
    def finds_seedlings(self) -> bool:
        """A seedling model has seen only small crowns."""
        return bool(self.crown_range_m and self.crown_range_m[1] <= _SEEDLING_CROWN_M)

    def to_json(self) -> str:
        return json.dumps(asdict(self))


def parse_card(text: str, source: str) -> Card:
    try:
        values = json.loads(text)
        if values["format_version"] > FORMAT_VERSION:
            raise InputError(f"{source} was made by a newer Crownsight. Upgrade Crownsight to use it.")
        card = Card(**values | {name: tuple(value) for name, value in values.items() if isinstance(value, list)})
        if wrong := [name for name, sound in _soundness(card).items() if not sound]:
            raise ValueError(f"impossible {', '.join(wrong)}")
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as error:
        raise InputError(f"The card of {source} is damaged ({error}). Copy or train the model again.") from error
    return card


def _soundness(card: Card) -> dict[str, bool]:
    """Whether each field is one that the engine can work with. A value of the wrong type may also raise."""
    sizes_px, bands = (card.tile_px, card.margin_px), card.training.get("bands") or ()
    return {
        "task": card.task in get_args(Task),
        "height": card.height in get_args(HeightUse),
        "tile size": all(isinstance(size, int) and size % HEIGHT_STRIDE == 0 for size in sizes_px)
        and 0 <= 2 * card.margin_px < card.tile_px <= _LARGEST_TILE_PX,
        "pixel size": _is_range(card.gsd_range_m) and _FINEST_GSD_M <= card.gsd_m <= _COARSEST_GSD_M,
        "crown range": card.crown_range_m is None or _is_range(card.crown_range_m),
        "classes": bool(card.classes) and all(isinstance(name, str) for name in card.classes),
        "thresholds": all(map(math.isfinite, card.thresholds.values())),
        "bands": all(isinstance(band, int) for band in bands),
        "accuracy": isinstance(card.accuracy, dict),
    }


def _is_range(ends: tuple[float, float]) -> bool:
    low, high = ends
    return 0 <= low <= high < math.inf
