"""crownsight:atlas"""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.core import (
    Qgis,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingOutputNumber,
    QgsProcessingOutputString,
    QgsProcessingParameterFileDestination,
    QgsProcessingParameterVectorLayer,
    QgsProject,
)

from ...atlas.export import export_pdf
from ...atlas.figures import name_field
from ...atlas.layers import AtlasLayers
from ...atlas.layout import make_layout
from ...translation import tr
from ..algorithm import CrownsightAlgorithm
from ..options import described
from ..sources import POLYGONS
from ..surveys import heading_options, inventory_folder


class Atlas(CrownsightAlgorithm):
    NAME = "atlas"
    GROUP = "report"

    def displayName(self) -> str:
        return tr("Make a stand atlas")

    def help_paragraphs(self) -> list[str]:
        return [
            tr("Makes a print layout with a page for each stand: its map, its figures and its flags."),
            tr("The layout is added to the project, where you can change it. It can also be exported as one PDF."),
        ]

    def flags(self) -> Qgis.ProcessingAlgorithmFlags:
        return super().flags() | Qgis.ProcessingAlgorithmFlag.NoThreading

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        for option in (inventory_folder(), *heading_options()):
            self.addParameter(option.definitions[0])
        table = QgsProcessingParameterVectorLayer("TABLE", tr("Other stand table"), list(POLYGONS), optional=True)
        self.addParameter(described(table, tr("A recomputed one, or one with equations."), advanced=True))
        self.addParameter(QgsProcessingParameterFileDestination("OUTPUT", tr("Atlas"), "PDF (*.pdf)", optional=True))
        self.addOutput(QgsProcessingOutputString("LAYOUT", tr("Layout")))
        self.addOutput(QgsProcessingOutputNumber("PAGES", tr("Pages")))

    def processAlgorithm(
        self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> dict[str, Any]:
        try:
            return self._make(parameters, context, feedback)
        except QgsProcessingException as error:
            message = str(error)
        # A traceback that QGIS kept would hold our layers until after GDAL has shut down, and crash the exit.
        raise QgsProcessingException(message)

    def _make(
        self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> dict[str, Any]:
        title, field = (self.parameterAsString(parameters, name, context) for name in ("TITLE", "NAME_FIELD"))
        table, pdf = (
            self.parameterAsVectorLayer(parameters, "TABLE", context),
            self.parameterAsFileOutput(parameters, "OUTPUT", context),
        )
        if parameters.get("TABLE") and table is None:
            raise QgsProcessingException(self.invalidSourceError(parameters, "TABLE"))
        layers = AtlasLayers(Path(self.parameterAsFile(parameters, "INPUT", context)), table)
        field = name_field(layers.stands, field)
        if not layers.photos:
            feedback.pushWarning(tr("The inventory's orthophoto is no longer there, so the maps show the canopy mask."))
        project = context.project() or QgsProject()
        layout = make_layout(project, layers, title or tr("Stand inventory"), field)
        layers.add_to(project, layout.name())
        project.layoutManager().addLayout(layout)
        pages = layout.atlas().updateFeatures()
        if pdf:
            export_pdf(layout, Path(pdf), feedback)
        feedback.pushInfo(tr("The layout “{name}” is under Project ▸ Layouts.").format(name=layout.name()))
        return {"OUTPUT": pdf or None, "LAYOUT": layout.name(), "PAGES": pages}
