"""What people found on the drawn plots and points."""

from dataclasses import dataclass

import numpy as np
import shapely

from crownsight.geo.vectors import Features
from crownsight.geo.zones import Zones
from crownsight.labels.annotations import ACCEPTED, PROPOSED, Annotations
from crownsight.survey.inventory import Inventory, count_in

SLIVER = 0.01
"""The share of an area by which reprojection and rounding may move its outline."""


@dataclass(frozen=True)
class Sample:
    """Plots or points with their `truth`, which is NaN where nobody has found it yet."""

    geometries: np.ndarray
    names: np.ndarray
    stratum: np.ndarray
    truth: np.ndarray

    def __len__(self) -> int:
        return len(self.truth)

    def take(self, rows: np.ndarray) -> "Sample":
        return Sample(*(values[rows] for values in vars(self).values()))


def reviewed_plots(file: Annotations, drawn: Features, inventory: Inventory) -> Sample:
    """A plot is finished when reviewed check areas cover it and no tree in it is still only proposed."""
    plots, areas = inventory.zones(drawn.geometries), file.check_plots.to_crs(inventory.grid.crs)
    reviewed = shapely.union_all(areas.geometries[np.ma.filled(areas.fields["reviewed"] == 1, False)])
    accepted, proposed = (_count(file.trees(status), plots) for status in (ACCEPTED, PROPOSED))
    finished = (share_in(plots.polygons, reviewed) > 1 - SLIVER) & (proposed == 0)
    return _sample(drawn, np.where(finished, accepted, np.nan))


def judged_points(file: Annotations, drawn: Features, inventory: Inventory) -> Sample:
    """A point that was added or moved does not count."""
    judged = file.cover_points.to_crs(inventory.grid.crs)
    reach = abs(inventory.grid.transform.a) / 10
    point, answer = shapely.STRtree(judged.geometries).query_nearest(drawn.geometries, reach, all_matches=False)
    truth = np.full(len(drawn), np.nan)
    truth[point] = np.ma.filled(judged.fields["canopy"].astype(float), np.nan)[answer]
    return _sample(drawn, truth)


def share_in(polygons: np.ndarray, ground: shapely.Geometry) -> np.ndarray:
    return shapely.area(shapely.intersection(polygons, ground)) / shapely.area(polygons)


def _count(trees: Features, plots: Zones) -> np.ndarray:
    middles = shapely.centroid(trees.to_crs(plots.features.crs).geometries)
    return count_in(plots, shapely.get_coordinates(middles))


def _sample(drawn: Features, truth: np.ndarray) -> Sample:
    return Sample(drawn.geometries, drawn.fields["name"], drawn.fields["stratum_no"], truth)
