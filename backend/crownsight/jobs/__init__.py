"""One user job a module. The shell, the plugin's worker and the Python API all call these functions.

A job's signature and the ``Args:`` section of its docstring define its command line. It takes ``progress`` if it can
run for long, and returns a summary that JSON can hold.
"""

from collections.abc import Callable
from importlib import import_module
from typing import Any

Summary = dict[str, Any]
Job = Callable[..., Summary]

JOBS = {
    "count": "Count trees, as a density raster and per zone",
    "detect": "Find single trees or seedlings, as boxes and tops",
    "segment": "Outline crowns and map the canopy",
    "cover": "Measure canopy cover and find gaps in a canopy mask",
    "height": "Make a canopy height model from a DSM or a point cloud",
    "preannotate": "Propose crowns to review",
    "review": "Make an annotation file from found trees, or an empty one",
    "export-labels": "Export reviewed labels as COCO, YOLO or DeepForest CSV",
    "train": "Train or fine-tune a model on labelled trees",
    "adapt": "Adapt the coarse-imagery counter from a few patches",
    "evaluate": "Measure a model against labelled trees",
    "inventory": "Make trees, crowns, density, cover and a stand table",
    "stand-table": "Recompute an inventory's stand table from corrected trees",
    "regeneration": "Survey the survival and stocking of seedlings",
    "check-plots": "Draw random plots and cover points to check an inventory",
    "accuracy": "Measure an inventory's error, and correct its totals",
    "report": "Write a printable report of an inventory",
    "models": "List the models, or import, export, rename or remove your own",
    "doctor": "Check the installation with a real inference",
    "sample": "Fetch the sample orthophoto and its labelled trees",
}


def load_job(name: str) -> Job:
    """Import a job on demand, so that none pays for another's libraries. The plugin's own are not in `JOBS`."""
    function = name.replace("-", "_")
    return getattr(import_module(f"{__name__}.{function}"), function)
