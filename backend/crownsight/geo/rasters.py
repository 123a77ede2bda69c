"""Opening rasters, from any thread or process, and streaming new ones to disk."""

import os
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import rasterio
from affine import Affine
from rasterio.enums import Resampling
from rasterio.errors import NotGeoreferencedWarning, RasterioError
from rasterio.io import DatasetReader, DatasetWriter
from rasterio.vrt import WarpedVRT

from crownsight.engine.tiling import Window
from crownsight.errors import InputError
from crownsight.geo.grid import Grid
from crownsight.paths import StrPath

# GDAL's own default is 5% of the machine's memory, which a large raster would fill.
os.environ.setdefault("GDAL_CACHEMAX", "48")
warnings.filterwarnings("ignore", category=NotGeoreferencedWarning)


@dataclass(frozen=True)
class Mosaic:
    """Tiles as one VRT, with the pixels of it that each covers."""

    vrt: str
    paths: tuple[str, ...]
    footprints: tuple[Window, ...]


class RasterFile:
    """A raster that gives each thread its own handle, and that pickles without them.

    `path` names it in messages. With `upright`, a transform, width and height, it is read as warped to those.
    """

    def __init__(
        self, path: StrPath, mosaic: Mosaic | None = None, upright: tuple[Affine, int, int] | None = None
    ) -> None:
        self.path, self.mosaic, self.upright = full_name(path), mosaic, upright
        self._local = threading.local()

    def __reduce__(self) -> tuple[type, tuple[Any, ...]]:
        return type(self), (self.path, self.mosaic, self.upright)

    def __repr__(self) -> str:
        return f"RasterFile({self.path!r})"

    @cached_property
    def paths(self) -> list[str]:
        """Every file that reading touches, such as a VRT's sources."""
        if self.mosaic:
            return list(self.mosaic.paths)
        with RasterFile(self.path).reading() as dataset:
            return list(dict.fromkeys([self.path, *dataset.files]))

    @contextmanager
    def reading(self) -> Iterator[DatasetReader]:
        """This thread's dataset. GDAL's errors inside the block become a message that names the file."""
        try:
            if not hasattr(self._local, "dataset"):
                self._local.dataset = self._open()
            yield self._local.dataset
        except RasterioError as error:
            raise InputError(
                f"Cannot read {self.path} as a raster ({error.__cause__ or error}). "
                "Check that the file is there and complete."
            ) from error

    def _open(self) -> DatasetReader:
        dataset = rasterio.open(self.mosaic.vrt if self.mosaic else self.path)
        if not self.upright:
            return dataset
        # The warp only turns pixels within one plane, so any CRS will do, and the file needs none.
        target = dict(zip(("transform", "width", "height"), self.upright, strict=True))
        return WarpedVRT(dataset, src_crs="EPSG:3857", crs="EPSG:3857", resampling=Resampling.bilinear, **target)


def full_name(path: StrPath) -> str:
    """A file's absolute path, which other processes can open too. GDAL's connection strings stay as they are."""
    return str(Path(path).absolute()) if os.path.exists(path) else os.fspath(path)  # noqa: PTH110


def create_raster(path: Path, grid: Grid, dtype: str, nodata: float | None, **options: Any) -> DatasetWriter:
    """A one-band tiled GeoTIFF, to be filled by `write_window`. What is never written reads as no-data."""
    if path.suffix.lower() not in (".tif", ".tiff"):
        raise InputError(f"{path.name} would be a GeoTIFF. Give it the extension .tif.")
    layout = {"tiled": True, "compress": "deflate", "zlevel": 1, "bigtiff": "if_safer", "sparse_ok": True}
    shape = {"width": grid.width, "height": grid.height, "count": 1, "crs": grid.crs, "transform": grid.transform}
    with _writing(path):
        return rasterio.open(path, "w", driver="GTiff", dtype=dtype, nodata=nodata, **shape, **layout | options)


def write_window(raster: DatasetWriter, values: np.ndarray, window: Window) -> None:
    """Write the part of `values` that falls inside the raster."""
    if inside := window.intersection(Window(0, 0, raster.width, raster.height)):
        with _writing(Path(raster.name)):
            raster.write(values[inside.slices_in(window)], 1, window=inside.ranges)


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except RasterioError as error:
        raise InputError(f"Cannot write {path.name} ({error.__cause__ or error}). Check its disk for room.") from error
