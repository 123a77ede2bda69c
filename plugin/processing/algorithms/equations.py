"""crownsight:equations"""

from __future__ import annotations

from typing import Any

from qgis.core import (
    Qgis,
    QgsCoordinateTransform,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingParameterEnum,
    QgsProcessingParameterExpression,
    QgsProcessingParameterFeatureSink,
    QgsProcessingParameterFeatureSource,
    QgsProviderRegistry,
    QgsWkbTypes,
)

from ...equations.outputs import Output
from ...equations.stands import Stands, stand_columns
from ...equations.trees import TreeEquations
from ...equations.units import METRIC, US, Units
from ...styles import style_stands, style_tops, style_trees
from ...translation import tr
from ..algorithm import CrownsightAlgorithm
from ..loading import style_on_load
from ..options import described
from ..sources import POLYGONS, TREES

_EQUATIONS = ("DIAMETER", "BASAL_AREA", "VOLUME")


class Equations(CrownsightAlgorithm):
    NAME = "equations"
    GROUP = "report"

    def displayName(self) -> str:
        return tr("Diameter, basal area and volume")

    def help_paragraphs(self) -> list[str]:
        return [
            tr("Works out your own equations for each tree, and adds the results up by stand."),
            tr(
                "An equation is a QGIS expression over the tree's fields, such as height_m and width_m, and its "
                "stand's. Basal area and volume can use the diameter, as dbh_cm or dbh_in. No equation is built in, "
                "because each holds only for its own species and region."
            ),
        ]

    def initAlgorithm(self, configuration: dict[str, Any] | None = None) -> None:
        labels = (tr("Diameter (cm or in)"), tr("Basal area (m² or ft²)"), tr("Volume (m³ or ft³)"))
        diameter, basal_area, volume = (
            QgsProcessingParameterExpression(name, label, None, "TREES", True)
            for name, label in zip(_EQUATIONS, labels)
        )
        units = [tr("The stand table's"), tr("Metric"), tr("US")]
        for definition in (
            QgsProcessingParameterFeatureSource("TREES", tr("Trees"), list(TREES)),
            QgsProcessingParameterFeatureSource("STANDS", tr("Stand table, or other polygons"), list(POLYGONS)),
            diameter,
            described(basal_area, tr("By default, the circle of the diameter."), advanced=True),
            volume,
            QgsProcessingParameterEnum("UNITS", tr("Units that the equations give"), units, defaultValue=0),
            QgsProcessingParameterFeatureSink("OUTPUT", tr("Stands with equations"), POLYGONS[0]),
            QgsProcessingParameterFeatureSink("TREES_OUT", tr("Trees with equations"), optional=True),
        ):
            self.addParameter(definition)

    def prepareAlgorithm(
        self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> bool:
        """Layers belong to the main thread."""
        self._trees, self._stands = (self.parameterAsSource(parameters, name, context) for name in ("TREES", "STANDS"))
        layer, self._stands_file = self.parameterAsVectorLayer(parameters, "STANDS", context), None
        if layer is not None:
            self._stands_file = (
                QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source()).get("path")
            )
        return True

    def processAlgorithm(
        self, parameters: dict[str, Any], context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> dict[str, Any]:
        for name, source in (("TREES", self._trees), ("STANDS", self._stands)):
            if source is None:
                raise QgsProcessingException(self.invalidSourceError(parameters, name))
        of_table = US if self._stands.fields().lookupField("imaged_ac") >= 0 else METRIC
        units = (of_table, METRIC, US)[self.parameterAsEnum(parameters, "UNITS", context)]
        texts = self._texts(parameters, context, units)
        scope = self.createExpressionContext(parameters, context, self._trees)
        equations = TreeEquations(texts, self._trees.fields(), self._stands.fields(), scope)
        stands = Stands(self._stands, self._stands_file, list(texts), context)

        trees_out = Output(self, "TREES_OUT", parameters, context, self._trees, list(texts))
        to_stands = QgsCoordinateTransform(self._trees.sourceCrs(), stands.crs, context.transformContext())
        count = max(self._trees.featureCount(), 1)
        for done, tree in enumerate(self._trees.getFeatures()):
            if feedback.isCanceled():
                return {}
            feedback.setProgress(100 * done / count)
            holding = stands.holding(tree.geometry(), to_stands)
            results = [equations.solve(tree, stand.feature) for stand in holding] or [equations.solve(tree, None)]
            for stand, values in zip(holding, results):
                stand.add(values)
            trees_out.add(tree, results[0])

        columns = [*stand_columns(list(texts), units), "equations"]
        stands_out = Output(self, "OUTPUT", parameters, context, self._stands, columns)
        used = "; ".join(f"{column} = {text}" for column, text in texts.items())
        for stand in stands.all:
            stands_out.add(stand.feature, [*stand.figures(units), used])
        _warn(stands, equations.negatives, feedback)
        style_on_load(context, stands_out.target, style_stands)
        are_points = QgsWkbTypes.geometryType(self._trees.wkbType()) == Qgis.GeometryType.Point
        style_on_load(context, trees_out.target, style_tops if are_points else style_trees)
        return stands_out.finish() | trees_out.finish()

    def _texts(self, parameters: dict[str, Any], context: QgsProcessingContext, units: Units) -> dict[str, str]:
        diameter, basal, volume = (self.parameterAsString(parameters, name, context).strip() for name in _EQUATIONS)
        texts = zip(units.tree_columns, (diameter, basal or (diameter and units.circle), volume))
        if not (diameter or basal or volume):
            raise QgsProcessingException(tr("Give at least one equation. None is built in."))
        return {column: text for column, text in texts if text}


def _warn(stands: Stands, negatives: int, feedback: QgsProcessingFeedback) -> None:
    warnings = {
        tr("Results below zero were taken as zero: {count}. The equations do not hold for those trees."): negatives,
        tr(
            "Stands in which some trees gave no result, as without a height: {count}. Those trees count as the mean of "
            "the others; see equation_share."
        ): sum(stand.has_gaps for stand in stands.all),
        tr(
            "Stands whose table was made from other trees: {count}. If you corrected the trees, recompute the stand "
            "table first."
        ): sum(stand.is_stale for stand in stands.all),
    }
    for text, count in warnings.items():
        if count:
            feedback.pushWarning(text.format(count=count))
