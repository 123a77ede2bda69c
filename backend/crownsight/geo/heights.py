"""Heights above ground on any grid."""

from dataclasses import dataclass

import numpy as np
import rasterio
from rasterio.enums import Resampling
from rasterio.warp import reproject

from crownsight.geo.grid import Grid
from crownsight.geo.rasters import RasterFile
from crownsight.paths import StrPath


@dataclass(frozen=True)
class Heights:
    """It can be read from any thread, and pickled."""

    chm: RasterFile

    @property
    def paths(self) -> list[str]:
        return [self.chm.path]

    def read(self, grid: Grid) -> np.ndarray:
        """(H, W) float32 metres above ground over the whole of `grid`, NaN where unknown."""
        heights_m = np.full((grid.height, grid.width), np.nan, np.float32)
        with self.chm.reading() as dataset:
            reproject(
                rasterio.band(dataset, 1),
                heights_m,
                dst_transform=grid.transform,
                dst_crs=grid.crs,
                dst_nodata=np.nan,
                resampling=Resampling.bilinear,
            )
        return np.maximum(heights_m, 0)


def open_heights(
    over: Grid, chm: StrPath | None = None, dsm: StrPath | None = None, dtm: StrPath | None = None
) -> Heights | None:
    """The height input for imagery on the grid `over`, or None if there is none."""
    return Heights(RasterFile(chm)) if chm else None
