"""A generated plantation at 2 cm, in which weeds differ from seedlings only by their height.

Every plant has a random place, size and class. The two classes differ only in near infrared, the fourth band. The DSM
is raw: elevations of a furrowed hillside with the plants on it.
"""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import shapely
from scipy.ndimage import gaussian_filter

from support.forests import CORNER, CROWN_RGB, GROUND_RGB, north_up, write_geojson, write_raster

GSD_M, DSM_GSD_M = 0.02, 0.04
NEAR_INFRARED = {"pine": 150, "spruce": 220}

_SQUARE_M = 1.3


@dataclass(frozen=True)
class Plantation:
    """`labels` holds the seedlings' boxes, and `reviewed` the whole image. The arrays have a row for every plant."""

    image: Path
    dsm: Path
    labels: Path
    reviewed: Path
    boxes: np.ndarray
    classes: np.ndarray
    heights_m: np.ndarray
    is_seedling: np.ndarray


def make_plantation(folder, side_m=16, seed=0):
    rng, folder, across = np.random.default_rng(seed), Path(folder), int(side_m // _SQUARE_M)
    squares = np.argwhere(rng.random((across, across)) < 0.85)
    places_m = (squares + 0.5) * _SQUARE_M + rng.uniform(-0.2, 0.2, squares.shape)
    radii_m, classes = rng.uniform(0.2, 0.35, len(squares)), rng.choice(list(NEAR_INFRARED), len(squares))
    is_seedling = rng.random(len(squares)) < 0.6
    heights_m = np.where(is_seedling, rng.uniform(0.4, 0.9, len(squares)), rng.uniform(0.02, 0.1, len(squares)))

    side_px, cells = round(side_m / GSD_M), round(side_m / DSM_GSD_M)
    image = np.reshape([*GROUND_RGB, 110], (4, 1, 1)) + 150 * gaussian_filter(rng.normal(size=(side_px,) * 2), 6)
    y_m, x_m = (np.mgrid[:cells, :cells] + 0.5) * DSM_GSD_M
    dsm = 312 + 0.15 * x_m - 0.05 * y_m + 0.1 * np.sin(2 * np.pi * y_m / 4) + rng.normal(0, 0.01, x_m.shape)
    for place_m, radius_m, name, height_m in zip(places_m, radii_m, classes, heights_m, strict=True):
        rows, cols, reach = _disc(place_m, radius_m, GSD_M)
        image[:, rows, cols] = np.reshape([*CROWN_RGB, NEAR_INFRARED[name]], (4, 1)) + 30 * (0.5 - reach)
        rows, cols, reach = _disc(place_m, radius_m, DSM_GSD_M)
        dsm[rows, cols] += height_m * (1 - 0.6 * reach**2)
    image = (image + rng.normal(0, 8, (side_px,) * 2)).clip(1, 254).astype(np.uint8)

    xy = places_m * (1, -1) + CORNER
    boxes = np.hstack([xy - radii_m[:, None], xy + radii_m[:, None]])
    whole = shapely.box(CORNER[0], CORNER[1] - side_m, CORNER[0] + side_m, CORNER[1])
    return Plantation(
        write_raster(folder / "plantation.tif", image, north_up(GSD_M)),
        write_raster(folder / "dsm.tif", dsm.astype(np.float32), north_up(DSM_GSD_M)),
        write_geojson(
            folder / "seedlings.geojson", shapely.box(*boxes[is_seedling].T), **{"class": classes[is_seedling]}
        ),
        write_geojson(folder / "reviewed.geojson", [whole]),
        boxes,
        classes,
        heights_m,
        is_seedling,
    )


def score_seedlings(plantation, found):
    """How a layer of boxes does. A box is a plant's if their IoU is above 0.4."""
    plants = shapely.box(*plantation.boxes.T)
    box, plant = shapely.STRtree(plants).query(found.geometries, "intersects")
    pairs = found.geometries[box], plants[plant]
    close = shapely.area(shapely.intersection(*pairs)) > 0.4 * shapely.area(shapely.union(*pairs))
    plant, first = np.unique(plant[close], return_index=True)
    box, real = box[close][first], plantation.is_seedling[plant]
    box, seedling = box[real], plant[real]
    return {
        "seedlings": int(plantation.is_seedling.sum()),
        "weeds": int((~plantation.is_seedling).sum()),
        "found": len(found),
        "f1": 2 * len(seedling) / (len(found) + int(plantation.is_seedling.sum())),
        "weeds_taken": int((~real).sum()),
        "right_class": int((found.fields["class"][box] == plantation.classes[seedling]).sum()),
        "height_errors_m": found.fields["height_m"][box] - plantation.heights_m[seedling],
    }


def _disc(place_m, radius_m, pixel_m):
    """The rows and columns of a plant's pixels, and their distances from its middle in radii."""
    (left, top), (right, bottom) = ((place_m + sign * radius_m) // pixel_m + (sign > 0) for sign in (-1, 1))
    rows, cols = np.mgrid[int(top) : int(bottom), int(left) : int(right)]
    reach = np.hypot((cols + 0.5) * pixel_m - place_m[0], (rows + 0.5) * pixel_m - place_m[1]) / radius_m
    return rows[reach < 1], cols[reach < 1], reach[reach < 1]
