"""Write an inventory's report for the client."""

import time
from collections.abc import Sequence
from pathlib import Path

from crownsight.errors import InputError
from crownsight.jobs import Summary
from crownsight.outputs import Outputs
from crownsight.paths import StrPath, as_list
from crownsight.progress import SILENT, Progress
from crownsight.reporting.contents import read_accuracy, read_contents
from crownsight.reporting.overview import overview
from crownsight.reporting.page import page
from crownsight.reporting.spreadsheet import check_spreadsheet_name, write_spreadsheet
from crownsight.survey.inventory import Inventory


def report(
    inventory: StrPath,
    output: StrPath,
    *,
    spreadsheet: StrPath | None = None,
    title: str = "Stand inventory",
    table: StrPath | None = None,
    equations: StrPath | None = None,
    accuracy: StrPath | None = None,
    name_field: str | None = None,
    fields: Sequence[str] = (),
    overwrite: bool = False,
    progress: Progress = SILENT,
) -> Summary:
    """Write one printable page with a map, the stand table, charts, the flags and the measured accuracy.

    Args:
        inventory: The folder that `crownsight inventory` wrote.
        output: The HTML file to write.
        spreadsheet: Where to write the whole stand table, as .xlsx or .csv.
        title: The report's heading.
        table: A GeoPackage from `crownsight stand-table`, in place of the inventory's own table.
        equations: The same stands with diameter, basal area and volume, from the plugin's equations.
        accuracy: A result of `crownsight accuracy`. By default the one in the inventory's folder, if any.
        name_field: The field with the stands' names. By default one called name, stand or the like.
        fields: Further fields of the stands to show.
        overwrite: Replace existing outputs.
    """
    started = time.perf_counter()
    if Path(output).suffix.lower() not in (".html", ".htm"):
        raise InputError(f"{output} would be a web page. Give it the extension .html, and print it to get a PDF.")
    if spreadsheet:
        check_spreadsheet_name(Path(spreadsheet))
    made = Inventory(inventory)
    measured, notes = read_accuracy(made, accuracy)
    with Outputs([*made.files.values(), table, equations, accuracy], overwrite) as outputs:
        page_path, sheet_path = outputs.stage(output), spreadsheet and outputs.stage(spreadsheet)
        progress.update(0, "Reading the inventory")
        contents = read_contents(made, table, equations, name_field)
        figure, map_notes = overview(contents, progress.part(0.3, 1))
        page_path.write_text(page(contents, title, figure, measured, as_list(fields)), encoding="utf-8")
        if sheet_path:
            write_spreadsheet(Path(sheet_path), contents.columns)
    if not table and not contents.trees_match_table:
        notes.append(
            "The trees were corrected after the table was made. Recompute it (stand-table), and give it as --table."
        )
    return {
        "stands": len(contents.stands),
        "checked": measured is not None,
        "output": str(Path(output).absolute()),
        "spreadsheet": spreadsheet and str(Path(spreadsheet).absolute()),
        "seconds": time.perf_counter() - started,
        "notes": notes + map_notes,
    }
