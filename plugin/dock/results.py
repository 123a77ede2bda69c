"""What a finished job found, and what to do next."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from qgis.core import QgsAggregateCalculator, QgsMapLayer, QgsProcessingFeatureSourceDefinition

from ..translation import tr
from .runner import Run
from .widgets import Card, Note, bold, button, row
from .wording import duration, number

_MOST_STEPS = 3


class Result(Card):
    def __init__(self) -> None:
        self.headline, self.details = bold(Note(), 1.25), Note()
        self._commands: list[Callable[[], object]] = []
        # Made now, because the Tab key reaches widgets in the order in which they were made.
        self.steps = [button("", partial(self._take, place)) for place in range(_MOST_STEPS)]
        super().__init__(self.headline, self.details, row(*self.steps))
        self.hide()

    def present(self, headline: str, details: Sequence[str], steps: Mapping[str, Callable[[], object]]) -> None:
        self.headline.say(headline)
        self.details.say(*details)
        self._commands = list(steps.values())
        for step, text in zip(self.steps, [*steps, *[""] * _MOST_STEPS]):
            step.setText(text)
            step.setVisible(bool(text))
        self.show()

    def _take(self, place: int) -> None:
        self._commands[place]()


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
    if "statements" in summary:
        lines = [*lines[:1], *summary["statements"]]
    files = [Path(value).name for value in run.outputs.values() if isinstance(value, str) and Path(value).is_absolute()]
    headline, *details = lines or [tr("Done"), *files]
    if summary.get("model") and summary.get("device") and "seconds" in summary:
        facts = {"model": summary["model"], "device": summary["device"].upper(), "time": duration(summary["seconds"])}
        details.append(tr("{model} took {time} on the {device}.").format_map(facts))
    return headline, [*details, *run.feedback.warnings]


def _figure(key: str, label: str, value: float) -> str:
    shares = {
        "canopy_cover": tr("Canopy cover: {n}%"),
        "survival": tr("Survival: {n}%"),
        "stocked_share": tr("Stocked plots: {n}%"),
    }
    if key in shares:
        return shares[key].format(n=number(100 * value, 0))
    return f"{label}: {number(value, 0 if 'trees' in key else None)}"


def _trees_in_stands(run: Run, loaded: Sequence[QgsMapLayer]) -> float | None:
    for layer in loaded:
        if layer.source() == run.outputs.get("ZONES_OUT") and "trees" in layer.fields().names():
            total, _ = layer.aggregate(QgsAggregateCalculator.Aggregate.Sum, "trees")
            return float(total or 0)
    return None
