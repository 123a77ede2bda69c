"""Running a model over an image, tile by tile, in bounded memory."""

import math
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from itertools import chain
from typing import TYPE_CHECKING, Any

import numpy as np

from crownsight.engine.agreement import HeightCheck
from crownsight.engine.card import Card, Task
from crownsight.engine.checkpoint import Checkpoint, open_checkpoint
from crownsight.engine.executors import on_cluster, on_threads
from crownsight.engine.model import Model, choose_model, load_model
from crownsight.engine.runner import Block, Outcome, Work
from crownsight.engine.session import Device
from crownsight.engine.tiling import Tile, Window, runs_of, tiles_over
from crownsight.errors import InputError
from crownsight.geo.georeference import measured_over
from crownsight.geo.grid import Grid
from crownsight.geo.heights import Heights, open_heights
from crownsight.geo.imagery import Imagery, Images, open_imagery
from crownsight.geo.mosaic import Rasters
from crownsight.paths import StrPath
from crownsight.progress import SILENT, Progress

if TYPE_CHECKING:
    from crownsight.geo.zones import Zones

Extent = tuple[float, float, float, float]

MOST_TILES = 500_000
LONGEST_SIDE_PX = 4_000_000

# A strip is decoded whole for any part of it, so tiles side by side are read together, as far as memory allows.
_LONGEST_RUN_PX = 10_000
# A shorter job wins back neither the writing of a checkpoint nor the pruning of its graph.
_LONG_JOB_TILES = 50
_SMALL_PX, _SMALL_SOURCE_PX = 4_000_000, 50_000_000


class Scan:
    """A model, its inputs and the area of its `grid` to cover. After `map`, it knows how that went."""

    def __init__(
        self,
        imagery: Imagery,
        heights: Heights | None,
        model: Model,
        extent: Extent | None,
        device: Device,
        checkpoint: StrPath | None = None,
        scheduler: str | None = None,
    ) -> None:
        self._started = time.perf_counter()
        self.imagery, self.heights, self.model = imagery, heights, model
        self._device, self._checkpoint, self._scheduler = device, checkpoint, scheduler
        self.grid, imaged = _anchored(imagery, model.card)
        self.area = _area(self.grid, extent, imaged)
        self._check_size()
        self.height_check = HeightCheck()
        self.area_ha = self._without_height_ha = self._network_s = 0.0
        self._devices: set[str] = set()
        self._notes = dict.fromkeys([*imagery.notes, *(heights.notes if heights else ())])

    @property
    def paths(self) -> list[StrPath]:
        """The files that the scan reads."""
        return [*self.imagery.paths, *(self.heights.paths if self.heights else []), self.model.path]

    def check_heights_in(self, zones: "Zones | None") -> None:
        """Call before `map`, so that `height_check.columns()` afterwards describes these zones."""
        self.height_check = HeightCheck(zones)

    def map[T](
        self, digest: Callable[[Block], T], progress: Progress, reach_px: int = 0, only: Sequence[str] = ()
    ) -> Iterator[T]:
        """`digest` of each tile that has valid pixels in the area or within `reach_px` of it, row by row.

        `digest` runs beside the network, in any thread or process. It must pickle, show all its settings in its
        `repr`, change no shared state, and return what `engine.packing` takes. A long scan passes `only` to its
        `Session`, so the other outputs may be missing.
        """
        runs = self._runs(reach_px)
        is_long = sum(map(len, runs)) >= _LONG_JOB_TILES
        only = only if is_long else ()
        work = Work(self.imagery, self.heights, self.model, self._device, self.grid, self.area, reach_px, only, digest)
        done, message = 0, f"Running {self.model.name}"
        with ExitStack() as stack:
            kept = Checkpoint()
            if self._checkpoint or is_long:
                kept = stack.enter_context(open_checkpoint(work, self.paths, self._checkpoint, progress))
            if kept.done:
                self._notes[
                    f"An interrupted run had done {kept.done / len(runs):.0%}; this one went on from there."
                ] = None
            place = on_cluster(work, self._scheduler) if self._scheduler else on_threads(work, len(runs))
            executor = stack.enter_context(place)

            def report() -> None:
                progress.update(done / len(runs), message, checkpoint=kept.folder and str(kept.folder))

            for outcomes in chain(kept.saved(), kept.saving(executor.in_order(runs[kept.done :], report))):
                for outcome in outcomes:
                    report()
                    self._account(outcome, 1 / executor.slots if done >= kept.done else 0)
                    yield outcome.digest
                done += 1
        if not self.area_ha:
            raise InputError(
                f"{self.imagery.file.path} has no valid pixel in the area: all is no-data, transparent, black or white."
            )

    def summary(self) -> dict[str, Any]:
        """What every job reports about a finished scan."""
        summary = {
            "area_ha": self.area_ha,
            "model": self.model.name,
            "device": ", ".join(sorted(self._devices)),
            "seconds": time.perf_counter() - self._started,
            "network_seconds": self._network_s,
        }
        notes = [*self._notes]
        if self.heights:
            summary["without_height"] = share = min(self._without_height_ha / self.area_ha, 1.0)
            if share >= 0.01:
                notes.append(f"{share:.0%} of the area has no height, and was judged from the imagery alone.")
        return summary | self.height_check.summary() | {"notes": notes + self.height_check.notes()}

    def _covered(self, reach_px: int = 0) -> list[Window]:
        near = self.area.grown(reach_px).intersection(self.grid.window) or self.area
        return [part for window in self.imagery.footprints(self.grid) if (part := window.intersection(near))]

    def _check_size(self) -> None:
        core_px = self.model.card.tile_px - 2 * self.model.card.margin_px
        tiles = sum(part.width * part.height for part in self._covered()) / core_px**2
        if tiles > MOST_TILES or max(self.area.width, self.area.height) > LONGEST_SIDE_PX:
            raise InputError(
                f"The area is too large for one job: {self.model.name} takes up to "
                f"{MOST_TILES * core_px**2 * self.grid.pixel_ha:,.0f} ha within "
                f"{LONGEST_SIDE_PX * self.grid.gsd_m / 1000:,.0f} km. Run it in parts with --extent."
            )

    def _runs(self, reach_px: int) -> list[list[Tile]]:
        card = self.model.card
        tiles = (tile for part in self._covered(reach_px) for tile in tiles_over(part, card.tile_px, card.margin_px))
        strip_px = self.imagery.strip_px * self.imagery.grid.transform.a / self.grid.transform.a
        return runs_of(tiles, math.ceil(min(strip_px, _LONGEST_RUN_PX) / (card.tile_px - 2 * card.margin_px)))

    def _account(self, outcome: Outcome, time_share: float) -> None:
        """`time_share` is the part of the clock's time that one second of this tile's network stands for."""
        self.area_ha += outcome.wanted_px * self.grid.pixel_ha
        self._network_s += outcome.network_s * time_share
        self._devices.add(outcome.device)
        self._notes |= dict.fromkeys(outcome.notes)
        self.height_check.add(outcome.evidence)
        if outcome.evidence:
            imaged, known = outcome.evidence.masks[:2]
            self._without_height_ha += int(np.count_nonzero(imaged & ~known)) * outcome.evidence.cells.pixel_ha


