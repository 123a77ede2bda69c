"""Large vector layers, written in batches."""

from pathlib import Path

import numpy as np

from crownsight.geo.vectors import Features, write_driver, write_features

BATCH_ROWS = 20_000

_HOLD_SEVERAL_LAYERS = {"GPKG", "SQLite"}
# Other drivers either cannot append, or do so by rewriting the whole file.
_APPEND_CHEAPLY = {*_HOLD_SEVERAL_LAYERS, "ESRI Shapefile", "GeoJSONSeq"}


class LayerWriter:
    """Takes a layer's rows in parts. There must be one, even if empty, before the last `flush`."""

    def __init__(self, path: Path, layer: str, geometry_type: str, batch_rows: int = BATCH_ROWS) -> None:
        self._path, self._layer, self._geometry_type = path, layer, geometry_type
        self._batch_rows = batch_rows if write_driver(path) in _APPEND_CHEAPLY else np.inf
        self._parts: list[Features] = []
        self._begun = False

    def add(self, features: Features) -> None:
        self._parts.append(features)
        if sum(map(len, self._parts)) >= self._batch_rows:
            self.flush()

    def flush(self) -> None:
        if self._parts:
            first = self._parts[0]
            fields = {name: np.concatenate([part.fields[name] for part in self._parts]) for name in first.fields}
            rows = Features(np.concatenate([part.geometries for part in self._parts]), fields, first.crs)
            write_features(self._path, rows, self._layer, self._geometry_type, append=self._begun)
            self._parts, self._begun = [], True


def companion_path(path: Path, layer: str) -> Path | None:
    """The file for a further layer, or None if the format lets it share `path`."""
    return None if write_driver(path) in _HOLD_SEVERAL_LAYERS else path.with_stem(f"{path.stem}_{layer}")
