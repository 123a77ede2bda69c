"""Paths as callers give them, and where Crownsight keeps the user's models and its downloads."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

StrPath = str | os.PathLike[str]


def home() -> Path:
    """``CROWNSIGHT_HOME``, which the plugin points into the QGIS profile, or else ``~/.crownsight``."""
    return Path(os.environ.get("CROWNSIGHT_HOME") or Path.home() / ".crownsight")


def as_list(given: Sequence[Any] | os.PathLike[str]) -> list[Any]:
    """Python callers may give one name or path without a list around it."""
    return [given] if isinstance(given, str | os.PathLike) else list(given)


def absolute_paths(**paths: StrPath | None) -> dict[str, str | None]:
    """For a job's summary."""
    return {name: str(Path(path).absolute()) if path else None for name, path in paths.items()}
