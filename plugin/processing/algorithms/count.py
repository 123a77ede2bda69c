"""crownsight:count"""

from __future__ import annotations

from ...styles import style_density, style_tops
from ...translation import tr
from ..algorithm import JobAlgorithm
from ..destinations import RasterOut, VectorOut
from ..options import Option
from ..scanning import scan_options, tree_figures, zones, zones_out


class Count(JobAlgorithm):
    NAME = "count"

    def displayName(self) -> str:
        return tr("Count trees")

    def help_paragraphs(self) -> list[str]:
        return [
            tr("Counts the trees that are visible from above, in all and in each stand."),
            tr(
                "The orthophoto may have pixels of up to 1 m; 30 cm or finer is best. The model is chosen by the pixel "
                "size and by whether you give heights."
            ),
            tr(
                "Each cell of the density raster holds the trees in it, so a zonal sum gives a count. Its legend reads "
                "in trees per hectare. Skip the raster if you need only the figures."
            ),
        ]

    def options(self) -> list[Option]:
        return [
            *scan_options(),
            zones(),
            RasterOut("OUTPUT", tr("Tree density"), style_density, optional=True, by_default=True),
            zones_out(),
            VectorOut("POINTS", tr("Tree points (coarse-imagery model only)"), style_tops, optional=True),
        ]

    def figures(self) -> dict[str, str]:
        return tree_figures()
