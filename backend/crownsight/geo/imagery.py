"""Any orthophoto as three bands of bytes on a model's grid."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np
from rasterio.enums import ColorInterp, MaskFlags, Resampling
from rasterio.io import DatasetReader
from rasterio.windows import Window as SourceWindow

from crownsight.engine.tiling import Window
from crownsight.errors import InputError
from crownsight.geo.colours import Stretch, colour_bands, fit_stretch, has_data, is_transparency, without_collar
from crownsight.geo.georeference import georeference
from crownsight.geo.grid import Grid
from crownsight.geo.mosaic import Rasters, open_raster
from crownsight.geo.rasters import RasterFile
from crownsight.progress import SILENT, Progress

Images = Rasters

# Within this ratio of a whole number of pixels to one of the model's, resampling by the rest would only blur.
_SAME_SIZE = 0.03
# The most source pixels in one read. It bounds memory and the wait for a cancel, and fits GDAL's block cache.
_SLAB_PX = 3_000_000
_SAMPLES, _SAMPLE_PX = 100, 48
_CORNER_PX = 64


@dataclass(frozen=True)
class Imagery:
    """`grid` is the imagery's own. It can be read from any thread, and pickled.

    `strip_px` is the width of the file's strips, each of which can only be decoded whole, or 0 if it is tiled.
    """

    file: RasterFile
    grid: Grid
    bands: tuple[int, ...]
    alpha: int | None = None
    stretch: Stretch | None = None
    strip_px: int = 0
    notes: tuple[str, ...] = ()

    @property
    def paths(self) -> list[str]:
        return self.file.paths

    def grid_at(self, gsd_m: float) -> Grid:
        """The grid, anchored to the imagery's corner, with pixels of about `gsd_m` on the ground."""
        across, down = (_snapped(gsd_m / size_m) for size_m in self.grid.pixel_m)
        return self.grid.scaled(across, down)

    def footprints(self, grid: Grid) -> list[Window]:
        """Windows of a grid from `grid_at` outside which there is nothing to read."""
        if not self.file.mosaic:
            return [grid.window]
        return [grid.window_around(self.grid.crop(tile).bounds) for tile in self.file.mosaic.footprints]

    def read(
        self, grid: Grid, window: Window, between_slabs: Callable[[], object] = lambda: None
    ) -> tuple[np.ndarray, np.ndarray]:
        """(3, H, W) bytes and an (H, W) mask of valid pixels, for a window of a grid from `grid_at` or its crop.

        The window may reach outside the imagery. `between_slabs` may raise to abandon a long read.
        """
        rgb = np.zeros((3, window.height, window.width), np.uint8)
        valid = np.zeros((window.height, window.width), bool)
        across, down = grid.transform.a / self.grid.transform.a, grid.transform.e / self.grid.transform.e
        imaged = Window(0, 0, max(round(self.grid.width / across), 1), max(round(self.grid.height / down), 1))
        corner = grid.to_pixels(self.grid.to_map(np.zeros(2))).round().astype(int).tolist()
        window = window._replace(col=window.col - corner[0], row=window.row - corner[1])
        if not (inside := window.intersection(imaged)):
            return rgb, valid
        resampling = Resampling.average if min(across, down) >= 2 else Resampling.bilinear
        slab_rows = max(int(_SLAB_PX / (max(inside.width * across, self.strip_px) * down)), 8)
        with self.file.reading() as dataset:
            for row in range(inside.row, inside.row + inside.height, slab_rows):
                between_slabs()
                slab = inside._replace(row=row, height=min(slab_rows, inside.row + inside.height - row))
                source = SourceWindow(*(np.array(slab) * [across, down, across, down]).round(6).tolist())
                rows, cols = slab.slices_in(window)
                self._read_slab(dataset, source, resampling, rgb[:, rows, cols], valid[rows, cols])
        return rgb, without_collar(rgb, valid)

    def first_valid(self, grid: Grid) -> tuple[int, int]:
        """The first column and row of a grid from `grid_at` that have valid pixels, or zeros if none has."""
        if self.read(grid, Window(0, 0, _CORNER_PX, _CORNER_PX))[1][0, 0]:
            return 0, 0
        _, valid = self.read(grid, grid.window)
        return int(valid.any(axis=0).argmax()), int(valid.any(axis=1).argmax())

    def _read_slab(
        self, dataset: DatasetReader, source: SourceWindow, resampling: Resampling, rgb: np.ndarray, valid: np.ndarray
    ) -> None:
        values = dataset.read(self.bands, window=source, out_shape=rgb.shape, resampling=resampling)
        rgb[:], valid[:] = self.stretch.to_bytes(values) if self.stretch else values, has_data(values, dataset.nodata)
        if self.alpha:
            valid &= dataset.read(self.alpha, window=source, out_shape=valid.shape) > 0
        elif dataset.mask_flag_enums[0] == [MaskFlags.per_dataset]:
            valid &= dataset.read_masks(1, window=source, out_shape=valid.shape) > 0


