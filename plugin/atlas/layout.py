"""The page, in millimetres on A4."""

from __future__ import annotations

import math

from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsExpressionContextUtils,
    QgsLayoutItem,
    QgsLayoutItemLabel,
    QgsLayoutItemMap,
    QgsLayoutItemPage,
    QgsLayoutItemScaleBar,
    QgsMapLayer,
    QgsPrintLayout,
    QgsProject,
    QgsScaleBarSettings,
    QgsTextFormat,
)
from qgis.PyQt.QtCore import QRectF, Qt
from qgis.PyQt.QtGui import QColor, QFont

from ..translation import tr
from .figures import figures, flags, page_name
from .layers import AtlasLayers

Box = tuple[float, float, float, float]

_DPI = 150
_ROW_MM = 6


def make_layout(project: QgsProject, layers: AtlasLayers, title: str, name_field: str) -> QgsPrintLayout:
    layout = QgsPrintLayout(project)
    layout.initializeDefaults()
    layout.setName(_unused_name(project, tr("{title}: atlas").format(title=title)))
    layout.pageCollection().page(0).setPageSize("A4", QgsLayoutItemPage.Orientation.Portrait)
    layout.renderContext().setDpi(_DPI)
    # In a label's own text, [% and %] would be run as an expression.
    QgsExpressionContextUtils.setLayoutVariable(layout, "atlas_title", title)
    atlas = layout.atlas()
    atlas.setCoverageLayer(layers.stands)
    atlas.setPageNameExpression(page_name(name_field))
    atlas.setFilterFeatures(True)
    atlas.setFilterExpression("area($geometry) > 0")
    atlas.setEnabled(True)

    _label(layout, "title", "[% @atlas_title %]", (15, 12, 180, 6), 10, "#4d5852")
    _label(layout, "stand", "[% @atlas_pagename %]", (15, 18, 180, 11), 18)
    main = _map(layout, "map", layers.on_map, layers.crs, (15, 31, 180, 172))
    main.setAtlasDriven(True)
    main.setAtlasScalingMode(QgsLayoutItemMap.AtlasScalingMode.Auto)
    main.setAtlasMargin(0.1)
    locator = _map(layout, "locator", [layers.locator], layers.stands.crs(), (150, 218, 45, 42))
    locator.setFrameEnabled(False)
    locator.zoomToExtent(layers.stands.extent().scaled(1.05))
    if layers.crs.isValid():
        _scale_bar(layout, main, "area_ac" in layers.stands.fields().names())
    legend = tr("North is up. Dots are single trees, and hatched ground is left out.")
    _label(layout, "legend", legend, (95, 205, 100, 9), 8, "#4d5852", right=True)

    rows = figures(layers.stands)
    per_column = math.ceil(len(rows) / 2)
    for place, (name, expression) in enumerate(rows):
        left, top = 15 + 67 * (place // per_column), 219 + _ROW_MM * (place % per_column)
        _label(layout, f"name {place + 1}", name, (left, top, 38, _ROW_MM), 10, "#4d5852")
        _label(layout, f"figure {place + 1}", f"[% {expression} %]", (left + 32, top, 28, _ROW_MM), 10, right=True)
    _label(layout, "flags", f"[% {flags()} %]", (15, 263, 180, 15), 9, "#b34700")
    made = tr("Trees visible from above, counted by Crownsight {version} on {date}.")
    _label(
        layout,
        "source",
        made.format(version=layers.record["version"], date=layers.record["created"][:10]),
        (15, 280, 155, 5),
        8,
        "#4d5852",
    )
    _label(layout, "page", "[% @atlas_featurenumber %] / [% @atlas_totalfeatures %]", (170, 280, 25, 5), 8, right=True)
    return layout


def _unused_name(project: QgsProject, name: str) -> str:
    unused, number = name, 1
    while project.layoutManager().layoutByName(unused):
        number += 1
        unused = f"{name} {number}"
    return unused


def _place(layout: QgsPrintLayout, item: QgsLayoutItem, name: str, box: Box) -> None:
    item.setId(name)
    layout.addLayoutItem(item)
    item.attemptSetSceneRect(QRectF(*box))


def _text(size_pt: float, colour: str) -> QgsTextFormat:
    text = QgsTextFormat()
    text.setFont(QFont("Arial"))
    text.setSize(size_pt)
    text.setColor(QColor(colour))
    return text


def _label(
    layout: QgsPrintLayout, name: str, text: str, box: Box, size_pt: float, colour: str = "#1c2420", right: bool = False
) -> None:
    label = QgsLayoutItemLabel(layout)
    label.setText(text)
    label.setTextFormat(_text(size_pt, colour))
    label.setHAlign(Qt.AlignmentFlag.AlignRight if right else Qt.AlignmentFlag.AlignLeft)
    _place(layout, label, name, box)


def _map(
    layout: QgsPrintLayout, name: str, layers: list[QgsMapLayer], crs: QgsCoordinateReferenceSystem, box: Box
) -> QgsLayoutItemMap:
    view = QgsLayoutItemMap(layout)
    _place(layout, view, name, box)
    view.setCrs(crs)
    view.setLayers(layers)
    view.setKeepLayerSet(True)
    view.setFrameEnabled(True)
    view.zoomToExtent(layers[0].extent())
    return view


def _scale_bar(layout: QgsPrintLayout, view: QgsLayoutItemMap, in_feet: bool) -> None:
    bar = QgsLayoutItemScaleBar(layout)
    bar.setLinkedMap(view)
    bar.setStyle("Line Ticks Up")
    bar.setUnits(Qgis.DistanceUnit.Feet if in_feet else Qgis.DistanceUnit.Meters)
    bar.setUnitLabel("ft" if in_feet else "m")
    bar.setNumberOfSegments(2)
    bar.setNumberOfSegmentsLeft(0)
    bar.setSegmentSizeMode(QgsScaleBarSettings.SegmentSizeMode.SegmentSizeFitWidth)
    bar.setMinimumBarWidth(25)
    bar.setMaximumBarWidth(65)
    bar.setHeight(1.5)
    bar.setLabelBarSpace(1)
    bar.setTextFormat(_text(8, "#1c2420"))
    _place(layout, bar, "scale", (14, 204, 70, 9))
