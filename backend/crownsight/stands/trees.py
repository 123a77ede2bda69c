"""Trees read back from a layer, as a model wrote them or as the user corrected them."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

import numpy as np
import shapely

from crownsight.engine.boxes import centres, sides
from crownsight.engine.card import Card
from crownsight.errors import InputError
from crownsight.geo.fields import as_text
from crownsight.geo.grid import Grid
from crownsight.geo.heights import Heights
from crownsight.geo.layers import BATCH_ROWS
from crownsight.geo.tops import tree_tops
from crownsight.geo.vectors import Features, polygon_layer, read_features
from crownsight.labels.annotations import ACCEPTED, PROPOSED, is_annotation_file, read_annotations
from crownsight.paths import StrPath

# A point may be a little off its tree's top.
_POINT_REACH_PX = 10


@dataclass(frozen=True)
class Trees:
    """A point's box is empty. Sizes are NaN where unknown."""

    boxes: np.ndarray
    classes: np.ndarray
    widths_m: np.ndarray
    heights_m: np.ndarray

    def fingerprint(self) -> int:
        """A sum over the trees' places, so that neither their order nor their batches matter."""
        return int(centres(self.boxes).view(np.uint64).sum())


def read_trees(path: StrPath, grid: Grid, detector: Card, heights: Heights | None = None) -> Iterator[Trees]:
    """The trees centred on `grid`, in batches and in its CRS. Of an annotation file, all that were not rejected.

    With `heights`, those that have no height are measured, in pixels of `grid`.
    """
    read = kept = 0
    for batch in tree_batches(path):
        features = batch.to_crs(grid.crs)
        xy_px = grid.to_pixels(centres(shapely.bounds(features.geometries)))
        features = features.take(np.flatnonzero(((xy_px >= 0) & (xy_px <= (grid.width, grid.height))).all(axis=1)))
        read, kept = read + len(xy_px), kept + len(features)

        widths_m, heights_m = (_numbers(features, name, path) for name in ("width_m", "height_m"))
        boxes = shapely.bounds(features.geometries)
        drawn_m = (sides(boxes) * grid.metres_per_unit).mean(axis=1).round(2)
        if heights and (missing := np.isnan(heights_m)).any():
            heights_m[missing] = tree_tops(heights, grid, _boxes_px(boxes[missing], grid))[0].round(2)
        classes = _classes(features.values_of("class"), detector.classes)
        yield Trees(boxes, classes, np.where(drawn_m > 0, drawn_m, widths_m), heights_m)
    if read and not kept:
        raise InputError(f"No tree of {path} lies on the inventory's imagery. Check the layer and its CRS.")


def tree_batches(path: StrPath) -> Iterator[Features]:
    """A feature for each tree of a layer, or for each that an annotation file has not rejected."""
    for batch in _batches(path):
        yield batch.take(shapely.get_num_coordinates(batch.geometries) > 0).with_single_points()


def _batches(path: StrPath) -> Iterator[Features]:
    if is_annotation_file(path):
        yield from map(read_annotations(path).trees, (ACCEPTED, PROPOSED))
        return
    layer = polygon_layer(path)
    for first in count(0, BATCH_ROWS):
        yield (batch := read_features(path, layer, skip_features=first, max_features=BATCH_ROWS))
        if len(batch) < BATCH_ROWS:
            return


def _boxes_px(boxes: np.ndarray, grid: Grid) -> np.ndarray:
    boxes_px = np.sort(grid.to_pixels(boxes.reshape(-1, 2, 2)), axis=1).reshape(-1, 4)
    return boxes_px + np.outer(~sides(boxes).any(axis=1), [-1, -1, 1, 1]) * _POINT_REACH_PX


def _classes(values: np.ndarray, known: tuple[str, ...]) -> np.ndarray:
    """A name typed with other capitals, or with a stray space, is the same class."""
    names = {name.lower(): name for name in known} | {"": known[0]}
    return np.array([names.setdefault(name.lower(), name) for name in as_text(values)], object)


def _numbers(features: Features, name: str, path: StrPath) -> np.ndarray:
    values = features.values_of(name)
    try:
        if values.dtype == object:
            values = np.where(values == "", np.nan, values)
        numbers = np.ma.filled(values.astype(float), np.nan)
    except (ValueError, TypeError) as error:
        raise InputError(f"The field {name} of {path} holds text. Make it a number field, in metres.") from error
    return np.where(np.isfinite(numbers) & (numbers >= 0), numbers, np.nan)
