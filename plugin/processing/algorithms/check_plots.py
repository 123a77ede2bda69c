"""crownsight:check_plots"""

from __future__ import annotations

from ...translation import tr
from ..algorithm import JobAlgorithm
from ..annotation_out import AnnotationOut
from ..options import Flag, Number, Option, Text
from ..surveys import TrainingFile, inventory_folder


class CheckPlots(JobAlgorithm):
    NAME = "check_plots"
    GROUP = "report"

    def displayName(self) -> str:
        return tr("Draw check plots")

    def help_paragraphs(self) -> list[str]:
        return [
            tr("Draws random plots and cover points on which to check an inventory."),
            tr(
                "Review them in the Review tab of the Crownsight panel, in the order offered. Then run “Measure "
                "accuracy”. Check plots never train a model."
            ),
        ]

    def options(self) -> list[Option]:
        return [
            inventory_folder(),
            Text("STRATA", tr("Stand field to stratify by"), tip=tr("Such as the forest type.")),
            Number("PLOTS", tr("Check plots"), 30, 0, 2000),
            Number("SIDE", tr("Side of a plot in metres"), 20.0, 2.0, 200),
            Number("POINTS", tr("Cover points"), 200, 0, 20_000),
            Flag("BLIND", tr("Hide the model's trees"), tip=tr("Slower, but they cannot sway you.")),
            TrainingFile(),
            Number("SEED", tr("Seed, to repeat a draw"), None, 0, 2**31 - 1, advanced=True),
            AnnotationOut(),
        ]

    def figures(self) -> dict[str, str]:
        return {"plots": tr("Check plots"), "points": tr("Cover points")}
