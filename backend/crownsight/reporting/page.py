"""The report's page. It has no script and loads nothing, so it can be mailed and printed as it is."""

from collections.abc import Sequence
from importlib.resources import files
from pathlib import PureWindowsPath
from typing import Any

import numpy as np

from crownsight.geo.fields import as_text
from crownsight.reporting.charts import histogram
from crownsight.reporting.contents import Contents
from crownsight.reporting.markup import Markup, table, tag
from crownsight.reporting.tables import stand_labels, stand_tables
from crownsight.stands.flags import FLAGS
from crownsight.stands.units import HECTARES_PER_ACRE, METRES_PER_FOOT

_HEAD = Markup(
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
    '<meta http-equiv="Content-Security-Policy" '
    "content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'\">"
)
_ROLES = {"detector": "Single trees", "counter": "Tree density", "segmenter": "Crowns and cover"}
_INPUTS = {
    "image": "Imagery",
    "chm": "Canopy heights",
    "dsm": "Surface model",
    "dtm": "Terrain model",
    "zones": "Stands",
    "exclusions": "Exclusions",
    "trees": "Corrected trees",
}
_MOST_NAMED = 5


def page(
    contents: Contents, title: str, overview: Markup, accuracy: dict[str, Any] | None, fields: Sequence[str]
) -> str:
    style = Markup(files(__package__).joinpath("report.css").read_text(encoding="utf-8"))
    body = [
        tag("h1", title),
        tag("p", f"Trees visible from above, as computed on {contents.record.created[:10]}.", class_="aside"),
        _headline(contents, accuracy),
        overview,
        stand_tables(contents, fields),
        _sizes(contents),
        _flags(contents),
        _accuracy(contents, accuracy),
        _method(contents),
    ]
    return "<!DOCTYPE html>\n" + tag(
        "html", tag("head", _HEAD, tag("title", title), tag("style", style)), tag("body", body), lang="en"
    )


def _headline(contents: Contents, accuracy: dict[str, Any] | None) -> Markup:
    totals = contents.record.totals
    unit, size_ha = ("ac", HECTARES_PER_ACRE) if contents.is_us else ("ha", 1)
    figures = {f"{unit} imaged": f"{totals['area_ha'] / size_ha:,.2f}", "visible trees": f"{totals['trees']:,}"}
    if totals["area_ha"]:
        figures[f"trees/{unit}"] = f"{totals['trees_per_ha'] * size_ha:,.0f}"
        figures["canopy cover"] = f"{totals['canopy_cover']:.0%}"
    checked = accuracy if accuracy and _is_checked_table(contents) else {}
    if "corrected_trees" in checked:
        label = "trees after checking ({trees_low:,.0f} to {trees_high:,.0f})".format_map(checked)
        figures[label] = f"{checked['corrected_trees']:,.0f}"
    if "corrected_cover" in checked:
        label = "cover after checking ({cover_low:.0%} to {cover_high:.0%})".format_map(checked)
        figures[label] = f"{checked['corrected_cover']:.0%}"
    return tag("div", [tag("div", tag("b", value), label) for label, value in figures.items()], class_="headline")


def _is_checked_table(contents: Contents) -> bool:
    return contents.record.totals == contents.inventory.record.totals


def _sizes(contents: Contents) -> Markup:
    unit, size_m = ("ft", METRES_PER_FOOT) if contents.is_us else ("m", 1)
    charts = []
    for name, values in (("Height", contents.trees.heights_m), ("Crown width", contents.trees.widths_m)):
        if len(known := values[~np.isnan(values)] / size_m):
            caption = f"{len(known):,} single trees, with a mean of {known.mean():.1f} {unit}."
            charts.append(tag("figure", histogram(known, f"{name} ({unit})"), tag("figcaption", caption)))
        else:
            charts.append(tag("p", f"No tree has a measured {name.lower()}.", class_="aside"))
    differing = "The charts and the map's dots are of other trees than the table: one of them has corrections."
    remark = [] if contents.trees_match_table else tag("p", differing, class_="aside")
    return tag("section", tag("h2", "Tree sizes"), tag("div", charts, class_="charts"), remark, class_="whole")


