"""The options that shape a stand table."""

from __future__ import annotations

from typing import Any

from ..translation import tr
from .options import Choice, Option
from .scanning import zones
from .sources import Features


def stand_options(unit_labels: dict[Any, str]) -> list[Option]:
    answers = {"auto": tr("The more accurate model"), "detections": tr("Single trees"), "density": tr("Density")}
    return [
        zones(),
        Features("EXCLUSIONS", tr("Ground to leave out"), tip=tr("Roads, water or buildings.")),
        Choice("UNITS", tr("Units"), unit_labels),
        Choice("ANSWER", tr("Take the count from"), answers, advanced=True),
    ]
