"""How the annotation layers look, and what QGIS's own editing tools fill in."""

from __future__ import annotations

from qgis.core import (
    Qgis,
    QgsCategorizedSymbolRenderer,
    QgsDefaultValue,
    QgsEditorWidgetSetup,
    QgsExpression,
    QgsFillSymbol,
    QgsMarkerSymbol,
    QgsRendererCategory,
    QgsSimpleLineSymbolLayer,
    QgsSimpleMarkerSymbolLayer,
    QgsSymbol,
    QgsVectorLayer,
)
from qgis.PyQt.QtGui import QColor

from ..translation import tr
from .schema import ACCEPTED, CHECK, DEFAULT_CLASS, PERSON, PROPOSED, REJECTED, TRAINING

# They stand out on green and brown, and differ in line as well as in hue.
YELLOW, CYAN, PINK, WHITE = "#ffe100", "#00f0ff", "#ff4fa0", "#ffffff"


def style_trees(layer: QgsVectorLayer) -> None:
    labels = {PROPOSED: tr("Proposed"), ACCEPTED: tr("Accepted"), REJECTED: tr("Rejected")}
    if layer.geometryType() == Qgis.GeometryType.Point:
        symbols = [_marker(YELLOW, "diamond"), _marker(CYAN, "circle"), _marker(PINK, "cross2")]
        selected = _marker(WHITE, "circle")
    else:
        symbols = [_outline(YELLOW, "dash", 0.45), _outline(CYAN, "solid", 0.45), _outline(PINK, "dot", 0.35)]
        selected = _outline(WHITE, "solid", 0.7, fill_alpha=35)
    categories = [
        QgsRendererCategory(status, symbols[row], label) for row, (status, label) in enumerate(labels.items())
    ]
    layer.setRenderer(QgsCategorizedSymbolRenderer("status", categories))
    # QGIS's opaque yellow would hide the crown that is being worked on.
    layer.selectionProperties().setSelectionRenderingMode(Qgis.SelectionRenderingMode.CustomSymbol)
    layer.selectionProperties().setSelectionSymbol(selected)
    choices = QgsEditorWidgetSetup("ValueMap", {"map": [{label: status} for status, label in labels.items()]})
    layer.setEditorWidgetSetup(layer.fields().indexOf("status"), choices)
    _set_defaults(layer, {"class": DEFAULT_CLASS, "status": ACCEPTED, "origin": PERSON})
    layer.setDefaultValueDefinition(layer.fields().indexOf("touched"), QgsDefaultValue("true", applyOnUpdate=True))


def style_areas(layer: QgsVectorLayer) -> None:
    categories = [
        QgsRendererCategory("reviewed", _outline(CYAN, "solid", 0.25, fill_alpha=28), tr("Reviewed")),
        QgsRendererCategory("checked", _outline(WHITE, "solid", 0.5, fill_alpha=28), tr("Reviewed check plot")),
        QgsRendererCategory("waiting", _outline(WHITE, "dash", 0.5), tr("To review")),
    ]
    state = f"if(reviewed, if(purpose = '{CHECK}', 'checked', 'reviewed'), 'waiting')"
    layer.setRenderer(QgsCategorizedSymbolRenderer(state, categories))
    _set_defaults(layer, {"purpose": TRAINING, "reviewed": True})


def style_cover_points(layer: QgsVectorLayer) -> None:
    categories = [
        QgsRendererCategory("canopy", _marker(CYAN, "square"), tr("Canopy")),
        QgsRendererCategory("open", _marker(PINK, "square"), tr("No canopy")),
        QgsRendererCategory("waiting", _ring(), tr("To judge")),
    ]
    layer.setRenderer(
        QgsCategorizedSymbolRenderer("if(canopy is null, 'waiting', if(canopy, 'canopy', 'open'))", categories)
    )


def _ring() -> QgsSymbol:
    """It leaves the pixel that is judged uncovered."""
    ring = {"color": "transparent", "size": 3.5}
    symbol = QgsMarkerSymbol.createSimple(ring | {"outline_color": "black", "outline_width": 0.9})
    symbol.appendSymbolLayer(QgsSimpleMarkerSymbolLayer.create(ring | {"outline_color": YELLOW, "outline_width": 0.4}))
    return symbol


def _set_defaults(layer: QgsVectorLayer, values: dict[str, object]) -> None:
    for name, value in values.items():
        layer.setDefaultValueDefinition(layer.fields().indexOf(name), QgsDefaultValue(QgsExpression.quotedValue(value)))


def _outline(colour: str, line: str, width_mm: float, fill_alpha: int = 0) -> QgsSymbol:
    symbol = QgsFillSymbol.createSimple({"outline_color": colour, "outline_style": line, "outline_width": width_mm})
    symbol.symbolLayer(0).setFillColor(translucent(colour, fill_alpha))
    symbol.insertSymbolLayer(0, QgsSimpleLineSymbolLayer(translucent("black", 90), width_mm + 0.3))
    return symbol


def _marker(colour: str, shape: str) -> QgsSymbol:
    stroke = colour if shape == "cross2" else "black"
    return QgsMarkerSymbol.createSimple(
        {"name": shape, "color": colour, "outline_color": stroke, "outline_width": 0.3, "size": 2.8}
    )


def translucent(colour: str, alpha: int) -> QColor:
    result = QColor(colour)
    result.setAlpha(alpha)
    return result
