"""How much of each zone a scan had imagery for."""

import numpy as np

from crownsight.engine.finding import SideTask
from crownsight.engine.inputs import valid_share
from crownsight.engine.scan import Block
from crownsight.engine.tiling import Window
from crownsight.geo.grid import Grid
from crownsight.geo.zones import Zones

_CELL_PX = 4


class ImagedArea:
    """Give `task` to a scan on `grid`, and read `hectares` after it."""

    def __init__(self, zones: Zones, grid: Grid) -> None:
        self._zones, self._grid = zones, grid
        self._sums_ha = np.zeros((1, len(zones)))
        self.task = SideTask(_imaged_shares, self._add)

    @property
    def hectares(self) -> np.ndarray:
        return self._sums_ha[0].clip(0, self._zones.area_ha)

    def _add(self, result: tuple[Window, np.ndarray]) -> None:
        core, shares = result
        cells = self._grid.crop(core).scaled(core.width // len(shares))
        self._zones.add_sums(self._sums_ha, cells, shares[None].astype(float) * cells.pixel_ha)


def _imaged_shares(block: Block) -> tuple[Window, np.ndarray]:
    """One cell does for a core that is wholly imaged."""
    core = block.tile.core
    wanted = block.wanted[core.slices_in(block.tile.window)]
    return core, valid_share(wanted, core.width if wanted.all() else _CELL_PX)
