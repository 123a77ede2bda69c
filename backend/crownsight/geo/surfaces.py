"""One raster of heights or elevations, in metres however it is stored."""

import math
import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce
from itertools import accumulate

import numpy as np
from affine import Affine
from rasterio._err import CPLE_BaseError
from rasterio.crs import CRS
from rasterio.enums import ColorInterp, MaskFlags
from rasterio.io import DatasetReader
from rasterio.windows import Window as SourceWindow

from crownsight.engine.tiling import Window
from crownsight.errors import InputError
from crownsight.geo.georeference import FINEST_GSD_M
from crownsight.geo.grid import Grid, measure_grid
from crownsight.geo.mosaic import Rasters, open_raster
from crownsight.geo.patch import Patch, window_under
from crownsight.geo.rasters import RasterFile

# Anything beyond these is a no-data value that the file does not declare.
_ON_EARTH_M = (-450, 9000)
_METRES_PER_UNIT = {
    r"(us|survey).*(ft|f(oo|ee)t)|(ft|f(oo|ee)t).*us": 1200 / 3937,
    r"\bft\b|f(oo|ee)t": 0.3048,
    r"^(dm|decimet)": 0.1,
    r"^(cm|centimet)": 0.01,
    r"^(mm|millimet)": 0.001,
    r"^m(et(er|re)s?)?$": 1.0,
}
# A cell is summed up from at most about this many pixels along a side.
_PIXELS_PER_CELL = 4
_SAMPLE_CELL_M, _SAMPLE_CELLS, _MOST_SAMPLE_TRIES = 0.5, 128, 1000


