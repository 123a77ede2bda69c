"""Seeded forests of green discs on brown ground, saved like the real plots."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import rasterio
import shapely
from affine import Affine
from rasterio.crs import CRS

CRS_CODE = "EPSG:32617"
CORNER = (500_000.0, 3_300_000.0)
"""On the central meridian, where a map metre is 1.0004 m on the ground."""
CHM_GSD_M = 0.5

GROUND_RGB, CROWN_RGB = (150, 100, 70), (60, 110, 50)


@dataclass(frozen=True)
class Forest:
    """Coordinates are on the map. Crowns never touch each other or the image's edge."""

    image: Path
    chm: Path
    labels: Path
    tops: np.ndarray
    radii_m: np.ndarray
    heights_m: np.ndarray
    bounds: tuple[float, float, float, float]
    crs: str

    @property
    def trees(self):
        return len(self.tops)

    @property
    def boxes(self):
        return np.hstack([self.tops - self.radii_m[:, None], self.tops + self.radii_m[:, None]])

    @property
    def area_ha(self):
        return shapely.box(*self.bounds).area / 10_000


def make_forest(
    folder, name="forest", *, size_m=(40, 40), gsd_m=0.1, trees=30, radius_m=2.0, seed=0, crs=CRS_CODE, corner=CORNER
):
    """Write NAME.tif, NAME_chm.tif and NAME.geojson. Crowns vary, but their mean area is that of `radius_m`."""
    rng = np.random.default_rng(seed)
    radii_m = rng.uniform(0.8, 1.2, trees)
    radii_m *= radius_m * np.sqrt(trees / max(np.sum(radii_m**2), 1e-9))
    tops_m, heights_m = _scatter(rng, size_m, radii_m), rng.uniform(8, 25, trees)

    crown = _cones(size_m, gsd_m, tops_m, radii_m, np.ones(trees))
    colours = np.where(crown > 0, np.reshape(CROWN_RGB, (3, 1, 1)), np.reshape(GROUND_RGB, (3, 1, 1))).astype(np.int16)
    brightness = (crown * 40).astype(np.int16) + rng.integers(-30, 10, crown.shape, np.int16)
    chm = _cones(size_m, CHM_GSD_M, tops_m, radii_m, heights_m)

    folder = Path(folder)
    forest = Forest(
        write_raster(folder / f"{name}.tif", (colours + brightness).astype(np.uint8), north_up(gsd_m, corner), crs),
        write_raster(folder / f"{name}_chm.tif", chm, north_up(CHM_GSD_M, corner), crs),
        folder / f"{name}.geojson",
        tops_m * (1, -1) + corner,
        radii_m,
        heights_m,
        (corner[0], corner[1] - size_m[1], corner[0] + size_m[0], corner[1]),
        crs,
    )
    write_geojson(forest.labels, shapely.box(*forest.boxes.T), crs)
    return forest


def north_up(pixel_size, corner=CORNER):
    return Affine(pixel_size, 0, corner[0], 0, -pixel_size, corner[1])


def write_raster(path, values, transform, crs=CRS_CODE, **profile):
    """(H, W) or (bands, H, W) values, as a GeoTIFF unless `driver` says otherwise."""
    bands = values.reshape(-1, *values.shape[-2:])
    shape = dict(zip(("count", "height", "width"), bands.shape, strict=True))
    path.parent.mkdir(parents=True, exist_ok=True)
    with rasterio.open(
        path, "w", dtype=bands.dtype, transform=transform, crs=crs, **shape, **{"driver": "GTiff"} | profile
    ) as raster:
        raster.write(bands)
    return path


def write_stretched(path, image, side_px):
    """A VRT that blows an image up to any size."""
    source = f'<SourceFilename>{image}</SourceFilename><SrcRect xOff="0" yOff="0" xSize="400" ySize="400"/>'
    target = f'<DstRect xOff="0" yOff="0" xSize="{side_px}" ySize="{side_px}"/>'
    bands = "".join(
        f'<VRTRasterBand band="{band}" dataType="Byte">'
        f"<SimpleSource>{source}<SourceBand>{band}</SourceBand>{target}</SimpleSource></VRTRasterBand>"
        for band in (1, 2, 3)
    )
    place = f"<SRS>{CRS_CODE}</SRS><GeoTransform>{', '.join(map(str, north_up(0.1).to_gdal()))}</GeoTransform>"
    path.write_text(f'<VRTDataset rasterXSize="{side_px}" rasterYSize="{side_px}">{place}{bands}</VRTDataset>')
    return path


def write_geojson(path, geometries, crs=CRS_CODE, **fields):
    """Shapely geometries or None, with one list of values for each field."""
    features = [
        {
            "type": "Feature",
            "properties": {name: values[row] for name, values in fields.items()},
            "geometry": None if geometry is None else json.loads(shapely.to_geojson(geometry)),
        }
        for row, geometry in enumerate(geometries)
    ]
    named_crs = {"type": "name", "properties": {"name": CRS.from_user_input(crs).to_string()}}
    path.write_text(json.dumps({"type": "FeatureCollection", "crs": named_crs, "features": features}))
    return path


def _scatter(rng, size_m, radii_m):
    """Metres right of and below the corner: one tree somewhere in each of some squares of a grid."""
    square_m = 2.2 * radii_m.max(initial=0.1) + 0.4
    across, down = (int(side_m // square_m) for side_m in size_m)
    squares = rng.choice(across * down, len(radii_m), replace=False)
    slack_m = square_m / 2 - 0.2 - radii_m[:, None]
    centres_m = (np.column_stack([squares % across, squares // across]) + 0.5) * square_m
    return centres_m + rng.uniform(-1, 1, (len(radii_m), 2)) * slack_m


def _cones(size_m, gsd_m, tops_m, radii_m, heights):
    """0 on the ground. A crown falls from its height at the top to half of that at its rim."""
    x, y = ((np.arange(round(side_m / gsd_m)) + 0.5) * gsd_m for side_m in size_m)
    surface = np.zeros((len(y), len(x)), np.float32)
    for (top_x, top_y), radius_m, height in zip(tops_m, radii_m, heights, strict=True):
        cols = slice(*np.searchsorted(x, [top_x - radius_m, top_x + radius_m]))
        rows = slice(*np.searchsorted(y, [top_y - radius_m, top_y + radius_m]))
        reach = np.hypot(x[cols] - top_x, y[rows, None] - top_y) / radius_m
        surface[rows, cols] += (reach < 1) * height * (1 - reach / 2)
    return surface
