"""Which job's output fills in which field of a later job."""

from __future__ import annotations

from collections.abc import Sequence

from qgis.core import QgsMapLayer

from .memory import forget, remember
from .runner import Run

_AS_FILE = {
    "inventory": ("stand_table/INPUT", "check_plots/INPUT", "accuracy/INPUT", "report/INPUT", "atlas/INPUT"),
    "stand_table": ("report/TABLE",),
    "check_plots": ("accuracy/CHECKS",),
}
_AS_LAYER = {"stand_table": ("atlas/TABLE", "equations/STANDS"), "equations": ("report/EQUATIONS", "atlas/TABLE")}

FILLED_IN = frozenset(key for table in (_AS_FILE, _AS_LAYER) for keys in table.values() for key in keys)
"""The fields' keys. They are shown even if they are advanced parameters."""


def hand_over(run: Run, loaded: Sequence[QgsMapLayer]) -> None:
    job, output = run.algorithm.name(), run.outputs.get("OUTPUT")
    # What was made from earlier trees must not get into the new report.
    for key in {"inventory": FILLED_IN, "stand_table": _AS_LAYER["equations"]}.get(job, ()):
        forget(key)
    for key in _AS_FILE.get(job, ()):
        remember(key, output)
    for key in _AS_LAYER.get(job, ()):
        remember(key, next((layer.id() for layer in loaded if layer.source() == output), None))
