"""What a stand's page says, as QGIS expressions over its row of the table."""

from __future__ import annotations

from qgis.core import QgsExpression, QgsProcessingException, QgsVectorLayer

from ..translation import tr

_NAME_FIELDS = ("name", "stand", "stand_id", "stand_name", "compartment")

quoted = QgsExpression.quotedString


def name_field(stands: QgsVectorLayer, given: str) -> str:
    names = stands.fields().names()
    wanted = (given.lower(),) if given else _NAME_FIELDS
    found = next((name for name in names if name.lower() in wanted), "")
    if given and not found:
        text = tr("The stands have no field “{field}”. Choose one of: {fields}.")
        raise QgsProcessingException(text.format(field=given, fields=", ".join(names)))
    return found


def page_name(field: str) -> str:
    name = f"coalesce(' · ' || nullif(to_string({QgsExpression.quotedColumnRef(field)}), ''), '')" if field else "''"
    return f"{quoted(tr('Stand'))} || ' ' || \"stand_no\" || {name}"


def figures(stands: QgsVectorLayer) -> list[tuple[str, str]]:
    """The label and the expression of each figure that the table has."""
    area, length, girth = ("ac", "ft", "in") if "area_ac" in stands.fields().names() else ("ha", "m", "cm")
    known = [
        (f"area_{area}", tr("Area"), 2, area),
        (f"net_{area}", tr("Net area"), 2, area),
        ("imaged_share", tr("Imaged"), 0, "%"),
        ("trees", tr("Visible trees"), 0, ""),
        (f"trees_per_{area}", tr("Stocking"), 0, f"/{area}"),
        ("canopy_cover", tr("Canopy cover"), 0, "%"),
        (f"mean_spacing_{length}", tr("Mean spacing"), 1, length),
        (f"mean_width_{length}", tr("Mean crown width"), 1, length),
        (f"mean_height_{length}", tr("Mean height"), 1, length),
        (f"top_height_{length}", tr("Top height"), 1, length),
        (f"mean_dbh_{girth}", tr("Mean diameter"), 1, girth),
        (f"basal_{length}2_per_{area}", tr("Basal area"), 1, f"{length}²/{area}"),
        (f"volume_{length}3_per_{area}", tr("Volume"), 0, f"{length}³/{area}"),
    ]
    names = stands.fields().names()
    return [(label, _figure(name, digits, unit)) for name, label, digits, unit in known if name in names]


def flags() -> str:
    meanings = {
        "not_imaged": tr("It has no imagery."),
        "partly_imaged": tr("Less than 95% of it has imagery."),
        "counts_disagree": tr("Its two counts differ by more than a fifth."),
        "denser_than_training": tr("It is denser than any plot that the model was trained on."),
        "unfamiliar_imagery": tr("Its imagery is unlike what the model was trained on."),
        "heights_disagree": tr("Its heights do not match the imagery."),
    }
    entries = ", ".join(f"'{flag}', {quoted(meaning)}" for flag, meaning in meanings.items())
    said = f"array_foreach(string_to_array(\"flags\", ', '), coalesce(map_get(map({entries}), @element), @element))"
    raised = f"{quoted(tr('Check this stand.'))} || ' ' || array_to_string({said}, ' ')"
    return f"if(coalesce(\"flags\", '') = '', '', {raised})"


def _figure(name: str, digits: int, unit: str) -> str:
    scale, space = 100 if unit == "%" else 1, " " if unit[:1].isalpha() else ""
    return f"coalesce(format_number({name} * {scale}, {digits}) || '{space}{unit}', '\N{EN DASH}')"
