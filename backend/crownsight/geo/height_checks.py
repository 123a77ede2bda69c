"""Telling from a few samples whether heights can be right."""

from collections.abc import Sequence

import numpy as np

from crownsight.errors import InputError
from crownsight.geo.patch import Patch

TALLEST_M = 120.0
"""No tree is taller."""

# Even the densest stand dips below the first somewhere. Over a tenth of a hectare, nearly all dip below the second.
HIGHEST_FLOOR_M, _HIGHEST_LIKELY_FLOOR_M, _PLOT_HA = 45.0, 28.0, 0.1
# Ground that reads within this of zero is grass and noise, not another datum.
_SAME_DATUM_M = 0.25
_MOST_DATUM_SPREAD_M = 2.0


def check_chm(samples: Sequence[Patch], name: str) -> None:
    """Refuse elevations, and heights in a unit that the file does not declare."""
    values = _known(samples)
    lowest, middle, highest = np.percentile(values, [0.2, 50, 98])
    if lowest > HIGHEST_FLOOR_M or middle < -2 or (lowest > 2 and any(map(_shows_ground, samples))):
        raise InputError(
            f"{name} holds elevations ({lowest:.0f} to {highest:.0f} m), not heights above ground. "
            "Pass it with --dsm, and a terrain model with --dtm if you have one."
        )
    if highest > TALLEST_M:
        raise InputError(
            f"{name} reaches {highest:.0f} m, and no tree does. If it holds elevations, pass it with --dsm. "
            "If it is in feet or centimetres, declare that as the band's unit or scale."
        )


def datum_offset(differences: Sequence[Patch], names: str) -> float | None:
    """What bare ground reads in samples of a DSM less its DTM: 0 on one datum, and None where no ground shows."""
    values = _known(differences)
    if not len(values):
        raise InputError(f"{names} have no ground in common under the image. Check their extents and CRSs.")
    levels = [level for patch in differences if (level := _ground_level(_known([patch]))) is not None]
    # A low even canopy or a roof can pass for ground in one sample, but nothing can lie under the ground.
    offset_m = float(np.percentile(levels, 25, method="lower")) if levels else 0.0
    lowest, low, highest = np.percentile(values - offset_m, [0.2, 10, 98])
    uneven = len(levels) > 2 and np.median(levels) - offset_m > _MOST_DATUM_SPREAD_M and abs(offset_m) > _SAME_DATUM_M
    floor_m = _HIGHEST_LIKELY_FLOOR_M if len(values) * differences[0].grid.pixel_ha > _PLOT_HA else HIGHEST_FLOOR_M
    if uneven or low < -_MOST_DATUM_SPREAD_M or lowest > floor_m or highest > TALLEST_M:
        raise InputError(
            f"{names} do not fit together: their difference runs from {lowest + offset_m:.0f} to "
            f"{highest + offset_m:.0f} m, and no one shift brings bare ground to zero. Check that they are not swapped "
            "and share a unit and a vertical datum, or leave out --dtm to have the ground estimated."
        )
    if not levels and lowest > 1:
        return None
    return offset_m if abs(offset_m) > _SAME_DATUM_M else 0.0


def _ground_level(values: np.ndarray) -> float | None:
    """Bare ground is a sharp peak at the low end of the histogram. A canopy's low end is a thin tail."""
    if len(values) < 100:
        return None
    values = np.sort(values)
    starts = values[: np.searchsorted(values, values[len(values) // 50] + 1.0, side="right")]
    ends = np.searchsorted(values, starts + 0.5)
    first = int(np.argmax(ends - np.arange(len(starts))))
    peak = values[first : ends[first]]
    level = float(np.median(peak))
    just_above = int(np.ptp(np.searchsorted(values, [level + 1.25, level + 1.75])))
    return level if len(peak) >= max(len(values) / 100, 3 * just_above) else None


def _shows_ground(sample: Patch) -> bool:
    from crownsight.geo.ground import find_ground

    step = max(round(1 / sample.grid.gsd_m), 1)
    return bool(find_ground(sample.values[::step, ::step], sample.grid.gsd_m * step).mean() > 0.03)


def _known(samples: Sequence[Patch]) -> np.ndarray:
    return np.concatenate([patch.values[~np.isnan(patch.values)] for patch in samples])
