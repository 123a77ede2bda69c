"""The networks, in PyTorch. A family is one module with a ``PRESETS`` table, and one name in `FAMILIES`."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from crownsight.networks.family import Preset

FAMILIES = ("dent", "bcarnet", "asfyolo", "lgbunet", "adatreeformer")


def load_preset(family: str, preset: str) -> "Preset":
    return import_module(f"{__name__}.{family}").PRESETS[preset]
