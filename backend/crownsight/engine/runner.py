"""The work on one row of tiles: read it, run the network, and digest each answer. Any thread or machine can do it."""

import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from crownsight.engine.agreement import Evidence, height_evidence
from crownsight.engine.inputs import HEIGHT_STRIDE, network_inputs
from crownsight.engine.model import Model
from crownsight.engine.session import Device, Session
from crownsight.engine.tiling import Tile, Window
from crownsight.errors import Cancelled
from crownsight.geo.grid import Grid
from crownsight.geo.heights import Heights
from crownsight.geo.imagery import Imagery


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


@dataclass(frozen=True)
class Outcome:
    """What comes back of a tile."""

    digest: Any
    wanted_px: int
    evidence: Evidence | None
    device: str
    notes: list[str]
    network_s: float


@dataclass(frozen=True)
class Work:
    """All that decides a scan's answer. Tiles are run where they have valid pixels within `reach_px` of `area`."""

    imagery: Imagery
    heights: Heights | None
    model: Model
    device: Device
    grid: Grid
    area: Window
    reach_px: int
    only: Sequence[str]
    digest: Callable[[Block], Any]


@dataclass
class Runner:
    """Does the `work` with one session, which it loads on first use. Any thread may call `run`."""

    work: Work
    threads: int = 1
    _stop: threading.Event = field(default_factory=threading.Event)
    _loading: threading.Lock = field(default_factory=threading.Lock)
    _session: Session | None = None

    def __reduce__(self) -> tuple[type, tuple[Work, int]]:
        return type(self), (self.work, self.threads)

    def run(self, tiles: Sequence[Tile]) -> list[Outcome]:
        """The outcomes of neighbouring tiles of one row, which are read together."""
        first, last = tiles[0].window, tiles[-1].window
        window = first._replace(width=last.col + last.width - first.col)
        rgb, valid = self.work.imagery.read(self.work.grid, window, self._check_stop)
        outcomes = []
        for tile in tiles:
            self._check_stop()
            _, cols = tile.window.slices_in(window)
            if outcome := self._run_tile(tile, np.ascontiguousarray(rgb[..., cols]), valid[:, cols]):
                outcomes.append(outcome)
        return outcomes

    def abandon(self) -> None:
        """End the calls of `run` that are under way."""
        self._stop.set()
        if self._session:
            self._session.abandon()

    def _run_tile(self, tile: Tile, rgb: np.ndarray, valid: np.ndarray) -> Outcome | None:
        work = self.work
        near = tile.core.intersection(work.area.grown(work.reach_px))
        if not near or not valid[near.slices_in(tile.window)].any():
            return None
        wanted = np.zeros(valid.shape, bool)
        if inside := tile.core.intersection(work.area):
            wanted[inside.slices_in(tile.window)] = valid[inside.slices_in(tile.window)]
        grid = work.grid.crop(tile.window)
        heights_m = work.heights.read(grid.scaled(HEIGHT_STRIDE)) if work.heights else None
        session, inputs = self.session(), network_inputs(rgb, valid, heights_m)
        started = time.perf_counter()
        block = Block(tile, grid, rgb, valid, wanted, heights_m, session.run(inputs))
        network_s = time.perf_counter() - started
        wanted_px = int(np.count_nonzero(wanted))
        return Outcome(work.digest(block), wanted_px, height_evidence(block), session.device, session.notes, network_s)

    def session(self) -> Session:
        with self._loading:
            if self._session is None:
                self._session = Session(self.work.model, self.work.device, self.threads, only=self.work.only)
            self._check_stop()
            return self._session

    def _check_stop(self) -> None:
        if self._stop.is_set():
            raise Cancelled("Cancelled.")
