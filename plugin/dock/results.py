"""What a finished job found, and what to do next."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence

from qgis.core import QgsAggregateCalculator, QgsMapLayer, QgsProcessingFeatureSourceDefinition

from ..translation import tr
from .runner import Run
from .widgets import Card, Note, bold, button, row
from .wording import duration, number


class Result(Card):
    def __init__(self) -> None:
        self.headline, self.details, self.next_steps = bold(Note(), 1.25), Note(), row()
        super().__init__(self.headline, self.details, self.next_steps)
        self.hide()

    def present(self, headline: str, details: Sequence[str], steps: Mapping[str, Callable[[], object]]) -> None:
        self.headline.say(headline)
        self.details.say(*details)
        layout = self.next_steps.layout()
        while item := layout.takeAt(0):
            item.widget().hide()
            item.widget().deleteLater()
        for text, command in steps.items():
            layout.addWidget(button(text, command))
        self.next_steps.setVisible(bool(steps))
        self.show()


def describe(run: Run, loaded: Sequence[QgsMapLayer]) -> tuple[str, list[str]]:
    """A headline, and the lines under it."""
    summary, labels = run.summary, run.algorithm.figures() if run.summary else {}
    figures = {key: summary[key] for key in labels if isinstance(summary.get(key), (int, float))}
    lines = [_figure(key, labels[key], value) for key, value in figures.items()]
    if (in_stands := _trees_in_stands(run, loaded)) is not None:
        line = tr("Trees summed over the stands: {n}").format(n=number(in_stands, 0))
        # The other figures are then of the rectangle round the selection, which the user did not ask about.
        is_selection = isinstance(run.parameters["ZONES"], QgsProcessingFeatureSourceDefinition)
        lines = [line] if is_selection else [*lines, line]
    headline, *details = lines or [tr("Done")]
    if summary.get("model") and summary.get("device") and "seconds" in summary:
        facts = {"model": summary["model"], "device": summary["device"].upper(), "time": duration(summary["seconds"])}
        details.append(tr("{model} took {time} on the {device}.").format_map(facts))
    return headline, [*details, *summary.get("statements", []), *run.feedback.warnings]


def _figure(key: str, label: str, value: float) -> str:
    if key == "canopy_cover":
        return tr("Canopy cover: {n}%").format(n=number(100 * value, 0))
    return f"{label}: {number(value, 0 if key.startswith('trees') else None)}"


def _trees_in_stands(run: Run, loaded: Sequence[QgsMapLayer]) -> float | None:
    for layer in loaded:
        if layer.source() == run.outputs.get("ZONES_OUT") and "trees" in layer.fields().names():
            total, _ = layer.aggregate(QgsAggregateCalculator.Aggregate.Sum, "trees")
            return float(total or 0)
    return None
