"""Opening rasters, from any thread or process, and streaming new ones to disk."""

import os
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import rasterio
from rasterio.errors import NotGeoreferencedWarning, RasterioError
from rasterio.io import DatasetReader, DatasetWriter

from crownsight.engine.tiling import Window
from crownsight.errors import InputError
from crownsight.geo.grid import Grid
from crownsight.paths import StrPath

# GDAL's own default is 5% of the machine's memory, which a large raster would fill.
os.environ.setdefault("GDAL_CACHEMAX", "128")
warnings.filterwarnings("ignore", category=NotGeoreferencedWarning)


class RasterFile:
    """A raster that gives each thread its own handle, and that pickles as its path."""

    def __init__(self, path: StrPath) -> None:
        self.path = os.fspath(path)
        self._local = threading.local()

    def __reduce__(self) -> tuple[type, tuple[str]]:
        return type(self), (self.path,)

    @contextmanager
    def reading(self) -> Iterator[DatasetReader]:
        """This thread's dataset. GDAL's errors inside the block become a message that names the file."""
        try:
            if not hasattr(self._local, "dataset"):
                self._local.dataset = rasterio.open(self.path)
            yield self._local.dataset
        except RasterioError as error:
            raise InputError(
                f"Cannot read {self.path} as a raster ({error.__cause__ or error}). Check that the file is complete."
            ) from error


def create_raster(path: Path, grid: Grid, dtype: str, nodata: float | None, **options: Any) -> DatasetWriter:
    """A one-band tiled GeoTIFF, to be filled by `write_window`. What is never written reads as no-data."""
    if path.suffix.lower() not in (".tif", ".tiff"):
        raise InputError(f"{path.name} would be a GeoTIFF. Give it the extension .tif.")
    layout = {"tiled": True, "compress": "deflate", "zlevel": 1, "bigtiff": "if_safer", "sparse_ok": True}
    shape = {"width": grid.width, "height": grid.height, "count": 1, "crs": grid.crs, "transform": grid.transform}
    return rasterio.open(path, "w", driver="GTiff", dtype=dtype, nodata=nodata, **shape, **layout | options)


def write_window(raster: DatasetWriter, values: np.ndarray, window: Window) -> None:
    """Write the part of `values` that falls inside the raster."""
    if inside := window.intersection(Window(0, 0, raster.width, raster.height)):
        raster.write(values[inside.slices_in(window)], 1, window=inside.ranges)
