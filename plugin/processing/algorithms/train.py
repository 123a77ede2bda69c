"""crownsight:train"""

from __future__ import annotations

from ...translation import tr
from ..algorithm import JobAlgorithm
from ..options import Choice, Flag, Model, Option
from ..training import labelled_trees, learning_figures, learning_options


class Train(JobAlgorithm):
    NAME = "train"
    GROUP = "train"

    def displayName(self) -> str:
        return tr("Train a model")

    def help_paragraphs(self) -> list[str]:
        return [
            tr("Trains a model on your reviewed trees, and compares it with the one it started from."),
            tr(
                "Start from dent or bcarnet to count, asfyolo to detect, or lgbunet to outline crowns. Some reviewed "
                "ground is kept out of training for the comparison. It needs the training libraries."
            ),
        ]

    def options(self) -> list[Option]:
        presets = {None: tr("The starting model's"), "compact": tr("Compact"), "paper": tr("As in its paper")}
        return [
            Model("MODEL", tr("Model to start from"), optional=False, tip=tr("A model's name or file.")),
            *labelled_trees(),
            Choice("PRESET", tr("Size of the network"), presets, advanced=True),
            Flag("FROM_SCRATCH", tr("Start from ImageNet weights, which are downloaded"), advanced=True),
            *learning_options(minutes=5.0),
        ]

    def figures(self) -> dict[str, str]:
        return learning_figures()
