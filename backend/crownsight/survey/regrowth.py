"""One stand's regeneration figures, measured on the ground whatever the CRS."""

import math

import numpy as np
import shapely

from crownsight.geo.grid import SQUARE_METRES_PER_HECTARE
from crownsight.progress import Progress
from crownsight.survey.replanting import understocked
from crownsight.survey.standards import Standard
from crownsight.survey.stocking import stocked_share, well_spaced

STAND_COLUMNS = (
    "surveyed_ha",
    "seedlings",
    "seedlings_per_ha",
    "planted_per_ha",
    "survival",
    "stocked_share",
    "well_spaced",
    "well_spaced_per_ha",
    "replant_ha",
    "to_plant",
)
PATCH_COLUMNS = ("area_ha", "seedlings", "well_spaced_per_ha", "to_plant")

Figures = dict[str, float]


def survey_stand(
    ground: shapely.Geometry, xy: np.ndarray, metres_per_unit: np.ndarray, standard: Standard, progress: Progress
) -> tuple[Figures, np.ndarray, list[Figures]]:
    """The stand's figures, its patches to replant on the map, and their figures. `xy` are the seedlings in it."""
    origin = np.array(ground.bounds[:2])
    ground_m = shapely.transform(ground, lambda points: (points - origin) * metres_per_unit)
    seedlings_m, area_ha = (xy - origin) * metres_per_unit, ground_m.area / SQUARE_METRES_PER_HECTARE
    figures = {
        "surveyed_ha": area_ha,
        "seedlings": len(xy),
        "seedlings_per_ha": len(xy) / area_ha,
        "planted_per_ha": standard.planted_per_ha,
        "survival": len(xy) / area_ha / standard.planted_per_ha,
        "stocked_share": stocked_share(ground_m, seedlings_m, standard.plot_m2),
    }
    if math.isnan(standard.replant_below_per_ha):
        return figures, np.empty(0, object), []

    spaced = well_spaced(seedlings_m, standard.min_spacing_m, progress.part(0, 0.3))
    patches = understocked(ground_m, seedlings_m[spaced], standard, progress.part(0.3, 1))
    patch, seedling = shapely.STRtree(shapely.points(seedlings_m)).query(patches, "intersects")
    patch_ha = shapely.area(patches) / SQUARE_METRES_PER_HECTARE
    living, useful = (np.bincount(patch, weights, len(patches)) for weights in (None, spaced[seedling]))
    to_plant = np.maximum(np.rint(standard.planted_per_ha * patch_ha) - useful, 0)
    figures |= {
        "well_spaced": spaced.sum(),
        "well_spaced_per_ha": spaced.sum() / area_ha,
        "replant_ha": patch_ha.sum(),
        "to_plant": math.nan if math.isnan(standard.planted_per_ha) else to_plant.sum(),
    }
    rows = [
        dict(zip(PATCH_COLUMNS, row, strict=True))
        for row in zip(patch_ha, living.tolist(), useful / patch_ha, to_plant, strict=True)
    ]
    return figures, shapely.transform(patches, lambda points: points / metres_per_unit + origin), rows
