"""crownsight:cover"""

from __future__ import annotations

from ...styles import style_cover, style_gaps
from ...translation import tr
from ..algorithm import JobAlgorithm
from ..destinations import RasterOut, VectorOut
from ..options import Number, Option
from ..scanning import zones, zones_out
from ..sources import Raster


class Cover(JobAlgorithm):
    NAME = "cover"

    def displayName(self) -> str:
        return tr("Measure cover and gaps")

    def help_paragraphs(self) -> list[str]:
        return [
            tr("Measures canopy cover in a moving window and in each stand, and outlines the canopy's gaps."),
            tr(
                "The input is a canopy mask from “Outline crowns”. A canopy height model works too: give the height "
                "from which vegetation is canopy, such as 2 m."
            ),
        ]

    def options(self) -> list[Option]:
        return [
            Raster("INPUT", tr("Canopy mask or height model"), optional=False, argument="mask"),
            Number("THRESHOLD", tr("For a height model: lowest canopy in metres"), None, 0.01),
            Number("WINDOW", tr("Side of the moving window in metres"), 10.0, 1.0),
            zones(),
            Number("MIN_GAP", tr("Smallest gap in square metres"), 25.0, 0.0),
            Number("GAP_WIDTH", tr("Narrowest gap in metres"), 2.0, 0.0, advanced=True),
            Number("MIN_PATCH", tr("Smallest patch or hole in square metres"), 0.5, 0.0, advanced=True),
            Number("GSD", tr("Pixel size in metres"), None, 0.001, advanced=True),
            RasterOut("OUTPUT", tr("Canopy cover"), style_cover),
            VectorOut("GAPS", tr("Gaps"), style_gaps, optional=True, by_default=True),
            zones_out(),
        ]

    def figures(self) -> dict[str, str]:
        return {
            "canopy_cover": tr("Canopy cover, from 0 to 1"),
            "area_ha": tr("Area in hectares"),
            "gap_count": tr("Number of gaps"),
            "gap_ha": tr("Hectares of gaps"),
        }
