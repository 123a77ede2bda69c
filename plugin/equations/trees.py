"""The equations, worked out for one tree in one stand."""

from __future__ import annotations

import math
from typing import Any

from qgis.core import (
    NULL,
    QgsExpression,
    QgsExpressionContext,
    QgsFeature,
    QgsFeatureRequest,
    QgsField,
    QgsFields,
    QgsProcessingException,
)

from ..translation import tr
from .units import METRES_PER_FOOT

_IN_FEET = {"height_ft": "height_m", "width_ft": "width_m"}


def number(value: Any) -> float | None:
    """A field's value, or None if it is empty."""
    return float(value) if isinstance(value, (int, float)) and math.isfinite(value) else None


class TreeEquations:
    """`texts` are by their columns. Each sees the tree's fields, the stand's, and the results of those before it."""

    def __init__(
        self, texts: dict[str, str], trees: QgsFields, stands: QgsFields, context: QgsExpressionContext
    ) -> None:
        self.negatives = 0
        self._feet = {
            feet: trees.lookupField(metres) for feet, metres in _IN_FEET.items() if trees.lookupField(metres) >= 0
        }
        names = [*trees.names(), *self._feet, *(f"stand_{name}" for name in stands.names()), *stands.names()]
        # Where two fields have one name, the first is meant.
        self._sources: dict[str, int] = {}
        for place, name in enumerate(names):
            self._sources.setdefault(name.lower(), place)
        self._no_stand = [None] * len(stands)
        known, self._fields = set(self._sources), QgsFields()
        for name in dict.fromkeys([*self._sources, *texts]):
            self._fields.append(QgsField(name))
        self._context = context
        context.setFields(self._fields)
        self._expressions = []
        for column, text in texts.items():
            self._expressions.append((column, self._fields.lookupField(column), self._parsed(column, text, known)))
            known.add(column)

    def solve(self, tree: QgsFeature, stand: QgsFeature | None) -> list[float | None]:
        own, theirs = tree.attributes(), self._no_stand if stand is None else stand.attributes()
        metres = (number(own[place]) for place in self._feet.values())
        given = [*own, *(value and value / METRES_PER_FOOT for value in metres), *theirs, *theirs]
        row = QgsFeature(self._fields, tree.id())
        row.setGeometry(tree.geometry())
        row.setAttributes([given[place] for place in self._sources.values()])
        row.resizeAttributes(len(self._fields))
        results = []
        for column, place, expression in self._expressions:
            self._context.setFeature(row)
            value = expression.evaluate(self._context)
            if expression.hasEvalError() or not (value is None or value == NULL or isinstance(value, (int, float))):
                reason = expression.evalErrorString() or tr("“{value}” is not a number").format(value=value)
                text = tr("The equation for {column} fails on feature {id}: {reason}. Correct it.")
                raise QgsProcessingException(text.format(column=column, id=tree.id(), reason=reason))
            result = number(value)
            if result is not None and result < 0:
                self.negatives, result = self.negatives + 1, 0.0
            row.setAttribute(place, result)
            results.append(result)
        return results

    def _parsed(self, column: str, text: str, known: set[str]) -> QgsExpression:
        expression = QgsExpression(text)
        if expression.hasParserError():
            message = tr("The equation for {column} is not a QGIS expression: {reason}")
            raise QgsProcessingException(message.format(column=column, reason=expression.parserErrorString().strip()))
        used = {name.lower() for name in expression.referencedColumns() - {QgsFeatureRequest.ALL_ATTRIBUTES}}
        if used - known:
            message = tr("The equation for {column} uses {names}, which is not a field of the trees or the stands.")
            raise QgsProcessingException(message.format(column=column, names=", ".join(sorted(used - known))))
        expression.prepare(self._context)
        return expression
