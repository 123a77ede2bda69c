"""A finished inventory, as something to check and to report on."""

import hashlib
import json
import math
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import shapely

from crownsight.engine.boxes import centres
from crownsight.engine.tiling import Window
from crownsight.errors import InputError
from crownsight.geo.rasters import RasterFile
from crownsight.geo.vectors import Features
from crownsight.geo.zones import Zones
from crownsight.labels.sources import Sources
from crownsight.paths import StrPath
from crownsight.progress import SILENT, Progress
from crownsight.stands.rasters import raster_grid, sum_in_zones
from crownsight.stands.record import inventory_files, read_record
from crownsight.stands.stands import Stands, saved_exclusions, saved_stands
from crownsight.stands.trees import Trees, read_trees
from crownsight.survey.footprint import trace

ACCURACY_FILE = "accuracy.json"


class Inventory:
    """Geometries are in the CRS of `grid`, which is the canopy mask's."""

    def __init__(self, folder: StrPath) -> None:
        self.folder = Path(folder).absolute()
        self.record = read_record(self.folder)
        self.files = inventory_files(self.folder, self.record)
        self.grid = raster_grid(self.files["canopy"], self.record.metres_per_unit)

    @property
    def identity(self) -> str:
        """The same for two runs with the same results."""
        record = self.record
        facts = [record.trees_fingerprint, record.count_source, [model["sha256"] for model in record.models.values()]]
        return hashlib.sha256(json.dumps([*facts, round(record.totals["area_ha"], 3)]).encode()).hexdigest()[:16]

    @property
    def sources(self) -> Sources:
        inputs, settings = self.record.inputs, self.record.settings
        chm, dsm, dtm = (inputs[role][0] if role in inputs else None for role in ("chm", "dsm", "dtm"))
        image = inputs["image"] if len(inputs["image"]) > 1 else inputs["image"][0]
        return Sources(image, chm, dsm, dtm, settings.get("bands"), settings.get("gsd"), settings.get("crs"))

    @cached_property
    def stands(self) -> Stands:
        gross, _ = saved_stands(self.files["stands"], self.record.columns, self.grid)
        return Stands(gross, saved_exclusions(self.files["stands"]), self.grid)

    @cached_property
    def trees(self) -> Trees:
        return self.read_trees(self.files["trees"])

    @property
    def trees_were_edited(self) -> bool:
        return f"{self.trees.fingerprint():016x}" != self.record.trees_fingerprint

    @property
    def cards(self) -> list[dict[str, Any]]:
        return [model["card"] for model in self.record.models.values()]

    def require_unedited(self) -> None:
        """Corrections may be thickest just where the checks are, and would hide the model's error."""
        net_ha = self.stands.net.area_ha[self.stands.distinct].sum()
        edited = {
            "stands": not math.isclose(net_ha, self.record.totals["net_ha"], rel_tol=1e-4),
            "trees": self.record.count_source == "detections" and self.trees_were_edited,
        }
        for role in filter(edited.get, edited):
            raise InputError(
                f"{self.files[role]} was edited, and a check is of the model's own result. Run the inventory again "
                "into another folder, and give that."
            )

    def read_trees(self, path: StrPath) -> Trees:
        batches = [vars(batch).values() for batch in read_trees(path, self.grid, self.record.detector_card)]
        return Trees(*map(np.concatenate, zip(*batches, strict=True)))

    def zones(self, polygons: np.ndarray) -> Zones:
        return Zones(Features(polygons), self.grid)

    def imaged(self, progress: Progress) -> shapely.Geometry:
        """To the density raster's cell, which is a metre at most."""
        grid = raster_grid(self.files["density"], self.record.metres_per_unit)
        with RasterFile(self.files["density"]).reading() as raster:
            traced = trace(grid, grid.window, lambda block: ~np.isnan(raster.read(1, window=block.ranges)), progress)
        return shapely.intersection(traced, shapely.box(*self.grid.bounds))

    def trees_in(self, zones: Zones, progress: Progress = SILENT) -> np.ndarray:
        """The count that is the inventory's answer."""
        if self.record.count_source == "density":
            return sum_in_zones(self.files["density"], zones, progress)
        return count_in(zones, centres(self.trees.boxes))

    def canopy_at(self, xy: np.ndarray) -> np.ndarray:
        """1 for canopy, 0 for open ground, and NaN without imagery."""
        cells = np.floor(self.grid.to_pixels(xy)).astype(int).clip(0, (self.grid.width - 1, self.grid.height - 1))
        with RasterFile(self.files["canopy"]).reading() as raster:
            values = np.array([raster.read(1, window=Window(x, y, 1, 1).ranges)[0, 0] for x, y in cells.tolist()])
        return np.where(values <= 1, values, np.nan)


def count_in(zones: Zones, xy: np.ndarray) -> np.ndarray:
    return np.bincount(zones.containing(xy)[1], minlength=len(zones))
