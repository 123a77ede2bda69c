"""crownsight:export_labels"""

from __future__ import annotations

from ...translation import tr
from ..algorithm import JobAlgorithm
from ..destinations import FileOut
from ..options import Choice, Number, Option
from ..sources import AnnotationFile


class ExportLabels(JobAlgorithm):
    NAME = "export_labels"
    GROUP = "train"

    def displayName(self) -> str:
        return tr("Export labels")

    def help_paragraphs(self) -> list[str]:
        return [
            tr("Exports reviewed ground as images with their accepted trees, for other training tools."),
            tr("COCO holds outlines and boxes. YOLO and DeepForest's CSV hold boxes. Check plots are left out."),
        ]

    def options(self) -> list[Option]:
        return [
            AnnotationFile("INPUT", tr("Annotation file"), argument="labels"),
            Choice("FORMAT", tr("Format"), {"coco": "COCO", "yolo": "YOLO", "deepforest": "DeepForest"}),
            Number("TILE_SIZE", tr("Longest side of an image in pixels"), 800, 64, 8192, advanced=True),
            Number("POINT_SIZE", tr("Side of a point's box in metres"), None, 0.01, advanced=True),
            FileOut("OUTPUT", tr("Archive"), tr("ZIP archives (*.zip)")),
        ]

    def figures(self) -> dict[str, str]:
        return {"images": tr("Images"), "trees": tr("Trees")}
