"""crownsight:setup"""

from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessingFeedback

from ...runtime.worker import Summary
from ...translation import tr
from ..algorithm import JobAlgorithm
from ..options import Choice, Flag, Option


class Setup(JobAlgorithm):
    NAME = "setup"
    GROUP = "setup"

    def displayName(self) -> str:
        return tr("Set up Crownsight")

    def help_paragraphs(self) -> list[str]:
        return [
            tr("Downloads the libraries that Crownsight needs, and tests them with a real inference."),
            tr(
                "They go into a folder of their own in your QGIS profile, and nothing in QGIS is changed. It is safe "
                "to cancel and to run again. Your models are always kept."
            ),
            tr("Only training and proposing crowns need the training libraries. They can take several gigabytes."),
        ]

    def options(self) -> list[Option]:
        builds = {None: tr("The GPU if there is one"), False: tr("CPU"), True: tr("GPU")}
        return [
            Flag("TRAIN", tr("Add the training libraries")),
            Flag("REPAIR", tr("Repair: download everything again")),
            Choice("BUILD", tr("Install for"), builds, advanced=True, argument="gpu"),
            Flag("CLUSTER", tr("Add the libraries for a Dask cluster"), advanced=True),
        ]

    def execute(self, arguments: dict[str, Any], feedback: QgsProcessingFeedback) -> Summary:
        # It imports archive and network modules, which QGIS's start should not wait for.
        from ...runtime.installer import set_up

        extras = [extra for extra in ("train", "cluster") if arguments[extra]]
        summary = set_up(feedback, extras, arguments.get("gpu"), arguments["repair"])
        feedback.pushInfo(tr("Crownsight is ready, and runs on: {device}").format_map(summary))
        return summary
