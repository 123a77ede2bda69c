"""How results look on the map. Outlines are bright and hollow, so that the orthophoto shows through them."""

from __future__ import annotations

import math
from collections.abc import Sequence

from qgis.core import (
    Qgis,
    QgsClassificationPrettyBreaks,
    QgsColorRampLegendNodeSettings,
    QgsColorRampShader,
    QgsExpression,
    QgsFillSymbol,
    QgsGeometry,
    QgsGradientColorRamp,
    QgsGraduatedSymbolRenderer,
    QgsMarkerSymbol,
    QgsPalettedRasterRenderer,
    QgsPalLayerSettings,
    QgsRasterLayer,
    QgsRasterShader,
    QgsSingleBandPseudoColorRenderer,
    QgsSingleSymbolRenderer,
    QgsTextFormat,
    QgsVectorLayer,
    QgsVectorLayerSimpleLabeling,
)
from qgis.PyQt.QtGui import QColor

from .ground import ground_ruler
from .translation import tr

# With alpha first. Each runs from dark to light or back, so that it also reads without colour vision.
_DENSITY = ("#00440154", "#993b528b", "#cc21918c", "#dd5ec962", "#eefde725")
_COVER = ("#ccffffe5", "#ccd9f0a3", "#cc78c679", "#cc238443", "#cc004529")
_HEIGHT = ("#ff0d0887", "#ff7e03a8", "#ffcc4778", "#fff89540", "#fff0f921")
_NOVELTY = ("#00fff7bc", "#00fff7bc", "#88fec44f", "#bbd95f0e", "#dd8c2d04")

_SAMPLE_PX = 250_000
_MOST_DRAWN = 20_000
_SCREEN_M2 = 0.4 * 0.25


def style_density(layer: QgsRasterLayer) -> None:
    """The cells hold trees, and the legend reads in trees per hectare."""
    cell_ha = _ground_m2(layer) / 10_000 / (layer.width() * layer.height())
    if not cell_ha:
        _ramp(layer, _DENSITY, _high_value(layer) / 4, tr("{value:.2g} trees per cell"))
        return
    _ramp(layer, _DENSITY, _round_up(_high_value(layer) / cell_ha / 4), tr("{value:g} trees/ha"), per_unit=cell_ha)


def style_cover(layer: QgsRasterLayer) -> None:
    _ramp(layer, _COVER, 25, tr("{value:g}% cover"), per_unit=0.01)


def style_height(layer: QgsRasterLayer) -> None:
    _ramp(layer, _HEIGHT, _round_up(_high_value(layer) / 4), tr("{value:g} m"))


def style_novelty(layer: QgsRasterLayer) -> None:
    _ramp(layer, _NOVELTY, 0.75, "{value:g}")


def style_canopy(layer: QgsRasterLayer) -> None:
    canopy = QgsPalettedRasterRenderer.Class(1, QColor("#8832d74b"), tr("Canopy"))
    layer.setRenderer(QgsPalettedRasterRenderer(layer.dataProvider(), 1, [canopy]))


def style_trees(layer: QgsVectorLayer) -> None:
    _draw(layer, _outline("#ffe600", 0.3))


def style_crowns(layer: QgsVectorLayer) -> None:
    _draw(layer, _outline("#00e5ff", 0.3))


def style_tops(layer: QgsVectorLayer) -> None:
    _draw(layer, QgsMarkerSymbol.createSimple({"color": "#ff3d81", "outline_color": "white", "size": "1.6"}))


def style_gaps(layer: QgsVectorLayer) -> None:
    _draw(layer, _outline("#ff8c00", 0.4, fill="255,140,0,70"))


def style_stands(layer: QgsVectorLayer) -> None:
    """Shaded and labelled by stocking, or else by cover. A stand with flags has a warning sign."""
    names = layer.fields().names()
    measures = {
        "trees_per_ac": ('"trees_per_ac"', tr("trees/ac")),
        "trees_per_ha": ('"trees_per_ha"', tr("trees/ha")),
        "canopy_cover": ('"canopy_cover" * 100', tr("% cover")),
    }
    field = next((name for name in measures if name in names), None)
    if field is None:
        _draw(layer, _outline("white", 0.6))
        return
    measure, unit = measures[field]
    # Ground that was not imaged has no figure, but its stand must still be drawn.
    renderer = QgsGraduatedSymbolRenderer(f"coalesce({measure}, 0)")
    renderer.setSourceSymbol(_outline("white", 0.6, fill="white"))
    renderer.setSourceColorRamp(QgsGradientColorRamp(QColor("#33ffffcc"), QColor("#66006837")))
    method = QgsClassificationPrettyBreaks()
    method.setLabelFormat(f"%1 \N{EN DASH} %2 {unit}")
    method.setLabelPrecision(0)
    renderer.setClassificationMethod(method)
    renderer.updateClasses(layer, 5)
    # Shades tell stands apart. Over stands that are all alike, they would only hide the orthophoto.
    if len(renderer.ranges()) > 1:
        layer.setRenderer(renderer)
    else:
        _draw(layer, _outline("white", 0.6))
    warning = """ || if(coalesce("flags", '') = '', '', ' \N{WARNING SIGN}')""" if "flags" in names else ""
    _label(layer, f"format_number({measure}, 0) || ' {unit}'{warning}")


