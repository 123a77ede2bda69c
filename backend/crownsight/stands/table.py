"""The stand table, from an inventory's finished files."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import numpy as np

from crownsight.engine.boxes import centres
from crownsight.geo.cover import cover_in_zones
from crownsight.geo.zones import Zones, per_hectare
from crownsight.progress import Progress
from crownsight.stands.rasters import sum_in_zones
from crownsight.stands.record import CountSource, Record
from crownsight.stands.stands import Stands
from crownsight.stands.tally import TreeTally, stocking_columns
from crownsight.stands.trees import Trees

Columns = dict[str, np.ndarray]
Units = Literal["metric", "us"]

FLAGS = {
    "not_imaged": "have no imagery",
    "partly_imaged": "have imagery on less than 95% of their net area",
    "counts_disagree": "have detection and density counts that differ by more than a fifth",
    "denser_than_training": "are denser than any plot that the model was trained on",
    "unfamiliar_imagery": "look unlike the imagery that the model was trained on",
}

_HA_PER_ACRE, _METRES_PER_FOOT = 0.40468564224, 0.3048
_US_UNITS = {"_per_ha": ("_per_ac", _HA_PER_ACRE), "_ha": ("_ac", 1 / _HA_PER_ACRE), "_m": ("_ft", 1 / _METRES_PER_FOOT)}


def stand_columns(
    stands: Stands, tally: TreeTally, files: dict[str, Path], record: Record, progress: Progress
) -> Columns:
    """Every column, in metric units."""
    cover = cover_in_zones(files["canopy"], stands.net, progress.part(0, 0.7), gsd_m=stands.grid.gsd_m)
    imaged_ha, detected = np.minimum(cover["imaged_ha"], stands.net.area_ha), tally.trees
    imaged = imaged_ha > 1e-9
    density = sum_in_zones(files["density"], stands.net, progress.part(0.7, 0.9))
    trees = np.where(imaged, np.rint(density) if record.count_source == "density" else detected, np.nan)
    by_class = {
        name: np.where(trees > 0, _share(counts, detected), 0) * trees for name, counts in tally.class_columns().items()
    }
    columns = {
        "stand_no": np.arange(1, len(imaged) + 1),
        "area_ha": stands.gross.area_ha,
        "net_ha": stands.net.area_ha,
        "imaged_ha": imaged_ha,
        "imaged_share": per_hectare(imaged_ha, stands.net.area_ha),
        **stocking_columns(trees, imaged_ha),
        **by_class,
        "count_source": np.full(len(imaged), record.count_source, object),
        "trees_detected": np.where(imaged, detected, np.nan),
        "trees_density": np.where(imaged, density, np.nan),
        "canopy_cover": cover["canopy_cover"],
        **tally.size_columns(imaged_ha),
    }
    return columns | {"flags": _flags(columns, _unfamiliar(files, stands.net, progress.part(0.9, 1)), record)}


def in_units(columns: Columns, units: Units) -> Columns:
    converted = {}
    for name, values in columns.items():
        suffix = next((suffix for suffix in _US_UNITS if name.endswith(suffix)), None)
        if units == "us" and suffix and not name.startswith("n_"):
            us_suffix, factor = _US_UNITS[suffix]
            name, values = name.removesuffix(suffix) + us_suffix, values * factor
        converted[name] = values.round(4) if values.dtype == float else values
    return converted


def flag_counts(flags: np.ndarray) -> dict[str, int]:
    """How many stands carry each flag that was raised."""
    counts = {flag: sum(flag in raised.split(", ") for raised in flags) for flag in FLAGS}
    return {flag: stands for flag, stands in counts.items() if stands}


def _flags(columns: Columns, unfamiliar: np.ndarray, record: Record) -> np.ndarray:
    card = record.models["counter" if record.count_source == "density" else "detector"]["card"]
    detected, density = columns["trees_detected"], columns["trees_density"]
    raised = {
        "not_imaged": np.isnan(columns["trees"]),
        "partly_imaged": ~np.isnan(columns["trees"]) & (columns["imaged_share"] < 0.95),
        "counts_disagree": np.abs(detected - density) > np.maximum(np.maximum(detected, density) / 5, 5),
        "denser_than_training": columns["trees_per_ha"] > card["training"].get("max_trees_per_ha", np.inf),
        "unfamiliar_imagery": unfamiliar,
    }
    names = np.array(list(raised))
    return np.array([", ".join(names[row]) for row in np.column_stack(list(raised.values()))], object)


def _unfamiliar(files: dict[str, Path], zones: Zones, progress: Progress) -> np.ndarray:
    """Whether more of each zone scores above 1 than below."""
    if "novelty" not in files:
        return np.zeros(len(zones), bool)
    return sum_in_zones(files["novelty"], zones, progress, lambda novelty: np.sign(novelty - 1)) > 1e-9


def _share(part: np.ndarray, whole: np.ndarray) -> np.ndarray:
    return part / np.where(whole > 0, whole, np.nan)
