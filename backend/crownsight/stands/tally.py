"""What single trees say about the stands that they grow in."""

import re
from collections import defaultdict
from collections.abc import Sequence

import numpy as np

from crownsight.engine.boxes import runs
from crownsight.geo.grid import SQUARE_METRES_PER_HECTARE
from crownsight.geo.zones import Zones, ratio

TOP_TREES_PER_HA = 100
PERCENTILES = (10, 25, 50, 75, 90)


class TreeTally:
    """Takes trees in batches. It keeps sums for each zone, and eight bytes for each height."""

    def __init__(self, zones: Zones, classes: Sequence[str] = ()) -> None:
        self._zones = zones
        self._counts = defaultdict(lambda: np.zeros(len(zones), int), {c: np.zeros(len(zones), int) for c in classes})
        self._width_sums_m, self._widths = np.zeros((2, len(zones)))
        self._zones_of_heights, self._heights_m = [np.zeros(0, np.int32)], [np.zeros(0, np.float32)]

    def add(self, xy: np.ndarray, classes: np.ndarray, widths_m: np.ndarray, heights_m: np.ndarray) -> None:
        """Crown centres on the map, class names, and sizes that are NaN where unknown."""
        tree, zone = self._zones.containing(xy)
        classes, widths_m, heights_m = classes[tree], widths_m[tree], heights_m[tree]
        for name in sorted(set(classes)):
            self._counts[name] += self._sums(zone[classes == name])
        self._width_sums_m += self._sums(zone, np.nan_to_num(widths_m))
        self._widths += self._sums(zone[~np.isnan(widths_m)])
        self._zones_of_heights.append(zone[~np.isnan(heights_m)].astype(np.int32))
        self._heights_m.append(heights_m[~np.isnan(heights_m)].astype(np.float32))

    @property
    def trees(self) -> np.ndarray:
        return sum(self._counts.values(), np.zeros(len(self._zones), int))

    def class_columns(self) -> dict[str, np.ndarray]:
        """Counts, each under a column name that no format objects to."""
        columns = {}
        for name, counts in self._counts.items():
            column = "n_" + re.sub(r"\W+", "_", name.lower()).strip("_")
            while column in columns:
                column += "_"
            columns[column] = counts
        return columns

    def size_columns(self, imaged_ha: np.ndarray) -> dict[str, np.ndarray]:
        """Heights and crown widths, empty for a zone that has none."""
        zone, heights_m = np.concatenate(self._zones_of_heights), np.concatenate(self._heights_m)
        measured = self._sums(zone)
        heights_m, ends = heights_m[np.lexsort((heights_m, zone))].astype(float), np.cumsum(measured)
        zone, rank = runs(measured)

        # Where only some trees have a height, they stand for that share of the area.
        measured_share = ratio(measured, self.trees)
        top_trees = np.maximum(np.rint(TOP_TREES_PER_HA * imaged_ha * measured_share), 1)
        is_top = rank >= (measured - top_trees)[zone]
        columns = {
            "mean_height_m": ratio(self._sums(zone, heights_m), measured),
            "top_height_m": ratio(self._sums(zone[is_top], heights_m[is_top]), self._sums(zone[is_top])),
        }
        for percentile in PERCENTILES:
            place = ends - measured + (measured - 1) * percentile / 100
            between = np.interp(place, np.arange(len(zone)), heights_m) if len(zone) else np.nan
            columns[f"height_p{percentile}_m"] = np.where(measured > 0, between, np.nan)
        return columns | {"height_share": measured_share, "mean_width_m": ratio(self._width_sums_m, self._widths)}

    def _sums(self, zone: np.ndarray, values: np.ndarray | None = None) -> np.ndarray:
        return np.bincount(zone, values, len(self._zones))


def stocking_columns(trees: np.ndarray, imaged_ha: np.ndarray) -> dict[str, np.ndarray]:
    """The spacing is that of a square grid with as many trees."""
    trees_per_ha = ratio(trees, imaged_ha)
    spacing_m = np.sqrt(ratio(np.full(len(trees), SQUARE_METRES_PER_HECTARE), trees_per_ha))
    return {"trees": trees, "trees_per_ha": trees_per_ha, "mean_spacing_m": spacing_m}
