"""crownsight:accuracy"""

from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessingFeedback

from ...runtime.worker import Summary
from ...translation import tr
from ..algorithm import JobAlgorithm
from ..destinations import FileOut
from ..options import Number, Option, Text
from ..sources import TREES, AnnotationFile, Features
from ..surveys import TrainingFile, inventory_folder


class Accuracy(JobAlgorithm):
    NAME = "accuracy"
    GROUP = "report"

    def displayName(self) -> str:
        return tr("Measure accuracy")

    def help_paragraphs(self) -> list[str]:
        return [
            tr("Gives an inventory's error in your forest, and its corrected totals with 95% intervals."),
            tr(
                "Give the reviewed file from “Draw check plots”, or field plots: points with a radius and a count. "
                "The result replaces accuracy.json in the inventory's folder, where the report finds it."
            ),
        ]

    def options(self) -> list[Option]:
        return [
            inventory_folder(),
            AnnotationFile("CHECKS", tr("Reviewed check plots"), optional=True),
            Features(
                "FIELD_PLOTS", tr("Field plots"), TREES, tip=tr("With the fields radius_m or radius_ft, and count.")
            ),
            Text("STRATA", tr("Stand field that the field plots were stratified by"), advanced=True),
            Text("COUNT_FIELD", tr("Field with the crew's counts"), advanced=True),
            Number("RADIUS", tr("Radius of all field plots in metres"), None, 1.0, 100, advanced=True),
            TrainingFile(),
            FileOut("OUTPUT", tr("Result, if not in the inventory's folder"), "JSON (*.json)", True, advanced=True),
        ]

    def execute(self, arguments: dict[str, Any], feedback: QgsProcessingFeedback) -> Summary:
        summary = super().execute(arguments | {"overwrite": True}, feedback)
        for statement in summary["statements"]:
            feedback.pushInfo(statement)
        return summary

    def figures(self) -> dict[str, str]:
        return {
            "corrected_trees": tr("Corrected trees"),
            "trees_low": tr("Trees, lower end of the interval"),
            "trees_high": tr("Trees, upper end of the interval"),
            "corrected_cover": tr("Corrected cover, from 0 to 1"),
            "cover_low": tr("Cover, lower end of the interval"),
            "cover_high": tr("Cover, upper end of the interval"),
        }
