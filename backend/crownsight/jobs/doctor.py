"""Check the installation by counting a made-up image."""

import platform
import tempfile
import time
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import rasterio
import shapely
from affine import Affine
from rasterio.crs import CRS

from crownsight import __version__
from crownsight.engine.model import SHIPPED, load_model
from crownsight.engine.session import Device
from crownsight.geo.vectors import Features, write_features
from crownsight.jobs import Summary
from crownsight.jobs.count import count
from crownsight.paths import home
from crownsight.progress import SILENT, Progress

_LIBRARIES = ("numpy", "onnxruntime", "onnx", "rasterio", "pyogrio", "shapely", "scipy", "skimage", "laspy")
_EXTRAS = {"train": "torch", "cluster": "distributed"}
_SIDE_PX = 400


def doctor(*, device: Device = "auto", progress: Progress = SILENT) -> Summary:
    """Load every library and shipped model, and run a real inference from a raster to a table of zones.

    Args:
        device: Where to run the network.
    """
    started = time.perf_counter()
    versions = {name: import_module(name).__version__ for name in _LIBRARIES}
    shipped = [load_model(path).name for path in sorted(SHIPPED.glob("*.onnx"))]
    with tempfile.TemporaryDirectory() as folder:
        image, zones = _made_up_inputs(Path(folder))
        counted = count(image, Path(folder, "density.tif"), zones=zones, device=device, progress=progress)
    return {
        "version": __version__,
        "python": platform.python_version(),
        "platform": platform.platform(),
        "libraries": versions | {"gdal": rasterio.__gdal_version__},
        "extras": [extra for extra, module in _EXTRAS.items() if find_spec(module)],
        "models": shipped,
        "home": str(home()),
        "model": counted["model"],
        "device": counted["device"],
        "seconds": time.perf_counter() - started,
        "notes": counted["notes"],
    }


def _made_up_inputs(folder: Path) -> tuple[Path, Path]:
    """The zones are in another CRS than the image, which takes PROJ's database."""
    image, zones, crs = folder / "image.tif", folder / "zones.gpkg", CRS.from_epsg(32633)
    shape = {"width": _SIDE_PX, "height": _SIDE_PX, "count": 3, "dtype": "uint8"}
    with rasterio.open(image, "w", crs=crs, transform=Affine(0.1, 0, 5e5, 0, -0.1, 5e6), **shape) as raster:
        raster.write(np.random.default_rng(0).integers(40, 200, (3, _SIDE_PX, _SIDE_PX), np.uint8))
        whole = Features(np.array([shapely.box(*raster.bounds)]), crs=crs)
    write_features(zones, whole.to_crs(CRS.from_epsg(4326)), "zones", "Polygon")
    return image, zones
