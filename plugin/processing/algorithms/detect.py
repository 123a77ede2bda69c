"""crownsight:detect"""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.core import QgsProcessingOutputVectorLayer

from ...styles import style_tops, style_trees
from ...translation import tr
from ..algorithm import JobAlgorithm
from ..destinations import VectorOut
from ..loading import ExtraLayer, load_beside
from ..options import Choice, Option, Outcome
from ..scanning import scan_options, tree_figures, zones, zones_out


class Detect(JobAlgorithm):
    NAME = "detect"

    def displayName(self) -> str:
        return tr("Detect single trees")

    def help_paragraphs(self) -> list[str]:
        return [
            tr("Finds each visible tree, as a box and a top, with its crown width and, given heights, its height."),
            tr(
                "The orthophoto needs pixels of 30 cm or finer. The shipped model finds grown trees; for seedlings, "
                "choose a model that you trained on them."
            ),
        ]

    def options(self) -> list[Option]:
        return [
            *scan_options(),
            Choice("TARGET", tr("Find"), {"trees": tr("Trees"), "seedlings": tr("Seedlings")}),
            zones(),
            _TreesOut("OUTPUT", tr("Trees"), style_trees),
            zones_out(),
        ]

    def figures(self) -> dict[str, str]:
        return tree_figures()

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        super().initAlgorithm(configuration)
        self.addOutput(QgsProcessingOutputVectorLayer("TOPS", tr("Tree tops")))


class _TreesOut(VectorOut):
    """The tops share the trees' file if its format holds several layers."""

    def results(self, outcome: Outcome) -> dict[str, Any]:
        results, tops = super().results(outcome), outcome.summary["tops"]
        tops += "|layername=tops" if Path(tops) == self.path else ""
        load_beside(outcome.context, self.target, ExtraLayer(tops, tr("Tree tops"), style_tops))
        return results | {"TOPS": tops}
