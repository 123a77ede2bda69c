"""Heights above ground on any grid, from a CHM, a DSM with a DTM, or a DSM alone."""

from dataclasses import dataclass, replace
from itertools import islice
from typing import Protocol

import numpy as np

from crownsight.errors import InputError
from crownsight.geo.grid import Grid
from crownsight.geo.height_checks import HIGHEST_FLOOR_M, TALLEST_M, check_chm, datum_offset
from crownsight.geo.mosaic import Rasters
from crownsight.geo.patch import Patch
from crownsight.geo.pits import PIT_REACH, fill_pits
from crownsight.geo.surfaces import Surface, open_surface

# Cells finer than this are for seedlings, to which a mound is as tall as a tree.
SEEDLING_CELL_M = 0.21
# Noise puts the ground a little below zero. Deeper than this, something is wrong with the cell.
_DEEPEST_M = -10.0


class Ground(Protocol):
    def on(self, grid: Grid) -> np.ndarray:
        """(H, W) elevations in metres at the cell centres of `grid`, NaN where unknown."""


@dataclass(frozen=True)
class Terrain:
    """The ground as a DTM gives it."""

    dtm: Surface

    def on(self, grid: Grid) -> np.ndarray:
        return self.dtm.around(grid, grid.gsd_m).interpolated_on(grid)


@dataclass(frozen=True)
class Heights:
    """`top` is a CHM, or a DSM over `ground`. `notes` tell the user what was assumed or corrected.

    It can be read from any thread, and pickled. The height of a place does not depend on the window that is read.
    """

    top: Surface
    ground: Ground | None = None
    notes: tuple[str, ...] = ()

    @property
    def paths(self) -> list[str]:
        return [*self.top.file.paths, *(self.ground.dtm.file.paths if isinstance(self.ground, Terrain) else [])]

    @property
    def ground_is_estimated(self) -> bool:
        return self.ground is not None and not isinstance(self.ground, Terrain)

    def read(self, grid: Grid) -> np.ndarray:
        """(H, W) float32 pit-filled metres above ground over the whole of `grid`, NaN where unknown."""
        return self.cells_under(grid).interpolated_on(grid)

    def cells_under(self, grid: Grid) -> Patch:
        """The same before interpolation, which shaves tree tops: in the raster's own pixels, or in blocks of them."""
        if self.ground_is_estimated and grid.gsd_m < SEEDLING_CELL_M:
            from crownsight.geo.ground import local_relief, relief_reach

            cell_m = self.top.grid.gsd_m * self.top.factor_for(grid.gsd_m)
            cells = self._above_ground(grid, PIT_REACH + relief_reach(cell_m))
            heights_m = local_relief(cells.values, cell_m)
        else:
            cells = self._above_ground(grid, PIT_REACH)
            heights_m = cells.values
        heights_m = np.where((heights_m > _DEEPEST_M) & (heights_m < TALLEST_M), np.maximum(heights_m, 0), np.nan)
        return Patch(fill_pits(heights_m, cells.grid.gsd_m), cells.grid)

    def _above_ground(self, grid: Grid, margin: int) -> Patch:
        top = self.top.around(grid, grid.gsd_m, margin)
        return _less_ground(top, self.ground) if self.ground else top


def open_heights(
    over: Grid, chm: Rasters | None = None, dsm: Rasters | None = None, dtm: Rasters | None = None
) -> Heights | None:
    """The height input for imagery on the grid `over`, or None if there is none."""
    if chm and (dsm or dtm):
        raise InputError("Give either --chm, or --dsm with or without --dtm, but not both.")
    if dtm and not dsm:
        raise InputError(
            "A terrain model has no trees in it. Give --dsm with --dtm, or a canopy height model as --chm."
        )
    if chm:
        return from_chm(open_surface(chm, over), over)
    return from_dsm(dsm, dtm, over) if dsm else None


def from_dsm(dsm: Rasters, dtm: Rasters | None, over: Grid) -> Heights:
    top = _open_elevations(dsm, over)
    return _from_pair(top, _open_elevations(dtm, over), over) if dtm else _from_lone_dsm(top)


def _open_elevations(rasters: Rasters, over: Grid) -> Surface:
    surface = open_surface(rasters, over)
    values = np.concatenate([patch.values.ravel() for patch in _sample(surface, over, 4)])
    # Inland, an elevation of exactly 0 is a collar that the file does not declare.
    inland = not (np.abs(values[values != 0]) < HIGHEST_FLOOR_M).any() and (values > 0).any()
    return replace(surface, nodata=0) if inland and surface.nodata is None else surface


def from_chm(chm: Surface, over: Grid) -> Heights:
    notes = []
    if chm.nodata == 0 and chm.offset_m == 0:
        chm = replace(chm, nodata=None)
        notes.append("The canopy height model declares 0 as no-data. Those cells were taken as bare ground.")
    check_chm(_sample(chm, over), chm.file.path)
    return Heights(chm, notes=tuple(notes))


def _from_pair(dsm: Surface, dtm: Surface, over: Grid) -> Heights:
    differences = [_less_ground(patch, Terrain(dtm)) for patch in _sample(dsm, over)]
    offset_m = datum_offset(differences, f"The DSM {dsm.file.path} and the DTM {dtm.file.path}")
    notes = []
    if offset_m is None:
        notes.append("No bare ground shows in the DSM, so it could not be checked that the DTM shares its datum.")
    elif offset_m:
        dtm = replace(dtm, offset_m=dtm.offset_m + offset_m)
        shift = f"{offset_m:.1f} m higher in the DSM" if offset_m > 0 else f"{-offset_m:.1f} m lower in the DSM"
        notes.append(
            f"Bare ground lies {shift} than in the DTM, as on different vertical datums. Heights were corrected so "
            "that it reads zero."
        )
    return Heights(dsm, Terrain(dtm), tuple(notes))


def _from_lone_dsm(dsm: Surface) -> Heights:
    from crownsight.geo.ground import REACH_M, EstimatedGround

    note = (
        f"The ground was estimated from the DSM. Heights are left empty more than {REACH_M:g} m from any ground that "
        "shows in it; a terrain model (--dtm) would fill them in."
    )
    return Heights(dsm, EstimatedGround(dsm), (note,))


def _less_ground(top: Patch, ground: Ground) -> Patch:
    return Patch(top.values - ground.on(top.grid), top.grid)


def _sample(surface: Surface, over: Grid, count: int = 8) -> list[Patch]:
    if samples := list(islice(surface.samples(over), count)):
        return samples
    raise InputError(
        f"{surface.file.path} misses the image: it has only no-data there. Give heights of the same place."
    )
