"""Styling and grouping the layers that Processing loads when an algorithm has finished."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from qgis.core import (
    QgsMapLayer,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingLayerPostProcessorInterface,
    QgsProcessingUtils,
    QgsProject,
)
from qgis.PyQt import sip

from ..translation import tr

Style = Callable[[Any], None]

# Without a reference from Python, a post-processor silently does nothing.
_STYLERS: list[_Styler] = []


@dataclass(frozen=True)
class ExtraLayer:
    """A layer that a job wrote beside or inside its outputs."""

    source: str
    name: str
    style: Style
    visible: bool = True

    @property
    def file(self) -> str:
        return self.source.partition("|")[0]


class _Styler(QgsProcessingLayerPostProcessorInterface):
    def __init__(self, style: Style, visible: bool) -> None:
        super().__init__()
        self._style, self._visible = style, visible

    def postProcessLayer(
        self, layer: QgsMapLayer, context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> None:
        self._style(layer)
        if layer.hasScaleBasedVisibility():
            text = tr("“{layer}” is large, so it shows only when you zoom in to 1:{scale:.0f}.")
            feedback.pushWarning(text.format(layer=layer.name(), scale=layer.minimumScale()))
        layer.triggerRepaint()
        node = (context.project() or QgsProject.instance()).layerTreeRoot().findLayer(layer)
        if node and not self._visible:
            node.setItemVisibilityChecked(False)
            node.setExpanded(False)


def style_on_load(context: QgsProcessingContext, source: str, style: Style, visible: bool = True) -> None:
    if context.willLoadLayerOnCompletion(source):
        styler = _Styler(style, visible)
        _STYLERS[:] = [*(earlier for earlier in _STYLERS if not sip.isdeleted(earlier)), styler]
        details = context.layerToLoadOnCompletionDetails(source)
        details.setPostProcessor(styler)
        if details.layerTypeHint == QgsProcessingUtils.LayerHint.Raster:
            details.layerSortKey = -1  # beneath the trees, which it would hide


def load_beside(context: QgsProcessingContext, output: str, layer: ExtraLayer) -> None:
    """Load `layer` if `output` is going to be loaded."""
    if context.willLoadLayerOnCompletion(output):
        _load(context, layer, context.layerToLoadOnCompletionDetails(output).project)


def load_as_group(context: QgsProcessingContext, group: str, layers: Sequence[ExtraLayer]) -> None:
    """`layers` are from top to bottom. An earlier run's group is left alone."""
    project, number, name = context.project(), 1, group
    while project and project.layerTreeRoot().findGroup(name):
        number += 1
        name = f"{group} {number}"
    for place, layer in enumerate(layers):
        _load(context, layer, project, name, len(layers) - place)


def _load(
    context: QgsProcessingContext, layer: ExtraLayer, project: QgsProject | None, group: str = "", sort_key: int = 0
) -> None:
    details = QgsProcessingContext.LayerDetails(layer.name, project, layer.name)
    details.forceName, details.groupName, details.layerSortKey = True, group, sort_key
    context.addLayerToLoadOnCompletion(layer.source, details)
    style_on_load(context, layer.source, layer.style, layer.visible)
