"""crownsight:report"""

from __future__ import annotations

from ...translation import tr
from ..algorithm import JobAlgorithm
from ..destinations import FileOut
from ..options import File, Option
from ..sources import Features
from ..surveys import Names, heading_options, inventory_folder


class Report(JobAlgorithm):
    NAME = "report"
    GROUP = "report"

    def displayName(self) -> str:
        return tr("Write the report")

    def help_paragraphs(self) -> list[str]:
        return [
            tr("Writes one printable page with a map, the stand table, charts, the flags and the measured accuracy."),
            tr("The page is a single file that can be mailed. The whole stand table can also go to a spreadsheet."),
        ]

    def options(self) -> list[Option]:
        return [
            inventory_folder(),
            *heading_options(),
            File("TABLE", tr("Recomputed stand table"), "GeoPackage (*.gpkg)", True, advanced=True),
            Features("EQUATIONS", tr("Stands with equations"), advanced=True),
            Names("FIELDS", tr("Further stand fields to show"), tip=tr("Separated by commas."), advanced=True),
            File("ACCURACY", tr("Result, if not in the inventory's folder"), "JSON (*.json)", True, advanced=True),
            FileOut("OUTPUT", tr("Report"), tr("HTML files (*.html)")),
            FileOut("SPREADSHEET", tr("Spreadsheet"), "Excel (*.xlsx);;CSV (*.csv)", optional=True),
        ]
