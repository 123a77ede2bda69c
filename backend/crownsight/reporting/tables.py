"""The stand table, in parts that each fit across a page."""

from collections.abc import Sequence
from itertools import batched

import numpy as np

from crownsight.geo.fields import as_text, find_field
from crownsight.reporting.contents import Contents
from crownsight.reporting.markup import Markup, table, tag
from crownsight.stands.units import in_units

# By their metric names: the heading, in which {a} and {l} are the units of area and length, and the format.
_STOCKING = {
    "area_ha": ("Area ({a})", ",.2f"),
    "net_ha": ("Net ({a})", ",.2f"),
    "imaged_share": ("Imaged", ".0%"),
    "trees": ("Trees", ",.0f"),
    "trees_per_ha": ("Trees/{a}", ",.0f"),
    "mean_spacing_m": ("Spacing ({l})", ".1f"),
    "canopy_cover": ("Cover", ".0%"),
    "mean_width_m": ("Crown width ({l})", ".1f"),
}
_HEIGHTS = {
    "mean_height_m": ("Mean", ".1f"),
    "top_height_m": ("Top", ".1f"),
    **{f"height_p{rank}_m": (f"P{rank}", ".1f") for rank in (10, 25, 50, 75, 90)},
    "height_share": ("With a height", ".0%"),
}
_EQUATIONS = {
    "mean_dbh_{d}": ("Mean diameter ({d})", ".1f"),
    "qmd_{d}": ("Quadratic mean ({d})", ".1f"),
    "basal_{l}2_per_{a}": ("Basal area ({l}²/{a})", ",.1f"),
    "volume_{l}3_per_{a}": ("Volume ({l}³/{a})", ",.0f"),
    "volume_{l}3": ("Volume ({l}³)", ",.0f"),
    "equation_share": ("With a result", ".0%"),
}
_UNITS = {"metric": {"a": "ha", "l": "m", "d": "cm"}, "us": {"a": "ac", "l": "ft", "d": "in"}}
_MOST_COLUMNS = 8

Shown = dict[str, list[str]]
"""Each column's cells under its heading."""


def stand_tables(contents: Contents, fields: Sequence[str]) -> list[Markup]:
    columns, totals = contents.columns, contents.record.totals
    metric = {name: np.array([totals[name]], float) for name in ("net_ha", "trees", "trees_per_ha", "canopy_cover")}
    total = _shown(contents, _STOCKING, in_units(metric, contents.record.settings["units"]))
    stocking = _shown(contents, _STOCKING, columns)
    parts = [_part(contents, "Stands", stocking, [total.get(heading, [""])[0] for heading in stocking])]
    if np.nansum(columns["height_share"]):
        parts.append(
            _part(contents, f"Heights ({'ft' if contents.is_us else 'm'})", _shown(contents, _HEIGHTS, columns))
        )
    if "equation_share" in columns:
        # The equations may be in other units than the table.
        solved = {
            heading.format_map(units): _cells(columns[name.format_map(units)], style)
            for name, (heading, style) in _EQUATIONS.items()
            for units in _UNITS.values()
            if name.format_map(units) in columns
        }
        used = tag(
            "p", "From these equations, for the visible trees: ", as_text(columns["equations"])[0], class_="aside"
        )
        parts += [_part(contents, "Diameter, basal area and volume", solved), used]
    classes = {
        name[2:].replace("_", " "): _cells(columns[name], ",.0f")
        for name in contents.record.columns
        if name.startswith("n_")
    }
    own = {name: _own_cells(find_field(columns, name, "The stand table")) for name in fields}
    for title, shown in (("Trees by class", classes if len(classes) > 1 else {}), ("Further figures", own)):
        parts += [_part(contents, title, dict(entries)) for entries in batched(shown.items(), _MOST_COLUMNS)]
    return parts


def stand_labels(contents: Contents) -> list[str]:
    """The number that the map shows, and the name."""
    numbers = as_text(contents.columns["stand_no"])
    return [f"{number} · {name}" if name else number for number, name in zip(numbers, contents.names, strict=True)]


def _part(contents: Contents, title: str, shown: Shown, total: Sequence[str] = ()) -> Markup:
    marks = ["\N{NO-BREAK SPACE}⚠" * bool(flags) for flags in as_text(contents.columns["flags"])]
    labels = [label + mark for label, mark in zip(stand_labels(contents), marks, strict=True)]
    last = ["All stands", *total] if total and len(labels) > 1 else ()
    return tag(
        "section", tag("h2", title), table(["Stand", *shown], zip(labels, *shown.values(), strict=True), total=last)
    )


def _shown(contents: Contents, formats: dict[str, tuple[str, str]], columns: dict[str, np.ndarray]) -> Shown:
    units = _UNITS[contents.record.settings["units"]]
    names = in_units(dict.fromkeys(formats, np.zeros(0)), contents.record.settings["units"])
    return {
        heading.format_map(units): _cells(columns[name], style)
        for name, (heading, style) in zip(names, formats.values(), strict=True)
        if name in columns
    }


def _own_cells(values: np.ndarray) -> list[str]:
    return _cells(values, ",.2f") if values.dtype.kind == "f" else as_text(values)


def _cells(values: np.ndarray, style: str) -> list[str]:
    return ["\N{EN DASH}" if value is None or value != value else format(value, style) for value in values.tolist()]
