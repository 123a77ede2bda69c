"""The options of the jobs that check an inventory and report on it."""

from __future__ import annotations

from typing import Any

from ..translation import tr
from .options import File, Given, Option, Text
from .sources import AnnotationFile


class Names(Text):
    """Several, separated by commas."""

    def value(self, given: Given) -> Any:
        return [name.strip() for name in (super().value(given) or "").split(",") if name.strip()] or None


class TrainingFile(AnnotationFile):
    def __init__(self) -> None:
        tip = tr("Its reviewed ground is kept out. A model that you trained on georeferenced imagery knows its own.")
        super().__init__("TRAINING", tr("Annotation file used in training"), True, tip=tip, advanced=True)

    def value(self, given: Given) -> Any:
        path = super().value(given)
        return path and [path]


def inventory_folder() -> Option:
    return File("INPUT", tr("Inventory folder"), None, argument="inventory")


def heading_options() -> list[Option]:
    tip = tr("By default a field called name, stand or the like.")
    return [Text("TITLE", tr("Title")), Text("NAME_FIELD", tr("Field with the stands' names"), tip=tip, advanced=True)]
