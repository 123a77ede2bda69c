"""Vector layers as columns of Shapely geometries and NumPy fields."""

from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import pyogrio.raw
import shapely
from pyogrio.errors import DataLayerError, DataSourceError
from rasterio.crs import CRS
from rasterio.warp import transform as reproject_points

from crownsight.errors import InputError
from crownsight.paths import StrPath


@dataclass(frozen=True)
class Features:
    geometries: np.ndarray
    fields: dict[str, np.ndarray] = field(default_factory=dict)
    crs: CRS | None = None

    def __len__(self) -> int:
        return len(self.geometries)

    def take(self, rows: np.ndarray) -> "Features":
        return Features(self.geometries[rows], {name: values[rows] for name, values in self.fields.items()}, self.crs)

    def to_crs(self, crs: CRS | None) -> "Features":
        """A layer or a target without a CRS is taken to be in the other's."""
        geometries = self.geometries
        if crs and self.crs and crs != self.crs and len(self):
            geometries = shapely.transform(geometries, lambda xy: np.transpose(reproject_points(self.crs, crs, *xy.T)))
        return Features(geometries, self.fields, crs)

    def with_fields(self, ours: dict[str, np.ndarray]) -> "Features":
        """Add our columns. A user's column of the same name is kept, with ``_input`` after its name."""
        taken = {name.lower() for name in ours}
        theirs = {f"{name}_input" if name.lower() in taken else name: values for name, values in self.fields.items()}
        return Features(self.geometries, theirs | ours, self.crs)


def read_features(path: StrPath, layer: str | None = None) -> Features:
    """A layer, by default the file's first, in two dimensions."""
    try:
        meta, _, wkb, columns = pyogrio.raw.read(path, layer=layer or 0, force_2d=True)
    except (DataSourceError, DataLayerError) as error:
        raise InputError(f"Cannot read {path} as a vector layer ({error}).") from error
    crs = CRS.from_user_input(meta["crs"]) if meta["crs"] else None
    return Features(shapely.from_wkb(wkb, on_invalid="fix"), dict(zip(meta["fields"], columns, strict=True)), crs)


def write_features(path: Path, features: Features, layer: str, geometry_type: str, append: bool = False) -> None:
    """Write a layer, or more rows of one, in the format that the extension names."""
    try:
        pyogrio.raw.write(
            path,
            shapely.to_wkb(features.geometries),
            list(features.fields.values()),
            list(features.fields),
            layer=layer,
            geometry_type=geometry_type,
            crs=features.crs.to_wkt() if features.crs else None,
            promote_to_multi=geometry_type.startswith("Multi"),
            append=append,
        )
    except (DataSourceError, DataLayerError, ValueError) as error:
        raise InputError(f"Cannot write {path.name} ({error}).") from error
