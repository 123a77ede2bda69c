"""Tree counts, single trees, crowns and canopy cover from orthophotos.

Every job is a function of this package, such as ``crownsight.count``, and is imported on first use.
"""

import os

from crownsight.errors import Cancelled, CrownsightError, InputError, MissingExtra
from crownsight.jobs import JOBS, Job, load_job
from crownsight.progress import Progress

__version__ = "0.1.0"
__all__ = ["Cancelled", "CrownsightError", "InputError", "MissingExtra", "Progress"]

# ONNX Runtime reports to Microsoft from the moment that it is imported, unless this is set by then.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"


def __getattr__(name: str) -> Job:
    if name.replace("_", "-") not in JOBS:
        raise AttributeError(f"module 'crownsight' has no attribute {name!r}")
    return load_job(name)
