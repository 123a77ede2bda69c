"""The draw, kept in the check file apart from what a reviewer edits. Only what it lists is ever counted."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyogrio
import shapely

from crownsight.errors import InputError
from crownsight.geo.grid import Grid
from crownsight.geo.vectors import Features, read_features, write_features
from crownsight.paths import StrPath
from crownsight.survey.sampling import allocate, cells_of, draw_plots, draw_points
from crownsight.survey.strata import without

_LAYERS = {"strata": "MultiPolygon", "drawn_plots": "MultiPolygon", "drawn_points": "Point"}


@dataclass(frozen=True)
class Design:
    """`strata` have the ``cells`` that could be drawn, and the ``sampled_share`` of them that those cover.

    `plots` and `points` have a ``name``, and their stratum's row as ``stratum_no``.
    """

    strata: Features
    plots: Features
    points: Features

    def write(self, path: Path) -> None:
        for (layer, kind), features in zip(_LAYERS.items(), (self.strata, self.plots, self.points), strict=True):
            write_features(path, features, layer, kind)


def draw_design(
    strata: Features,
    trained: shapely.Geometry,
    grid: Grid,
    side_m: float,
    plots: int,
    points: int,
    rng: np.random.Generator,
) -> Design:
    """Nothing is drawn on `trained` ground."""
    ground = without(strata.geometries, trained)
    grid, areas = grid.scaled(*(side_m / size_m for size_m in grid.pixel_m)), shapely.area(ground)
    cells = [cells_of(one, grid) for one in ground]
    available = np.array([len(one) for one in cells])
    if not available.any():
        raise InputError("All the ground was used in training, so none is left to check. Check other imagery.")
    none = np.zeros(0, int)
    of_plots = allocate(plots, areas, available, "--plots") if plots else none
    of_points = allocate(points, areas, np.where(available, points, 0), "--points") if points else none

    def numbered(geometries: np.ndarray, stratum: np.ndarray) -> Features:
        names = np.array([str(number + 1) for number in range(len(stratum))], object)
        return Features(geometries, {"name": names, "stratum_no": stratum}, strata.crs)

    fields = strata.fields | {"cells": available, "sampled_share": areas / shapely.area(strata.geometries)}
    return Design(
        Features(strata.geometries, fields, strata.crs),
        numbered(draw_plots(ground, cells, of_plots, grid, rng), of_plots),
        numbered(shapely.points(draw_points(ground, of_points, rng)), of_points),
    )


def read_design(path: StrPath, grid: Grid) -> Design:
    if _LAYERS.keys() - set(pyogrio.list_layers(path)[:, 0]):
        raise InputError(
            f"{path} holds no random draw. Patches that you or a model's doubt chose cannot measure accuracy: draw "
            "plots with `crownsight check-plots`, and review those."
        )
    return Design(*(read_features(path, layer).to_crs(grid.crs) for layer in _LAYERS))
