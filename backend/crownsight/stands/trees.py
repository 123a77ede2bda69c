"""Trees read back from a layer, as a model wrote them or as the user corrected them."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

import numpy as np
import shapely

from crownsight.engine.boxes import centres, sides
from crownsight.errors import InputError
from crownsight.geo.grid import Grid
from crownsight.geo.layers import BATCH_ROWS
from crownsight.geo.vectors import Features, read_features
from crownsight.labels.annotations import ACCEPTED, PROPOSED, is_annotation_file, read_annotations
from crownsight.paths import StrPath


@dataclass(frozen=True)
class Trees:
    """A point's box is empty. Sizes are NaN where unknown."""

    boxes: np.ndarray
    classes: np.ndarray
    widths_m: np.ndarray
    heights_m: np.ndarray

    def fingerprint(self) -> int:
        """A sum over the trees, so that neither their order nor their batches matter."""
        return int(centres(self.boxes).view(np.uint64).sum())


def read_trees(path: StrPath, grid: Grid, default_class: str) -> Iterator[Trees]:
    """The trees in batches, in the CRS of `grid`. Of an annotation file, all that were not rejected."""
    for batch in _batches(path):
        features = batch.take(shapely.get_num_coordinates(batch.geometries) > 0).to_crs(grid.crs)
        fields = {name.lower(): values for name, values in features.fields.items()}
        widths_m, heights_m = (_numbers(fields, name, len(features), path) for name in ("width_m", "height_m"))
        boxes = shapely.bounds(features.geometries)
        drawn_m = (sides(boxes) * grid.metres_per_unit).mean(axis=1).round(2)
        names = fields.get("class", np.full(len(features), None))
        classes = np.array([default_class if name in (None, "") or name != name else str(name) for name in names], object)
        yield Trees(boxes, classes, np.where(drawn_m > 0, drawn_m, widths_m), heights_m)


def _batches(path: StrPath) -> Iterator[Features]:
    if is_annotation_file(path):
        yield from map(read_annotations(path).trees, (ACCEPTED, PROPOSED))
        return
    for skipped in count(0, BATCH_ROWS):
        yield (batch := read_features(path, skip_features=skipped, max_features=BATCH_ROWS))
        if len(batch) < BATCH_ROWS:
            return


def _numbers(fields: dict[str, np.ndarray], name: str, size: int, path: StrPath) -> np.ndarray:
    values = fields.get(name, np.full(size, np.nan))
    try:
        return np.where(values == "", None, values).astype(float) if values.dtype == object else values.astype(float)
    except ValueError as error:
        raise InputError(f"The field {name} of {path} holds text. Make it a number field, in metres.") from error