@dataclass(frozen=True)
class Surface:
    """A stored value times `scale`, plus `offset_m`, is metres. Stored values equal to `nodata` are unknown."""

    file: RasterFile
    grid: Grid
    scale: float
    offset_m: float
    nodata: float | None

    def around(self, grid: Grid, cell_m: float, margin: int = 0) -> Patch:
        """The highest value in cells of up to `cell_m`, or in its own pixels, under `grid` and `margin` cells more."""
        factor = self.factor_for(cell_m)
        return self.read(window_under(grid, self.grid.scaled(factor)).grown(margin), factor)

    def factor_for(self, cell_m: float) -> int:
        """How many pixels along a side make a cell of up to `cell_m`."""
        factor = max(int(cell_m / self.grid.gsd_m + 0.05), 1)
        return factor - factor % _step(factor)

    def read(self, cells: Window, factor: int, extreme: np.ufunc = np.fmax) -> Patch:
        """The extreme in each cell of `factor` pixels. Cells are anchored to the raster, and may lie outside it."""
        step = _step(factor)
        pooled = factor // step
        wanted = Window(*(number * pooled for number in cells))
        values = np.full((wanted.height, wanted.width), np.nan, np.float32)
        if inside := wanted.intersection(Window(0, 0, self.grid.width // step, self.grid.height // step)):
            values[inside.slices_in(wanted)] = self._metres(inside, step)
        values = reduce(extreme, (values[row::pooled] for row in range(pooled)))
        values = reduce(extreme, (values[:, col::pooled] for col in range(pooled)))
        return Patch(values, self.grid.scaled(factor).crop(cells))

    def samples(self, over: Grid) -> Iterator[Patch]:
        """Squares of about 64 m that have values, from all over `over`, in an order that never changes."""
        factor = self.factor_for(_SAMPLE_CELL_M)
        cells = self.grid.scaled(factor)
        under = window_under(over, cells).grown(-1)
        tiles = self.file.mosaic.footprints if self.file.mosaic else [self.grid.window]
        areas = [area for tile in tiles if (area := tile.coarsened(factor).intersection(under))]
        side = math.ceil(_SAMPLE_CELLS * max(_SAMPLE_CELL_M / cells.gsd_m, 0.25))
        for square in _random_squares(areas, side):
            patch = self.read(square, factor)
            if not np.isnan(patch.values).all():
                yield patch

    def _metres(self, window: Window, step: int) -> np.ndarray:
        reading = {"window": SourceWindow(*(n * step for n in window)), "out_shape": (window.height, window.width)}
        with self.file.reading() as dataset:
            stored = dataset.read(1, **reading)
            known = stored != self.nodata if self.nodata is not None else np.ones(stored.shape, bool)
            if MaskFlags.per_dataset in dataset.mask_flag_enums[0]:
                known &= dataset.read_masks(1, **reading) > 0
        with np.errstate(over="ignore", invalid="ignore"):
            metres = stored.astype(np.float32) * np.float32(self.scale) + np.float32(self.offset_m)
        return np.where(known & (metres > _ON_EARTH_M[0]) & (metres < _ON_EARTH_M[1]), metres, np.nan)


def open_surface(rasters: Rasters, over: Grid) -> Surface:
    """A raster, or tiles of one, under `over`. Without a CRS of its own, it is taken to share `over`'s."""
    file = open_raster(rasters)
    with file.reading() as dataset:
        if dataset.count >= 3 and ColorInterp.red in dataset.colorinterp:
            raise InputError(
                f"{file.path} is a colour picture, not heights. Give the raster with the values themselves."
            )
        grid = _placed(dataset, over, file.path)
    try:
        touches = window_under(over, grid).grown(-1).intersection(grid.window)
    except (CPLE_BaseError, OverflowError, ValueError):  # So far apart that one CRS cannot express the other's place.
        touches = None
    if not touches:
        raise InputError(
            f"{file.path} misses the image. Check that it shows the same place, and that its CRS is right."
        )
    return placed_surface(file, grid)


def placed_surface(file: RasterFile, grid: Grid) -> Surface:
    """A raster whose pixels are known to lie on `grid`."""
    with file.reading() as dataset:
        unit_m = _named_unit_m(dataset.units[0]) or vertical_unit_m(dataset.crs) or 1.0
        return Surface(file, grid, dataset.scales[0] * unit_m, dataset.offsets[0] * unit_m, dataset.nodata)


def covering_grid(rasters: Rasters, crs: CRS | None = None) -> Grid:
    """The north-up grid of a raster's own pixels. `crs` is for one that declares none; without either, it is metres."""
    file = open_raster(rasters)
    with file.reading() as dataset:
        if dataset.transform.is_identity:
            raise InputError(f"{file.path} has no georeference. Georeference it first.")
        x, y = dataset.transform @ np.meshgrid([0, dataset.width], [0, dataset.height])
        (across, down), crs = dataset.res, dataset.crs or crs
    transform = Affine(across, 0, x.min(), 0, -down, y.max())
    width, height = round(np.ptp(x) / across), round(np.ptp(y) / down)
    if crs:
        return checked_grid(file.path, crs, transform, width, height)
    return Grid(None, transform, width, height, (across, down))


def vertical_unit_m(crs: CRS | None) -> float | None:
    """Metres in the unit of height of a compound CRS."""
    unit = re.search(r'VERT_CS\[.*?UNIT\["[^"]*",([\d.]+)', crs.to_wkt()) if crs else None
    return float(unit[1]) if unit else None


def _placed(dataset: DatasetReader, over: Grid, name: str) -> Grid:
    width, height = dataset.width, dataset.height
    if dataset.transform.is_identity:
        across, down = over.width / width, over.height / height
        if over.crs or not math.isclose(across, down, rel_tol=0.03):
            raise InputError(f"{name} has no georeference, so it cannot be laid on the image. Georeference it first.")
        return over.scaled(across, down)
    if crs := dataset.crs or over.crs:
        return checked_grid(name, crs, dataset.transform, width, height)
    across, down = (own * metres for own, metres in zip(dataset.res, over.metres_per_unit, strict=True))
    return Grid(None, dataset.transform, width, height, (across, down))


def checked_grid(name: str, crs: CRS, transform: Affine, width: int, height: int) -> Grid:
    """A measured grid, unless the file `name` has coordinates that cannot be in `crs`."""
    with suppress(CPLE_BaseError):
        grid = measure_grid(crs, transform, width, height)
        if FINEST_GSD_M <= grid.gsd_m < math.inf:
            return grid
    raise InputError(f"The coordinates of {name} do not fit its CRS. Assign the right one to it.")


def _named_unit_m(name: str | None) -> float | None:
    unit = (name or "").strip().lower()
    return next((metres for pattern, metres in _METRES_PER_UNIT.items() if re.search(pattern, unit)), None)


def _random_squares(areas: Sequence[Window], side: int) -> Iterator[Window]:
    """Cut each area into equal parts no larger than `side`, and draw from them without repeats."""
    layouts = [(math.ceil(area.width / side), math.ceil(area.height / side)) for area in areas]
    starts = [0, *accumulate(across * down for across, down in layouts)]
    for square in np.random.default_rng(0).choice(starts[-1], min(starts[-1], _MOST_SAMPLE_TRIES), False).tolist():
        which = bisect(starts, square) - 1
        area, (across, down) = areas[which], layouts[which]
        row, col = divmod(square - starts[which], across)
        width, height = area.width // across, area.height // down
        yield Window(area.col + col * width, area.row + row * height, width, height)


def _step(factor: int) -> int:
    return max(factor // _PIXELS_PER_CELL, 1)
