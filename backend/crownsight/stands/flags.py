"""Reasons to check a stand's figures."""

import numpy as np

from crownsight.stands.record import Record
from crownsight.stands.units import Columns

FLAGS = {
    "not_imaged": "no imagery",
    "partly_imaged": "imagery on less than 95% of the net area",
    "counts_disagree": "detection and density counts that differ by more than a fifth",
    "denser_than_training": "more trees a hectare than any plot that the model was trained on",
    "unfamiliar_imagery": "imagery unlike what the model was trained on",
    "heights_disagree": "heights that do not match the imagery",
}
"""What a stand with each flag has."""

_FEWEST_TREES = 5


def raise_flags(columns: Columns, unfamiliar: np.ndarray, record: Record) -> np.ndarray:
    """Each stand's flags, from its metric columns."""
    card = record.models["counter" if record.count_source == "density" else "detector"]["card"]
    trees, detected, density = columns["trees"], columns["trees_detected"], columns["trees_density"]
    densest = card["training"].get("max_trees_per_ha", np.inf)
    raised = {
        "not_imaged": np.isnan(trees) & (columns["net_ha"] > 0),
        "partly_imaged": ~np.isnan(trees) & (columns["imaged_share"] < 0.95),
        "counts_disagree": np.abs(detected - density) > np.maximum(np.maximum(detected, density) / 5, _FEWEST_TREES),
        "denser_than_training": (columns["trees_per_ha"] > densest) & (trees > _FEWEST_TREES),
        "unfamiliar_imagery": unfamiliar,
        "heights_disagree": columns.get("height_flag", np.zeros(len(trees))).astype(bool),
    }
    names = np.array(list(raised))
    return np.array([", ".join(names[row]) for row in np.column_stack(list(raised.values()))], object)


def flag_counts(flags: np.ndarray) -> dict[str, int]:
    """How many stands carry each flag that was raised."""
    counts = {flag: sum(flag in raised.split(", ") for raised in flags) for flag in FLAGS}
    return {flag: stands for flag, stands in counts.items() if stands}


def flag_notes(counts: dict[str, int], stands: int) -> list[str]:
    return [f"Stands with {FLAGS[flag]}: {count} of {stands} ({flag})." for flag, count in counts.items()]
