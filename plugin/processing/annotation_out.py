"""The destination of an annotation file."""

from __future__ import annotations

import tempfile
import time
from pathlib import Path

from qgis.core import QgsProcessingUtils

from ..runtime.installation import home
from ..translation import tr
from .destinations import FileOut
from .options import Given


class AnnotationOut(FileOut):
    """A temporary one is kept in the profile, because QGIS would delete it on exit with all the review in it."""

    def __init__(self) -> None:
        super().__init__("OUTPUT", tr("Annotation file"), tr("Annotation files (*.gpkg)"))

    def locate(self, given: Given) -> Path | None:
        path = super().locate(given)
        if path is None or not path.is_relative_to(QgsProcessingUtils.tempFolder(given.context)):
            return path
        kept = home() / "annotations"
        kept.mkdir(parents=True, exist_ok=True)
        return Path(tempfile.mkdtemp(prefix=time.strftime("%Y-%m-%d_"), dir=kept), "labels.gpkg")
