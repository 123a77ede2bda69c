"""An image with its labelled trees, whatever format they came in."""

from dataclasses import dataclass

import numpy as np
import shapely
from scipy.spatial import KDTree

from crownsight.errors import InputError
from crownsight.geo.fields import as_text
from crownsight.geo.imagery import Imagery
from crownsight.geo.vectors import Features
from crownsight.labels.annotations import DEFAULT_CLASS
from crownsight.labels.sources import Sources

_CROWN_SHARE_OF_SPACING = 1 / 3


@dataclass(frozen=True)
class Labelled:
    """All geometries are in the imagery's CRS."""

    name: str
    sources: Sources
    imagery: Imagery
    trees: np.ndarray
    """Points, boxes or outlines."""
    class_names: np.ndarray
    ground: np.ndarray
    """Polygons that do not overlap, inside which every tree is labelled."""
    outlines: np.ndarray
    """Each tree's crown, or None where its label is a point or a box."""

    @property
    def ground_m2(self) -> float:
        return float(shapely.area(self.ground).sum() * np.prod(self.imagery.grid.metres_per_unit))

    @property
    def crown_widths_m(self) -> np.ndarray:
        """The mean side of each box. Where all the labels are points, it is guessed from their spacing."""
        sized = shapely.area(self.trees) > 0
        bounds_m = shapely.bounds(self.trees).reshape(-1, 2, 2) * self.imagery.grid.metres_per_unit
        if sized.any() or len(sized) < 2:
            return (bounds_m[sized, 1] - bounds_m[sized, 0]).mean(axis=1)
        return spacing(bounds_m[:, 0]) * _CROWN_SHARE_OF_SPACING


def spacing(points: np.ndarray) -> np.ndarray:
    """Each point's distance to the nearest other."""
    return KDTree(points).query(points, k=2)[0][:, 1]


def labelled(name: str, sources: Sources, imagery: Imagery, trees: Features, areas: Features | None = None) -> Labelled:
    """Keep what lies on the image. Without reviewed `areas`, the whole image counts as reviewed."""
    crs, image = imagery.grid.crs, shapely.box(*imagery.grid.bounds)
    reviewed = image if areas is None else shapely.union_all(shapely.make_valid(areas.to_crs(crs).geometries))
    ground = shapely.get_parts(shapely.intersection(reviewed, image))
    ground = ground[shapely.area(ground) > 0]

    valid = shapely.make_valid(trees.to_crs(crs).geometries, method="structure", keep_collapsed=False)
    trees = Features(valid, trees.fields).with_single_points()
    shapes = trees.geometries
    kept = shapely.intersects(shapes, image) & (shapely.get_dimensions(shapes) != 1)
    if len(trees) and not kept.any():
        raise InputError(f"None of the labels of {name} is a point or polygon on its image. Check their CRS.")
    shapes = shapes[kept]
    outlines = np.where(_is_outline(shapes), shapes, np.array(None))
    return Labelled(name, sources, imagery, shapes, class_names(trees)[kept], ground, outlines)


def _is_outline(shapes: np.ndarray) -> np.ndarray:
    """A box has four corners, even after reprojection has turned it a little."""
    return shapely.get_num_coordinates(shapes) > 5


def class_names(trees: Features) -> np.ndarray:
    return np.array([name.lower() or DEFAULT_CLASS for name in as_text(trees.values_of("class", "label"))], str)