def style_regeneration(layer: QgsVectorLayer) -> None:
    _draw(layer, _outline("white", 0.6))
    survival, stocked = (QgsExpression.quotedString(text) for text in (tr("% survival"), tr("% stocked")))
    _label(layer, f"coalesce(round(survival * 100) || {survival}, round(stocked_share * 100) || {stocked})")


def _outline(colour: str, width_mm: float, fill: str = "") -> QgsFillSymbol:
    inside = {"color": fill} if fill else {"style": "no"}
    return QgsFillSymbol.createSimple({"outline_color": colour, "outline_width": str(width_mm), **inside})


def _draw(layer: QgsVectorLayer, symbol: QgsFillSymbol | QgsMarkerSymbol) -> None:
    """A large layer shows only at scales where a screen holds few enough features to pan smoothly."""
    layer.setRenderer(QgsSingleSymbolRenderer(symbol))
    if layer.featureCount() > _MOST_DRAWN and (ground_m2 := _ground_m2(layer)):
        layer.setMinimumScale(_round_up(math.sqrt(ground_m2 * _MOST_DRAWN / layer.featureCount() / _SCREEN_M2)))
        layer.setScaleBasedVisibility(True)
        if layer.hasSpatialIndex() == Qgis.SpatialIndexPresence.NotPresent:
            layer.dataProvider().createSpatialIndex()


def _label(layer: QgsVectorLayer, expression: str) -> None:
    text = QgsTextFormat()
    text.buffer().setEnabled(True)
    settings = QgsPalLayerSettings()
    settings.fieldName, settings.isExpression, settings.fitInPolygonOnly = expression, True, True
    settings.placement = Qgis.LabelPlacement.Horizontal
    settings.setFormat(text)
    layer.setLabeling(QgsVectorLayerSimpleLabeling(settings))
    layer.setLabelsEnabled(True)


def _ramp(layer: QgsRasterLayer, colours: Sequence[str], step: float, label: str, per_unit: float = 1.0) -> None:
    """A colour every `step` of the legend's unit, which is `per_unit` in the raster."""
    items = [
        QgsColorRampShader.ColorRampItem(place * step * per_unit, QColor(colour), label.format(value=place * step))
        for place, colour in enumerate(colours)
    ]
    ramp = QgsColorRampShader(0, items[-1].value)
    ramp.setColorRampItemList(items)
    # A continuous legend would show the raster's own numbers.
    legend = QgsColorRampLegendNodeSettings()
    legend.setUseContinuousLegend(False)
    ramp.setLegendSettings(legend)
    shader = QgsRasterShader(0, items[-1].value)
    shader.setRasterShaderFunction(ramp)
    renderer = QgsSingleBandPseudoColorRenderer(layer.dataProvider(), 1, shader)
    renderer.setClassificationMin(0)
    renderer.setClassificationMax(items[-1].value)
    layer.setRenderer(renderer)


def _high_value(layer: QgsRasterLayer) -> float:
    """The 99th percentile of a sample. QGIS's statistics would leave a file beside the raster."""
    import numpy as np

    shrink = max(math.sqrt(layer.width() * layer.height() / _SAMPLE_PX), 1.0)
    size = (math.ceil(layer.width() / shrink), math.ceil(layer.height() / shrink))
    # Named, because its data is freed with it.
    block = layer.dataProvider().block(1, layer.extent(), *size)
    values = np.frombuffer(bytes(block.data()), np.float32)
    return float(np.percentile(values[values > 0], 99)) if (values > 0).any() else 0.0


def _round_up(value: float) -> float:
    """To one of 1, 1.5, 2, 2.5, 3, 4, 5, 6 or 8 times a power of ten."""
    power = 10 ** math.floor(math.log10(value)) if value > 0 else 1
    return next(digit * power for digit in (1, 1.5, 2, 2.5, 3, 4, 5, 6, 8, 10) if digit * power >= value)


def _ground_m2(layer: QgsRasterLayer | QgsVectorLayer) -> float:
    """The area of its extent, or 0 for a layer without a CRS."""
    if not layer.crs().isValid():
        return 0.0
    ruler = ground_ruler(layer.crs(), layer.transformContext())
    return ruler.measureArea(QgsGeometry.fromRect(layer.extent()))
