"""What all of Crownsight's algorithms share."""

from __future__ import annotations

import html
import json
import re
import shutil
import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingOutputNumber,
    QgsProcessingOutputVariant,
    QgsProcessingUtils,
)
from qgis.PyQt.QtGui import QIcon

from ..icons import icon, icon_path
from ..runtime.errors import BackendError, ProcessEnded
from ..runtime.feedback import JobFeedback
from ..runtime.installation import backend_python
from ..runtime.worker import Summary, run_job
from ..translation import tr
from .destinations import Destination
from .exports import Export
from .options import Given, Option, Outcome


class CrownsightAlgorithm(QgsProcessingAlgorithm):
    """`NAME` is the id after ``crownsight:`` and the icon's name. `GROUP` is a key of `group`'s table."""

    NAME = ""
    GROUP = "analyse"

    def help_paragraphs(self) -> list[str]:
        """Plain text. The first is the toolbox's tooltip."""
        raise NotImplementedError

    def name(self) -> str:
        return self.NAME

    def createInstance(self) -> CrownsightAlgorithm:
        return type(self)()

    def groupId(self) -> str:
        return self.GROUP

    def group(self) -> str:
        return {
            "analyse": tr("Analyse imagery"),
            "report": tr("Tables and reports"),
            "train": tr("Review and train"),
            "setup": tr("Setup"),
        }[self.GROUP]

    def icon(self) -> QIcon:
        return icon(self.NAME)

    def svgIconPath(self) -> str:
        return icon_path(self.NAME)

    def tags(self) -> list[str]:
        return tr("tree,forest,crown,canopy,stand,orthophoto").split(",")

    def shortDescription(self) -> str:
        return self.help_paragraphs()[0]

    def shortHelpString(self) -> str:
        return "\n".join(html.escape(paragraph, quote=False) for paragraph in self.help_paragraphs())


class JobAlgorithm(CrownsightAlgorithm):
    """Runs the backend's job `NAME`. With a `JobFeedback`, the caller also gets its summary or its error."""

    KEEPS_RASTERS = False
    """Whether the output refers to its rasters, so that those which QGIS has to export must stay beside it."""
    LOGS_SUMMARY = False
    """Whether the summary is the result that the user reads."""

    def options(self) -> list[Option]:
        raise NotImplementedError

    def figures(self) -> dict[str, str]:
        """The labels of the summary's numbers that become outputs, by their keys."""
        return {}

    def execute(self, arguments: dict[str, Any], feedback: QgsProcessingFeedback) -> Summary:
        return run_job(self.NAME, arguments, feedback)

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        self._options = self.options()
        for option in self._options:
            for definition in option.definitions:
                self.addParameter(definition)
        for key, label in self.figures().items():
            self.addOutput(QgsProcessingOutputNumber(key.upper(), label))
        self.addOutput(QgsProcessingOutputVariant("SUMMARY", tr("Summary")))

    def prepareAlgorithm(
        self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> bool:
        """Layers belong to the main thread, so all that the job needs from them is taken here."""
        given = Given(self, parameters, context)
        self._arguments: dict[str, Any] = {}
        # Kept for later, because the GUI does not show what is raised here.
        self._refusal: BackendError | None = None
        try:
            for option in self._options:
                self._arguments |= {name: value for name, value in option.arguments(given).items() if value is not None}
        except BackendError as error:
            self._refusal = error
        self._to_load = context.layersToLoadOnCompletion()
        return True

    def processAlgorithm(
        self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> dict[str, Any]:
        # In the background this is a new context, whose layers to load will replace the first one's.
        context.setLayersToLoadOnCompletion(self._to_load)
        try:
            summary = self._run(feedback)
            outcome = Outcome(summary, context, feedback)
            files = {name: value for option in self._options for name, value in option.results(outcome).items()}
        except BackendError as error:
            message = self._with_labels(str(error))
            if isinstance(feedback, JobFeedback):
                feedback.error = BackendError(error.kind, message, error.details)
            if error.details:
                feedback.pushDebugInfo(error.details)
            raise QgsProcessingException(message) from None
        if "notes" in summary:
            summary["notes"] = [self._with_labels(note) for note in summary["notes"]]
        if isinstance(feedback, JobFeedback):
            feedback.summary = summary
        self._show(summary, feedback)
        return files | {key.upper(): summary.get(key) for key in self.figures()} | {"SUMMARY": summary}

    def _run(self, feedback: QgsProcessingFeedback) -> Summary:
        if self._refusal:
            raise self._refusal
        with ExitStack() as always, ExitStack() as on_failure:
            arguments = dict(self._arguments)
            for name, value in self._arguments.items():
                if isinstance(value, Export):
                    backend_python()  # A missing backend is reported before a long export, not after it.
                    lasting = self.KEEPS_RASTERS and value.is_raster
                    folder = self._export_folder(name, lasting)
                    (on_failure if lasting else always).callback(shutil.rmtree, folder, ignore_errors=True)
                    arguments[name] = value.write(folder, feedback)
            try:
                summary = self.execute(arguments, feedback)
            except ProcessEnded:
                for option in self._options:
                    if isinstance(option, Destination):
                        option.remove_leftovers()
                raise
            on_failure.pop_all()
        return summary

    def _export_folder(self, argument: str, lasting: bool) -> Path:
        if not lasting:
            return Path(tempfile.mkdtemp(dir=QgsProcessingUtils.tempFolder()))
        output = Path(self._arguments["output"])
        output.parent.mkdir(parents=True, exist_ok=True)
        return Path(tempfile.mkdtemp(prefix=f"{output.stem}_{argument}_", dir=output.parent))

    def _with_labels(self, text: str) -> str:
        """The backend's words, with our parameters' labels in place of its command-line options."""
        labels = {"crs": tr("Layer Properties, Assigned CRS")}
        for option in self._options:
            labels |= {definition.name().lower(): definition.description() for definition in option.definitions}
            labels[option.argument] = labels[option.name.lower()]

        def label(option: re.Match[str]) -> str:
            name = option[1].replace("-", "_")
            return f"“{labels[name]}”" if name in labels else option[0]

        return re.sub(r"(?<![^\s(])--([a-z]+(?:-[a-z]+)*)", label, text)

    def _show(self, summary: Summary, feedback: QgsProcessingFeedback) -> None:
        if self.LOGS_SUMMARY:
            feedback.pushConsoleInfo(json.dumps(summary, indent=2, ensure_ascii=False))
        for key, label in self.figures().items():
            if isinstance(value := summary.get(key), (int, float)):
                feedback.pushInfo(f"{label}: {round(value, 0 if abs(value) >= 1000 else 2):.12g}")
        if summary.get("model") and summary.get("device"):
            feedback.pushInfo(tr("The model {model} ran on: {device}").format_map(summary))
        for note in summary.get("notes", []):
            feedback.pushWarning(note)
