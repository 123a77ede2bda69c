"""The orthophoto, its heights, its stands and the area: the choices that the jobs on imagery share."""

from __future__ import annotations

import zlib
from typing import Any

from qgis.core import (
    QgsMultiBandColorRenderer,
    QgsProcessingAlgorithm,
    QgsProcessingFeatureSourceDefinition,
    QgsRasterLayer,
    QgsReferencedRectangle,
)
from qgis.gui import QgsMapCanvas

from ..processing.exports import Area
from ..runtime.errors import BackendError
from ..translation import tr
from . import layers
from .fields import ChoiceField, LayerField, fixed
from .form import Form, is_advanced
from .runner import algorithm_named

PARAMETERS = ("INPUT", "BANDS", "GSD", "CHM", "DSM", "DTM", "ZONES", "EXTENT")


class Inputs(Form):
    def __init__(self, canvas: QgsMapCanvas) -> None:
        super().__init__()
        self._canvas = canvas
        self._count = self._algorithm = algorithm_named("count")
        self.imagery = LayerField("imagery", layers.is_imagery, layers.likely_imagery)
        self.heights = LayerField("heights", layers.may_be_heights, lambda: layers.likely_heights(self.imagery.layer()))
        self.stands = LayerField("stands", layers.is_polygons, lambda: layers.likely_stands(self.imagery.layer()))
        terrain = LayerField("terrain", layers.may_be_heights, lambda: layers.likely_terrain(self.imagery.layer()))
        kinds = {"CHM": tr("Heights above ground (CHM)"), "DSM": tr("Elevations (DSM)")}
        self.kind = ChoiceField("height_kind", fixed(kinds), self._likely_kind)
        areas = {
            "layer": tr("The whole orthophoto"),
            "view": tr("The map view"),
            "selection": tr("The selected stands"),
        }
        self.area = ChoiceField("area", fixed(areas), lambda: "view" if self._is_service() else "layer")
        bands = {"declared": tr("As the file names them"), "shown": tr("The three shown on the map")}

        self._add_as("INPUT", self.imagery)
        bands_tip = tr("For near infrared, red and green, show those bands in the layer's symbology.")
        self.add("bands", tr("Bands"), ChoiceField("bands", fixed(bands)), bands_tip)
        self.add_parameter("gsd", self._count.parameterDefinition("GSD"))
        self.add("heights", tr("Heights"), self.heights, tr("Optional. Heights make the results more accurate."))
        self.add("kind", tr("They are"), self.kind)
        self._add_as("DTM", terrain)
        self._add_as("ZONES", self.stands)
        self.add("area", tr("Area"), self.area)

    def serve(self, algorithm: QgsProcessingAlgorithm) -> None:
        """Offer what this algorithm takes."""
        self._algorithm = algorithm
        self.refresh()

    def refresh(self) -> None:
        super().refresh()
        # These are facts about a layer, so each layer has its own. A layer's id may not be a valid key.
        for name, owner in (("bands", self.imagery), ("GSD", self.imagery), ("kind", self.heights)):
            self.fields[name].key = f"{name}/of{zlib.crc32(str(owner.value()).encode())}"
            self.fields[name].refresh()
        imagery, has_heights = self.imagery.layer(), self.heights.layer() is not None
        self.offer("bands", imagery is not None and imagery.bandCount() > 3)
        self.offer("GSD", imagery is not None and not (imagery.width() and imagery.dataProvider().crs().isValid()))
        self.offer("kind", has_heights)
        self.offer("DTM", has_heights and self.kind.value() == "DSM")
        takes_area = self._takes_area()
        self.offer("area", takes_area)
        self.offer("ZONES", self._takes("ZONES") or (takes_area and self.area.value() == "selection"))

    def parameters(self, area: str | None = None) -> dict[str, Any]:
        """Raises `BackendError` if the user has yet to choose something."""
        values, renderer = self.values(), self._orthophoto().renderer()
        if "heights" in values:
            values[values["kind"]] = values["heights"]
        if values.get("bands") == "shown" and isinstance(renderer, QgsMultiBandColorRenderer):
            values["BANDS"] = [renderer.redBand(), renderer.greenBand(), renderer.blueBand()]
        area = area or values.get("area")
        if bounded := self._bounded(area):
            values["EXTENT"] = QgsReferencedRectangle(bounded.bounds, bounded.crs)
        if area == "selection":
            values["ZONES"] = QgsProcessingFeatureSourceDefinition(values["ZONES"], True)
        return {name: value for name, value in values.items() if name in PARAMETERS and self._takes(name)}

    def pixel_m(self) -> float | None:
        """None where only the backend can tell."""
        imagery = self.imagery.layer()
        if (given := self.values().get("GSD")) or imagery is None or not (imagery.width() and imagery.crs().isValid()):
            return given
        across, down = layers.area_of(imagery).metres_per_unit
        return max(across * imagery.rasterUnitsPerPixelX(), down * imagery.rasterUnitsPerPixelY())

    def hectares(self, area: str | None = None) -> float:
        imagery = self._orthophoto()
        if not imagery.crs().isValid():
            return imagery.width() * imagery.height() * (self.pixel_m() or 0) ** 2 / 10_000
        whole = layers.area_of(imagery)
        bounds = (self._bounded(area or self.area.value()) or whole).to(whole.crs).bounds.intersect(whole.bounds)
        across, down = Area(bounds, whole.crs, whole.transforms).metres_per_unit
        return 0.0 if bounds.isEmpty() else bounds.width() * across * bounds.height() * down / 10_000

    def _orthophoto(self) -> QgsRasterLayer:
        if (imagery := self.imagery.layer()) is None:
            raise BackendError("input", tr("Choose an orthophoto. If there is none to choose, add it to the project."))
        return imagery

    def _bounded(self, area: str | None) -> Area | None:
        if area == "view":
            settings = self._canvas.mapSettings()
            return Area(settings.visibleExtent(), settings.destinationCrs(), settings.transformContext())
        if area != "selection":
            return None
        stands = self.stands.layer()
        if stands is None or not stands.selectedFeatureCount():
            raise BackendError("input", tr("Choose a layer of stands, and select some of them on the map."))
        return Area(stands.boundingBoxOfSelected(), stands.crs(), stands.transformContext())

    def _add_as(self, name: str, field: LayerField) -> None:
        definition = self._count.parameterDefinition(name)
        self.add(name, definition.description(), field, definition.help())

    def _takes(self, name: str) -> bool:
        return self._algorithm.parameterDefinition(name) is not None

    def _takes_area(self) -> bool:
        """Where the area is an advanced parameter, it only bounds what is copied from a web service."""
        return not is_advanced(self._algorithm.parameterDefinition("EXTENT")) or self._is_service()

    def _is_service(self) -> bool:
        imagery = self.imagery.layer()
        return imagery is not None and not imagery.width()

    def _likely_kind(self) -> str:
        heights = self.heights.layer()
        return "DSM" if heights is not None and layers.is_dsm(heights) else "CHM"


def takes_imagery(algorithm: QgsProcessingAlgorithm) -> bool:
    return algorithm.parameterDefinition("BANDS") is not None
