"""A stand table's columns carry their unit at the end of their names."""

from typing import Literal

import numpy as np

Columns = dict[str, np.ndarray]
Units = Literal["metric", "us"]

HECTARES_PER_ACRE, METRES_PER_FOOT = 0.40468564224, 0.3048

_US_UNITS = {
    "_per_ha": ("_per_ac", HECTARES_PER_ACRE),
    "_ha": ("_ac", 1 / HECTARES_PER_ACRE),
    "_m": ("_ft", 1 / METRES_PER_FOOT),
}
_DECIMALS = 6


def in_units(columns: Columns, units: Units) -> Columns:
    """From metric columns. A class's count keeps its name, whatever that ends in."""
    converted = {}
    for name, values in columns.items():
        suffix = next((suffix for suffix in _US_UNITS if name.endswith(suffix)), None)
        if units == "us" and suffix and not name.startswith("n_"):
            us_suffix, factor = _US_UNITS[suffix]
            name, values = name.removesuffix(suffix) + us_suffix, values * factor
        converted[name] = values.round(_DECIMALS) if values.dtype == float else values
    return converted
