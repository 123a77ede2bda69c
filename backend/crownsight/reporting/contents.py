"""What a report is about: an inventory, with its own stand table or a recomputed one."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from crownsight.engine.boxes import centres
from crownsight.errors import InputError
from crownsight.geo.fields import as_text, find_field
from crownsight.geo.metadata import read_metadata
from crownsight.geo.vectors import read_features
from crownsight.paths import StrPath
from crownsight.stands.record import METADATA_KEY, Record
from crownsight.stands.stands import STANDS, Stands, saved_exclusions, saved_stands
from crownsight.stands.trees import Trees
from crownsight.stands.units import Columns
from crownsight.survey.inventory import ACCURACY_FILE, Inventory

_NAME_FIELDS = ("name", "stand", "stand_id", "stand_name", "compartment")


@dataclass(frozen=True)
class Contents:
    """`record` and `columns` are the table's. `trees` are those in its stands, and `names` may be empty."""

    inventory: Inventory
    record: Record
    stands: Stands
    columns: Columns
    names: list[str]
    trees: Trees
    trees_match_table: bool

    @property
    def is_us(self) -> bool:
        return bool(self.record.settings["units"] == "us")


def read_contents(
    inventory: Inventory, table: StrPath | None, equations: StrPath | None, name_field: str | None
) -> Contents:
    path = Path(table or inventory.files["stands"])
    columns = read_features(path, STANDS).fields
    record = _table_record(path, inventory) if table else inventory.record
    if missing := set(record.columns) - set(columns):
        raise InputError(
            f"{path} has lost its column {min(missing)}. Make the table again with `crownsight stand-table`."
        )
    stands = Stands(saved_stands(path, record.columns, inventory.grid)[0], saved_exclusions(path), inventory.grid)
    columns = columns | (_added_by(equations, columns) if equations else {})
    name_field = name_field or next((name for name in columns if name.lower() in _NAME_FIELDS), None)
    names = as_text(find_field(columns, name_field, path)) if name_field else [""] * len(stands)

    corrected = [given for given in record.inputs.get("trees", []) if Path(given).exists()]
    trees = inventory.read_trees(corrected[0]) if corrected else inventory.trees
    inside = np.unique(stands.net.containing(centres(trees.boxes))[0])
    in_stands = Trees(*(values[inside] for values in vars(trees).values()))
    matching = f"{trees.fingerprint():016x}" == record.trees_fingerprint
    return Contents(inventory, record, stands, columns, names, in_stands, matching)


def read_accuracy(inventory: Inventory, given: StrPath | None) -> tuple[dict[str, Any] | None, list[str]]:
    """The check of this very inventory, if there is one, and a note on one that is out of date."""
    path = Path(given or inventory.folder / ACCURACY_FILE)
    if not given and not path.exists():
        return None, []
    try:
        figures = json.loads(path.read_text(encoding="utf-8"))
        if figures["inventory"] == inventory.identity:
            return figures, []
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise InputError(f"Cannot read {path} as a result of `crownsight accuracy`. Run that again.") from error
    stale = f"{path.name} is the check of another inventory. Run `crownsight accuracy` again to have it in the report."
    if given:
        raise InputError(stale)
    return None, [stale]


def _added_by(equations: StrPath, columns: Columns) -> Columns:
    theirs = read_features(equations).fields
    same = (name in theirs and as_text(theirs[name]) == as_text(columns[name]) for name in ("stand_no", "trees"))
    if "equation_share" not in theirs or not all(same):
        raise InputError(f"{equations} is not this stand table with equations. Work them out on this table again.")
    return {name: values for name, values in theirs.items() if name not in columns and not name.startswith("fid")}


def _table_record(path: Path, inventory: Inventory) -> Record:
    try:
        record = Record(**json.loads(read_metadata(path, METADATA_KEY) or ""))
    except (ValueError, TypeError) as error:
        raise InputError(f"{path} is not a GeoPackage from `crownsight stand-table`. Make one with that.") from error
    if (record.models, record.inputs["image"]) != (inventory.record.models, inventory.record.inputs["image"]):
        raise InputError(f"{path} was made from another inventory than {inventory.folder}. Give that one.")
    return record
