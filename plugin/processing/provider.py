"""Crownsight's entry in the Processing toolbox."""

from qgis.core import QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from ..icons import icon, icon_path


class CrownsightProvider(QgsProcessingProvider):
    def id(self) -> str:
        return "crownsight"

    def name(self) -> str:
        return "Crownsight"

    def icon(self) -> QIcon:
        return icon("crownsight")

    def svgIconPath(self) -> str:
        return icon_path("crownsight")

    def loadAlgorithms(self) -> None:
        pass
