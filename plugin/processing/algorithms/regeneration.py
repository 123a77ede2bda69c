"""crownsight:regeneration"""

from __future__ import annotations

from typing import Any

from ...styles import style_gaps, style_regeneration
from ...translation import tr
from ..algorithm import JobAlgorithm
from ..destinations import VectorOut
from ..options import Choice, Given, Number, Option, Text
from ..sources import TREES, Features, Raster
from ..surveys import Names


class _Spacing(Number):
    def __init__(self) -> None:
        super().__init__("SPACING", tr("Planted spacing (m or ft)"), None, 0.1)
        self._rows = Number("ROW_SPACING", tr("Spacing between rows, if it differs"), None, 0.1)
        self.definitions += self._rows.definitions

    def arguments(self, given: Given) -> dict[str, Any]:
        distances = [*super().arguments(given).values(), *self._rows.arguments(given).values()]
        return {"spacing": [distance for distance in distances if distance] or None}


class Regeneration(JobAlgorithm):
    NAME = "regeneration"
    GROUP = "report"

    def displayName(self) -> str:
        return tr("Regeneration survey")

    def help_paragraphs(self) -> list[str]:
        return [
            tr("Measures survival and stocking from a layer of seedlings, and outlines the ground to replant."),
            tr(
                "Say what was planted with a spacing, a density or a field of the stands. For natural regeneration, "
                "give only the density below which to replant. With US units, enter feet and trees per acre."
            ),
        ]

    def options(self) -> list[Option]:
        half = tr("By default half of what was planted.")
        return [
            Features("INPUT", tr("Seedlings"), TREES, optional=False, argument="seedlings"),
            Features("ZONES", tr("Planted stands"), optional=False),
            Choice("UNITS", tr("Units"), {"metric": tr("Metric"), "us": tr("US")}),
            _Spacing(),
            Number("PLANTED", tr("Or the planted seedlings per ha or acre"), None, 1.0),
            Text("PLANTED_FIELD", tr("Or the stands' field with that density"), advanced=True),
            Number("REPLANT_BELOW", tr("Replant below, per ha or acre"), None, 1.0, tip=half),
            Features("EXCLUSIONS", tr("Ground to leave out"), tip=tr("Roads, water or buildings.")),
            Raster("IMAGE", tr("Orthophoto"), tip=tr("Ground that it does not show is left out.")),
            Number("MIN_SPACING", tr("Least distance of well-spaced seedlings"), None, 0.01, tip=half, advanced=True),
            Number("PLOT_AREA", tr("Stocking plot (m² or ft²)"), None, 0.1, tip=tr("By default 10 m²."), advanced=True),
            Number(
                "MIN_PATCH", tr("Smallest patch (m² or ft²)"), None, 0.0, tip=tr("By default 100 m²."), advanced=True
            ),
            Names("CLASSES", tr("Classes that count"), tip=tr("By default all but “dead”."), advanced=True),
            Number("GSD", tr("Metres in a map unit, for layers without a CRS"), None, 0.001, advanced=True),
            VectorOut("OUTPUT", tr("Regeneration"), style_regeneration),
            VectorOut("REPLANT", tr("Ground to replant"), style_gaps),
        ]

    def figures(self) -> dict[str, str]:
        return {
            "seedlings": tr("Seedlings"),
            "survival": tr("Survival, from 0 to 1"),
            "stocked_share": tr("Stocked plots, from 0 to 1"),
            "well_spaced_per_ha": tr("Well-spaced seedlings per hectare"),
            "well_spaced_per_ac": tr("Well-spaced seedlings per acre"),
            "replant_ha": tr("Hectares to replant"),
            "replant_ac": tr("Acres to replant"),
        }
