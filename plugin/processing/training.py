"""The options that name labelled trees."""

from __future__ import annotations

from pathlib import Path
from typing import Any

from qgis.core import Qgis, QgsProcessingParameterMultipleLayers

from ..runtime.errors import BackendError
from ..translation import tr
from .destinations import FileOut
from .options import Given, Number, Option
from .scanning import device, heights
from .sources import TREES, Features, Imagery, saved


class LabelFiles(Option):
    """Annotation files, or folders of labelled images."""

    def __init__(self, name: str, label: str, **more: Any) -> None:
        files = QgsProcessingParameterMultipleLayers(name, label, Qgis.ProcessingSourceType.File, optional=True)
        super().__init__(files, **more)

    def value(self, given: Given) -> list[str]:
        return [saved(str(Path(path).absolute()), given) for path in given.read("FileList", self.name)]


class _Labels(LabelFiles):
    """Label files, or else a plain layer of trees. Both are the job's ``data``."""

    def __init__(self) -> None:
        super().__init__("DATA", tr("Annotation files"), tip=tr("A folder of labelled images works too."))
        self._layer = Features("TREES", tr("Or a layer of trees"), TREES, argument=self.argument)
        self.definitions += self._layer.definitions

    def arguments(self, given: Given) -> dict[str, Any]:
        if given.has("DATA") == given.has("TREES"):
            raise BackendError("input", tr("Choose either annotation files or a layer of trees."))
        return super().arguments(given) if given.has("DATA") else self._layer.arguments(given)


def labelled_trees() -> list[Option]:
    return [
        _Labels(),
        Features("REVIEWED", tr("Areas in which that layer has every tree")),
        Imagery(whole=True, label=tr("That layer's orthophoto"), optional=True),
        *heights(),
    ]


def learning_options(minutes: float) -> list[Option]:
    keeping = tr("A temporary file is deleted when QGIS closes. To keep it, import it in the panel's Models tab.")
    return [
        Number("MINUTES", tr("Minutes to train"), minutes, 0.01, tip=tr("Reading and exporting come on top.")),
        Number("SEED", tr("Random seed"), 0, 0, advanced=True),
        device(),
        FileOut("OUTPUT", tr("New model"), tr("Crownsight models (*.onnx)"), tip=keeping),
    ]


def learning_figures() -> dict[str, str]:
    return {
        "trees": tr("Trees trained on"),
        "before": tr("Score of the starting model on held-out ground"),
        "after": tr("Score of the new model on held-out ground"),
    }
