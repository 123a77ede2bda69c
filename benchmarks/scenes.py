"""Imagery of any size, made by laying real plots side by side."""

import math
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import rasterio
import shapely
from affine import Affine
from rasterio.crs import CRS
from rasterio.enums import Resampling

import crownsight
from crownsight.geo.vectors import Features, write_features

PLOTS = Path(__file__).parents[2] / "shared" / "data" / "neon" / "train"
SCENES = Path(__file__).parents[1] / "out" / "bench"

_CRS, _CORNER = CRS.from_epsg(32611), (500_000, 4_100_000)
_PLOT_M, _CHM_GSD_M, _DRONE_HA = 40, 0.5, 4
_STANDS, _MANY_ZONES = 16, 100_000


@dataclass(frozen=True)
class Scene:
    """A square of imagery with its heights and zones, in a folder of its own."""

    name: str
    folder: Path
    side_m: int
    gsd_m: float

    @property
    def area_ha(self) -> float:
        return self.side_m**2 / 10_000

    def file(self, name: str) -> str:
        return str(self.folder / name)


def scene_named(name: str, parent: Path) -> Scene:
    """``plot``, ``2cm``, or hectares at 10 cm such as ``25ha``."""
    if name in ("plot", "2cm"):
        side_m, gsd_m = (_PLOT_M, 0.1) if name == "plot" else (_side_m(_DRONE_HA), 0.02)
    elif re.fullmatch(r"[1-9]\d*ha", name):
        side_m, gsd_m = _side_m(int(name[:-2])), 0.1
    else:
        raise SystemExit(f"There is no size {name}. Give plot, 2cm, or hectares such as 25ha.")
    return Scene(name, parent / name, side_m, gsd_m)


def build(scene: Scene) -> None:
    """Write the scene's files, unless an earlier run has."""
    if (done := scene.folder / "complete").exists():
        return
    scene.folder.mkdir(parents=True, exist_ok=True)
    images = sorted(PLOTS.glob("*[0-9].tif")) or [Path(crownsight.sample()["image"])]
    across = math.ceil(scene.side_m / _PLOT_M)
    order = np.random.default_rng(0).integers(len(images), size=(across, across))
    layout = {"tiled": scene.gsd_m == 0.1, "compress": "deflate", "predictor": 2, "zlevel": 1, "bigtiff": "if_safer"}
    lay_plots(scene.file("image.tif"), images, order, scene.side_m, scene.gsd_m, layout)
    chms = [image.with_stem(f"{image.stem}_chm") for image in images]
    if all(chm.exists() for chm in chms):
        lay_plots(scene.file("chm.tif"), chms, order, scene.side_m, _CHM_GSD_M, {"tiled": True, "compress": "deflate"})
        _write_dsm(scene)
    _write_zones(Path(scene.file("stands.gpkg")), scene.side_m, _STANDS)
    _write_zones(Path(scene.file("many_zones.gpkg")), scene.side_m, _MANY_ZONES)
    done.touch()


def _side_m(area_ha: int) -> int:
    return round(math.sqrt(area_ha * 10_000))


def lay_plots(
    path: str, plots: list[Path], order: np.ndarray, side_m: int, gsd_m: float, layout: dict[str, Any]
) -> None:
    side_px, plot_px = round(side_m / gsd_m), round(_PLOT_M / gsd_m)
    values = {}
    for index in np.unique(order):
        with rasterio.open(plots[index]) as plot:
            values[index] = plot.read(out_shape=(plot.count, plot_px, plot_px), resampling=Resampling.bilinear)
            kind = {"count": plot.count, "dtype": plot.dtypes[0], "nodata": plot.nodata}
    place = {"crs": _CRS, "transform": Affine(gsd_m, 0, _CORNER[0], 0, -gsd_m, _CORNER[1])}
    # The cache must hold a row of blocks, or those that two rows of plots share are written twice.
    with (
        rasterio.Env(GDAL_CACHEMAX=500_000_000),
        rasterio.open(path, "w", width=side_px, height=side_px, **kind, **place, **layout) as raster,
    ):
        for top, indices in zip(range(0, side_px, plot_px), order, strict=True):
            row = np.concatenate([values[index] for index in indices], axis=2)[:, : side_px - top, :side_px]
            raster.write(row, window=((top, top + row.shape[1]), (0, side_px)))


def _write_dsm(scene: Scene) -> None:
    """The heights on rolling ground."""
    with rasterio.open(scene.file("chm.tif")) as chm, rasterio.open(scene.file("dsm.tif"), "w", **chm.profile) as dsm:
        wave = np.sin(np.arange(chm.width, dtype=np.float32) * _CHM_GSD_M / 150)
        dsm.write((chm.read(1, masked=True) + 800 + 10 * wave + 10 * wave[:, None]).filled(chm.nodata), 1)


def _write_zones(path: Path, side_m: int, about: int) -> None:
    """Squares that partition the scene."""
    edges = np.linspace(0, side_m, math.ceil(math.sqrt(about)) + 1)
    x, y = np.meshgrid(_CORNER[0] + edges, _CORNER[1] - edges)
    squares = shapely.box(x[:-1, :-1], y[1:, :-1], x[:-1, 1:], y[:-1, :-1]).ravel()
    write_features(path, Features(squares, {"stand": np.arange(len(squares)) + 1}, _CRS), "zones", "Polygon")
