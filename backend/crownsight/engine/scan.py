"""Running a model over an image, tile by tile, in bounded memory."""

import os
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, TypeVar

import numpy as np

from crownsight.engine.card import Task
from crownsight.engine.inputs import HEIGHT_STRIDE, network_inputs
from crownsight.engine.model import Model, choose_model
from crownsight.engine.session import Device, Session
from crownsight.engine.tiling import Tile, Window, tiles_over
from crownsight.errors import InputError
from crownsight.geo.grid import Grid
from crownsight.geo.heights import Heights, open_heights
from crownsight.geo.imagery import Imagery, Images, open_imagery
from crownsight.paths import StrPath
from crownsight.progress import Progress

T = TypeVar("T")
Extent = tuple[float, float, float, float]

# Each tile in flight holds its own activations, so more cores share tiles instead of adding more.
_MOST_TILES_AT_ONCE = 4


@dataclass(frozen=True)
class Block:
    """One tile after the network. `grid`, `rgb`, `valid` and `heights_m` cover the tile's whole window.

    `wanted` marks the valid pixels of the core that lie in the job's extent. `heights_m` has a cell for every
    `HEIGHT_STRIDE` pixels, with NaN where unknown, and is there even if the model does not use it.
    """

    tile: Tile
    grid: Grid
    rgb: np.ndarray
    valid: np.ndarray
    wanted: np.ndarray
    heights_m: np.ndarray | None
    outputs: dict[str, np.ndarray]


class Scan:
    """A model, its inputs and the area of its `grid` to cover."""

    def __init__(
        self, imagery: Imagery, heights: Heights | None, model: Model, extent: Extent | None, device: Device
    ) -> None:
        self._started = time.perf_counter()
        self.imagery, self.heights, self.model, self._device = imagery, heights, model, device
        self.grid = imagery.grid_at(model.card.gsd_m)
        self.area = _area(self.grid, extent)
        self.area_ha = 0.0

    @property
    def paths(self) -> list[StrPath]:
        """The files that the scan reads."""
        return [*self.imagery.paths, *(self.heights.paths if self.heights else []), self.model.path]

    def map(self, digest: Callable[[Block], T], progress: Progress) -> Iterator[T]:
        """`digest` of each tile that has wanted pixels, row by row.

        `digest` runs beside the network, in any thread or process: it and its result must pickle, and it must not
        change shared state.
        """
        tiles = tiles_over(self.area, self.model.card.tile_px, self.model.card.margin_px)
        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        workers = min(cores, len(tiles), _MOST_TILES_AT_ONCE)
        self._session = Session(self.model, self._device, threads=cores // workers)
        pool = ThreadPoolExecutor(workers)
        pending: deque[Future[tuple[int, T] | None]] = deque()
        try:
            for done in range(len(tiles)):
                progress.update(done / len(tiles), f"Running {self.model.name}")
                for tile in tiles[done + len(pending) : done + 2 * workers]:
                    pending.append(pool.submit(self._digest_tile, tile, digest))
                if outcome := pending.popleft().result():
                    self.area_ha += outcome[0] * self.grid.pixel_ha
                    yield outcome[1]
        finally:
            pool.shutdown(cancel_futures=True)
        if not self.area_ha:
            raise InputError(f"{self.imagery.paths[0]} has no valid pixel in the area. Check its no-data settings.")

    def summary(self) -> dict[str, Any]:
        """What every job reports about a finished scan."""
        return {
            "area_ha": self.area_ha,
            "model": self.model.name,
            "device": self._session.device,
            "seconds": time.perf_counter() - self._started,
            "notes": [],
        }

    def _digest_tile(self, tile: Tile, digest: Callable[[Block], T]) -> tuple[int, T] | None:
        rgb, valid = self.imagery.read(self.grid, tile.window)
        wanted = np.zeros_like(valid)
        if inside := tile.core.intersection(self.area):
            wanted[inside.slices_in(tile.window)] = valid[inside.slices_in(tile.window)]
        if not wanted.any():
            return None
        grid = self.grid.crop(tile.window)
        heights_m = self.heights.read(grid.scaled(HEIGHT_STRIDE)) if self.heights else None
        outputs = self._session.run(network_inputs(rgb, valid, heights_m))
        return np.count_nonzero(wanted), digest(Block(tile, grid, rgb, valid, wanted, heights_m, outputs))


def open_scan(
    task: Task,
    image: Images,
    *,
    chm: StrPath | None = None,
    dsm: StrPath | None = None,
    dtm: StrPath | None = None,
    model: StrPath | None = None,
    extent: Extent | None = None,
    bands: Sequence[int] | None = None,
    gsd: float | None = None,
    crs: str | None = None,
    device: Device = "auto",
) -> Scan:
    """Check a job's inputs and choose its model."""
    imagery = open_imagery(image, bands, gsd, crs)
    heights = open_heights(imagery.grid, chm, dsm, dtm)
    return Scan(imagery, heights, choose_model(task, imagery.grid.gsd_m, heights is not None, model), extent, device)


def _area(grid: Grid, extent: Extent | None) -> Window:
    if extent is None:
        return grid.window
    if area := grid.window_around(extent).intersection(grid.window):
        return area
    raise InputError("The extent misses the image. Give xmin,ymin,xmax,ymax in the image's CRS.")
