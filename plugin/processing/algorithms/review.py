"""crownsight:review"""

from __future__ import annotations

from ...translation import tr
from ..algorithm import JobAlgorithm
from ..annotation_out import AnnotationOut
from ..options import Option, Text
from ..scanning import heights
from ..sources import TREES, Features, Imagery


class Review(JobAlgorithm):
    NAME = "review"
    GROUP = "train"
    KEEPS_RASTERS = True

    def displayName(self) -> str:
        return tr("Start an annotation file")

    def help_paragraphs(self) -> list[str]:
        return [
            tr("Makes an annotation file in which to correct a model's trees, or to draw your own."),
            tr("Open the file in the Review tab of the Crownsight panel. Reviewed ground can then train a model."),
        ]

    def options(self) -> list[Option]:
        return [
            Imagery(whole=True),
            *heights(),
            Features("TREES", tr("Trees to review"), TREES),
            Text("ORIGIN", tr("What made these trees"), advanced=True),
            AnnotationOut(),
        ]
