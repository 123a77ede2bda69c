"""The ground that a model was trained on, where its accuracy says nothing about the rest."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
import shapely
from rasterio.crs import CRS

from crownsight.geo.vectors import Features
from crownsight.labels.annotations import read_annotations
from crownsight.paths import StrPath

if TYPE_CHECKING:
    from crownsight.labels.labelled import Labelled

_DEGREES = CRS.from_epsg(4326)
_CENTIMETRE_DIGITS = 7


def ground_in_degrees(images: "Sequence[Labelled]") -> list[str]:
    """What a card keeps as ``training["ground"]``: the reviewed polygons that have a place on the Earth, as WKT."""
    placed = [
        Features(image.ground, crs=crs).to_crs(_DEGREES).geometries
        for image in images
        if (crs := image.imagery.grid.crs) and (crs.is_projected or crs.is_geographic)
    ]
    return [shapely.to_wkt(polygon, _CENTIMETRE_DIGITS) for polygons in placed for polygon in polygons]


def trained_ground(cards: Iterable[dict[str, Any]], labels: Sequence[StrPath], area: Features) -> shapely.Geometry:
    """Within reach of `area`, and in its CRS: the ground in the cards, and that chosen in the annotation files."""
    remembered = shapely.from_wkt([text for card in cards for text in card["training"].get("ground", [])])
    found = [np.empty(0, object)]
    if len(remembered) and area.crs and (area.crs.is_projected or area.crs.is_geographic):
        # Ground on another continent may have no coordinates in this CRS.
        reach = shapely.box(*shapely.total_bounds(area.to_crs(_DEGREES).geometries))
        found.append(
            Features(remembered[shapely.intersects(remembered, reach)], crs=_DEGREES).to_crs(area.crs).geometries
        )
    for file in map(read_annotations, labels):
        found.append(Features(np.array([file.chosen_ground]), crs=file.areas.crs).to_crs(area.crs).geometries)
    return shapely.union_all(shapely.make_valid(np.concatenate(found), method="structure", keep_collapsed=False))
