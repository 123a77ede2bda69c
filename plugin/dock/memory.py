"""The user's choices, which live in the project."""

from __future__ import annotations

import json
from typing import Any

from qgis.core import QgsProject

_SCOPE = "Crownsight"


def remember(key: str, value: Any) -> None:
    QgsProject.instance().writeEntry(_SCOPE, f"dock/{key}", json.dumps(value, default=lambda _null: None))


def forget(key: str) -> None:
    QgsProject.instance().removeEntry(_SCOPE, f"dock/{key}")


def recall(key: str, default: Any = None) -> Any:
    try:
        return json.loads(QgsProject.instance().readEntry(_SCOPE, f"dock/{key}")[0])
    except ValueError:
        return default
