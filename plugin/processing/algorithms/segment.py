"""crownsight:segment"""

from __future__ import annotations

from ...styles import style_canopy, style_crowns
from ...translation import tr
from ..algorithm import JobAlgorithm
from ..destinations import RasterOut, VectorOut
from ..options import Number, Option
from ..scanning import scan_options, tree_figures, zones, zones_out


class Segment(JobAlgorithm):
    NAME = "segment"

    def displayName(self) -> str:
        return tr("Outline crowns")

    def help_paragraphs(self) -> list[str]:
        return [
            tr("Outlines each visible crown, and measures canopy cover."),
            tr(
                "The orthophoto needs pixels of 30 cm or finer. With heights, each crown gets its height and low "
                "vegetation is left out. Save the canopy mask to find gaps with “Measure cover and gaps”."
            ),
        ]

    def options(self) -> list[Option]:
        return [
            *scan_options(),
            zones(),
            Number("MIN_HEIGHT", tr("Lowest canopy in metres"), 2.0, 0.0, tip=tr("Needs heights."), advanced=True),
            VectorOut("OUTPUT", tr("Crowns"), style_crowns),
            RasterOut("MASK", tr("Canopy mask"), style_canopy, optional=True),
            zones_out(),
        ]

    def figures(self) -> dict[str, str]:
        return tree_figures() | {"canopy_cover": tr("Canopy cover, from 0 to 1")}
