"""crownsight:inventory"""

from __future__ import annotations

from typing import Any

from ... import styles
from ...translation import tr
from ..algorithm import JobAlgorithm
from ..destinations import FolderOut
from ..loading import ExtraLayer
from ..options import Model, Option, Outcome
from ..scanning import scan_options, tree_figures
from ..stands import stand_options

_EXCLUSIONS = "stands.gpkg|layername=exclusions"


class Inventory(JobAlgorithm):
    NAME = "inventory"
    KEEPS_RASTERS = True

    def displayName(self) -> str:
        return tr("Stand inventory")

    def help_paragraphs(self) -> list[str]:
        return [
            tr("Makes single trees, crowns, density, canopy cover and a stand table in one run."),
            tr(
                "The orthophoto needs pixels of 30 cm or finer. Without stands, the whole area is one stand. A stand "
                "whose label has a warning sign should be checked: its field “flags” says why."
            ),
        ]

    def options(self) -> list[Option]:
        layers = [
            ExtraLayer("stands.gpkg|layername=stands", tr("Stands"), styles.style_stands),
            ExtraLayer(_EXCLUSIONS, tr("Ground left out"), styles.style_gaps),
            ExtraLayer("trees.gpkg|layername=tops", tr("Tree tops"), styles.style_tops),
            ExtraLayer("trees.gpkg|layername=trees", tr("Trees"), styles.style_trees, visible=False),
            ExtraLayer("crowns.gpkg", tr("Crowns"), styles.style_crowns),
            ExtraLayer("density.tif", tr("Tree density"), styles.style_density, visible=False),
            ExtraLayer("canopy.tif", tr("Canopy mask"), styles.style_canopy, visible=False),
            ExtraLayer("novelty.tif", tr("Unfamiliar imagery"), styles.style_novelty, visible=False),
        ]
        return [
            *scan_options(model_label=tr("Detection model")),
            *stand_options({"metric": tr("Metric"), "us": tr("US")}),
            Model("COUNTER", tr("Counting model"), advanced=True),
            Model("SEGMENTER", tr("Crown model"), advanced=True),
            _InventoryOut("OUTPUT", tr("Inventory"), layers),
        ]

    def figures(self) -> dict[str, str]:
        return tree_figures() | {"canopy_cover": tr("Canopy cover, from 0 to 1")}


class _InventoryOut(FolderOut):
    def results(self, outcome: Outcome) -> dict[str, Any]:
        if not outcome.summary["exclusions"]:
            self._layers = [layer for layer in self._layers if layer.source != _EXCLUSIONS]
        return super().results(outcome)
