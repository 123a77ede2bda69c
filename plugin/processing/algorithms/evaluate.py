"""crownsight:evaluate"""

from __future__ import annotations

from ...translation import tr
from ..algorithm import JobAlgorithm
from ..options import Flag, Model, Option
from ..scanning import device
from ..training import labelled_trees


class Evaluate(JobAlgorithm):
    NAME = "evaluate"
    GROUP = "train"
    LOGS_SUMMARY = True

    def displayName(self) -> str:
        return tr("Evaluate a model")

    def help_paragraphs(self) -> list[str]:
        return [
            tr("Measures a model against your reviewed trees."),
            tr("The scores appear in the log. They are fair only on ground that the model was not trained on."),
        ]

    def options(self) -> list[Option]:
        return [
            Model("MODEL", tr("Model"), optional=False, tip=tr("A model's name or file.")),
            *labelled_trees(),
            Flag("WITHOUT_HEIGHT", tr("Give the model the imagery alone"), advanced=True),
            device(),
        ]

    def figures(self) -> dict[str, str]:
        return {"count_mae": tr("Mean count error, in trees a plot"), "f1": tr("F1 of single trees")}
