"""crownsight:stand_table"""

from __future__ import annotations

from ...styles import style_stands
from ...translation import tr
from ..algorithm import JobAlgorithm
from ..destinations import VectorOut
from ..options import File, Option
from ..sources import TREES, Features
from ..stands import stand_options


class StandTable(JobAlgorithm):
    NAME = "stand_table"
    GROUP = "report"

    def displayName(self) -> str:
        return tr("Recompute the stand table")

    def help_paragraphs(self) -> list[str]:
        return [
            tr("Makes a new stand table from an inventory, with corrected trees or other stands, without a model."),
            tr("What you leave empty is taken from the inventory. Corrected trees become the count."),
        ]

    def options(self) -> list[Option]:
        return [
            File("INPUT", tr("Inventory folder"), None, argument="inventory"),
            Features("TREES", tr("Corrected trees"), TREES),
            *stand_options({None: tr("The inventory's"), "metric": tr("Metric"), "us": tr("US")}),
            VectorOut("OUTPUT", tr("Stands"), style_stands),
        ]