def _flags(contents: Contents) -> Markup:
    raised = [flags.split(", ") for flags in as_text(contents.columns["flags"])]
    items = []
    for flag, meaning in FLAGS.items():
        if stands := [label for label, flags in zip(stand_labels(contents), raised, strict=True) if flag in flags]:
            items.append(tag("li", tag("b", f"Stands with {meaning}: "), "; ".join(stands), "."))
    found = tag("ul", items) if items else tag("p", "No stand was flagged.")
    return tag(
        "section",
        tag("h2", "Flags"),
        found,
        tag("p", "A stand without a flag can still be miscounted.", class_="aside"),
    )


def _accuracy(contents: Contents, accuracy: dict[str, Any] | None) -> Markup:
    heading = tag("h2", "Accuracy in this forest")
    if not accuracy:
        return tag(
            "section",
            heading,
            tag("p", "It was not measured: no plot or point was checked. The figures are the models' own."),
        )
    said = list(accuracy["statements"])
    for key, subject in (("corrected_trees", "tree count"), ("corrected_cover", "canopy cover")):
        if key not in accuracy:
            said.append(f"The {subject} was not checked.")
    strata = [(one["stratum"], str(one["plots"]), f"{one['correction']:+,.0f}") for one in accuracy.get("strata", [])]
    remarks = [
        "The stand table is not adjusted by this check."
        if _is_checked_table(contents)
        else "This check is of the original inventory, and not of the recomputed table above.",
        "The intervals are those of a stratified difference estimator. They allow for sampling, "
        "but not for mistakes in the check.",
        *accuracy["notes"],
    ]
    return tag(
        "section",
        heading,
        tag("ul", [tag("li", sentence) for sentence in said]),
        table(["Stratum", "Plots", "Correction (trees)"], strata) if len(strata) > 1 else [],
        tag("p", " ".join(remarks), class_="aside"),
        class_="whole",
    )


def _method(contents: Contents) -> Markup:
    record = contents.record
    source = "the single trees" if record.count_source == "detections" else "the density map"
    corrected = ", as corrected" if record.corrected and record.count_source == "detections" else ""
    models = [
        (_ROLES[role], model["name"], model["sha256"][:12], _validation(model["card"]))
        for role, model in record.models.items()
    ]
    # Folders would tell the client about the forester's computer.
    inputs = [
        f"{label}: {_file_names(record.inputs[role])}." for role, label in _INPUTS.items() if role in record.inputs
    ]
    return tag(
        "section",
        tag("h2", "How this was made"),
        tag(
            "p",
            f"Crownsight {record.version} counted {source}{corrected}. Overtopped trees cannot be seen, and are not "
            "counted. Figures are for the imaged part of each stand's net area, which is its area less the exclusions. "
            "Top height is the mean of the 100 tallest trees a hectare (40 an acre), and P10 to P90 are percentiles.",
        ),
        table(["Figure", "Model", "SHA-256", "On its validation plots, not this forest"], models, texts=4),
        tag("p", " ".join(inputs), class_="aside"),
        class_="whole",
    )


def _validation(card: dict[str, Any]) -> str:
    scores = card["accuracy"].get("validation", {})
    known = {"f1": "F1 {:.2f}", "count_mae": "count error {:.1f} trees a plot"}
    return ", ".join(text.format(scores[name]) for name, text in known.items() if name in scores) or "not measured"


def _file_names(paths: list[str]) -> str:
    more = f" and {len(paths) - _MOST_NAMED} more" if len(paths) > _MOST_NAMED else ""
    return ", ".join(PureWindowsPath(path).name for path in paths[:_MOST_NAMED]) + more
