"""What a plantation is held to, from the user's options."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from crownsight.errors import InputError, require_between
from crownsight.geo.grid import SQUARE_METRES_PER_HECTARE
from crownsight.stands.units import HECTARES_PER_ACRE, METRES_PER_FOOT, Units

_PLOT_M2, _MIN_PATCH_M2 = 10.0, 100.0

# The metric unit, and the US one with its size in metric units.
_LENGTH = ("m", "ft", METRES_PER_FOOT)
_AREA = ("m²", "sq ft", METRES_PER_FOOT**2)
_DENSITY = ("a hectare", "an acre", 1 / HECTARES_PER_ACRE)
_RANGES = {
    "--spacing": (0.3, 30, _LENGTH),
    "--min-spacing": (0.01, 30, _LENGTH),
    "--plot-area": (0.1, 1000, _AREA),
    "--min-patch": (0, 100_000, _AREA),
    "--replant-below": (10, 100_000, _DENSITY),
    "The planted density": (10, 100_000, _DENSITY),
}


@dataclass(frozen=True)
class Standard:
    """One stand's. A figure that cannot be known is NaN."""

    planted_per_ha: float
    replant_below_per_ha: float
    reach_m: float
    """The farthest that any ground is from a seedling in a full stand."""
    min_spacing_m: float
    plot_m2: float
    min_patch_m2: float


def make_standard(
    planted: float | None,
    spacing: Sequence[float] | float | None,
    replant_below: float | None,
    min_spacing: float | None,
    plot_area: float | None,
    min_patch: float | None,
    units: Units,
) -> Standard:
    def metric(option: str, value: float | None, default: float) -> float:
        if value is None:
            return default
        least, most, (unit, us_unit, us_size) = _RANGES[option]
        unit, size = (us_unit, us_size) if units == "us" else (unit, 1)
        require_between(option, value, least / size, most / size, unit)
        return value * size

    planted_per_ha = metric("The planted density", planted, math.nan)
    spacings_m = [] if spacing is None else [metric("--spacing", one, math.nan) for one in np.ravel(spacing)]
    if spacing is not None:
        if len(spacings_m) not in (1, 2):
            raise InputError("--spacing is one distance, or two such as 3,2.")
        planted_per_ha = SQUARE_METRES_PER_HECTARE / (spacings_m[0] * spacings_m[-1])
    limit_per_ha = metric("--replant-below", replant_below, planted_per_ha / 2)
    full_per_ha = 2 * limit_per_ha if math.isnan(planted_per_ha) else planted_per_ha
    spacings_m = spacings_m or [math.sqrt(SQUARE_METRES_PER_HECTARE / full_per_ha)]
    return Standard(
        planted_per_ha,
        limit_per_ha,
        math.hypot(spacings_m[0], spacings_m[-1]) / 2,
        metric("--min-spacing", min_spacing, min(spacings_m) / 2),
        metric("--plot-area", plot_area, _PLOT_M2),
        metric("--min-patch", min_patch, _MIN_PATCH_M2),
    )
