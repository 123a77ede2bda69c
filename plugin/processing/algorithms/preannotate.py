"""crownsight:preannotate"""

from __future__ import annotations

from ...translation import tr
from ..algorithm import JobAlgorithm
from ..annotation_out import AnnotationOut
from ..options import File, Model, Number, Option, Text
from ..scanning import device, heights
from ..sources import TREES, AnnotationFile, Features, Imagery


class Preannotate(JobAlgorithm):
    NAME = "preannotate"
    GROUP = "train"
    KEEPS_RASTERS = True

    def displayName(self) -> str:
        return tr("Propose crowns")

    def help_paragraphs(self) -> list[str]:
        return [
            tr("Finds trees, outlines their crowns with SAM, and writes them as proposals in a new annotation file."),
            tr(
                "The trees come from a detection model, from a text such as “tree” through Grounding DINO, or from "
                "your own boxes or points. It needs the training libraries, and downloads SAM on first use."
            ),
            tr("Open the file in the Review tab of the Crownsight panel. Reviewed ground can then train a model."),
        ]

    def options(self) -> list[Option]:
        sams = tr("sam2.1-tiny (the default), sam-vit-b, sam-vit-l, sam-vit-h, a folder of weights or a .pth file.")
        return [
            Imagery(),
            *heights(),
            Model("MODEL", tr("Detection model"), argument="detector"),
            Text("TEXT", tr("Or a text, in English")),
            Features("PROMPTS", tr("Or boxes or points"), TREES),
            AnnotationFile("ANNOTATIONS", tr("Leave out what this annotation file has"), optional=True),
            Text("SAM", tr("SAM model"), tip=sams, advanced=True),
            File("GROUNDING_DINO", tr("Folder of Grounding DINO"), None, optional=True, advanced=True),
            Number("BOX_THRESHOLD", tr("Least score of a text's box"), 0.25, 0.0, 1.0, advanced=True),
            Number("TEXT_THRESHOLD", tr("Least match of a box and the text"), 0.2, 0.0, 1.0, advanced=True),
            Number("MIN_AREA", tr("Smallest crown in square metres"), None, 0.0, advanced=True),
            Number("MAX_AREA", tr("Largest crown in square metres"), None, 0.0, advanced=True),
            Number("CROWN_WIDTH", tr("Typical width of seedlings in metres"), None, 0.01, advanced=True),
            device(),
            AnnotationOut(),
        ]

    def figures(self) -> dict[str, str]:
        return {"trees": tr("Proposed crowns")}
