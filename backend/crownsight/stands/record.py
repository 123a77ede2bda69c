"""The record of how an inventory was made, and the files that it describes."""

import hashlib
import json
import re
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal

import numpy as np

from crownsight import __version__
from crownsight.engine.card import Card, parse_card
from crownsight.engine.model import SHIPPED, Model
from crownsight.errors import InputError
from crownsight.geo.metadata import add_metadata
from crownsight.geo.mosaic import Rasters
from crownsight.geo.rasters import full_name
from crownsight.paths import as_list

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
Answer = Literal["auto", "detections", "density"]

# The record travels with the files, so it must not hold a login or a signed query.
_SECRETS = re.compile(r"(?<=://)[^/@]*@|\?.*=.*|password=\S+")


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


@dataclass(frozen=True)
class Record:
    """docs/inventory.md describes each entry."""

    inputs: dict[str, list[str]]
    settings: dict[str, Any]
    models: dict[str, dict[str, Any]]
    metres_per_unit: tuple[float, float]
    count_source: CountSource = "detections"
    corrected: bool = False
    totals: dict[str, Any] = field(default_factory=dict)
    columns: list[str] = field(default_factory=list)
    trees_fingerprint: str = ""
    version: str = __version__
    created: str = field(default_factory=now)

    @property
    def detector_card(self) -> Card:
        return parse_card(json.dumps(self.models["detector"]["card"]), "the inventory's detector")

    def to_json(self) -> str:
        return json.dumps(asdict(self), indent=1, default=str)

    def stamp(self, path: Path) -> None:
        """Store the record in one of `FILES`, or in any finished GeoPackage."""
        if path.name == FILES["record"]:
            path.write_text(self.to_json(), encoding="utf-8")
        else:
            add_metadata(path, METADATA_KEY, self.to_json())


def file_names(detector_training: dict[str, Any]) -> dict[str, str]:
    """`FILES`, without the novelty map if the detector's card does not describe its training imagery."""
    return {role: name for role, name in FILES.items() if role != "novelty" or "appearance" in detector_training}


def inventory_files(folder: Path, record: Record) -> dict[str, Path]:
    files = {role: folder / name for role, name in file_names(record.detector_card.training).items()}
    for role in files.keys() & {"stands", "density", "canopy", "novelty"}:
        if not files[role].is_file():
            raise InputError(f"{folder} lacks {files[role].name}. Put it back, or run the inventory again.")
    return files


def describe_inputs(**given: Rasters | None) -> dict[str, list[str]]:
    return {
        role: [_SECRETS.sub("", full_name(path)) for path in as_list(paths)] for role, paths in given.items() if paths
    }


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
