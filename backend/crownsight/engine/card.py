"""The card in a model file's metadata: all that the engine and the user need to know about the weights."""

import json
from dataclasses import asdict, dataclass, field
from typing import Any, Literal, get_args

from crownsight.errors import InputError

FORMAT_VERSION = 1
METADATA_KEY = "crownsight"

# Measured pixel sizes stray a little from their nominal value.
_GSD_TOLERANCE = 1.02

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

    def serves(self, gsd_m: float) -> bool:
        """Finer imagery can always be averaged down. Coarser imagery cannot be sharpened."""
        return gsd_m <= self.gsd_range_m[1] * _GSD_TOLERANCE

    def to_json(self) -> str:
        return json.dumps(asdict(self))


def parse_card(text: str, source: str) -> Card:
    try:
        values = json.loads(text)
        if values["format_version"] > FORMAT_VERSION:
            raise InputError(f"{source} was made by a newer Crownsight. Upgrade Crownsight to use it.")
        card = Card(**{name: tuple(value) if isinstance(value, list) else value for name, value in values.items()})
        if card.task not in get_args(Task) or not 0 <= 2 * card.margin_px < card.tile_px <= 4096 or card.gsd_m <= 0:
            raise ValueError("its task, tile size or pixel size is impossible")
    except (ValueError, TypeError, KeyError) as error:
        raise InputError(f"The card of {source} is damaged ({error}). Copy or train the model again.") from error
    return card
