"""crownsight:train"""

from __future__ import annotations

from ...translation import tr
from ..algorithm import JobAlgorithm
from ..destinations import FileOut
from ..options import Choice, Flag, Model, Number, Option
from ..scanning import device
from ..training import labelled_trees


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
            Number("MINUTES", tr("Minutes to train"), 5.0, 0.01),
            Choice("PRESET", tr("Size of the network"), presets, advanced=True),
            Flag("FROM_SCRATCH", tr("Start from ImageNet weights, which are downloaded"), advanced=True),
            device(),
            FileOut("OUTPUT", tr("New model"), tr("Crownsight models (*.onnx)")),
        ]
