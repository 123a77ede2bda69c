"""Finding ground where the imagery and the heights tell different stories, as with old LiDAR over a felled stand.

The imagery is judged by its own look and not by the network's answer, because the network has seen the heights too.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from crownsight.engine.inputs import HEIGHT_STRIDE
from crownsight.geo.grid import Grid
from crownsight.geo.heights import SEEDLING_CELL_M

if TYPE_CHECKING:
    from crownsight.engine.scan import Block
    from crownsight.geo.zones import Zones

FELLED = "trees in heights, not in imagery"
GROWN = "trees in imagery, not in heights"

_SQUARE_M, _FEWEST_CELLS = 8.0, 6
_TREE_M, _BARE_M = 3.0, 1.0
# Of a stand's area with heights. Shadows and leafless trees give a few false squares everywhere.
_FLAGGED_SHARE = 0.2
_NOTED_HA = 0.5
_DAPPLE, _DAPPLED_SHARE = 0.14, 0.75


@dataclass(frozen=True)
class Evidence:
    """(4, H, W) masks on `cells`: imaged, with a height, `FELLED` and `GROWN`."""

    cells: Grid
    masks: np.ndarray


def height_evidence(block: "Block") -> Evidence | None:
    """The evidence in a tile's core, or None in a job without heights."""
    if block.heights_m is None:
        return None
    core = block.tile.core
    rows, cols = core.slices_in(block.tile.window)
    in_core = core.coarsened(HEIGHT_STRIDE).slices_in(block.tile.window.coarsened(HEIGHT_STRIDE))
    margin = block.tile.margin
    cells = block.grid.crop(core._replace(col=margin, row=margin)).scaled(HEIGHT_STRIDE)
    return compare(cells, block.rgb[:, rows, cols], block.wanted[rows, cols], block.heights_m[in_core])


def compare(cells: Grid, rgb: np.ndarray, valid: np.ndarray, heights_m: np.ndarray) -> Evidence:
    """Judge squares of about 8 m. `heights_m` is on `cells`; `rgb` and `valid` are `HEIGHT_STRIDE` times finer."""
    imaged = valid[1::HEIGHT_STRIDE, 1::HEIGHT_STRIDE]
    known = imaged & ~np.isnan(heights_m)
    side = max(_SQUARE_M / cells.gsd_m, _FEWEST_CELLS)
    rows, cols = (np.linspace(0, size, max(round(size / side), 1) + 1).astype(int) for size in known.shape)

    def total(values: np.ndarray) -> np.ndarray:
        return np.add.reduceat(np.add.reduceat(values * known, cols[:-1], axis=1, dtype=np.float32), rows[:-1])

    # Two pixels stand for a cell: all sixteen would cost more than the rest of this check.
    red, green, blue = np.add(*(rgb[:, at::HEIGHT_STRIDE, at::HEIGHT_STRIDE] for at in (1, 3)), dtype=np.float32)
    light, excess_green = red + green + blue + 1, 2 * green - red - blue
    count, light_sum = total(known), np.maximum(total(light), 1)
    green_sum = total(excess_green)
    spread = total(light**2 + excess_green**2) * count - light_sum**2 - green_sum**2
    contrast, greenness = np.sqrt(np.maximum(spread, 0)) / light_sum, green_sum / light_sum
    # Canopy is green and dappled with shadow. The limits leave out the squares that could be either.
    looks_open = (contrast + 0.8 * greenness < 0.16) | (contrast < 0.07)
    looks_wooded = (contrast + 0.8 * greenness > 0.24) & (contrast > 0.12) & (greenness > 0.02)
    # A lawn with a path or a shadow on it has contrast too, but only along their edges.
    steps = sum(np.abs(light - np.roll(light, 2, axis)) for axis in (0, 1))
    looks_wooded &= total(steps > _DAPPLE * light) > _DAPPLED_SHARE * count

    judged = count >= side**2 / 3
    felled = judged & looks_open & (total(heights_m > _TREE_M) > 0.25 * count)
    grown = judged & looks_wooded & (total(heights_m > _BARE_M) < 0.03 * count) & (cells.gsd_m >= SEEDLING_CELL_M)
    conflicts = np.stack([felled, grown]).repeat(np.diff(rows), axis=1).repeat(np.diff(cols), axis=2)
    return Evidence(cells, np.stack([imaged, known, *(conflicts & known)]))


class HeightCheck:
    """Adds up the evidence over a job's area and over its stands. Without any, it reports nothing."""

    def __init__(self, stands: "Zones | None" = None) -> None:
        self._stands = stands
        self._area_ha = np.zeros(4)
        self._stand_ha = np.zeros((4, len(stands) if stands else 0))

    def add(self, evidence: Evidence | None) -> None:
        if evidence:
            self._area_ha += np.array([np.count_nonzero(mask) for mask in evidence.masks]) * evidence.cells.pixel_ha
            if self._stands:
                self._stand_ha += self._stands.sums(evidence.cells, evidence.masks) * evidence.cells.pixel_ha

    def columns(self) -> dict[str, np.ndarray]:
        """For each stand, the share of its imaged area that has heights, and how they disagree with the imagery."""
        if not self._area_ha.any():
            return {}
        imaged_ha, known_ha = self._stand_ha[:2]
        cover = np.divide(known_ha, imaged_ha, out=np.full(len(known_ha), np.nan), where=imaged_ha > 1e-9)
        return {"height_cover": cover.clip(0, 1), "height_flag": _flags(self._stand_ha)}

    def summary(self) -> dict[str, float]:
        return {"height_conflict_ha": float(self._area_ha[2:].sum())} if self._area_ha.any() else {}

    def notes(self) -> list[str]:
        _, known_ha, felled_ha, grown_ha = self._area_ha
        conflict_ha, flagged = felled_ha + grown_ha, np.count_nonzero(_flags(self._stand_ha) != "")
        if not flagged and conflict_ha <= min(_FLAGGED_SHARE * known_ha, max(_NOTED_HA, known_ha / 20)):
            return []
        stands = f" See height_flag in {flagged} of the zones." if flagged else ""
        return [
            f"Imagery and heights disagree: {felled_ha:.2f} ha look open but have tall heights, and {grown_ha:.2f} ha "
            f"look wooded but have none.{stands} If they are from different years, run again without heights."
        ]


def _flags(areas_ha: np.ndarray) -> np.ndarray:
    _, known_ha, felled_ha, grown_ha = areas_ha
    flagged = felled_ha + grown_ha > np.maximum(_FLAGGED_SHARE * known_ha, 1e-9)
    return np.where(flagged, np.where(felled_ha >= grown_ha, FELLED, GROWN), "").astype(object)
