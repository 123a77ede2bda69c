"""The stand table as a spreadsheet."""

from pathlib import Path

import numpy as np

from crownsight.errors import InputError
from crownsight.geo.vectors import Features, write_features
from crownsight.stands.stands import STANDS
from crownsight.stands.units import Columns


def check_spreadsheet_name(path: Path) -> None:
    if path.suffix.lower() not in (".xlsx", ".csv"):
        raise InputError(f"{path.name} would be a spreadsheet. Give it the extension .xlsx or .csv.")


def write_spreadsheet(path: Path, columns: Columns) -> None:
    """Numbers stay numbers, and text never becomes a formula."""
    rows = len(columns["stand_no"])
    write_features(path, Features(np.full(rows, None), columns), STANDS, "Unknown")
