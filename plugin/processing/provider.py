"""Crownsight's entry in the Processing toolbox."""

import pkgutil

from qgis.core import QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from ..icons import icon, icon_path
from . import algorithms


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
        for module in pkgutil.iter_modules(algorithms.__path__):
            # crownsight:stand_table is the class StandTable in algorithms/stand_table.py.
            name = module.name.title().replace("_", "")
            # QGIS forgets only what __import__ loaded, so importlib's modules would outlive an upgrade.
            found = __import__(f"{algorithms.__name__}.{module.name}", fromlist=[name])
            self.addAlgorithm(getattr(found, name)())

    def supportedOutputRasterLayerExtensions(self) -> list[str]:
        return ["tif", "tiff"]

    def supportedOutputVectorLayerExtensions(self) -> list[str]:
        return ["gpkg", "shp", "geojson", "fgb"]
