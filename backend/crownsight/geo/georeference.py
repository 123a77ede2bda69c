"""Where imagery lies and how large its pixels are, from what its file and its user say."""

import math
from dataclasses import replace
from itertools import product

import numpy as np
from affine import Affine
from rasterio._err import CPLE_BaseError
from rasterio.crs import CRS
from rasterio.errors import CRSError

from crownsight.engine.tiling import Window
from crownsight.errors import InputError
from crownsight.geo.grid import Grid, ground_pixel_size, is_north_up, measure_grid
from crownsight.geo.rasters import RasterFile

FINEST_GSD_M = 0.001
# A world file's pixel size in this range is plausible as metres.
_LIKELY_GSD_M = (0.004, 1.5)
# Within this distance no map's scale changes enough to be worth measuring.
_ONE_SCALE_M = 5000
_MOST_AREA_ERROR = 0.02


def georeference(file: RasterFile, gsd_m: float | None, crs: str | None) -> tuple[RasterFile, Grid, list[str]]:
    """The file turned north up, its grid, and what the user should know of how that was found."""
    if gsd_m is not None and not FINEST_GSD_M <= gsd_m < math.inf:
        raise InputError(f"--gsd is a pixel's size in metres, at least {FINEST_GSD_M}, such as 0.1 for 10 cm.")
    with file.reading() as dataset:
        map_crs = parse_crs(crs) if crs else dataset.crs or None
        transform, width, height = dataset.transform, dataset.width, dataset.height
    if transform.is_identity or transform.is_degenerate:
        if not gsd_m:
            raise InputError(f"{file.path} has no georeference. Give its pixel size in metres with --gsd.")
        return file, Grid(None, Affine.scale(1, -1), width, height, (gsd_m, gsd_m)), []
    if not is_north_up(transform):
        transform, width, height = upright = _upright(transform, width, height)
        file = RasterFile(file.path, upright=upright)
    if map_crs:
        grid = _measured(file.path, map_crs, transform, width, height)
        unused = gsd_m and not math.isclose(gsd_m, grid.gsd_m, rel_tol=0.03)
        return file, grid, [f"--gsd was not used: the georeference gives {grid.gsd_m:.3g} m."] if unused else []
    if gsd_m:
        return file, Grid(None, transform, width, height, (gsd_m, gsd_m * -transform.e / transform.a)), []
    if not _LIKELY_GSD_M[0] <= transform.a <= _LIKELY_GSD_M[1]:
        raise InputError(f"{file.path} has no CRS. Name it with --crs, or give the pixel size in metres with --gsd.")
    note = "The imagery has no CRS, so its map units were taken as metres. If they are not, give --crs or --gsd."
    return file, Grid(None, transform, width, height, (transform.a, -transform.e)), [note]


def measured_over(grid: Grid, area: Window) -> Grid:
    """The grid with its pixels measured in `area`, where a map's scale there differs from that in its middle."""
    if not grid.crs or max(grid.width, grid.height) * grid.gsd_m < _ONE_SCALE_M:
        return grid
    (top, bottom), (left, right) = area.ranges
    places = [((left + right) / 2, (top + bottom) / 2), *product((left, right), (top, bottom))]
    middle_m, *corners_m = (ground_pixel_size(grid.crs, grid.transform, *place) for place in places)
    if (spread := np.abs(np.prod(corners_m, axis=1) / math.prod(middle_m) - 1).max()) > _MOST_AREA_ERROR:
        raise InputError(
            f"The area is so large that hectares at its edge would be {spread:.0%} off in this CRS. "
            "Run it in parts with --extent, or reproject it to a local CRS such as UTM."
        )
    # Keeping the grid where the difference is slight lets a part give the same trees as the whole.
    same = math.isclose(math.prod(middle_m), math.prod(grid.pixel_m), rel_tol=_MOST_AREA_ERROR / 4)
    return grid if same else replace(grid, pixel_m=middle_m)


def parse_crs(text: str) -> CRS:
    try:
        return CRS.from_user_input(text)
    except (CRSError, ValueError) as error:
        raise InputError(f"{text[:60]} is not a known CRS. Give a code such as EPSG:32633.") from error


def _upright(transform: Affine, width: int, height: int) -> tuple[Affine, int, int]:
    """The north-up grid, with pixels of the same area, around a rotated or flipped one."""
    corners = np.array([transform @ (col, row) for col in (0, width) for row in (0, height)])
    size = math.sqrt(abs(transform.determinant))
    cols, rows = np.ceil((np.ptp(corners, axis=0) / size).round(3)).astype(int).tolist()
    return Affine(size, 0, corners[:, 0].min(), 0, -size, corners[:, 1].max()), cols, rows


def _measured(path: str, crs: CRS, transform: Affine, width: int, height: int) -> Grid:
    wrong = f"The coordinates of {path} do not fit its CRS"
    try:
        grid = measure_grid(crs, transform, width, height)
    except (CPLE_BaseError, CRSError) as error:
        raise InputError(f"{wrong}: they are not on the Earth. Name the right one with --crs.") from error
    if not FINEST_GSD_M * 0.99 <= min(grid.pixel_m) < math.inf:
        raise InputError(f"{wrong}: its pixels would be {min(grid.pixel_m):.2g} m. Name the right one with --crs.")
    return grid
