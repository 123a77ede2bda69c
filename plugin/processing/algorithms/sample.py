"""crownsight:sample"""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.core import QgsProcessingOutputRasterLayer, QgsProcessingOutputVectorLayer

from ...styles import style_trees
from ...translation import tr
from ..algorithm import JobAlgorithm
from ..loading import ExtraLayer, load_as_group
from ..options import Flag, Given, Option, Outcome


class Sample(JobAlgorithm):
    NAME = "sample"
    GROUP = "setup"

    def displayName(self) -> str:
        return tr("Open the sample")

    def help_paragraphs(self) -> list[str]:
        return [
            tr("Adds a small orthophoto of pines in Florida to the project, with its labelled trees."),
            tr("It downloads 21 MB, once."),
        ]

    def options(self) -> list[Option]:
        return [_Load("LOAD", tr("Add the results to the project"), True)]

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        super().initAlgorithm(configuration)
        self.addOutput(QgsProcessingOutputRasterLayer("IMAGE", tr("Orthophoto")))
        self.addOutput(QgsProcessingOutputVectorLayer("LABELS", tr("Labelled trees")))


class _Load(Flag):
    def arguments(self, given: Given) -> dict[str, Any]:
        self._loading = self.value(given)
        return {}

    def results(self, outcome: Outcome) -> dict[str, Any]:
        image, labels, credit = (outcome.summary[key] for key in ("image", "labels", "credit"))
        if self._loading:
            layers = [
                ExtraLayer(labels, tr("Labelled trees"), style_trees, visible=False),
                ExtraLayer(image, Path(image).stem, lambda layer: _show_as_photographed(layer, credit)),
            ]
            load_as_group(outcome.context, tr("Sample"), layers)
        return {"IMAGE": image, "LABELS": labels}


def _show_as_photographed(layer: Any, credit: str) -> None:
    """The file declares 255 as no-data, which would punch holes in sunlit sand."""
    for band in range(1, layer.bandCount() + 1):
        layer.dataProvider().setUseSourceNoDataValue(band, False)
    metadata = layer.metadata()
    metadata.setRights([credit])
    layer.setMetadata(metadata)
