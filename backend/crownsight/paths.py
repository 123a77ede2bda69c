"""Where Crownsight keeps the user's models and its downloads."""

import os
from pathlib import Path

StrPath = str | os.PathLike[str]


def home() -> Path:
    """``CROWNSIGHT_HOME``, which the plugin points into the QGIS profile, or else ``~/.crownsight``."""
    return Path(os.environ.get("CROWNSIGHT_HOME") or Path.home() / ".crownsight")
