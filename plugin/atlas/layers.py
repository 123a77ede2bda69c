"""The atlas's own layers, so that restyling or removing the user's does not change its pages."""

from __future__ import annotations

import json
from pathlib import Path

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsFeatureRequest,
    QgsFillSymbol,
    QgsInvertedPolygonRenderer,
    QgsMapLayer,
    QgsMarkerSymbol,
    QgsMultiBandColorRenderer,
    QgsProcessingException,
    QgsProject,
    QgsRasterLayer,
    QgsRuleBasedRenderer,
    QgsSingleSymbolRenderer,
    QgsVectorLayer,
)

from ..styles import style_canopy
from ..translation import tr

_TILE_SUFFIXES = (".tif", ".tiff", ".jp2", ".jpg", ".jpeg", ".png", ".img")
# At smaller scales the tops run together, and a PDF of them is slow to open.
_TOPS_SCALE = 5000


class AtlasLayers:
    def __init__(self, folder: Path, table: QgsVectorLayer | None) -> None:
        try:
            self.record = json.loads((folder / "inventory.json").read_text(encoding="utf-8"))
        except (OSError, ValueError) as error:
            text = tr("{folder} has no readable inventory.json. Choose the folder that “Stand inventory” wrote.")
            raise QgsProcessingException(text.format(folder=folder)) from error
        table = table if table is not None else _table(folder / "stands.gpkg", "stands")
        if not table.isValid() or {"stand_no", "trees", "flags"} - set(table.fields().names()):
            raise QgsProcessingException(tr("“{layer}” is not a Crownsight stand table.").format(layer=table.source()))

        self.stands = _copy(table, tr("Stands"))
        self.stands.setRenderer(QgsSingleSymbolRenderer(_fill("0,0,0,0", "white", 0.4)))
        self.veil = _copy(table, tr("Other ground"))
        self.veil.setRenderer(QgsInvertedPolygonRenderer(_current(_fill("255,255,255,130", "#ffe600", 0.9))))
        self.locator = _copy(table, tr("Locator"))
        self.locator.setRenderer(_current(_fill("#2f7d4f", "#1c2420", 0.2), _fill("#e6ece7", "#88938c", 0.1)))

        self.tops = _table(folder / "trees.gpkg", "tops", tr("Tree tops"))
        dot = QgsMarkerSymbol.createSimple({"color": "#ff3d81", "outline_style": "no", "size": "0.9"})
        self.tops.setRenderer(QgsSingleSymbolRenderer(dot))
        self.tops.setMinimumScale(_TOPS_SCALE)
        self.tops.setScaleBasedVisibility(True)
        self.exclusions = _table(folder / "stands.gpkg", "exclusions", tr("Ground to leave out"))
        self.exclusions.setRenderer(QgsSingleSymbolRenderer(_fill("white", "white", 0.2, "b_diagonal")))
        self.photos = [photo for path in self.record["inputs"]["image"] for photo in self._photos(Path(path))]
        mask = QgsRasterLayer(str(folder / "canopy.tif"), tr("Canopy mask"))
        if mask.isValid():
            style_canopy(mask)
        self.crs = mask.crs() if mask.crs().isValid() else self.stands.crs()
        drawn = (self.veil, self.stands, self.tops, self.exclusions, *(self.photos or [mask]))
        self.on_map: list[QgsMapLayer] = [layer for layer in drawn if layer.isValid()]

    def add_to(self, project: QgsProject, name: str) -> None:
        group = project.layerTreeRoot().addGroup(name)
        for layer in (*self.on_map, self.locator):
            group.addLayer(project.addMapLayer(layer, False))
        group.setItemVisibilityChecked(False)
        group.setExpanded(False)

    def _photos(self, path: Path) -> list[QgsRasterLayer]:
        files = (
            [file for file in sorted(path.iterdir()) if file.suffix.lower() in _TILE_SUFFIXES]
            if path.is_dir()
            else [path]
        )
        options, settings = QgsRasterLayer.LayerOptions(), self.record["settings"]
        options.skipCrsValidation = True
        photos = [QgsRasterLayer(str(file), file.stem, "gdal", options) for file in files if file.exists()]
        photos = [photo for photo in photos if photo.isValid()]
        for photo in photos:
            if settings.get("crs"):
                photo.setCrs(QgsCoordinateReferenceSystem(settings["crs"]))
            if settings.get("bands"):
                photo.setRenderer(QgsMultiBandColorRenderer(photo.dataProvider(), *settings["bands"]))
                photo.setDefaultContrastEnhancement()
        return photos


def _table(path: Path, table: str, name: str = "") -> QgsVectorLayer:
    options = QgsVectorLayer.LayerOptions()
    options.skipCrsValidation = True
    return QgsVectorLayer(f"{path}|layername={table}", name, "ogr", options)


def _copy(table: QgsVectorLayer, name: str) -> QgsVectorLayer:
    copy = table.materialize(QgsFeatureRequest()) if table.providerType() == "memory" else table.clone()
    copy.setName(name)
    copy.setLabelsEnabled(False)
    return copy


def _fill(colour: str, outline: str, width_mm: float, style: str = "solid") -> QgsFillSymbol:
    return QgsFillSymbol.createSimple(
        {"color": colour, "style": style, "outline_color": outline, "outline_width": str(width_mm)}
    )


def _current(symbol: QgsFillSymbol, others: QgsFillSymbol | None = None) -> QgsRuleBasedRenderer:
    """Draws the page's own stand with `symbol`."""
    root = QgsRuleBasedRenderer.Rule(None)
    if others:
        root.appendChild(QgsRuleBasedRenderer.Rule(others))
    root.appendChild(
        QgsRuleBasedRenderer.Rule(symbol, filterExp="\"stand_no\" = attribute(@atlas_feature, 'stand_no')")
    )
    return QgsRuleBasedRenderer(root)
