"""The record of how an inventory was made, and the files that it describes."""

import hashlib
import json
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal

import numpy as np
import pyogrio.raw
import rasterio

from crownsight import __version__
from crownsight.engine.model import SHIPPED, Model
from crownsight.errors import InputError

FILES = {
    "stands": "stands.gpkg",
    "trees": "trees.gpkg",
    "crowns": "crowns.gpkg",
    "density": "density.tif",
    "canopy": "canopy.tif",
    "novelty": "novelty.tif",
    "record": "inventory.json",
}
METADATA_KEY = "CROWNSIGHT"

CountSource = Literal["detections", "density"]


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


@dataclass(frozen=True)
class Record:
    """docs/inventory.md describes each entry."""

    inputs: dict[str, list[str]]
    settings: dict[str, Any]
    models: dict[str, dict[str, Any]]
    count_source: CountSource
    metres_per_unit: tuple[float, float]
    columns: list[str] = field(default_factory=list)
    trees_fingerprint: str = ""
    version: str = __version__
    created: str = field(default_factory=now)

    def to_json(self) -> str:
        return json.dumps(asdict(self), indent=1, default=str)

    def stamp(self, path: Path) -> None:
        """Store the record in a finished GeoTIFF or GeoPackage."""
        if path.suffix == ".tif":
            with rasterio.open(path, "r+") as raster:
                raster.update_tags(**{METADATA_KEY: self.to_json()})
        elif path.suffix.lower() == ".gpkg":
            for layer, kind in pyogrio.list_layers(path):
                crs, metadata = pyogrio.read_info(path, layer)["crs"], {METADATA_KEY: self.to_json()}
                no_rows = (np.empty(0, object), [], [])
                pyogrio.raw.write(
                    path, *no_rows, layer=layer, geometry_type=kind, crs=crs, append=True, dataset_metadata=metadata
                )


def describe_model(model: Model, device: str) -> dict[str, Any]:
    return {
        "name": model.name,
        "sha256": hashlib.sha256(model.path.read_bytes()).hexdigest(),
        "shipped": model.path.parent == SHIPPED.resolve(),
        "device": device,
        "card": asdict(model.card),
    }


def read_record(folder: Path) -> Record:
    path = folder / FILES["record"]
    try:
        return Record(**json.loads(path.read_text(encoding="utf-8")))
    except OSError as error:
        raise InputError(f"{folder} has no {path.name}. Give the folder that `crownsight inventory` wrote.") from error
    except (ValueError, TypeError) as error:
        raise InputError(f"{path} is damaged, or is from another version. Run the inventory again.") from error


def better_count(models: dict[str, dict[str, Any]]) -> CountSource:
    """The user's own model if there is just one, and otherwise the one with the lower count error on validation."""

    def rank(role: str) -> tuple[bool, float]:
        return models[role]["shipped"], models[role]["card"]["accuracy"].get("validation", {}).get("count_mae", np.inf)

    return "density" if rank("counter") < rank("detector") else "detections"
