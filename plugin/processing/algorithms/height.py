"""crownsight:height"""

from __future__ import annotations

from ...styles import style_height
from ...translation import tr
from ..algorithm import JobAlgorithm
from ..destinations import RasterOut
from ..options import Crs, File, Number, Option
from ..sources import Raster


class Height(JobAlgorithm):
    NAME = "height"

    def displayName(self) -> str:
        return tr("Make a canopy height model")

    def help_paragraphs(self) -> list[str]:
        return [
            tr("Makes a raster of heights above ground from a surface model or a point cloud."),
            tr(
                "Without a terrain model or classified ground points, the ground is estimated. That needs some open "
                "ground between the trees."
            ),
        ]

    def options(self) -> list[Option]:
        return [
            Raster("DSM", tr("Surface model")),
            Raster("DTM", tr("Terrain model")),
            File(
                "POINTS", tr("Or a point cloud"), tr("Point clouds (*.las *.laz)"), True, tip=tr("A folder works too.")
            ),
            Number("RESOLUTION", tr("Cell size in metres"), None, 0.01, tip=tr("By default it suits the input.")),
            Crs("CRS", tr("CRS of input that declares none"), advanced=True),
            RasterOut("OUTPUT", tr("Canopy height"), style_height),
        ]

    def figures(self) -> dict[str, str]:
        return {"area_ha": tr("Area in hectares"), "max_height_m": tr("Greatest height in metres")}
