"""A hillside to stand generated or real canopy heights on."""

import numpy as np
import rasterio

from support.forests import write_raster


def hillside_m(x_m, y_m):
    """Elevations on a rolling slope of about a third, by metres right of and below a corner."""
    return 800 + 0.3 * x_m + 0.15 * y_m + 2 * np.sin(x_m / 13) * np.cos(y_m / 17)


def read_band(path):
    with rasterio.open(path) as raster:
        return raster.read(1)


def on_hillside(chm, folder, datum_m=0.0):
    """Write a CHM as a DSM and a DTM. The DSM's datum makes it `datum_m` higher."""
    with rasterio.open(chm) as raster:
        heights_m, transform, crs = raster.read(1), raster.transform, raster.crs
    rows, cols = (np.indices(heights_m.shape) + 0.5) * transform.a
    ground_m = hillside_m(cols, rows)
    dsm = write_raster(folder / "dsm.tif", (ground_m + heights_m + datum_m).astype("float32"), transform, crs)
    return dsm, write_raster(folder / "dtm.tif", ground_m.astype("float32"), transform, crs)


def closed_canopy_m(x_m, y_m):
    """Rounded crowns that all touch, 16 to 20 m high."""
    return 16 + 4 * np.abs(np.sin(x_m * 0.5) * np.sin(y_m * 0.45))
