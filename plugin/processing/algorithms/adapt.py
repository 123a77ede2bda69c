"""crownsight:adapt"""

from __future__ import annotations

from ...translation import tr
from ..algorithm import JobAlgorithm
from ..options import Model, Option
from ..training import LabelFiles, labelled_trees, learning_figures, learning_options


class Adapt(JobAlgorithm):
    NAME = "adapt"
    GROUP = "train"

    def displayName(self) -> str:
        return tr("Adapt to coarse imagery")

    def help_paragraphs(self) -> list[str]:
        return [
            tr("Adapts the counter for pixels of 0.3 to 1 m to your imagery, from one to ten reviewed patches."),
            tr(
                "Mark each tree in the patches with a point. Labels of another site are optional, and let the model "
                "learn what both sites share. It needs the training libraries."
            ),
        ]

    def options(self) -> list[Option]:
        return [
            Model("MODEL", tr("Model to start from"), tip=tr("By default adatreeformer, or one trained from it.")),
            *labelled_trees(),
            LabelFiles("SOURCE", tr("Labels of another site")),
            *learning_options(minutes=3.0),
        ]

    def figures(self) -> dict[str, str]:
        return learning_figures()
