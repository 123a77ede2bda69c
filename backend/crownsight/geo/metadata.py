"""Notes stored inside a finished file."""

import warnings
from pathlib import Path

import numpy as np
import pyogrio.raw
import rasterio


def add_metadata(path: Path, key: str, text: str) -> None:
    """Only GeoTIFF and GeoPackage have a place for it. Other formats are left as they are."""
    if path.suffix.lower() == ".tif":
        with rasterio.open(path, "r+") as raster:
            raster.update_tags(**{key: text})
    elif path.suffix.lower() == ".gpkg":
        # With metadata on the whole file, GDAL would leave an .aux.xml beside it at every read.
        for name, kind in pyogrio.list_layers(path):
            info = pyogrio.read_info(path, name)
            layer = {"layer": name, "geometry_type": kind, "crs": info["crs"]}
            metadata = (info["layer_metadata"] or {}) | {key: text}
            with warnings.catch_warnings():
                warnings.filterwarnings("ignore", "'crs' was not provided")
                pyogrio.raw.write(path, np.empty(0, object), [], [], **layer, append=True, layer_metadata=metadata)


def read_metadata(path: Path, key: str) -> str | None:
    """What `add_metadata` stored in a vector file."""
    return (pyogrio.read_info(path, 0)["layer_metadata"] or {}).get(key)