def open_imagery(
    image: Images,
    bands: Sequence[int] | None = None,
    gsd_m: float | None = None,
    crs: str | None = None,
    progress: Progress = SILENT,
) -> Imagery:
    """`gsd_m` is the pixel size of imagery without a georeference, and `crs` overrides the file's."""
    file = open_raster(image, colour=True, progress=progress)
    with file.reading() as dataset:
        rgb_bands, assumed = colour_bands(dataset, file.path, bands)
        if dataset.dtypes[0].startswith("complex"):
            raise InputError(f"{file.path} holds complex numbers. Give a colour orthophoto.")
        if dataset.driver == "GTiff":
            # A download that broke off lacks its end, which a scan would reach last.
            dataset.read(window=SourceWindow(dataset.width - 1, dataset.height - 1, 1, 1))
        alpha = _alpha_band(file, dataset, rgb_bands, progress)
        stretch = None if dataset.dtypes[0] == "uint8" else _stretch(file, dataset, rgb_bands, progress)
    upright, grid, notes = georeference(file, gsd_m, crs)
    if assumed:
        notes.append("The imagery does not name its bands, so 1, 2 and 3 were taken as red, green and blue (--bands).")
    return Imagery(upright, grid, rgb_bands, alpha, stretch, _strip_px(file), tuple(notes))


def _snapped(ratio: float) -> float:
    return round(ratio) if abs(round(ratio) / ratio - 1) < _SAME_SIZE else ratio


def _strip_px(file: RasterFile) -> int:
    with file.reading() as dataset:
        # A VRT's own blocks say nothing of the files behind it.
        behind = dataset.driver == "VRT" and RasterFile(file.paths[0 if file.mosaic else -1])
    try:
        with (behind or file).reading() as dataset:
            return dataset.width if dataset.block_shapes[0][1] == dataset.width else 0
    except InputError:
        return 0


def _alpha_band(file: RasterFile, dataset: DatasetReader, bands: Sequence[int], progress: Progress) -> int | None:
    if dataset.colorinterp[-1] != ColorInterp.alpha or dataset.count in bands:
        return None
    return dataset.count if is_transparency(_sample(file, [dataset.count], _SAMPLES // 4, progress)) else None


def _stretch(file: RasterFile, dataset: DatasetReader, bands: Sequence[int], progress: Progress) -> Stretch:
    # The second, denser look is for a thin corridor or a few islands in a sea of no-data.
    for samples in (_SAMPLES, 25 * _SAMPLES):
        if stretch := fit_stretch(_sample(file, bands, samples, progress), dataset.nodata):
            return stretch
    raise InputError(f"{file.path} has no valid pixel with colour in it. Check its no-data settings and --bands.")


def _sample(file: RasterFile, bands: Sequence[int], patches: int, progress: Progress) -> np.ndarray:
    """(bands, N) pixels from about that many patches, spread evenly. They do not depend on a job's extent."""
    with file.reading() as dataset:
        parts = file.mosaic.footprints if file.mosaic else [Window(0, 0, dataset.width, dataset.height)]
        parts = parts[:: math.ceil(len(parts) / patches)]
        steps = math.ceil(math.sqrt(patches / len(parts)))
        samples = []
        for part, down, across in product(parts, range(steps), range(steps)):
            progress.update(0, "Looking at the imagery")
            width, height = min(part.width, _SAMPLE_PX), min(part.height, _SAMPLE_PX)
            col = part.col + int((part.width - width) * (across + 0.5) / steps)
            row = part.row + int((part.height - height) * (down + 0.5) / steps)
            samples.append(dataset.read(bands, window=Window(col, row, width, height).ranges).reshape(len(bands), -1))
    return np.hstack(samples)