def open_scan(
    task: Task,
    image: Images,
    progress: Progress = SILENT,
    *,
    chm: Rasters | None = None,
    dsm: Rasters | None = None,
    dtm: Rasters | None = None,
    model: StrPath | None = None,
    extent: Extent | None = None,
    bands: Sequence[int] | None = None,
    gsd: float | None = None,
    crs: str | None = None,
    device: Device = "auto",
    checkpoint: StrPath | None = None,
    scheduler: str | None = None,
) -> Scan:
    """Check a job's inputs and choose its model."""
    trained_bands = load_model(model).card.training.get("bands") if model and not bands else None
    imagery = open_imagery(image, bands or trained_bands, gsd, crs, progress.part(0, 0))
    notes = imagery.notes
    if trained_bands:
        notes += (f"Bands {', '.join(map(str, trained_bands))} were read, as in training. --bands names others.",)
    imagery = replace(
        imagery, grid=measured_over(imagery.grid, _area(imagery.grid, extent, imagery.grid.window)), notes=notes
    )
    heights = open_heights(imagery.grid, chm, dsm, dtm)
    chosen = choose_model(task, imagery.grid.gsd_m, heights is not None, model)
    return Scan(imagery, heights, chosen, extent, device, checkpoint, scheduler)


def _anchored(imagery: Imagery, card: Card) -> tuple[Grid, Window]:
    """The grid that the tiles start from, and the imagery's place in it.

    Where tiles fall sways a few trees, which a small image cannot average out. So its tiles start inside any collar.
    """
    grid, core_px = imagery.grid_at(card.gsd_m), card.tile_px - 2 * card.margin_px
    is_small = grid.width * grid.height <= _SMALL_PX and imagery.grid.width * imagery.grid.height <= _SMALL_SOURCE_PX
    left, top = (-first % core_px for first in imagery.first_valid(grid)) if is_small else (0, 0)
    return grid.crop(Window(-left, -top, grid.width + left, grid.height + top)), Window(
        left, top, grid.width, grid.height
    )


def _area(grid: Grid, extent: Extent | None, imaged: Window) -> Window:
    if extent is None:
        return imaged
    if len(extent) != 4 or not all(map(math.isfinite, extent)) or extent[0] >= extent[2] or extent[1] >= extent[3]:
        raise InputError("The extent takes four numbers, xmin,ymin,xmax,ymax, with each minimum below its maximum.")
    if area := grid.window_around(extent).intersection(imaged):
        return area
    raise InputError("The extent misses the image. Give xmin,ymin,xmax,ymax in the image's CRS.")
